/* Stores what tells the positions that reach a row's goal: see format/pattern_chain.h. */
#ifndef FEWEST_GEN_PATTERNS_CHAIN_H
#define FEWEST_GEN_PATTERNS_CHAIN_H

#include "patterns/count.h"
#include "patterns/draft.h"

#include "format/pattern_chain.h"

typedef enum {
    CHAIN_ADDED,
    CHAIN_OUT_OF_MEMORY,
    CHAIN_ONE_WAY,   /* the gap can take a step that it can never undo */
    CHAIN_TOO_COSTLY /* pieces look alike, and sifting might have to try too many ways */
} chain_result;

/* Adds the row's goal, looks and chain, given the pieces whose home is that goal. Counts the
 * positions that reach it. */
chain_result chain_add(pattern_draft *draft, const puzzle_pieces *pieces, draft_row *row,
                       long_count *solvable);

/* The chain that a row has been given. It lasts until the next part is added. */
pattern_chain chain_of_row(const pattern_draft *draft, const draft_row *row);

#endif
