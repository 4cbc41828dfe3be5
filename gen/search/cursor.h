/* One position and its way through the diagram. The next position in a search, and a position one
 * move away, share most of that way, so only the part that differs is walked. */
#ifndef FEWEST_GEN_SEARCH_CURSOR_H
#define FEWEST_GEN_SEARCH_CURSOR_H

#include "search/ranked.h"

enum { CURSOR_LANES = 3 }; /* moves are ranked quickest in groups of so many */

typedef struct {
    const diagram *index;
    uint32_t nodes[BOARD_MAX_CELLS + 1]; /* by level */
    uint32_t ranks[BOARD_MAX_CELLS + 1]; /* by level: the first with the same symbols before it */
    bool has_all;                        /* whether every way to fill the board is a position */
    uint32_t weights[BOARD_MAX_CELLS];   /* by level: what its symbol then counts for */
    uint8_t terms[TERM_COUNT];
    uint32_t fitting_count;
    uint16_t *fitting; /* the moves whose tests hold */
    uint32_t *neighbours;
} cursor;

/* NULL if memory runs out. Release it with free(). */
cursor *cursor_new(const ranked_puzzle *puzzle);

static inline uint32_t cursor_rank(const cursor *at) {
    return at->ranks[at->index->cells];
}

/* Goes to the position with this rank, and finds which of the moves fit it. */
void cursor_seek(cursor *at, uint32_t rank, const move_set *moves);

/* For `count` of the fitting moves from number `first` on, sets `neighbours` at the same places to
 * the ranks that they lead to. That is INDEX_OUTSIDE for what is no position, and for a move with
 * choices. */
void cursor_rank_moves(cursor *at, const move_set *moves, uint32_t first, uint32_t count);

/* For those of such moves that have choices, calls `visit` with each rank that they lead to. */
void cursor_visit_choices(const cursor *at, const move_set *moves, uint32_t first, uint32_t count,
                          void (*visit)(void *context, uint32_t rank), void *context);

#endif
