/* Finds the runs in which a move is followed by its square, its cube and so on. */
#ifndef FEWEST_TABLES_MOVES_POWERS_H
#define FEWEST_TABLES_MOVES_POWERS_H

#include "moves/compiler.h"

/* Sets every move's `base` and `powers`. */
void moves_find_powers(move_set *set);

#endif
