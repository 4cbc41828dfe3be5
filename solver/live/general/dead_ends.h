/* Finds moves that no solution makes, by following one symbol at a time.
 *
 * If no move changes how many cells hold a symbol, and a goal says where all of them end, then each
 * must be able to travel to such a cell, even with nothing else in its way. A move that puts one
 * where it cannot is a dead end. Backward, the start takes the place of the goals. */
#ifndef FEWEST_SOLVER_LIVE_GENERAL_DEAD_ENDS_H
#define FEWEST_SOLVER_LIVE_GENERAL_DEAD_ENDS_H

#include "goals.h"

/* By cell, a bit for each symbol. */
typedef struct {
    move_direction direction;
    uint64_t ending[BOARD_MAX_CELLS]; /* those that it may hold when the search arrives */
    uint64_t alive[BOARD_MAX_CELLS];  /* those that it may hold on the way */
} dead_ends;

/* Only where moves_are_literal. */
void dead_ends_find(dead_ends *found, const search_case *query, move_direction direction);
bool is_dead_end(const dead_ends *found, const puzzle_move *move);

#endif
