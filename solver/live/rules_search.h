/* Live search on any puzzle's rules, for the command. It allocates, so it is in no public library.
 */
#ifndef FEWEST_SOLVER_LIVE_RULES_SEARCH_H
#define FEWEST_SOLVER_LIVE_RULES_SEARCH_H

#include "rules/rules.h"

enum {
    RULES_SEARCH_MAX_POSITIONS = 1 << 24,
    /* Results beside a distance and -1. */
    RULES_SEARCH_TOO_MANY = -2, /* past the positions allowed, or 1 GiB */
    RULES_SEARCH_TOO_FAR = -3,  /* past RULES_MAX_DISTANCE */
    RULES_SEARCH_OUT_OF_MEMORY = -4
};

typedef struct rules_search rules_search;

/* NULL if memory runs out. Opening does no work. Later searches reuse the memory of earlier ones.
 */
rules_search *rules_search_open(const puzzle_rules *rules);
void rules_search_close(rules_search *search);

/* The least cost from start to goal or, with no goal, to the nearest of the rules' own. Gives up
 * only where search from the start alone would hold more than `most_positions`. Both positions must
 * pass position_obeys. */
int32_t rules_search_run(rules_search *search, const uint8_t *start, const uint8_t *goal,
                         uint32_t most_positions);

/* How many positions the last search visited. */
uint32_t rules_search_visited(const rules_search *search);

/* Works out the shortest solutions of the last search: those with the fewest moves at the least
 * cost. Returns that many moves, or a negative result as rules_search_run does, since it may have
 * to search again. */
int32_t rules_search_solutions(rules_search *search);

typedef struct {
    int32_t cost, moves;
} search_way;

/* After rules_search_solutions: the way on from a position that lies on a shortest solution. For
 * any other that the start reaches, its true way or -1 for both. */
search_way rules_search_way_left(const rules_search *search, const uint8_t *position);

#endif
