/* Makes pattern tables: lower bounds that guide a search, for a puzzle too large for a whole table.
 * docs/patterns.md says which puzzles they serve, and how. */
#ifndef FEWEST_GEN_PATTERNS_PATTERNS_H
#define FEWEST_GEN_PATTERNS_PATTERNS_H

#include "layout/assemble.h"
#include "search/control.h"

/* As table_build, in at most `max_bytes`. STAGE_NO_LAYOUT where they cannot serve: `obstacle` then
 * says why, as a clause for a message. Only STAGE_MISTAKE sets the error. */
stage_result patterns_build(const definition *puzzle, uint64_t max_bytes,
                            const stage_control *control, built_table *table, const char **obstacle,
                            input_error *error);

#endif
