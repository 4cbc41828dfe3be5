/* Tells whether rules have a walker, as region_space.h describes it, and where it can step. */
#ifndef FEWEST_SOLVER_LIVE_GENERAL_WALKER_H
#define FEWEST_SOLVER_LIVE_GENERAL_WALKER_H

#include "goals.h"

enum { CELL_WORDS = BOARD_MAX_CELLS / 64 };

typedef struct {
    uint64_t words[CELL_WORDS];
} cell_set;

static inline void add_bit(uint64_t *words, uint32_t bit) {
    words[bit / 64] |= UINT64_C(1) << bit % 64;
}

typedef struct {
    uint32_t symbol, floor;
    cell_set walks[BOARD_MAX_CELLS]; /* by cell: where one free step leads */
} free_walker;

/* Fills in a walker of zeros. False if there is none. */
bool walker_find(free_walker *walker, const search_case *query);

#endif
