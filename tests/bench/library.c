/* A general graph library as an engine. */
#include "engines.h"

#ifdef FEWEST_HAVE_IGRAPH

#include <igraph.h>

static igraph_t loaded;
static igraph_vector_int_t way;

/* igraph ends the program if a call fails. */
bool library_load(const puzzle_graph *graph) {
    static bool loaded_before;
    if (loaded_before) {
        igraph_destroy(&loaded);
    } else {
        igraph_vector_int_init(&way, 0);
    }
    loaded_before = true;
    igraph_vector_int_t edges;
    igraph_vector_int_init(&edges, 0);
    for (uint32_t from = 0; from < graph->positions; from++) {
        uint32_t after[GRAPH_MAX_NEIGHBOURS];
        const uint32_t count = graph->after(graph, from, after);
        for (uint32_t i = 0; i < count; i++) {
            igraph_vector_int_push_back(&edges, from);
            igraph_vector_int_push_back(&edges, after[i]);
        }
    }
    igraph_create(&loaded, &edges, graph->positions, IGRAPH_DIRECTED);
    igraph_vector_int_destroy(&edges);
    return true;
}

int library_distance(uint32_t start, uint32_t goal) {
    /* Unlike igraph_distances, this stops when it sees the goal. */
    igraph_get_shortest_path(&loaded, &way, NULL, start, goal, IGRAPH_OUT);
    return (int)igraph_vector_int_size(&way) - 1;
}

#else

bool library_load(const puzzle_graph *graph) {
    (void)graph;
    return false;
}

int library_distance(uint32_t start, uint32_t goal) {
    (void)start;
    (void)goal;
    return -1;
}

#endif
