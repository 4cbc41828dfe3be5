/* The steps of a puzzle: its moves as they act on cells, each once. */
#ifndef FEWEST_GEN_PATTERNS_STEPS_H
#define FEWEST_GEN_PATTERNS_STEPS_H

#include "patterns/draft.h"

/* Finds the draft's steps and sides, and stores them. False if memory runs out. */
bool steps_add(pattern_draft *draft);

/* For cycles: the cell that each cell's sticker goes to, and after those the one it comes from. */
static inline const uint8_t *step_targets(const pattern_draft *draft, uint32_t step) {
    return draft->steps.cells_of + (size_t)step * 2 * draft->cells;
}

/* Whether some step permutes the cells so. */
bool steps_have(const pattern_draft *draft, const permutation *targets);

/* Whether some step changes what is in a cell. */
bool steps_move_cell(const pattern_draft *draft, uint32_t cell);

/* What a permutation of placements does to the cells. */
permutation placements_on_cells(const puzzle_pieces *pieces, const permutation *placements);

/* For a gap: colours the cells 0 and 1, so that each side joins both. False if, among the cells
 * that the gap can reach from `gap`, a circle is odd. */
bool steps_colour_cells(const pattern_draft *draft, uint32_t gap, uint8_t *colours);

#endif
