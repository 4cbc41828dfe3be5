/* A puzzle's moves, or their reverses, compiled for search.
 *
 * They see a position as an array of terms: first its symbols, with the cells in a given order and
 * numbered by that as levels; then each symbol as a constant; then whichever stepped symbols, such
 * as "the one after that at level 3", some move needs. So every write is a copy of one term.
 * A slide move keeps its number, but never fits: those are for slides.h. */
#ifndef FEWEST_TABLES_MOVES_COMPILER_H
#define FEWEST_TABLES_MOVES_COMPILER_H

#include "moves/direction.h"
#include "rules/rules.h"
#include "vector.h"

enum {
    TERM_CONSTANTS = BOARD_MAX_CELLS,
    TERM_STEPPED = TERM_CONSTANTS + BOARD_MAX_SYMBOLS,
    TERM_COUNT = TERM_STEPPED + BOARD_MAX_CELLS * (BOARD_MAX_SYMBOLS - 1)
};

/* Holds if `level` has one of `symbols`, and the same one as `term`. */
typedef struct {
    uint64_t symbols;
    uint16_t level, term;
} move_test;

/* Where a move overwrites a symbol unseen, its reverse may put back any of several. Such a choice
 * is a move_test too, whose `term` is the first level that must get the same. */
typedef struct {
    uint32_t tests, choices; /* where those still to make begin in the set's `tests` */
    uint32_t end;            /* of the choices */
    bool conditional;
    uint32_t changes, changes_end; /* in the set's */
    uint16_t first, past;          /* the span: it changes no level outside these */
    /* These two are 0 until moves_find_powers is called. */
    uint32_t base;   /* the move of which this is a power; or itself */
    uint32_t powers; /* how many moves from `base` on make a whole cycle of powers; or 0 */
} compiled_move;

/* A level that gets a term other than its own. */
typedef struct {
    uint16_t level, term;
} move_change;

typedef struct {
    uint8_t level, steps;
} stepped_term;

typedef struct {
    uint32_t cells, symbols;
    bool has_choices;
    uint64_t fingerprint; /* the same for both directions only if every move can be undone by one */
    vector moves;         /* of compiled_move */
    vector tests;         /* of move_test */
    vector terms;         /* of uint16_t: for each move and level, what it gets */
    vector changes;       /* of move_change */
    vector stepped;       /* of stepped_term */
    /* Each move is filed under the symbols that its most selective test allows at its level. Those
     * of level l and symbol s begin at starts[l * symbols + s]; those with no test come last. */
    uint32_t *starts;
    uint16_t *filed;
    uint64_t filed_symbols; /* a bit for each under which any is filed */
} move_set;

static inline const compiled_move *moves_at(const move_set *set, uint32_t number) {
    return (const compiled_move *)set->moves.items + number;
}

static inline const uint16_t *moves_terms(const move_set *set, uint32_t number) {
    return (const uint16_t *)set->terms.items + (size_t)number * set->cells;
}

/* `order` gives the cell of each level; NULL is reading order. False if memory runs out; free the
 * set in any case. */
bool moves_compile(move_set *set, const puzzle_rules *rules, const uint8_t *order,
                   move_direction direction);
void moves_free(move_set *set);

/* Once for an array of TERM_COUNT terms, before its first use. */
void moves_set_constants(uint8_t *terms);

/* Completes the terms from the position's symbols. Lists the moves whose tests hold, and returns
 * how many. Patterns to avoid, and moves that change nothing, are the caller's concern. */
uint32_t moves_fitting(const move_set *set, uint8_t *terms, uint16_t *fitting);

#endif
