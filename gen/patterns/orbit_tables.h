/* Tables of orbits, for a puzzle of cycles. Each holds the distances of as many pieces of one orbit
 * as fit, and the bound is the greatest of a few lookups. */
#ifndef FEWEST_GEN_PATTERNS_ORBIT_TABLES_H
#define FEWEST_GEN_PATTERNS_ORBIT_TABLES_H

#include "patterns/draft.h"

/* Adds the tables of a row that is its own owner, and the lookups of all that it owns, in at most
 * `room` bytes. */
stage_result orbit_tables_add(pattern_draft *draft, uint32_t owner, uint64_t room);

#endif
