/* Breadth-first search of bitsets, backward from some goals, on every core.
 *
 * The states lie in blocks of equal width. A move takes all of a block to one other block, and
 * permutes its entries by one of a few maps. So the search ranks nothing, and works within the
 * cache. It takes three bits for each state, and a second copy of the maps. */
#ifndef FEWEST_GEN_PIECES_BLOCK_SEARCH_H
#define FEWEST_GEN_PIECES_BLOCK_SEARCH_H

#include "search/control.h"

enum { BLOCK_MAX_WIDTH = 65535 };

/* A move leads from entry e of a block to entry maps[map * width + e] of `block`. */
typedef struct {
    uint32_t block, map;
} block_edge;

typedef struct {
    uint32_t blocks, width;
    uint32_t *first_edge; /* by block, and one more: where its edges begin */
    block_edge *edges;
    uint32_t map_count;
    uint16_t *maps; /* each is one-to-one; one that changes nothing costs next to nothing */
} block_graph;

/* A bitset has this many words for each block, lowest entry first, and zeros in the spare bits. */
static inline size_t block_words(const block_graph *graph) {
    return ((size_t)graph->width + 63) / 64;
}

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
