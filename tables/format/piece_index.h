/* The piece index: ranks the positions of a puzzle whose pieces can all be recognised.
 *
 * A slot is the cells that one piece fills, and a placement is a slot with a twist. The header's
 * order lists the cells slot by slot. Slots whose pieces can change places form an orbit, and have
 * consecutive numbers, as have those pieces and their placements. The section holds
 *
 *     piece_index_header
 *     orbits    a stored_orbit each
 *     links     32 bits each: a trie for each orbit, which reads the symbols of a slot. A node's
 *               link for symbol s is number node + s. The last link read is the piece plus 256
 *               times its twist. Symbols that no piece shows lead to PIECE_NO_LINK
 *     looks     for each piece and twist, the symbols of its slot
 *     chains    the root of the puzzle's positions, or of a row's, is where its chain begins
 *     padding   PIECE_PADDING bytes, so that a placement of a damaged chain stays within the
 * section
 *
 * A chain is a stabiliser chain, with a level for each piece. The piece's placement gives a digit,
 * and that chooses a permutation which takes it home, and leaves the earlier pieces there. The
 * digits make up the rank, the first the highest. A placement with no digit proves that the
 * position is outside the set.
 *
 * Applying the permutations takes time for each pair of pieces. So up to 15 pieces may have an
 * automaton too, which gives the same digits in one step each. It reads a piece's placement less
 * its twists times the lower slots that earlier pieces fill, and then needs few states: one for
 * each parity, say. It begins in state 0, and ends there. A chain is
 *
 *     32 bits   the count of the automaton's links, or 0 if it has none
 *     steps     a chain_step for each level
 *     slots     by placement, 4 times its slot
 *     links     32 bits each. On reading n, a state takes link number state + n: the digit, plus
 *               256 times the next state; or PIECE_NO_LINK
 *     levels    each its count of digits less 1; by placement its digit, or 255 where that is none
 *               of them; and for each digit, its permutation of the placements
 */
#ifndef FEWEST_TABLES_FORMAT_PIECE_INDEX_H
#define FEWEST_TABLES_FORMAT_PIECE_INDEX_H

#include "header.h"

enum { PIECE_PADDING = BOARD_MAX_CELLS, PIECE_NO_LINK = 0x7FFF0000, AUTOMATON_MAX_PIECES = 15 };

typedef struct {
    uint8_t last_orbit, last_piece, last_placement; /* each a count, less 1 */
    uint8_t link_count[4];
} piece_index_header;

typedef struct {
    uint8_t root[4];
    uint8_t last_slot, last_twist, last_sticker; /* each a count, less 1; stickers are in a slot */
} stored_orbit;

typedef struct {
    uint8_t last_digit, last_twist; /* each a count, less 1 */
} chain_step;

static inline const piece_index_header *section_pieces(const fewest_table *table) {
    return (const piece_index_header *)section_bytes(table, SECTION_INDEX);
}

static inline const stored_orbit *stored_orbits(const piece_index_header *header) {
    return (const stored_orbit *)(header + 1);
}

static inline const uint8_t *stored_links(const piece_index_header *header) {
    return (const uint8_t *)(stored_orbits(header) + header->last_orbit + 1);
}

/* Whether the orbits and the links lie within the section, and the orbits fill the board. Opening a
 * table tests this, so the code that follows relies on it. */
static inline bool valid_piece_index(const fewest_table *table) {
    const piece_index_header *const header = section_pieces(table);
    const uint32_t size = section_size(table, SECTION_INDEX);
    if (size < PIECE_PADDING || sizeof *header + (header->last_orbit + 1U) * sizeof(stored_orbit) +
                                        UINT64_C(4) * load32(header->link_count, 0) >
                                    size) {
        return false;
    }
    uint32_t cells = 0;
    for (uint32_t orbit = 0; orbit <= header->last_orbit; orbit++) {
        cells += (stored_orbits(header)[orbit].last_slot + 1U) *
                 (stored_orbits(header)[orbit].last_sticker + 1U);
    }
    return cells == board_cells(&section_rules(table)->board);
}

