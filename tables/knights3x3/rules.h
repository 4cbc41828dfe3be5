/* The rules of knights3x3.
 *
 *     0 1 2     A white knight on a cell is bit `cell`, a black one bit 9 + `cell`.
 *     3 4 5     A move is 9 * from + to.
 *     6 7 8
 */
#ifndef FEWEST_TABLES_KNIGHTS3X3_RULES_H
#define FEWEST_TABLES_KNIGHTS3X3_RULES_H

#include "../graph.h"
#include "../picture.h"

enum {
    KNIGHTS3X3_CELLS = 9,
    KNIGHTS3X3_CENTRE = 4,
    KNIGHTS3X3_BOARD = 0x1FF,
    KNIGHTS3X3_WHITE = 1,
    KNIGHTS3X3_BLACK = 1 << KNIGHTS3X3_CELLS,
    KNIGHTS3X3_EITHER = KNIGHTS3X3_WHITE | KNIGHTS3X3_BLACK,
    KNIGHTS3X3_POSITIONS = 1 << 2 * KNIGHTS3X3_CELLS,
    KNIGHTS3X3_REACH = 2 * 560 /* each end has at most 8! / (3! 3! 2!) ways to fill the ring */
};

static inline const picture_style *knights3x3_style(void) {
    static const picture_style style = {
        "###/###/###", ".WB", {0, KNIGHTS3X3_WHITE, KNIGHTS3X3_BLACK}};
    return &style;
}

static inline bool knights3x3_valid(uint32_t position) {
    return position < KNIGHTS3X3_POSITIONS && (position & position >> KNIGHTS3X3_CELLS) == 0;
}

static inline uint32_t knights3x3_occupied(uint32_t position) {
    return (position | position >> KNIGHTS3X3_CELLS) & KNIGHTS3X3_BOARD;
}

/* The lower (0) or higher (1) of the two cells that a knight reaches from `cell`. The centre
 * leads only to itself, which a knight there never finds empty. */
static inline uint32_t knights3x3_leap(uint32_t cell, uint32_t which) {
    static const uint8_t leaps[KNIGHTS3X3_CELLS][2] = {{5, 7}, {6, 8}, {3, 7}, {2, 8}, {4, 4},
                                                       {0, 6}, {1, 5}, {0, 2}, {1, 3}};
    return leaps[cell][which];
}

/* Lists the legal moves, lowest first, with the position after each. Eight is the most: a move
 * needs a knight at one end of a leap and none at the other, and there are eight leaps. */
static inline uint32_t knights3x3_moves(uint32_t position, int *moves, uint32_t *after) {
    const uint32_t occupied = knights3x3_occupied(position);
    uint32_t count = 0;
    for (uint32_t from = 0; from < KNIGHTS3X3_CELLS; from++) {
        const uint32_t knight = position >> from & KNIGHTS3X3_EITHER;
        for (uint32_t which = 0; knight != 0 && which < 2; which++) {
            const uint32_t to = knights3x3_leap(from, which);
            if ((occupied >> to & 1) == 0) {
                moves[count] = (int)(KNIGHTS3X3_CELLS * from + to);
                after[count++] = position ^ knight << from ^ knight << to;
            }
        }
    }
    return count;
}

static inline uint32_t knights3x3_neighbours(const puzzle_graph *graph, uint32_t position,
                                             uint32_t *out) {
    int moves[GRAPH_MAX_NEIGHBOURS];
    (void)graph;
    return knights3x3_moves(position, moves, out);
}

static inline puzzle_graph knights3x3_graph(void) {
    const puzzle_graph graph = {KNIGHTS3X3_POSITIONS,
                                KNIGHTS3X3_REACH,
                                {0, 0},
                                knights3x3_neighbours,
                                knights3x3_neighbours};
    return graph;
}

#endif
