/* The ranks that are one move from a rank, with those moves, for any rules. */
#ifndef FEWEST_GEN_SEARCH_ADJACENT_H
#define FEWEST_GEN_SEARCH_ADJACENT_H

#include "search/cursor.h"

typedef struct {
    uint32_t rank, move;
} adjacent_rank;

/* All zeros at first. One for each thread. */
typedef struct {
    vector found; /* of adjacent_rank */
    cursor *at;
    neighbour_list keys;
    uint32_t move; /* the one whose choices are being listed */
    bool failed;
} adjacent_list;

/* Lists where the moves lead from a rank or, backward, the ranks from which they lead to it. One
 * may come several times, but never the rank itself. False if memory runs out. */
bool adjacent_find(adjacent_list *list, const ranked_puzzle *puzzle, move_direction direction,
                   uint32_t rank);

void adjacent_free(adjacent_list *list);

#endif
