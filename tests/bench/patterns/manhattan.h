/* The baseline: IDA* with the Manhattan distance, written for the 15-puzzle alone. */
#ifndef FEWEST_TESTS_BENCH_PATTERNS_MANHATTAN_H
#define FEWEST_TESTS_BENCH_PATTERNS_MANHATTAN_H

#include <stdint.h>

/* The distance from a solvable position to 1 2 ... 15 0. Adds the nodes that it generates. */
int manhattan_distance(const uint8_t *position, uint64_t *nodes);

#endif
