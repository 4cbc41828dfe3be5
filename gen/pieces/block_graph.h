/* States and moves in the form that is quickest to search.
 *
 * The states lie in blocks of equal width. A move takes all of a block to one other block, and
 * permutes its entries by one of a few maps. So a search ranks nothing, and works within the cache.
 */
#ifndef FEWEST_GEN_PIECES_BLOCK_GRAPH_H
#define FEWEST_GEN_PIECES_BLOCK_GRAPH_H

#include "search/control.h"

#include "jobs.h"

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

/* The inverse of each map, or NULL if memory runs out. Release them with free(). */
uint16_t *block_inverse_maps(const block_graph *graph);

/* Work on all the blocks is cut into jobs. This is the first block of one, and so the end of the
 * one before. It is a multiple of 8, or the count of blocks. */
uint32_t block_job_start(const block_graph *graph, uint32_t job);

/* Runs those jobs, whose count it sets. */
void block_jobs_run(const block_graph *graph, job_list jobs, const stage_control *control);

#endif
