/* The bound from neighbours, for a puzzle of cycles. Of some pairs of cells, count those whose
 * stickers are no pair in the goal. If no step makes more than c new pairs, then at least that
 * count over c steps are left. */
#ifndef FEWEST_GEN_PATTERNS_PAIRS_H
#define FEWEST_GEN_PATTERNS_PAIRS_H

#include "patterns/draft.h"

/* Chooses the pairs, and sets `bound` to what they give a random position. Stores them only if that
 * is at least `wanted`. False if memory runs out. */
bool pairs_add(pattern_draft *draft, uint32_t wanted, uint32_t *bound);

#endif
