/* The things that the benchmark times against each other. */
#ifndef FEWEST_BENCH_ENGINES_H
#define FEWEST_BENCH_ENGINES_H

#include "graph.h"

#include <stdbool.h>
#include <stddef.h>

/* The knightpath board. A square is y * BENCH_SIDE + x. */
enum { BENCH_SIDE = 100 };

typedef int single_engine(uint32_t start, uint32_t goal);

/* Breadth-first search as a good contestant would write it: a queue, a byte for each state that
 * is cleared for each query, moves from small tables, and a stop when the goal is first seen. */
void plain_prepare(void);
single_engine plain_knights3x3, plain_ballbox, plain_knightpath;

/* Loads a whole graph into igraph. False if the benchmark was built without it. */
bool library_load(const puzzle_graph *graph);
single_engine library_distance;

#endif
