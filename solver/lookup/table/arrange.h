/* Sifts a position of pattern tables: for the test of positions, and for the search. */
#ifndef FEWEST_SOLVER_LOOKUP_TABLE_ARRANGE_H
#define FEWEST_SOLVER_LOOKUP_TABLE_ARRANGE_H

#include "format/patterns.h"
#include "linkage.h"

FEWEST_BEGIN_HIDDEN

/* Whether moves lead from a position to the goal of this row. If so, writes an arrangement of that
 * goal that looks like the position. */
bool fewest_table_arrange(const fewest_table *table, uint32_t row, const uint8_t *position,
                          uint8_t *arrangement);

FEWEST_END_HIDDEN

#endif
