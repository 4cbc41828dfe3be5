#include "engines.h"

#include "ballbox/rules.h"
#include "knightpath/rules.h"
#include "knights3x3/rules.h"

#include <string.h>

enum { KNIGHT_STATES = 19683, MARGIN = 2, PITCH = BENCH_SIDE + 2 * MARGIN, WALL = 1 };

static const uint32_t POWERS[KNIGHTS3X3_CELLS] = {1, 3, 9, 27, 81, 243, 729, 2187, 6561};

static uint8_t seen[BALLBOX_POSITIONS]; /* the distance plus one */
static uint32_t queue[BALLBOX_REACH];
static uint32_t turned[BALLBOX_MOVES][2][512];
static uint32_t in_base_three[512];
static uint8_t walled[PITCH * PITCH];

void plain_prepare(void) {
    for (uint32_t bits = 0; bits < 512; bits++) {
        for (uint32_t move = 0; move < BALLBOX_MOVES; move++) {
            turned[move][0][bits] = ballbox_turn(bits, move);
            turned[move][1][bits] = ballbox_turn(bits << 9, move);
        }
        for (uint32_t cell = 0; cell < KNIGHTS3X3_CELLS; cell++) {
            in_base_three[bits] += (bits >> cell & 1) * POWERS[cell];
        }
    }
    memset(walled, WALL, sizeof walled);
    for (size_t y = 0; y < BENCH_SIDE; y++) {
        memset(walled + (y + MARGIN) * PITCH + MARGIN, 0, BENCH_SIDE);
    }
}

/* Queues a state that is new. */
static inline void reach(uint32_t state, uint32_t index, uint8_t mark, uint32_t *tail) {
    if (seen[index] == 0) {
        seen[index] = mark;
        queue[(*tail)++] = state;
    }
}

int plain_ballbox(uint32_t start, uint32_t goal) {
    uint32_t tail = 0;
    memset(seen, 0, BALLBOX_POSITIONS);
    reach(start, start, 1, &tail);
    for (uint32_t head = 0; head < tail && seen[goal] == 0; head++) {
        const uint32_t at = queue[head];
        const uint8_t mark = (uint8_t)(seen[at] + 1);
        for (uint32_t move = 0; move < BALLBOX_MOVES; move++) {
            const uint32_t next = turned[move][0][at & 511] | turned[move][1][at >> 9];
            reach(next, next, mark, &tail);
        }
    }
    return seen[goal] - 1;
}

static uint32_t knights_index(uint32_t position) {
    return in_base_three[position & 511] + 2 * in_base_three[position >> 9];
}

int plain_knights3x3(uint32_t start, uint32_t goal) {
    const uint32_t goal_index = knights_index(goal);
    uint32_t tail = 0;
    memset(seen, 0, KNIGHT_STATES);
    reach(start, knights_index(start), 1, &tail);
    for (uint32_t head = 0; head < tail && seen[goal_index] == 0; head++) {
        int moves[GRAPH_MAX_NEIGHBOURS];
        uint32_t after[GRAPH_MAX_NEIGHBOURS];
        const uint8_t mark = (uint8_t)(seen[knights_index(queue[head])] + 1);
        const uint32_t count = knights3x3_moves(queue[head], moves, after);
        for (uint32_t i = 0; i < count; i++) {
            reach(after[i], knights_index(after[i]), mark, &tail);
        }
    }
    return seen[goal_index] - 1;
}

static uint32_t inside_walls(uint32_t square) {
    return (square / BENCH_SIDE + MARGIN) * PITCH + square % BENCH_SIDE + MARGIN;
}

int plain_knightpath(uint32_t start, uint32_t goal) {
    const uint32_t end = inside_walls(goal);
    uint32_t tail = 0;
    memcpy(seen, walled, sizeof walled);
    reach(inside_walls(start), inside_walls(start), 1, &tail);
    for (uint32_t head = 0; head < tail && seen[end] == 0; head++) {
        const uint32_t at = queue[head];
        const uint8_t mark = (uint8_t)(seen[at] + 1);
        for (uint32_t move = 0; move < KNIGHTPATH_MOVES; move++) {
            const knightpath_leap leap = knightpath_move(move);
            const uint32_t next = at + (uint32_t)(leap.y * PITCH + leap.x);
            reach(next, next, mark, &tail);
        }
    }
    return seen[end] - 1;
}
