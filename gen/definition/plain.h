/* The plain rewrites that a rewrite stands for: one for each choice that its arithmetic allows, and
 * with `both-ways`, their reverses. */
#ifndef FEWEST_GEN_DEFINITION_PLAIN_H
#define FEWEST_GEN_DEFINITION_PLAIN_H

#include "definition/written.h"

/* Completes a rewrite that has just been read. */
bool list_plain_rewrites(const statement *words, const puzzle_setting *setting, action *move);

/* Fills in an item for each cell, of which there are at most BOARD_MAX_CELLS. */
void plain_rewrite(const action *move, uint32_t index, cell_rewrite *cells);

/* The same rewrite, read from right to left. */
void reverse_rewrite(const cell_rewrite *cells, uint32_t count, cell_rewrite *reversed);

#endif
