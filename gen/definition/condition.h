/* Turns a `goal where` or an `avoid where` into patterns. */
#ifndef FEWEST_GEN_DEFINITION_CONDITION_H
#define FEWEST_GEN_DEFINITION_CONDITION_H

#include "definition/board.h"
#include "definition/symbols.h"

/* Reads from the word `where` on. Adds patterns that between them match just the positions in
 * which the condition holds. */
bool read_condition(statement *words, const puzzle_board *board, const cell_grid *grid,
                    const number_set *numbers, vector *patterns);

#endif