/* Stores placements by piece. Each of `found`, at least one, is a piece plus 256 times its
 * placement. They are listed first because a store whose address is not yet known may hold back all
 * later loads.
 *
 * Where one piece occurs twice in a position, another is missing, and gets the last placement. The
 * last slot is stored last, so it is always taken, and no chain accepts the position. */
static inline void pieces_place(const piece_index_header *header, const uint16_t *found,
                                size_t count, uint8_t placed[BOARD_MAX_CELLS]) {
    enum { AT_ONCE = 16 }; /* a fixed count takes one instruction, and a call to memset many */
    const piece_index_header own = *header;
    for (size_t first = 0; first <= own.last_piece; first += AT_ONCE) {
        for (size_t piece = 0; piece < AT_ONCE; piece++) {
            placed[first + piece] = own.last_placement;
        }
    }
    const uint16_t *const end = found + count;
    do {
        placed[*found % 256] = (uint8_t)(*found / 256);
    } while (++found != end);
}

/* Finds each piece's placement. False if some slot shows no piece. */
INDEX_SHARED bool pieces_read(const fewest_table *table, const uint8_t *position,
                              uint8_t placed[BOARD_MAX_CELLS]) {
    const piece_index_header *const header = section_pieces(table);
    const uint8_t *const links = stored_links(header);
    const size_t link_count = load32(header->link_count, 0);
    const size_t symbols = section_rules(table)->board.symbol_count;
    uint16_t found[BOARD_MAX_CELLS];
    size_t slots = 0;
    const uint8_t *cell = table->order;
    size_t untwisted = 0;
    for (const stored_orbit *orbit = stored_orbits(header); (const uint8_t *)orbit < links;
         orbit++) {
        const size_t stickers = orbit->last_sticker + (size_t)1;
        const uint8_t *const end = cell + (orbit->last_slot + 1U) * stickers;
        do {
            const uint8_t *const next = cell + stickers;
            size_t node = load32(orbit->root, 0);
            do {
                const size_t symbol = position[*cell];
                if (symbol >= symbols) {
                    return false;
                }
                node += symbol;
                if (node >= link_count) {
                    return false;
                }
                node = load32(links, node);
            } while (++cell != next);
            if (node >= PIECE_NO_LINK) {
                return false;
            }
            found[slots++] = (uint16_t)(node + 256 * untwisted);
            untwisted += orbit->last_twist + (size_t)1;
        } while (cell < end);
    }
    pieces_place(header, found, slots, placed);
    return true;
}

/* The bytes of the level that begins here. */
static inline size_t level_bytes(const uint8_t *level, size_t placements) {
    return 1 + (level[0] + 2U) * placements;
}

/* The rank of these pieces in a chain of as many levels, or INDEX_OUTSIDE. It spoils `placed`.
 * `room` is the bytes from `level` on, and at least one. */
INDEX_SHARED uint32_t chain_rank(const uint8_t *level, size_t room, size_t placements,
                                 uint8_t *placed, size_t pieces) {
    uint32_t rank = 0;
    for (const uint8_t *const end = placed + pieces; placed < end;) {
        const uint32_t last_digit = level[0];
        const size_t bytes = level_bytes(level, placements);
        if (bytes + PIECE_PADDING > room) {
            return INDEX_OUTSIDE;
        }
        const uint32_t digit = level[1 + *placed++];
        if (digit > last_digit) {
            return INDEX_OUTSIDE;
        }
        if (last_digit > 0) {
            rank = rank * (last_digit + 1) + digit;
            const uint8_t *const home = level + 1 + (digit + 1) * placements;
            for (uint8_t *later = placed; later < end; later++) {
                *later = home[*later];
            }
        }
        level += bytes;
        room -= bytes;
    }
    return rank;
}

