/* Breadth-first search, for a space in which every step costs 1. */
#ifndef FEWEST_SOLVER_LIVE_GENERAL_BY_LAYERS_H
#define FEWEST_SOLVER_LIVE_GENERAL_BY_LAYERS_H

#include "sides.h"

typedef struct {
    vector last_steps; /* of uint16_t, by position: the step that first reached it */
    vector ends;       /* of uint32_t, by depth: the number after each whole layer's last */
    uint32_t frontier, frontier_end; /* the numbers of the last whole layer */
} layered_side;

/* Zeros at first. Later searches reuse the memory of earlier ones. */
typedef struct {
    search_sides sides;
    layered_side layers[2]; /* by direction */
    bool full;              /* a position found no room, so the layer that is growing is the last */
} layer_search;

/* As rules_search_run. */
int32_t layers_run(layer_search *search, const search_space *space, const uint64_t *start,
                   search_limits limits);
void layers_free(layer_search *search);

/* After a search that found a way, and before layers_left. False if memory runs out. */
bool layers_mark_solutions(layer_search *search);

/* The distance from a position on a shortest solution. For any other, -1 or its true distance. */
int32_t layers_left(const layer_search *search, const uint64_t *key);

#endif
