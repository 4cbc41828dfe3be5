/* Chooses between the two layouts, and sets the limits within which they are built. The limits
 * count work, never time, so that a puzzle is refused on every machine or on none. */
#include "layout/all_pairs.h"

#include "layout/pairs/flat.h"
#include "layout/pairs/histogram.h"
#include "layout/pairs/labels.h"
#include "layout/pairs/pilot.h"

#include <stdlib.h>

enum {
    /* A flat section of this size is taken without trying labels: it answers in a single read. */
    SMALL_FLAT_BYTES = 4 << 20,
    LARGEST_COMPONENT = 1 << 20,

    /* The rest are for each byte of the size limit, or of the default one if that is more. A unit
     * of work, a vertex or an edge visited, takes a few nanoseconds. */
    GRAPH_BYTES = 2,      /* of memory, for the graph with its copies */
    LABELLING_BYTES = 3,  /* for that and the labels */
    LABELLING_WORK = 12,  /* short, since it may end in a refusal */
    HISTOGRAM_WORK = 128, /* longer, since a sample tells beforehand */
};

static uint64_t least(uint64_t a, uint64_t b) {
    return a < b ? a : b;
}

/* What the limits on work and memory grow with. */
static uint64_t allowance(const table_options *options) {
    const uint64_t usual = (uint64_t)DEFAULT_MAX_MIB << 20;
    return options->max_bytes > usual ? least(options->max_bytes, UINT32_MAX) : usual;
}

static uint64_t graph_bytes(uint64_t vertices, uint64_t edges) {
    return 24 * vertices + 12 * edges;
}

static bool allows(const table_options *options, table_layout layout) {
    return options->layouts == 0 || (options->layouts >> layout & 1) != 0;
}

static bool flat_fits(const split_graph *graph, const table_options *options, uint32_t diameter,
                      uint64_t max_bytes) {
    return allows(options, LAYOUT_FLAT) &&
           flat_size(graph, diameter) <= least(least(options->max_bytes, max_bytes), SIZE_MAX / 2);
}

/* Gives up once the labels are larger than the limit, or than the flat layout could be. */
static all_pairs_result try_labels(const split_graph *graph, const table_options *options,
                                   all_pairs_section *section) {
    const uint32_t most_diameter = (uint32_t)least(graph->largest - 1, RULES_MAX_DISTANCE);
    const uint64_t memory = LABELLING_BYTES * allowance(options);
    const uint64_t taken =
        graph_bytes(graph->vertices, graph->edges[FORWARD].first[graph->vertices]);
    const uint64_t ordering = (uint64_t)graph->vertices * 36 + (uint64_t)graph->largest * 384;
    if (!allows(options, LAYOUT_LABELS) ||
        flat_fits(graph, options, most_diameter, SMALL_FLAT_BYTES)) {
        return ALL_PAIRS_TOO_LARGE;
    }
    if (taken + ordering > memory) {
        return ALL_PAIRS_TOO_COSTLY;
    }
    uint64_t max_bytes = options->max_bytes;
    if (flat_fits(graph, options, most_diameter, max_bytes)) {
        max_bytes = flat_size(graph, most_diameter);
    }
    /* An entry takes at least 2 bytes in the section, and 4 more while that is built. */
    const hub_search_limits limits = {.entries = max_bytes / 2,
                                      .bytes = least(memory - taken, SIZE_MAX / 2) / 6 * 4,
                                      .work = LABELLING_WORK * allowance(options)};
    return pilot_is_too_large(graph, options, limits, max_bytes)
               ? ALL_PAIRS_TOO_LARGE
               : labels_build(graph, options, limits, section);
}

static all_pairs_result build_section(const split_graph *graph, const table_options *options,
                                      all_pairs_section *section) {
    if (graph->largest > LARGEST_COMPONENT) {
        return ALL_PAIRS_TOO_CONNECTED;
    }
    histogram_sample sample;
    all_pairs_result result =
        histogram_try(graph, options, HISTOGRAM_WORK * allowance(options), &sample);
    if (result != ALL_PAIRS_BUILT) {
        return result;
    }
    const all_pairs_result labelled = try_labels(graph, options, section);
    const bool flat_may_do =
        (labelled == ALL_PAIRS_TOO_LARGE || labelled == ALL_PAIRS_TOO_COSTLY) &&
        flat_fits(graph, options, sample.least_diameter, UINT64_MAX);
    if (labelled != ALL_PAIRS_BUILT && !flat_may_do) {
        return labelled;
    }
    result = histogram_count(graph, options, &sample, section);
    if (result != ALL_PAIRS_BUILT) {
        return result;
    }
    if (!flat_fits(graph, options, section->diameter, flat_may_do ? UINT64_MAX : section->size)) {
        return labelled;
    }
    free(section->bytes);
    return flat_build(graph, options, section);
}

all_pairs_result all_pairs_build(const move_graph *graph, const table_options *options,
                                 all_pairs_section *section) {
    *section = (all_pairs_section){0};
    /* Either layout takes at least 8 bytes for a position. */
    if ((uint64_t)graph->positions * 8 > options->max_bytes) {
        return ALL_PAIRS_TOO_LARGE;
    }
    if (graph_bytes(graph->positions, graph->first[graph->positions]) >
        GRAPH_BYTES * allowance(options)) {
        return ALL_PAIRS_TOO_COSTLY;
    }
    split_graph split;
    const all_pairs_result result = split_graph_make(graph, &split)
                                        ? build_section(&split, options, section)
                                        : ALL_PAIRS_OUT_OF_MEMORY;
    split_graph_free(&split);
    if (result != ALL_PAIRS_BUILT) {
        all_pairs_section_free(section);
    }
    return result;
}

void all_pairs_section_free(all_pairs_section *section) {
    free(section->bytes);
    free(section->histogram);
    free(section->farthest);
    *section = (all_pairs_section){0};
}
