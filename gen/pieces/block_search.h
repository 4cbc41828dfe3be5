/* Breadth-first search of a block graph, backward from some goals, on every core. It takes three
 * bits for each state, and a second copy of the maps. */
#ifndef FEWEST_GEN_PIECES_BLOCK_SEARCH_H
#define FEWEST_GEN_PIECES_BLOCK_SEARCH_H

#include "pieces/block_graph.h"

typedef struct {
    void *context;
    /* Called on the calling thread before each distance is searched for, from 0 on; the last may
     * find nothing. Any result but STAGE_DONE ends the search with it. May be NULL. */
    stage_result (*begin)(void *context, uint32_t distance);
    /* Gets the entries of a block that are at this distance, if there are any. Several threads call
     * it at once, for different blocks. */
    void (*found)(void *context, uint32_t block, uint32_t distance, const uint64_t *entries);
    uint64_t *histogram; /* up to RULES_MAX_DISTANCE: each distance's count is added. May be NULL */
    uint32_t farthest;   /* set by the search */
    uint64_t reached;    /* likewise */
} block_visitor;

/* `states` is a bitset of the goals at first, and of all that reach one in the end. */
stage_result block_search(const block_graph *graph, uint64_t *states, const stage_control *control,
                          block_visitor *visitor);

#endif
