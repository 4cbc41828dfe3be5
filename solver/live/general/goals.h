/* What a case asks for, and the positions that match that, for a search to go backward from. */
#ifndef FEWEST_SOLVER_LIVE_GENERAL_GOALS_H
#define FEWEST_SOLVER_LIVE_GENERAL_GOALS_H

#include "space.h"

typedef struct {
    const puzzle_rules *rules;
    const uint8_t *start;
    const uint8_t *goals; /* patterns, end to end */
    uint32_t goal_count;
} search_case;

static inline const uint8_t *case_goal(const search_case *query, uint32_t index) {
    return query->goals + (size_t)index * board_cells(&query->rules->board);
}

/* Sets the space's `goal_keys`, unless they are more than 1,024 or memory runs out. None is
 * avoided, but some may be out of reach of `positions from`. */
void list_goals(const search_case *query, search_space *space);

#endif
