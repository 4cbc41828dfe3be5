/* Random runs of all the tools, with and without slips. They use only what release 1.1 has. */
#ifndef FEWEST_TESTS_GOLDEN_RANDOM_RUNS_H
#define FEWEST_TESTS_GOLDEN_RANDOM_RUNS_H

#include "transcript.h"

#include "support/random.h"

/* Puzzles 0, 1 and 2 are knights3x3, ballbox and knightpath. */
void random_builtin_run(dice *random, uint32_t kind, command_run *run);

/* On a random definition, with cases that the `fewest` of this folder picks. */
void random_defined_run(dice *random, const char *programs, command_run *run);

#endif
