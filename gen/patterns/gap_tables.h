/* Additive tables, for a puzzle with one gap. The tiles are divided into groups, and each group's
 * table counts only the moves of its own tiles, so the entries add up to a bound. */
#ifndef FEWEST_GEN_PATTERNS_GAP_TABLES_H
#define FEWEST_GEN_PATTERNS_GAP_TABLES_H

#include "patterns/draft.h"

/* Adds the tables of a row that is its own owner, and the lookups of all that it owns, in at most
 * `room` bytes. */
stage_result gap_tables_add(pattern_draft *draft, uint32_t owner, uint64_t room);

#endif
