/* What our own programs may ask of a search, beyond <fewest/table.h>. In fewest::table. */
#ifndef FEWEST_SOLVER_LOOKUP_TABLE_SEARCH_H
#define FEWEST_SOLVER_LOOKUP_TABLE_SEARCH_H

#include "fewest/table.h"

#include "linkage.h"

FEWEST_BEGIN_HIDDEN

/* Goes on where fewest_table_search, or this, returned FEWEST_GAVE_UP, for up to `max_nodes` more
 * (0 for no limit), and returns what that call would. No work is done twice. The table, the moves
 * and the scratch must not have moved; start and goal are no longer needed. */
int fewest_table_resume(void *scratch, uint64_t max_nodes);

/* After FEWEST_GAVE_UP: whether the search is deeper than its scratch, so that resuming is no use.
 */
bool fewest_table_exhausted(const void *scratch);

/* The nodes of the last search of pattern tables, over all its calls. */
uint64_t fewest_table_nodes(const void *scratch);

FEWEST_END_HIDDEN

#endif
