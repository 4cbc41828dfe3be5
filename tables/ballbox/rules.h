/* The rules of ballbox. Bit i of a position is set where cell i holds a black ball.
 *
 *      0  1  2  3  4  5  6
 *      7  L  8  M  9  R 10     A move turns the eight balls around L, M or R one step clockwise.
 *     11 12 13 14 15 16 17
 */
#ifndef FEWEST_TABLES_BALLBOX_RULES_H
#define FEWEST_TABLES_BALLBOX_RULES_H

#include "../graph.h"
#include "../picture.h"

enum {
    BALLBOX_CELLS = 18,
    BALLBOX_HALF = BALLBOX_CELLS / 2,
    BALLBOX_POSITIONS = 1 << BALLBOX_CELLS,
    BALLBOX_ALL_BLACK = BALLBOX_POSITIONS - 1,
    BALLBOX_REACH = 48620, /* C(18, 9), given that both ends have as many black balls */
    BALLBOX_RING = 8
};

typedef enum { BALLBOX_L, BALLBOX_M, BALLBOX_R, BALLBOX_MOVES } ballbox_move;

/* A symmetry is any combination of these. Applied to start and goal, it keeps their distance. */
enum { BALLBOX_HALF_TURN = 1, BALLBOX_SWAP_COLOURS = 2, BALLBOX_SYMMETRIES = 4 };

static inline const picture_style *ballbox_style(void) {
    static const picture_style style = {"#######/####/#######", "wb", {0, 1, 0}};
    return &style;
}

static inline bool ballbox_valid(uint32_t position) {
    return position < BALLBOX_POSITIONS;
}

/* The cells around a cut-out, clockwise. R begins where the half turn puts L's beginning. */
static inline uint32_t ballbox_ring_cell(uint32_t move, uint32_t step) {
    static const uint8_t rings[BALLBOX_MOVES][BALLBOX_RING] = {
        {0, 1, 2, 8, 13, 12, 11, 7}, {2, 3, 4, 9, 15, 14, 13, 8}, {17, 16, 15, 9, 4, 5, 6, 10}};
    return rings[move][step % BALLBOX_RING];
}

/* Unrolled, a turn by constants becomes a few masks and shifts. */
static inline uint32_t ballbox_turn_by(uint32_t position, uint32_t move, uint32_t steps) {
    uint32_t ring = 0;
    uint32_t turned = 0;
    FEWEST_UNROLL
    for (uint32_t step = 0; step < BALLBOX_RING; step++) {
        const uint32_t from = ballbox_ring_cell(move, step);
        const uint32_t to = ballbox_ring_cell(move, step + steps);
        const uint32_t ball = position & UINT32_C(1) << from;
        ring |= UINT32_C(1) << from;
        turned |= to > from ? ball << (to - from) : ball >> (from - to);
    }
    return (position & ~ring) | turned;
}

static inline uint32_t ballbox_turn(uint32_t position, uint32_t move) {
    return ballbox_turn_by(position, move, 1);
}

/* Swaps the top and bottom rows. That reverses every move: d(s, t) = d(flip t, flip s). */
static inline uint32_t ballbox_flip(uint32_t position) {
    return position >> 11 | (position & 0x780U) | (position & 0x7FU) << 11;
}

static inline uint32_t ballbox_image(uint32_t position, uint32_t symmetry) {
    uint32_t image = position;
    if ((symmetry & BALLBOX_HALF_TURN) != 0) {
        image = 0;
        for (uint32_t cell = 0; cell < BALLBOX_CELLS; cell++) {
            image = image << 1 | (position >> cell & 1);
        }
    }
    return (symmetry & BALLBOX_SWAP_COLOURS) != 0 ? image ^ BALLBOX_ALL_BLACK : image;
}

static inline uint32_t ballbox_after(const puzzle_graph *graph, uint32_t position, uint32_t *out) {
    (void)graph;
    out[BALLBOX_L] = ballbox_turn_by(position, BALLBOX_L, 1);
    out[BALLBOX_M] = ballbox_turn_by(position, BALLBOX_M, 1);
    out[BALLBOX_R] = ballbox_turn_by(position, BALLBOX_R, 1);
    return BALLBOX_MOVES;
}

static inline uint32_t ballbox_before(const puzzle_graph *graph, uint32_t position, uint32_t *out) {
    (void)graph;
    out[BALLBOX_L] = ballbox_turn_by(position, BALLBOX_L, BALLBOX_RING - 1);
    out[BALLBOX_M] = ballbox_turn_by(position, BALLBOX_M, BALLBOX_RING - 1);
    out[BALLBOX_R] = ballbox_turn_by(position, BALLBOX_R, BALLBOX_RING - 1);
    return BALLBOX_MOVES;
}

/* Lists the moves, lowest first, with the position after each. */
static inline uint32_t ballbox_moves(uint32_t position, int *moves, uint32_t *after) {
    for (int move = 0; move < BALLBOX_MOVES; move++) {
        moves[move] = move;
    }
    return ballbox_after(NULL, position, after);
}

static inline puzzle_graph ballbox_graph(void) {
    const puzzle_graph graph = {
        BALLBOX_POSITIONS, BALLBOX_REACH, {0, 0}, ballbox_after, ballbox_before};
    return graph;
}

#endif