/* Where in the section the levels of the chain with this root begin; 0 if that is past its end. */
static inline size_t chain_levels(const fewest_table *table, uint32_t root) {
    const piece_index_header *const header = section_pieces(table);
    const uint32_t size = section_size(table, SECTION_INDEX);
    if (root > size - PIECE_PADDING) {
        return 0;
    }
    const uint64_t levels = root + 4 + (header->last_piece + 1U) * sizeof(chain_step) +
                            (header->last_placement + 1U) +
                            UINT64_C(4) * load32((const uint8_t *)header + root, 0);
    return levels <= size - PIECE_PADDING ? (size_t)levels : 0;
}

static BYTES_INLINE uint32_t automaton_rank(const piece_index_header *header, const uint8_t *chain,
                                            const uint8_t *placed) {
    const size_t pieces = header->last_piece + (size_t)1;
    const size_t link_count = load32(chain, 0);
    const chain_step *const steps = (const chain_step *)(chain + 4);
    const uint8_t *const slots = (const uint8_t *)(steps + pieces);
    const uint8_t *const links = slots + header->last_placement + 1;
    uint64_t filled = 0; /* four bits for each slot: how many pieces lie in lower ones */
    uint32_t rank = 0;
    size_t state = 0;
    for (size_t piece = 0; piece < pieces; piece++) {
        const uint32_t shift = slots[placed[piece]] % 64U;
        state += placed[piece] - (size_t)(filled >> shift & 15) * (steps[piece].last_twist + 1U);
        filled += UINT64_C(0x1111111111111110) << shift;
        if (state >= link_count) {
            return INDEX_OUTSIDE;
        }
        const uint32_t link = load32(links, state);
        rank = rank * (steps[piece].last_digit + 1U) + link % 256;
        state = link / 256;
    }
    /* With one piece in each slot, the counts are 0, 1, 2 and so on, up to that of the pieces. */
    const uint64_t wrong = (filled ^ UINT64_C(0xFEDCBA9876543210)) << (60 - 4 * pieces) % 64;
    return state == 0 && wrong == 0 ? rank : INDEX_OUTSIDE;
}

/* The rank in the table's chain with this root, or INDEX_OUTSIDE. It may spoil `placed`. */
INDEX_SHARED uint32_t pieces_rank(const fewest_table *table, uint32_t root, uint8_t *placed) {
    const piece_index_header *const header = section_pieces(table);
    const size_t levels = chain_levels(table, root);
    if (levels == 0) {
        return INDEX_OUTSIDE;
    }
    const uint8_t *const chain = (const uint8_t *)header + root;
    return load32(chain, 0) > 0
               ? automaton_rank(header, chain, placed)
               : chain_rank((const uint8_t *)header + levels,
                            section_size(table, SECTION_INDEX) - levels,
                            header->last_placement + 1U, placed, header->last_piece + 1U);
}

INDEX_SHARED uint32_t piece_index_rank(const fewest_table *table, uint32_t root,
                                       const uint8_t *position) {
    uint8_t placed[BOARD_MAX_CELLS];
    return pieces_read(table, position, placed) ? pieces_rank(table, root, placed) : INDEX_OUTSIDE;
}

/* For a table with no goal: renames the pieces, and counts their twists anew, so that the goal
 * would have them all at home. The section of the symmetry has, for each placement that a piece may
 * have in the goal, its new name; and then, by its placement in the start, its new placement.
 * False if that section is too short. */
static inline bool pieces_rename(const fewest_table *table, const uint8_t *start,
                                 const uint8_t *goal, uint8_t relative[BOARD_MAX_CELLS]) {
    const uint32_t pieces = section_pieces(table)->last_piece + 1U;
    const uint8_t last_placement = section_pieces(table)->last_placement;
    const uint8_t *const names = section_bytes(table, SECTION_SYMMETRY);
    const uint32_t size = section_size(table, SECTION_SYMMETRY);
    uint16_t found[BOARD_MAX_CELLS];
    for (size_t piece = 0; piece < pieces; piece++) {
        const size_t name = goal[piece] * (last_placement + (size_t)2);
        if (name + 1 + start[piece] >= size) {
            return false;
        }
        found[piece] = (uint16_t)(names[name] + 256 * names[name + 1 + start[piece]]);
    }
    pieces_place(section_pieces(table), found, pieces, relative);
    return true;
}

#endif
