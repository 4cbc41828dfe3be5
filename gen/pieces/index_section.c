#include "pieces/index_section.h"

#include "pieces/automaton.h"

#include "format/piece_index.h"

#include <string.h>

/* `bytes` may be NULL where there are none. */
static bool add_bytes(vector *section, const void *bytes, size_t size) {
    uint8_t *const room = vector_extend(section, size, 1);
    if (room != NULL && bytes != NULL) {
        memcpy(room, bytes, size);
    }
    return room != NULL;
}

/* The tries and the looks, as they grow. */
typedef struct {
    uint32_t symbols;
    vector links; /* of four bytes each */
    vector looks; /* of bytes */
} piece_reader;

static bool add_node(piece_reader *reader, uint32_t *node) {
    *node = (uint32_t)reader->links.count;
    uint8_t *const links = vector_extend(&reader->links, reader->symbols, 4);
    for (uint32_t symbol = 0; links != NULL && symbol < reader->symbols; symbol++) {
        store32(links, symbol, PIECE_NO_LINK);
    }
    return links != NULL;
}

static bool add_look(piece_reader *reader, uint32_t node, const uint8_t *look, uint32_t stickers,
                     uint32_t leaf) {
    for (uint32_t sticker = 0; sticker + 1 < stickers; sticker++) {
        const uint32_t link = node + look[sticker];
        node = load32(reader->links.items, link);
        if (node == PIECE_NO_LINK && !add_node(reader, &node)) {
            return false;
        }
        store32(reader->links.items, link, node);
    }
    store32(reader->links.items, node + look[stickers - 1], leaf);
    return add_bytes(&reader->looks, look, stickers);
}

/* In the index, a piece has the number of its level. */
static bool add_orbit(piece_reader *reader, const piece_group *group, const piece_orbit *orbit,
                      stored_orbit *stored) {
    const puzzle_pieces *const pieces = group->pieces;
    uint32_t root = 0;
    bool fine = add_node(reader, &root);
    *stored = (stored_orbit){{0},
                             (uint8_t)(orbit->slots - 1),
                             (uint8_t)(orbit->twists - 1),
                             (uint8_t)(orbit->stickers - 1)};
    store32(stored->root, 0, root);
    for (uint32_t level = orbit->first_slot; level < orbit->first_slot + orbit->slots; level++) {
        const uint32_t home = pieces->untwisted[group->levels[level].piece];
        for (uint32_t twist = 0; fine && twist < orbit->twists; twist++) {
            /* What a slot shows untwisted is what the home shows when it is twisted back. */
            const uint32_t shown = pieces_twisted(pieces, home + twist, home, home);
            uint8_t look[BOARD_MAX_CELLS] = {0};
            for (uint32_t sticker = 0; sticker < orbit->stickers; sticker++) {
                look[sticker] = pieces->home[pieces->cells_of[shown][sticker]];
            }
            fine = add_look(reader, root, look, orbit->stickers, level + 256 * twist);
        }
    }
    return fine;
}

bool index_add_pieces(vector *section, const piece_group *group, uint32_t symbols, uint8_t *order) {
    const puzzle_pieces *const pieces = group->pieces;
    for (uint32_t slot = 0; slot < pieces->slots; slot++) {
        const uint32_t stickers = placement_orbit(pieces, pieces->untwisted[slot])->stickers;
        memcpy(order, pieces->cells_of[pieces->untwisted[slot]], stickers);
        order += stickers;
    }
    piece_reader reader = {.symbols = symbols};
    stored_orbit orbits[BOARD_MAX_CELLS];
    bool fine = true;
    for (uint32_t orbit = 0; fine && orbit < pieces->orbit_count; orbit++) {
        fine = add_orbit(&reader, group, &pieces->orbits[orbit], &orbits[orbit]);
    }
    piece_index_header header = {(uint8_t)(pieces->orbit_count - 1),
                                 (uint8_t)(pieces->slots - 1),
                                 (uint8_t)(pieces->placements - 1),
                                 {0}};
    store32(header.link_count, 0, (uint32_t)reader.links.count);
    fine = fine && add_bytes(section, &header, sizeof header) &&
           add_bytes(section, orbits, pieces->orbit_count * sizeof *orbits) &&
           add_bytes(section, reader.links.items, 4 * reader.links.count) &&
           add_bytes(section, reader.looks.items, reader.looks.count);
    free(reader.links.items);
    free(reader.looks.items);
    return fine;
}

bool index_add_levels(vector *section, const piece_group *group, uint32_t first) {
    const uint32_t placements = group->pieces->placements;
    bool fine = true;
    for (uint32_t number = first; fine && number < group->pieces->slots; number++) {
        const chain_level *const level = &group->levels[number];
        uint8_t head[1 + BOARD_MAX_CELLS] = {(uint8_t)(level->size - 1)};
        for (uint32_t placement = 0; placement < placements; placement++) {
            head[1 + placement] = (uint8_t)level->digit[placement];
        }
        fine = add_bytes(section, head, 1 + placements);
        for (uint32_t digit = 0; fine && digit < level->size; digit++) {
            fine = add_bytes(section, level_way(level, digit)->back.to, placements);
        }
    }
    return fine;
}

bool index_add_chain(vector *section, const piece_group *group) {
    const puzzle_pieces *const pieces = group->pieces;
    vector links = {0};
    bool fine = automaton_build(group, &links);
    uint8_t count[4];
    chain_step steps[BOARD_MAX_CELLS];
    uint8_t slots[BOARD_MAX_CELLS];
    store32(count, 0, (uint32_t)links.count);
    for (uint32_t level = 0; level < pieces->slots; level++) {
        const chain_level *const own = &group->levels[level];
        const uint32_t twists = placement_orbit(pieces, pieces->untwisted[own->piece])->twists;
        steps[level] = (chain_step){(uint8_t)(own->size - 1), (uint8_t)(twists - 1)};
    }
    for (uint32_t placement = 0; placement < pieces->placements; placement++) {
        slots[placement] = (uint8_t)(4 * pieces->slot_of[placement]);
    }
    fine = fine && add_bytes(section, count, sizeof count) &&
           add_bytes(section, steps, pieces->slots * sizeof *steps) &&
           add_bytes(section, slots, pieces->placements) &&
           add_bytes(section, links.items, 4 * links.count);
    free(links.items);
    return fine && index_add_levels(section, group, 0);
}

bool index_add_padding(vector *section) {
    static const uint8_t zeros[PIECE_PADDING] = {0};
    return add_bytes(section, zeros, sizeof zeros);
}

bool index_add_renaming(vector *section, const puzzle_pieces *pieces) {
    bool fine = true;
    for (uint32_t goal = 0; fine && goal < pieces->placements; goal++) {
        const uint8_t name = pieces->slot_of[goal];
        uint8_t row[1 + BOARD_MAX_CELLS] = {name};
        for (uint32_t start = 0; start < pieces->placements; start++) {
            /* A placement of another orbit stays as it is, and no chain accepts it. */
            row[1 + start] =
                (uint8_t)(pieces->orbit_of[start] == pieces->orbit_of[goal]
                              ? pieces_twisted(pieces, goal, start, pieces->untwisted[name])
                              : start);
        }
        fine = add_bytes(section, row, 1 + pieces->placements);
    }
    return fine;
}
