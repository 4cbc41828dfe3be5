/* Finds and prints one case's answer, in the form that the options ask for. */
#ifndef FEWEST_COMMAND_TOOLS_SOLUTIONS_H
#define FEWEST_COMMAND_TOOLS_SOLUTIONS_H

#include "command/puzzle.h"

#define SOLUTION_OPTIONS (OPTION(MOVES) | OPTION(ALL) | OPTION(SHOW) | OPTION(COUNT_SOLUTIONS))

/* False, with the error set, past a limit or if the table is damaged; and for a level with no
 * table. */
bool put_answer(any_puzzle *puzzle, const puzzle_case *query, const options *given,
                input_error *error);

/* Stands in for the answer to a case that is past a limit. */
void put_unknown(any_puzzle *puzzle, const puzzle_case *query, const options *given);

/* Draws the positions along a solution, side by side. Needs engine_find first, `for_moves`. */
bool show_solution(any_puzzle *puzzle, const puzzle_case *query, engine_way way,
                   input_error *error);

#endif
