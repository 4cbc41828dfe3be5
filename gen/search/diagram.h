/* The counted decision diagram that becomes a table's index (format/index.h), while it is built and
 * searched. Its level n reads cell order[n]. Equal sets of endings share one node. */
#ifndef FEWEST_GEN_SEARCH_DIAGRAM_H
#define FEWEST_GEN_SEARCH_DIAGRAM_H

#include "search/control.h"

#include "format/index.h"
#include "moves/key_set.h"
#include "vector.h"

enum {
    DIAGRAM_END = 0,         /* the node after the last cell */
    DIAGRAM_EMPTY = 1 << 30, /* in place of a node: no position goes on */
    DIAGRAM_UNKNOWN =
        DIAGRAM_EMPTY + 1, /* in place of a node: it has a state, and is not built yet */
    DIAGRAM_MAX_EDGES = 1 << 23
};

/* Set the first three, and the rest to zeros. */
typedef struct {
    uint32_t cells, symbols;
    uint8_t order[BOARD_MAX_CELLS];
    uint8_t *slots;       /* free ones follow the last in use, enough for any symbol at any node */
    uint64_t *symbols_at; /* by node: a bit for each symbol that has an edge */
    uint32_t *counts;     /* by node: the ways from it to the end */
    uint32_t slot_count, room;
    key_set known; /* numbers the nodes in the order in which they were made */
    vector nodes;  /* of uint32_t: by that number */
} diagram;

typedef struct {
    uint32_t node;
    uint8_t symbol;
} diagram_edge;

/* A set of positions, as a machine that reads them in the diagram's order. A state stands for the
 * endings that may follow what it has read. */
typedef struct {
    size_t state_size; /* a multiple of 8 */
    const void *context;
    /* Lists a state's edges, by rising symbol, and returns how many. The state after edge i is
     * written as number i of `next`, unless the edge gives a node that the diagram has. */
    uint32_t (*expand)(const void *context, uint32_t level, const void *state, diagram_edge *edges,
                       void *next);
    /* Tell states with the same endings. If NULL, only those with the same bytes are merged. */
    uint64_t (*hash)(const void *context, uint32_t level, const void *state);
    bool (*same)(const void *context, uint32_t level, const void *one, const void *other);
} position_set;

/* Adds a set, and gives its root. STAGE_INDEX_TOO_LARGE if the diagram is full or, before any is
 * added, if its states have more than `most_edges`. */
stage_result diagram_add(diagram *graph, const position_set *set, const void *first_state,
                         uint64_t most_edges, uint32_t *root);

void diagram_free(diagram *graph);

/* These two take an edge that exists. */
static inline uint32_t diagram_child(const diagram *graph, uint32_t node, uint32_t symbol) {
    return load32(graph->slots, (size_t)2 * (node + symbol)) >> INDEX_SYMBOL_BITS;
}

static inline uint32_t diagram_before(const diagram *graph, uint32_t node, uint32_t symbol) {
    return load32(graph->slots, (size_t)2 * (node + symbol) + 1);
}

/* The rank of a position under a node, or INDEX_OUTSIDE. */
static inline uint32_t diagram_find(const diagram *graph, uint32_t node, const uint8_t *position) {
    const position_index index = {graph->slots, graph->slot_count};
    uint32_t rank = 0;
    for (uint32_t level = 0; level < graph->cells; level++) {
        if (!index_follow(&index, position[graph->order[level]], &node, &rank)) {
            return INDEX_OUTSIDE;
        }
    }
    return rank;
}

/* Which positions diagram_visit is to find, by level. */
typedef struct {
    uint64_t allowed[BOARD_MAX_CELLS]; /* a bit for each symbol */
    uint8_t twin[BOARD_MAX_CELLS];     /* an earlier level that must agree, or the level itself */
    /* Only where no level has a twin, else NULL: by node, set to `stamp` once it has led to no
     * match. That bounds the time spent on dead ends. */
    uint32_t *no_match;
    uint32_t stamp;
} diagram_filter;

/* Calls `visit` with the rank of each position that passes the filter. */
void diagram_visit(const diagram *graph, uint32_t root, const diagram_filter *filter,
                   void (*visit)(void *context, uint32_t rank), void *context);

#endif
