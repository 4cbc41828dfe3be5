/* A puzzle's positions and moves, in one order of the cells: all that a search over ranks needs. */
#ifndef FEWEST_GEN_SEARCH_RANKED_H
#define FEWEST_GEN_SEARCH_RANKED_H

#include "search/diagram.h"

#include "moves/neighbours.h"

/* All zeros at first. It must not be copied, since it points into itself. */
typedef struct {
    const puzzle_rules *rules;
    diagram index;
    uint32_t root, positions;
    move_set forward, backward;
    key_packing packing;     /* these two only if ranked_needs_keys */
    packed_moves on_keys[2]; /* by direction */
} ranked_puzzle;

static inline bool ranked_needs_keys(const ranked_puzzle *puzzle) {
    return rules_have(puzzle->rules, RULES_SLIDES | RULES_ALIKE);
}

/* Sets the rest, once the index, the root and the count are set. False if memory runs out. */
bool ranked_prepare(ranked_puzzle *puzzle, const puzzle_rules *rules);
void ranked_free(ranked_puzzle *puzzle);

/* Calls `visit` with the rank of each position that matches a pattern, once for each that it
 * matches. They lie end to end. False if memory runs out. */
bool ranked_visit_matches(const ranked_puzzle *puzzle, const uint8_t *patterns, uint32_t count,
                          void (*visit)(void *context, uint32_t rank), void *context);

#endif
