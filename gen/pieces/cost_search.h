/* Finds the cheapest way from every state of a block graph to some goals, on every core. */
#ifndef FEWEST_GEN_PIECES_COST_SEARCH_H
#define FEWEST_GEN_PIECES_COST_SEARCH_H

#include "pieces/block_graph.h"

#include <stdatomic.h>

/* A way is its cost times 2^16, plus its count of moves; so the least is the best. Either part
 * stops at RULES_MAX_DISTANCE + 1. */
enum { WAY_COST_SHIFT = 16, WAY_MOVES_MASK = 0xFFFF };
#define NO_WAY UINT32_MAX

/* `costs` are by edge, and `ways` by block and entry. `goals` is a bitset, which is spoilt. False
 * if memory runs out. */
bool cost_search(const block_graph *graph, const uint8_t *costs, uint64_t *goals,
                 const stage_control *control, atomic_uint *ways);

#endif
