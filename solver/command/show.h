/* Draws the positions along a solution, side by side. */
#ifndef FEWEST_COMMAND_SHOW_H
#define FEWEST_COMMAND_SHOW_H

#include "command/oracle.h"

/* False, with the problem set, if the board is too large to draw. */
bool show_admits(const puzzle_case *posed, fault *problem);

/* Needs oracle_survey first. */
void show_solution(const oracle *source, const puzzle_case *posed, int64_t distance);

#endif
