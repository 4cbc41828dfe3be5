/* States and moves in the form that is quickest to search.
 *
 * The states lie in blocks of equal width. A move takes all of a block to one other block, and
 * permutes its entries by one of a few maps. So a search ranks nothing, and works within the cache.
 */
#ifndef FEWEST_TABLES_FORMAT_BLOCK_GRAPH_H
#define FEWEST_TABLES_FORMAT_BLOCK_GRAPH_H

#include <stddef.h>
#include <stdint.h>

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

#endif
