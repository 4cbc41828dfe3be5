/* Finds the ranks of a chain whose positions match a pattern. */
#ifndef FEWEST_GEN_PIECES_GOAL_RANKS_H
#define FEWEST_GEN_PIECES_GOAL_RANKS_H

#include "pieces/group.h"

/* Gets a run of ranks that all match. False stops the search. */
typedef bool rank_visitor(void *context, uint64_t first, uint64_t count);

/* Visits them in order, and tries no more pieces once one conflicts with the pattern. False if
 * memory runs out. */
bool group_visit_matches(const piece_group *group, const uint8_t *pattern, rank_visitor *visit,
                         void *context);

#endif
