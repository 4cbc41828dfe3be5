/* One pattern table: how it ranks its pieces, the search that fills it, and its lookups. */
#ifndef FEWEST_GEN_PATTERNS_TABLE_H
#define FEWEST_GEN_PATTERNS_TABLE_H

#include "patterns/draft.h"

#include "format/pattern_blocks.h"

/* How tables of so many pieces rank them. Those of one orbit, or of one gap, can share it. */
typedef struct {
    uint32_t pieces, blocks;
    uint8_t slots[BOARD_MAX_CELLS];
    uint8_t terms[BOARD_MAX_CELLS][4 * PATTERN_MAX_PIECES];
    vector regions; /* empty for cycles; release its items with free() */
} table_ranking;

/* A table that is in the draft. */
typedef struct {
    pattern_lookup lookup; /* for the row that owns it; without slots and terms */
    const table_ranking *ranking;
    uint32_t farthest;
} made_table;

/* The ways to choose `chosen` of `count` things, for at most PATTERN_MAX_PIECES. */
uint64_t combinations(uint32_t count, uint32_t chosen);

/* Sets a cell's slot and terms. The key is the colex rank of the filled slots times `scale`, plus
 * for each place its twist times a power of `twists`. */
void ranking_set_cell(table_ranking *ranking, uint32_t cell, uint32_t slot, uint32_t scale,
                      uint32_t twist, uint32_t twists);

/* A reader of the ranking alone, which has no entries. */
pattern_reader ranking_reader(const table_ranking *ranking, const uint8_t *homes);

/* Makes a ranking's graph, as pattern_blocks_make does. */
stage_result ranking_blocks(const pattern_draft *draft, const table_ranking *ranking,
                            const uint8_t *homes, uint32_t gap, pattern_blocks *blocks);

/* Searches from a row's goal, and adds the entries to the draft. `table` gives the ranking, the
 * homes and the bits, and gets the rest. */
stage_result table_add(pattern_draft *draft, const draft_row *row, const pattern_blocks *blocks,
                       made_table *table);

/* The lookup for a row that this symmetry takes to the table's owner. */
pattern_lookup table_lookup(pattern_draft *draft, const made_table *table,
                            const permutation *symmetry);

/* The most that a lookup adds to the index. */
static inline uint64_t lookup_size(const pattern_draft *draft) {
    return sizeof(pattern_lookup) + (uint64_t)draft->cells * (1 + 4 * PATTERN_MAX_PIECES);
}

#endif
