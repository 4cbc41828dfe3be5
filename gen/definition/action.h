/* Reads a `move` statement. */
#ifndef FEWEST_GEN_DEFINITION_ACTION_H
#define FEWEST_GEN_DEFINITION_ACTION_H

#include "definition/written.h"

/* Call action_free afterwards, even on failure. */
bool read_action(statement *words, const puzzle_setting *setting, action *move);
void action_free(action *move);

/* The first cell that must lie where it is written, but is not on this board; or NULL. */
const action_cell *find_missing_cell(const action *move, const puzzle_board *board,
                                     const cell_grid *grid);

#endif
