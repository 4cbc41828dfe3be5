/* Chooses which tiles share a table. */
#ifndef FEWEST_GEN_PATTERNS_GAP_GROUPS_H
#define FEWEST_GEN_PATTERNS_GAP_GROUPS_H

#include "patterns/table.h"

typedef struct {
    uint32_t count;
    uint8_t cells[PATTERN_MAX_SLOTS]; /* their homes */
} tile_list;

/* Reorders the tiles so that runs of these sizes, which add up to their count, are good groups.
 * `rankings` is by count of pieces, and has those of 1 to `measured`, which is at most 3. */
stage_result gap_groups_choose(const pattern_draft *draft, const draft_row *row,
                               const table_ranking *rankings, uint32_t measured,
                               const uint8_t *sizes, tile_list *tiles);

#endif
