/* The pieces of a puzzle, derived from its rules. Either every move is always allowed and permutes
 * the cells, or every move lets one gap change places with whatever lies in another cell.
 *
 * Cells that always travel together form a slot, as a cube's corner has three. A piece is what lies
 * in a slot, and is numbered by the slot that it has in the home position. A placement is a slot
 * with a twist. Moves permute the placements, and a position is known by where each piece is. */
#ifndef FEWEST_GEN_PIECES_PIECES_H
#define FEWEST_GEN_PIECES_PIECES_H

#include "pieces/permutation.h"

#include "rules/rules.h"

enum { PIECES_NO_GAP = BOARD_MAX_CELLS };

/* Slots whose pieces can change places. Its slot s with twist t is placement
 * first_placement + s * twists + t. Twists need not add up as numbers do: see pieces_twisted. */
typedef struct {
    uint32_t first_slot, slots;
    uint32_t first_placement, twists;
    uint32_t stickers; /* the cells in a slot */
} piece_orbit;

typedef struct {
    permutation placements;
    uint32_t gap_from, gap_to; /* cells; the move needs the gap in the first. Or PIECES_NO_GAP */
    /* A bit for each symbol that may lie in gap_to. The moves between two cells allow every tile
     * among them, though each may be for just one. */
    uint64_t tiles;
    uint8_t cost;
} piece_move;

typedef struct {
    uint32_t cells, slots, placements, orbit_count, move_count;
    uint32_t gap;      /* the gap's cell in the home position, or PIECES_NO_GAP */
    bool recognisable; /* no two placements of an orbit look alike in the home position */
    uint8_t home[BOARD_MAX_CELLS];
    piece_orbit orbits[BOARD_MAX_CELLS];
    uint8_t untwisted[BOARD_MAX_CELLS];                 /* by slot: its placement with twist 0 */
    uint8_t slot_of[BOARD_MAX_CELLS];                   /* by placement */
    uint8_t orbit_of[BOARD_MAX_CELLS];                  /* by placement */
    uint8_t cells_of[BOARD_MAX_CELLS][BOARD_MAX_CELLS]; /* by placement: where each sticker is */
    piece_move moves[];                                 /* in the order of the rules */
} puzzle_pieces;

typedef enum {
    /* As large as the moves allow; the cells that never move are one piece. With a gap, this is
     * PIECES_OF_ONE_CELL. */
    PIECES_AS_MOVED,
    /* Each cell is a slot and a placement of its own number, and all are one orbit. */
    PIECES_OF_ONE_CELL
} piece_grouping;

typedef enum {
    PIECES_FOUND,
    PIECES_OUT_OF_MEMORY,
    PIECES_AVOID,      /* the rules avoid something */
    PIECES_OTHER_MOVES /* they are neither all cycles nor all steps of a gap that occurs once */
} pieces_result;

/* Release the pieces with free(); they are NULL unless found. */
pieces_result pieces_find(const puzzle_rules *rules, const uint8_t *home, piece_grouping grouping,
                          puzzle_pieces **found);

static inline const piece_orbit *placement_orbit(const puzzle_pieces *pieces, uint32_t placement) {
    return &pieces->orbits[pieces->orbit_of[placement]];
}

/* Whether two placements of an orbit show the same symbols in the home position. */
bool placements_look_alike(const puzzle_pieces *pieces, uint32_t one, uint32_t other);

/* Where a move that takes placement `from` to `to` takes `other`, a placement in from's slot. */
uint32_t pieces_twisted(const puzzle_pieces *pieces, uint32_t from, uint32_t to, uint32_t other);

/* The position in which each piece has the placement that `arrangement` takes its untwisted one to.
 */
void pieces_paint(const puzzle_pieces *pieces, const permutation *arrangement, uint8_t *position);

#endif
