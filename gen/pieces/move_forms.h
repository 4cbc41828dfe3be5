/* Tells what moves do, from their conditions and writes. */
#ifndef FEWEST_GEN_PIECES_MOVE_FORMS_H
#define FEWEST_GEN_PIECES_MOVE_FORMS_H

#include "pieces/pieces.h"

/* Whether nothing is avoided, and every move's conditions hold in every position. */
bool moves_are_unconditional(const puzzle_rules *rules);

/* Whether each cell that a move writes gets a cell's symbol, unchanged. */
bool move_only_copies(const puzzle_move *move);

/* Each of these fills in the moves as permutations of the cells, if all have its form. The second
 * sets the gap too, and needs the home position. */
bool moves_read_as_cycles(const puzzle_rules *rules, puzzle_pieces *pieces);
bool moves_read_as_gap_steps(const puzzle_rules *rules, puzzle_pieces *pieces);

#endif
