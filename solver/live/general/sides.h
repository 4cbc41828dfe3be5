/* What the two searches share: the positions met from the start and from the goals, the limit on
 * them, and the marks of those that lie on a shortest solution. */
#ifndef FEWEST_SOLVER_LIVE_GENERAL_SIDES_H
#define FEWEST_SOLVER_LIVE_GENERAL_SIDES_H

#include "space.h"

#include "../rules_search.h"
#include "moves/key_set.h"

enum {
    UNREACHABLE = -1,
    SEARCHING = -100 /* the result until there is one */
};

typedef struct {
    uint32_t positions;
    uint32_t bytes;
} search_limits;

/* Zeros at first. */
typedef struct {
    const search_space *space;
    key_set seen[2]; /* by direction */
    bool from_both_ends;
    uint32_t position_bytes;
    uint32_t most_positions, dropped_positions;
    int32_t result; /* as for rules_search_run */
    neighbour_list next;
    vector on_solution; /* a bit for each position of the forward side */
} search_sides;

/* Puts the start on one side and, if `from_both_ends`, the goals on the other. The search needs
 * `extra` bytes for each position. False if that settles
 * the result: the start is a goal, or memory runs out. */
bool sides_begin(search_sides *sides, const search_space *space, const uint64_t *start,
                 bool from_both_ends, search_limits limits, uint32_t extra);
void sides_free(search_sides *sides);

static inline uint32_t sides_held(const search_sides *sides) {
    return sides->seen[FORWARD].count + sides->seen[BACKWARD].count;
}

static inline uint32_t sides_bytes(const search_sides *sides) {
    return sides_held(sides) * sides->position_bytes;
}

/* The forward side goes on alone. */
void sides_drop_backward(search_sides *sides);

/* Whether a new position may join a side. Where room runs short, drops the backward one. */
static inline bool sides_have_room(search_sides *sides, move_direction side) {
    if (sides_held(sides) >= sides->most_positions && sides->from_both_ends) {
        sides_drop_backward(sides);
    }
    return sides_held(sides) < sides->most_positions && (side == FORWARD || sides->from_both_ends);
}

/* Sets `next` to all the steps from a position of the forward side. False if memory runs out. */
bool sides_list_steps(search_sides *sides, uint32_t number);

/* False if memory runs out. */
bool sides_clear_marks(search_sides *sides);

static inline void sides_mark(search_sides *sides, uint32_t number) {
    ((uint8_t *)sides->on_solution.items)[number / 8] |= (uint8_t)(1U << number % 8);
}

/* The position's number on the forward side if it is marked, or else -1. */
int32_t sides_find_marked(const search_sides *sides, const uint64_t *key, uint32_t hash);

#endif
