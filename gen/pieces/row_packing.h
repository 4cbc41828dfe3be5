/* Packs what a search of a block graph has found, as the entries of a row: see format/rows.h. */
#ifndef FEWEST_GEN_PIECES_ROW_PACKING_H
#define FEWEST_GEN_PIECES_ROW_PACKING_H

#include "pieces/block_graph.h"

#include <stdatomic.h>

/* Either bitsets or ways; the others are NULL. */
typedef struct {
    const uint64_t *reached;
    uint64_t *const *planes; /* a binary digit of the distances in each; NULL for one of zeros */
    atomic_uint *ways;       /* see cost_search.h */
    uint32_t shift;          /* where in a way the number lies */
} row_source;

/* A state that reaches no goal gets all ones. It writes no byte past the last entry's. */
void row_pack(const block_graph *graph, const row_source *source, uint32_t bits,
              const stage_control *control, uint8_t *entries);

#endif
