/* Labels one small component first, to learn at little cost whether all would be far too large. */
#ifndef FEWEST_GEN_LAYOUT_PAIRS_PILOT_H
#define FEWEST_GEN_LAYOUT_PAIRS_PILOT_H

#include "layout/pairs/hub_search.h"

/* False also where the graph is small, or has no component that suits. */
bool pilot_is_too_large(const split_graph *graph, const table_options *options,
                        hub_search_limits limits, uint64_t max_bytes);

#endif
