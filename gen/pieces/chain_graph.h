/* The ranks of a chain, and the moves between them, as blocks for the search.
 *
 * The first levels' digits number the block, and the last levels' the entry. An arrangement is its
 * entry's, and then its block's. A move after the block's arrangement is again an entry's and a
 * block's: so it takes the whole block to one other, and appends the same to every entry. */
#ifndef FEWEST_GEN_PIECES_CHAIN_GRAPH_H
#define FEWEST_GEN_PIECES_CHAIN_GRAPH_H

#include "pieces/block_graph.h"
#include "pieces/group.h"

/* The chain has fewer than 2^32 ranks, and no move leads out of it. STAGE_OUT_OF_MEMORY also where
 * the graph, with what the search adds to it, would pass `most_bytes`. Free it in any case, and the
 * costs, which are by edge. */
stage_result chain_graph_build(const piece_group *group, uint64_t most_bytes,
                               const stage_control *control, block_graph *graph, uint8_t **costs);
void chain_graph_free(block_graph *graph);

#endif
