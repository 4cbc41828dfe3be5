/* Dijkstra's search, for a space whose steps have weights. */
#ifndef FEWEST_SOLVER_LIVE_GENERAL_BY_WEIGHT_H
#define FEWEST_SOLVER_LIVE_GENERAL_BY_WEIGHT_H

#include "sides.h"

typedef struct {
    vector weights; /* of way_weight, by position: the lightest way to it so far */
    vector places;  /* of uint32_t, by position: where it is in the heap */
    /* Of uint32_t: a binary heap of the positions that wait, the lightest first. */
    vector heap;
} weighted_side;

/* What an earlier search has learnt: whether a least-cost solution may come to a position at this
 * cost. */
typedef struct {
    bool (*allows)(const void *context, const uint64_t *key, uint32_t cost);
    const void *context;
} search_guide;

/* Zeros at first. Later searches reuse the memory of earlier ones. */
typedef struct {
    search_sides sides;
    weighted_side queues[2]; /* by direction */
    vector settled;          /* of uint32_t: the forward side's positions, the lightest first */
    const search_guide *guide;
    way_weight best; /* of the solutions so far */
} weight_search;

/* As rules_search_run. With a guide, which may be NULL, it goes only from the start. */
int32_t weights_run(weight_search *search, const search_space *space, const uint64_t *start,
                    search_limits limits, const search_guide *guide);
void weights_free(weight_search *search);

/* After a search that found a way, and before weights_left. False if memory runs out. */
bool weights_mark_solutions(weight_search *search);

/* The lightest way on from a position of a lightest solution. For any other, that or NO_WAY. */
way_weight weights_left(const weight_search *search, const uint64_t *key);

#endif
