/* The three kinds of sets that an index holds. Each call is diagram_add for one of them. */
#ifndef FEWEST_GEN_LAYOUT_INDEX_SETS_H
#define FEWEST_GEN_LAYOUT_INDEX_SETS_H

#include "search/diagram.h"
#include "search/packed.h"

/* `positions any` or `like`, less what is avoided. */
stage_result index_add_described(diagram *index, const puzzle_rules *rules, uint32_t most_edges,
                                 uint32_t *root);

/* A list, which it sorts. */
stage_result index_add_listed(diagram *index, packed_positions *positions, uint32_t workers,
                              uint32_t most_edges, uint32_t *root);

/* The positions under the node `whole` whose ranks are set in a bitmap, which has two spare words.
 */
stage_result index_add_subset(diagram *index, uint32_t whole, const uint32_t *bitmap,
                              uint32_t most_edges, uint32_t *root);

/* Whether those of `any` or `like` are far more than this. A diagram's own count decides the rest.
 */
bool described_are_too_many(const puzzle_rules *rules, uint32_t most);

#endif
