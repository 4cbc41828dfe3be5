/* The space for rules with a walker: a symbol that stands on just one cell, that every move needs,
 * and that can step to and fro over a floor at no cost, while every other move costs something.
 *
 * Positions that differ only in where the walker stands within the region that it can walk are one
 * position here, and a step is a move that has a cost. So the space knows the least cost of a case,
 * but not its moves. */
#ifndef FEWEST_SOLVER_LIVE_GENERAL_REGION_SPACE_H
#define FEWEST_SOLVER_LIVE_GENERAL_REGION_SPACE_H

#include "goals.h"

/* For one case. NULL if the rules have no such form, or if memory runs out. */
search_space *region_space_open(const search_case *query);

#endif
