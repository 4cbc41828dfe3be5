/* Turns one `move` statement into all the moves that it stands for, in their order. */
#ifndef FEWEST_GEN_DEFINITION_EXPAND_H
#define FEWEST_GEN_DEFINITION_EXPAND_H

#include "definition/moves.h"
#include "definition/written.h"

/* For cycles, a step or a rewrite. Sets `*fits` if it lies somewhere on the board, even where
 * arithmetic then leaves no move. */
bool expand_shape(const action *move, const puzzle_board *board, const cell_grid *grid,
                  move_list *moves, bool *fits);

/* The pieces have their shapes in the rules' sample. Each of the `unexpanded` gets one slide move
 * for each name, and any other a plain move for each place where it may stand. */
bool expand_slide(const action *move, const puzzle_rules *rules, const cell_grid *grid,
                  uint64_t unexpanded, move_list *moves);

/* Puts those of these pieces that have one shape into one class, in rules_alike's form. Returns
 * whether any class has two. */
bool classify_pieces(const puzzle_rules *rules, const cell_grid *grid, uint64_t pieces,
                     uint8_t *alike);

#endif
