#include "graph.h"

#include <string.h>

/* The position's number, or GRAPH_POSITIONS if there is no room for it. */
static uint32_t find_or_add(model_graph *graph, const model_position *at) {
    uint32_t number = 0;
    while (number < graph->count && memcmp(&graph->nodes[number].cells, at, sizeof *at) != 0) {
        number++;
    }
    if (number == graph->count && number < GRAPH_POSITIONS) {
        graph->nodes[graph->count++].cells = *at;
    }
    return number;
}

bool graph_make(const model *puzzle, model_graph *graph) {
    graph->count = 0;
    model_position at = puzzle->start;
    for (uint32_t carried = 0; carried < puzzle->cells;) {
        if (!model_matches(puzzle, &puzzle->avoid, &at) &&
            find_or_add(graph, &at) == GRAPH_POSITIONS) {
            return false;
        }
        carried = puzzle->reached ? puzzle->cells : 0;
        while (carried < puzzle->cells && ++at.cells[carried] == puzzle->symbols) {
            at.cells[carried++] = 0;
        }
    }
    for (graph_node *node = graph->nodes; node < graph->nodes + graph->count; node++) {
        node->move_count = model_moves(puzzle, &node->cells, node->moves);
        for (uint32_t move = 0; move < node->move_count; move++) {
            node->targets[move] = find_or_add(graph, &node->moves[move].after);
            if (node->targets[move] == GRAPH_POSITIONS || node->move_count == MODEL_MOVES) {
                return false;
            }
        }
    }
    return graph->count > 0;
}

static bool begins_solution(const model_graph *graph, const graph_node *node, uint32_t move) {
    const graph_node *const next = &graph->nodes[node->targets[move]];
    return next->cost >= 0 && next->length + 1 == node->length &&
           next->cost + (int32_t)node->moves[move].cost == node->cost;
}

bool graph_is_best(const model_graph *graph, const graph_node *node, uint32_t move) {
    for (uint32_t earlier = 0; earlier < move; earlier++) {
        if (node->targets[earlier] == node->targets[move] &&
            begins_solution(graph, node, earlier)) {
            return false;
        }
    }
    return begins_solution(graph, node, move);
}

/* Takes a move that is better than the node's way so far, and sums its solutions. True if anything
 * has changed. */
static bool improve(const model_graph *graph, graph_node *node) {
    bool changed = false;
    uint64_t solutions = node->length == 0;
    for (uint32_t move = 0; move < node->move_count; move++) {
        const graph_node *const next = &graph->nodes[node->targets[move]];
        const int32_t cost = next->cost + (int32_t)node->moves[move].cost;
        if (next->cost >= 0 && (node->cost < 0 || cost < node->cost ||
                                (cost == node->cost && next->length + 1 < node->length))) {
            node->cost = cost;
            node->length = next->length + 1;
            changed = true;
        }
        solutions += graph_is_best(graph, node, move) ? next->solutions : 0;
    }
    changed |= solutions != node->solutions;
    node->solutions = solutions;
    return changed;
}

void graph_solve(const model *puzzle, const model_filter *goal, model_graph *graph) {
    for (graph_node *node = graph->nodes; node < graph->nodes + graph->count; node++) {
        node->cost = node->length = model_matches(puzzle, goal, &node->cells) ? 0 : -1;
        node->solutions = 0;
    }
    for (bool changed = true; changed;) {
        changed = false;
        for (graph_node *node = graph->nodes; node < graph->nodes + graph->count; node++) {
            changed |= improve(graph, node);
        }
    }
}

bool graph_has_free_circle(const model_graph *graph) {
    for (const graph_node *node = graph->nodes; node < graph->nodes + graph->count; node++) {
        for (uint32_t out = 0; out < node->move_count; out++) {
            const graph_node *const next = &graph->nodes[node->targets[out]];
            for (uint32_t back = 0; node->moves[out].cost == 0 && back < next->move_count; back++) {
                if (next->moves[back].cost == 0 && graph->nodes + next->targets[back] == node) {
                    return true;
                }
            }
        }
    }
    return false;
}
