/* Cells a and b share a slot if a -> b extends to a one-to-one map that commutes with every move:
 * then where a's sticker goes fixes where b's does, and the other way round. So a placement is
 * known by the cell of its first sticker. */
#include "pieces/pieces.h"

#include "pieces/move_forms.h"

#include <stdlib.h>
#include <string.h>

enum { NO_CELL = BOARD_MAX_CELLS };

/* While it works, the moves still permute cells. */
typedef struct {
    puzzle_pieces *pieces;
    bool covered[BOARD_MAX_CELLS];         /* by a slot that has been found */
    uint8_t placement_at[BOARD_MAX_CELLS]; /* by the cell of its first sticker */
    /* For the orbit at hand. By sticker, and the cell of the first sticker: that sticker's cell. */
    uint16_t partners[BOARD_MAX_CELLS][BOARD_MAX_CELLS];
} slot_finder;

/* Extends from -> to over all the cells that moves can take `from` to, so that it commutes with
 * every move. Other cells get NO_CELL. False if there is no such map. */
static bool extend(const puzzle_pieces *pieces, uint32_t from, uint32_t to, uint16_t *image) {
    for (uint32_t cell = 0; cell < BOARD_MAX_CELLS; cell++) {
        image[cell] = NO_CELL;
    }
    uint8_t queue[BOARD_MAX_CELLS] = {(uint8_t)from};
    uint32_t count = 1;
    image[from] = (uint16_t)to;
    for (uint32_t next = 0; next < count; next++) {
        for (uint32_t move = 0; move < pieces->move_count; move++) {
            const uint8_t cell = pieces->moves[move].placements.to[queue[next]];
            const uint8_t partner = pieces->moves[move].placements.to[image[queue[next]]];
            if (image[cell] == NO_CELL) {
                image[cell] = partner;
                queue[count++] = cell;
            } else if (image[cell] != partner) {
                return false;
            }
        }
    }
    return true;
}

/* Adds the slot that has this cell, in which the orbit's first sticker can lie. */
static void add_slot(slot_finder *finder, piece_orbit *orbit, uint32_t cell) {
    puzzle_pieces *const pieces = finder->pieces;
    pieces->untwisted[pieces->slots] = (uint8_t)pieces->placements;
    orbit->twists = 0;
    for (uint32_t twist = 0; twist < orbit->stickers; twist++) {
        const uint32_t first = finder->partners[twist][cell];
        finder->covered[first] = true;
        if (finder->partners[0][first] == NO_CELL) {
            continue; /* the first sticker never gets there */
        }
        const uint32_t placement = pieces->placements++;
        for (uint32_t sticker = 0; sticker < orbit->stickers; sticker++) {
            pieces->cells_of[placement][sticker] = (uint8_t)finder->partners[sticker][first];
        }
        finder->placement_at[first] = (uint8_t)placement;
        pieces->slot_of[placement] = (uint8_t)pieces->slots;
        pieces->orbit_of[placement] = (uint8_t)pieces->orbit_count;
        orbit->twists++;
    }
    pieces->slots++;
    orbit->slots++;
}

/* Adds the orbit of the lowest cell that is not covered. */
static void add_orbit(slot_finder *finder, uint32_t first) {
    puzzle_pieces *const pieces = finder->pieces;
    piece_orbit orbit = {.first_slot = pieces->slots, .first_placement = pieces->placements};
    for (uint32_t cell = first; cell < pieces->cells; cell++) {
        uint16_t *const image = finder->partners[orbit.stickers];
        orbit.stickers += extend(pieces, cell, first, image) && extend(pieces, first, cell, image);
    }
    for (uint32_t cell = first; cell < pieces->cells; cell++) {
        if (finder->partners[0][cell] != NO_CELL && !finder->covered[cell]) {
            add_slot(finder, &orbit, cell);
        }
    }
    pieces->orbits[pieces->orbit_count++] = orbit;
}

