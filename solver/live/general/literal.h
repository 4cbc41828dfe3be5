/* Literal moves: those that say which one symbol each of their cells holds, before and after. */
#ifndef FEWEST_SOLVER_LIVE_GENERAL_LITERAL_H
#define FEWEST_SOLVER_LIVE_GENERAL_LITERAL_H

#include "rules/rules.h"

bool moves_are_literal(const puzzle_rules *rules);

/* The one symbol that a condition allows, or -1 if it allows several or compares two cells. */
int32_t condition_symbol(const move_condition *condition);

/* The one symbol that a move needs in a cell, or -1. */
int32_t symbol_before(const puzzle_move *move, uint32_t cell);

/* The symbol that a literal move leaves on the cell of one of its conditions. */
uint32_t symbol_after(const puzzle_move *move, const move_condition *condition);

#endif
