/* Search backward from some goals by cost, over a puzzle's ranks, on every core. It serves any
 * rules, where breadth-first search serves only plain moves that cost 1. */
#ifndef FEWEST_GEN_SEARCH_COSTS_H
#define FEWEST_GEN_SEARCH_COSTS_H

#include "search/distances.h"

/* Finds the least costs and, unless `moves` is NULL, the fewest moves at those. Free both results
 * in any case. */
stage_result costs_search(const ranked_puzzle *puzzle, const goal_search *goals,
                          const stage_control *control, goal_distances *costs,
                          goal_distances *moves);

#endif
