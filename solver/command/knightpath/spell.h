/* Writes knightpath's boards, squares and cases. */
#ifndef FEWEST_COMMAND_KNIGHTPATH_SPELL_H
#define FEWEST_COMMAND_KNIGHTPATH_SPELL_H

#include "command/puzzle.h"

void knightpath_put_case(const puzzle_case *posed);
spelling knightpath_spell_board(const puzzle_case *posed);
spelling knightpath_spell_square(const puzzle_case *posed, any_position at);
spelling knightpath_spell_move(const puzzle_case *posed, const any_move *made);
sketch_plan knightpath_plan_sketch(const puzzle_case *posed);
sketch_cell knightpath_sketch(const puzzle_case *posed, const any_move *made, int64_t x, int64_t y);

#endif
