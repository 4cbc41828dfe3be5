/* The space for rules in which every move slides a piece over one floor, on up to 64 cells.
 *
 * A placement is a set of cells that a piece can come to cover. A key has a bit for each placement,
 * set if a piece is there. Pieces that are alike share their placements, so that every key is
 * canonical as it comes. */
#ifndef FEWEST_SOLVER_LIVE_GENERAL_PIECE_SPACE_H
#define FEWEST_SOLVER_LIVE_GENERAL_PIECE_SPACE_H

#include "goals.h"

/* For one case, whose goals are the rules' own. NULL if the rules have no such form, or if memory
 * runs out. */
search_space *piece_space_open(const search_case *query);

#endif
