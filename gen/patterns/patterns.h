/* Makes pattern tables: lower bounds that guide a search, for a puzzle too large for a whole table.
 * docs/patterns.md says which puzzles they serve, and how. */
#ifndef FEWEST_GEN_PATTERNS_PATTERNS_H
#define FEWEST_GEN_PATTERNS_PATTERNS_H

#include "layout/assemble.h"
#include "search/control.h"

typedef struct {
    const char *clause; /* for a message */
    uint32_t cures;
    bool only_in_chain; /* the rules suit, but no chain tells the solvable positions */
} pattern_obstacle;

/* As table_build, in at most `max_bytes`. STAGE_NO_LAYOUT where they cannot serve: `obstacle` then
 * says why. Unless they were asked for, STAGE_TOO_MANY_REACHED where the positions turn out to be
 * at most 2^28. Only STAGE_MISTAKE sets the error. */
stage_result patterns_build(const definition *puzzle, uint64_t max_bytes, bool asked_for,
                            const stage_control *control, built_table *table,
                            pattern_obstacle *obstacle, input_error *error);

#endif
