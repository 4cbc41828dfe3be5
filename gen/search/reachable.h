/* Finds the positions of `positions from`. No index is known yet, so it keeps them in a hash set.
 */
#ifndef FEWEST_GEN_SEARCH_REACHABLE_H
#define FEWEST_GEN_SEARCH_REACHABLE_H

#include "search/packed.h"

/* Gives up past `most`. Their order does not depend on the workers. Free the list in any case. With
 * `as_bytes`, room is left for packed_read_all. */
stage_result reachable_find(const puzzle_rules *rules, uint32_t most, bool as_bytes,
                            const stage_control *control, packed_positions *found);

#endif
