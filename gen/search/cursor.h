/* One position and its way through the diagram. The next position in a search, and a position one
 * move away, share most of that way, so only the part that differs is walked. */
#ifndef FEWEST_GEN_SEARCH_CURSOR_H
#define FEWEST_GEN_SEARCH_CURSOR_H

#include "search/diagram.h"

#include "moves/compiler.h"

enum { CURSOR_LANES = 3 }; /* moves are ranked quickest in groups of so many */

/* A puzzle's positions and moves, in one order of the cells. */
typedef struct {
    diagram index;
    uint32_t root, positions;
    move_set forward, backward;
} ranked_puzzle;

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

/* Goes to the position with this rank, and finds which of the moves fit it. */
void cursor_seek(cursor *at, uint32_t rank, const move_set *moves);

/* For `count` of the fitting moves from number `first` on, sets `neighbours` at the same places to
 * the ranks that they lead to. That is INDEX_OUTSIDE for what is no position, and for a move with
 * choices. */
void cursor_rank_moves(cursor *at, const move_set *moves, uint32_t first, uint32_t count);

/* Calls `visit` with each rank that the fitting moves with choices lead to. */
void cursor_visit_choices(const cursor *at, const move_set *moves,
                          void (*visit)(void *context, uint32_t rank), void *context);

#endif
