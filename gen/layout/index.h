/* Builds the index of a puzzle's positions, in the best order of the cells that it finds. */
#ifndef FEWEST_GEN_LAYOUT_INDEX_H
#define FEWEST_GEN_LAYOUT_INDEX_H

#include "search/diagram.h"
#include "search/packed.h"

/* `reached` has the positions of `positions from`, and is left in some other order; for the other
 * kinds it is not used. `index` is all zeros at first; free it in any case. What has far
 * more than `most_positions` is refused at once. */
stage_result index_build(const puzzle_rules *rules, packed_positions *reached,
                         uint32_t most_positions, const stage_control *control, diagram *index,
                         uint32_t *root);

#endif
