/* The pilot stands only for components that are larger and about as densely joined, whose labels
 * are as a rule longer than its own. */
#include "layout/pairs/pilot.h"

#include "layout/pairs/labels.h"

#include <stdlib.h>

enum {
    MOST_PILOT_VERTICES = 8192,
    LEAST_SHARES = 16, /* the pilot stands for so many times its vertices, or is not worth it */
    MARGIN = 2
};

static uint32_t size_of(const split_graph *graph, uint32_t component) {
    return graph->begin[component + 1] - graph->begin[component];
}

static uint64_t edges_of(const split_graph *graph, uint32_t component) {
    const uint32_t *const first = graph->edges[FORWARD].first;
    return first[graph->begin[component + 1]] - first[graph->begin[component]];
}

/* The bytes of one component's labels; 0 if they cannot be made. */
static uint64_t label_alone(const split_graph *graph, uint32_t component, table_options options,
                            hub_search_limits limits) {
    const uint32_t begin = graph->begin[component];
    const uint32_t size = size_of(graph, component);
    const edge_lists all = graph->edges[FORWARD];
    uint32_t *const first = calloc(size + 1 + (size_t)edges_of(graph, component), sizeof *first);
    if (first == NULL) {
        return 0;
    }
    uint32_t *const targets = first + size + 1;
    for (uint32_t vertex = 0; vertex <= size; vertex++) {
        first[vertex] = all.first[begin + vertex] - all.first[begin];
    }
    for (uint32_t edge = 0; edge < first[size]; edge++) {
        targets[edge] = all.targets[all.first[begin] + edge] - begin;
    }
    options.progress = NULL;
    split_graph alone;
    all_pairs_section section = {0};
    if (split_graph_make(&(move_graph){size, first, targets}, &alone)) {
        (void)labels_build(&alone, &options, limits, &section);
    }
    split_graph_free(&alone);
    free(first);
    free(section.bytes);
    return section.size;
}

bool pilot_is_too_large(const split_graph *graph, const table_options *options,
                        hub_search_limits limits, uint64_t max_bytes) {
    uint32_t pilot = 0;
    uint32_t size = 0;
    for (uint32_t component = 0; component < graph->components; component++) {
        if (size_of(graph, component) > size && size_of(graph, component) <= MOST_PILOT_VERTICES) {
            pilot = component;
            size = size_of(graph, component);
        }
    }
    uint64_t stood_for = 0;
    for (uint32_t component = 0; size > 0 && component < graph->components; component++) {
        const uint32_t own = size_of(graph, component);
        if (own >= size && 2 * edges_of(graph, component) * size >= edges_of(graph, pilot) * own) {
            stood_for += own;
        }
    }
    return size > 0 && stood_for >= (uint64_t)LEAST_SHARES * size &&
           label_alone(graph, pilot, *options, limits) * stood_for / size > MARGIN * max_bytes;
}
