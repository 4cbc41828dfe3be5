/* Splits a graph into components, which no move joins in either direction, and numbers its
 * positions anew, as vertices: each component's are consecutive, and those with close numbers are
 * few moves apart. */
#ifndef FEWEST_GEN_LAYOUT_PAIRS_COMPONENTS_H
#define FEWEST_GEN_LAYOUT_PAIRS_COMPONENTS_H

#include "layout/all_pairs.h"

#include "moves/direction.h"

/* The edges of vertex v end at targets[first[v]] up to targets[first[v + 1]], in rising order. */
typedef struct {
    uint32_t *first;
    uint32_t *targets;
} edge_lists;

typedef struct {
    uint32_t vertices;
    uint32_t components;
    uint32_t largest;    /* the most vertices in a component */
    uint32_t directions; /* 1 if every move can be undone by one, so that FORWARD serves for both */
    uint32_t *begin;     /* by component, and one more: its first vertex */
    uint32_t *rank;      /* by vertex */
    edge_lists edges[2]; /* by move_direction */
} split_graph;

/* False if memory runs out. Call split_graph_free either way. */
bool split_graph_make(const move_graph *moves, split_graph *graph);
void split_graph_free(split_graph *graph);

uint32_t component_of(const split_graph *graph, uint32_t vertex);

#endif