static bool group_as_moved(puzzle_pieces *pieces) {
    slot_finder *const finder = calloc(1, sizeof *finder);
    if (finder == NULL) {
        return false;
    }
    finder->pieces = pieces;
    for (uint32_t cell = 0; cell < pieces->cells; cell++) {
        if (!finder->covered[cell]) {
            add_orbit(finder, cell);
        }
    }
    for (piece_move *move = pieces->moves; move < pieces->moves + pieces->move_count; move++) {
        const permutation of_cells = move->placements;
        move->placements = permutation_identity();
        for (uint32_t placement = 0; placement < pieces->placements; placement++) {
            move->placements.to[placement] =
                finder->placement_at[of_cells.to[pieces->cells_of[placement][0]]];
        }
    }
    free(finder);
    return true;
}

static void group_singly(puzzle_pieces *pieces) {
    pieces->slots = pieces->placements = pieces->cells;
    pieces->orbits[pieces->orbit_count++] = (piece_orbit){0, pieces->cells, 0, 1, 1};
    for (uint32_t cell = 0; cell < pieces->cells; cell++) {
        pieces->untwisted[cell] = pieces->slot_of[cell] = pieces->cells_of[cell][0] = (uint8_t)cell;
    }
}

bool placements_look_alike(const puzzle_pieces *pieces, uint32_t one, uint32_t other) {
    for (uint32_t sticker = 0; sticker < placement_orbit(pieces, one)->stickers; sticker++) {
        if (pieces->home[pieces->cells_of[one][sticker]] !=
            pieces->home[pieces->cells_of[other][sticker]]) {
            return false;
        }
    }
    return true;
}

static bool are_recognisable(const puzzle_pieces *pieces) {
    for (uint32_t one = 0; one < pieces->placements; one++) {
        for (uint32_t other = placement_orbit(pieces, one)->first_placement; other < one; other++) {
            if (placements_look_alike(pieces, one, other)) {
                return false;
            }
        }
    }
    return true;
}

static pieces_result find_with(const puzzle_rules *rules, piece_grouping grouping,
                               puzzle_pieces *pieces) {
    if (rules_avoid_count(rules) > 0) {
        return PIECES_AVOID;
    }
    if (!moves_read_as_cycles(rules, pieces) && !moves_read_as_gap_steps(rules, pieces)) {
        return PIECES_OTHER_MOVES;
    }
    for (uint32_t move = 0; move < pieces->move_count; move++) {
        pieces->moves[move].cost = (uint8_t)rules_move_cost(rules, move);
    }
    if (grouping == PIECES_OF_ONE_CELL || pieces->gap != PIECES_NO_GAP) {
        group_singly(pieces);
    } else if (!group_as_moved(pieces)) {
        return PIECES_OUT_OF_MEMORY;
    }
    pieces->recognisable = are_recognisable(pieces);
    return PIECES_FOUND;
}

pieces_result pieces_find(const puzzle_rules *rules, const uint8_t *home, piece_grouping grouping,
                          puzzle_pieces **found) {
    puzzle_pieces *const pieces =
        calloc(1, sizeof *pieces + rules_move_count(rules) * sizeof *pieces->moves);
    *found = NULL;
    if (pieces == NULL) {
        return PIECES_OUT_OF_MEMORY;
    }
    pieces->cells = board_cells(&rules->board);
    pieces->move_count = rules_move_count(rules);
    pieces->gap = PIECES_NO_GAP;
    memcpy(pieces->home, home, pieces->cells);
    const pieces_result result = find_with(rules, grouping, pieces);
    if (result == PIECES_FOUND) {
        *found = pieces;
    } else {
        free(pieces);
    }
    return result;
}

uint32_t pieces_twisted(const puzzle_pieces *pieces, uint32_t from, uint32_t to, uint32_t other) {
    uint32_t sticker = 0;
    while (pieces->cells_of[from][sticker] != pieces->cells_of[other][0]) {
        sticker++;
    }
    uint32_t placement = pieces->untwisted[pieces->slot_of[to]];
    while (pieces->cells_of[placement][0] != pieces->cells_of[to][sticker]) {
        placement++;
    }
    return placement;
}

void pieces_paint(const puzzle_pieces *pieces, const permutation *arrangement, uint8_t *position) {
    for (uint32_t piece = 0; piece < pieces->slots; piece++) {
        const uint32_t from = pieces->untwisted[piece];
        for (uint32_t sticker = 0; sticker < placement_orbit(pieces, from)->stickers; sticker++) {
            position[pieces->cells_of[arrangement->to[from]][sticker]] =
                pieces->home[pieces->cells_of[from][sticker]];
        }
    }
}
