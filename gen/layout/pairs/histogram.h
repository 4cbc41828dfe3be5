/* Counts the pairs at each distance, by search from every vertex. */
#ifndef FEWEST_GEN_LAYOUT_PAIRS_HISTOGRAM_H
#define FEWEST_GEN_LAYOUT_PAIRS_HISTOGRAM_H

#include "layout/pairs/components.h"

typedef struct {
    uint32_t least_diameter;
    bool is_thin; /* sources share so little that they are best searched from one by one */
} histogram_sample;

/* Searches from a small share of the vertices, and refuses if at that rate all would take more work
 * than the limit. */
all_pairs_result histogram_try(const split_graph *graph, const table_options *options,
                               uint64_t work_limit, histogram_sample *found);

/* Sets the section's diameter, histogram and farthest, which the caller frees even on failure. */
all_pairs_result histogram_count(const split_graph *graph, const table_options *options,
                                 const histogram_sample *sample, all_pairs_section *section);

#endif
