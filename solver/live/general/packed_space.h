/* The space for any rules: a key is a packed position, and a step is a move. */
#ifndef FEWEST_SOLVER_LIVE_GENERAL_PACKED_SPACE_H
#define FEWEST_SOLVER_LIVE_GENERAL_PACKED_SPACE_H

#include "goals.h"

/* It serves any number of cases, each after packed_space_aim. NULL if memory runs out. */
search_space *packed_space_open(const puzzle_rules *rules);

void packed_space_unpack(const search_space *space, const uint64_t *key, uint8_t *position);

/* Sets the case's goals, which must be the rules' own or one whole position. */
void packed_space_aim(search_space *space, const search_case *query);

/* Leaves out the case's dead ends. The space then serves no other case. */
void packed_space_prune(search_space *space, const search_case *query);

#endif
