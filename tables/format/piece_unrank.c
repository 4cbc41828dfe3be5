#include "format/piece_unrank.h"

#include "format/piece_index.h"

#include <string.h>

/* Where among the placements' bytes this one stands; 0 if nowhere. */
static uint8_t placement_with(const uint8_t *bytes, size_t placements, uint32_t wanted) {
    const uint8_t *const found = memchr(bytes, (int)wanted, placements);
    return found == NULL ? 0 : (uint8_t)(found - bytes);
}

/* Undoes chain_rank, from the last level to the first. False if the chain leaves the section. */
static bool chain_unrank(const fewest_table *table, uint32_t root, uint32_t rank, uint8_t *placed) {
    const piece_index_header *const header = section_pieces(table);
    const size_t placements = header->last_placement + 1U;
    const size_t size = section_size(table, SECTION_INDEX);
    const uint8_t *levels[BOARD_MAX_CELLS];
    size_t at = chain_levels(table, root);
    for (uint32_t piece = 0; piece <= header->last_piece; piece++) {
        if (at == 0 || at >= size) {
            return false;
        }
        levels[piece] = (const uint8_t *)header + at;
        at += level_bytes(levels[piece], placements);
    }
    for (uint32_t piece = header->last_piece + 1U; at <= size && piece-- > 0;) {
        const uint8_t *const level = levels[piece];
        const uint32_t digit = rank % (level[0] + 1U);
        rank /= level[0] + 1U;
        placed[piece] = placement_with(level + 1, placements, digit);
        for (uint32_t later = piece + 1; digit > 0 && later <= header->last_piece; later++) {
            placed[later] =
                placement_with(level + 1 + (digit + 1) * placements, placements, placed[later]);
        }
    }
    return at <= size;
}

void pieces_unrank(const fewest_table *table, uint32_t root, uint32_t rank, uint8_t *position) {
    const piece_index_header *const header = section_pieces(table);
    const puzzle_board *const board = &section_rules(table)->board;
    const uint8_t *const end = (const uint8_t *)header + section_size(table, SECTION_INDEX);
    uint8_t placed[BOARD_MAX_CELLS] = {0};
    memset(position, 0, board_cells(board));
    if (!chain_unrank(table, root, rank, placed)) {
        return;
    }
    const uint8_t *looks = stored_links(header) + (size_t)4 * load32(header->link_count, 0);
    const uint8_t *cells = table->order;
    const uint8_t *piece = placed;
    size_t first_placement = 0;
    for (uint32_t number = 0; number <= header->last_orbit; number++) {
        const stored_orbit *const orbit = stored_orbits(header) + number;
        const size_t slots = orbit->last_slot + 1U;
        const size_t twists = orbit->last_twist + 1U;
        const size_t stickers = orbit->last_sticker + 1U;
        if (slots * twists * stickers > (size_t)(end - looks)) {
            return;
        }
        for (size_t i = 0; i < slots; i++, piece++, looks += twists * stickers) {
            const size_t placement = *piece - first_placement;
            for (size_t sticker = 0; placement < slots * twists && sticker < stickers; sticker++) {
                const uint8_t symbol = looks[placement % twists * stickers + sticker];
                position[cells[placement / twists * stickers + sticker]] =
                    symbol < board->symbol_count ? symbol : 0;
            }
        }
        cells += slots * stickers;
        first_placement += slots * twists;
    }
}
