/* Prints a case's answer. Those that print moves need engine_find first, `for_moves`, and are
 * false, with the error set, if the table is damaged. */
#ifndef FEWEST_COMMAND_TOOLS_SOLUTIONS_H
#define FEWEST_COMMAND_TOOLS_SOLUTIONS_H

#include "command/puzzle.h"

#include "engine/solutions.h"

typedef struct {
    any_puzzle *puzzle;
    const puzzle_case *query;
    engine_way way;
    bool json;
} answer;

void put_distance(const answer *found);
void put_solution_count(const answer *found, uint64_t count);

/* In constant memory. */
bool put_solution(const answer *found, input_error *error);
bool put_all_solutions(const answer *found, input_error *error);

/* Draws the positions along a solution, side by side. */
bool show_solution(const answer *found, input_error *error);

#endif
