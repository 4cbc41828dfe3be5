/* The things that `fewest` does. main.c has opened the puzzle, and checked which options apply. */
#ifndef FEWEST_COMMAND_TOOLS_TOOLS_H
#define FEWEST_COMMAND_TOOLS_TOOLS_H

#include "command/puzzle.h"

typedef exit_status tool(any_puzzle *puzzle, const options *given);

tool run_answer, run_check, run_stats, run_pick, run_verify;

/* For pattern tables. The first complains that `what` needs a whole table. */
exit_status refuse_patterns(const any_puzzle *puzzle, const char *what);
void put_even_picks(const case_space *space, uint64_t seed, uint64_t count);
bool verify_patterns(any_puzzle *puzzle);

#endif
