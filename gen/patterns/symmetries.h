/* Finds the permutations of the cells that turn steps into steps. Each lets one table answer for
 * other pieces, or for another goal. */
#ifndef FEWEST_GEN_PATTERNS_SYMMETRIES_H
#define FEWEST_GEN_PATTERNS_SYMMETRIES_H

#include "patterns/draft.h"

/* Lists them in the draft, or some where there are very many, and gives each row its owner. With a
 * gap, they need only keep the sides. False if memory runs out. */
bool symmetries_find(pattern_draft *draft);

static inline const permutation *symmetry_at(const pattern_draft *draft, size_t number) {
    return (const permutation *)draft->symmetries.items + number;
}

/* Whether it takes one row's goal to the other's: the gap's cell, and the cells that look alike. */
bool symmetry_joins(const pattern_draft *draft, const permutation *symmetry, const draft_row *from,
                    const draft_row *to);

#endif
