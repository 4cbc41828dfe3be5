/* All of a model's positions and moves, and the best ways through them, found in the plainest way.
 */
#ifndef FEWEST_TESTS_REFEREE_GRAPH_H
#define FEWEST_TESTS_REFEREE_GRAPH_H

#include "model.h"

enum { GRAPH_POSITIONS = 400 };

typedef struct {
    model_position cells;
    uint32_t move_count;
    model_move moves[MODEL_MOVES];
    uint32_t targets[MODEL_MOVES];
    int32_t cost, length; /* of a shortest solution; -1 if there is none */
    uint64_t solutions;   /* it may wrap */
} graph_node;

typedef struct {
    uint32_t count;
    graph_node nodes[GRAPH_POSITIONS];
} model_graph;

/* False if there are no positions, or too many. */
bool graph_make(const model *puzzle, model_graph *graph);

/* Finds the ways to the positions that match a goal. */
void graph_solve(const model *puzzle, const model_filter *goal, model_graph *graph);

/* Whether a shortest solution from the node begins with this move, and no earlier such move leads
 * to the same position. */
bool graph_is_best(const model_graph *graph, const graph_node *node, uint32_t move);

/* Whether two moves that cost nothing lead from some position back to it. */
bool graph_has_free_circle(const model_graph *graph);

#endif
