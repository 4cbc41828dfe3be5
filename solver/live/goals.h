/* Lists the positions that match a puzzle's goals, for a search to go backward from. */
#ifndef FEWEST_SOLVER_LIVE_GOALS_H
#define FEWEST_SOLVER_LIVE_GOALS_H

#include "moves/packing.h"

enum { MOST_LISTED_GOALS = 1024 };

/* Writes their keys end to end, and returns how many; or -1 if they are more than
 * MOST_LISTED_GOALS. None is avoided, but some may come twice, or be out of reach of `positions
 * from`. */
int32_t list_goals(const puzzle_rules *rules, const key_packing *packing, uint64_t *keys);

#endif
