/* Searches all the ranks of a chain for their distances to some goals, and packs them as a row;
 * or with costs, as two. */
#ifndef FEWEST_GEN_PIECES_CHAIN_ROW_H
#define FEWEST_GEN_PIECES_CHAIN_ROW_H

#include "pieces/group.h"
#include "search/control.h"

#include "format/rows.h"

typedef struct {
    const piece_group *group; /* with fewer than 2^32 ranks; no move leads out of it */
    const uint8_t *goals;     /* patterns, end to end */
    uint32_t goal_count;
    bool has_costs;
    uint64_t most_bytes;  /* for the entries */
    uint64_t most_memory; /* for all of the work */
} chain_task;

typedef struct {
    table_row rows[ROW_OF_MOVES + 1]; /* but for their roots */
    uint32_t row_count;
    vector entries; /* of bytes, with their padding */
    uint64_t histogram[RULES_MAX_DISTANCE + 1];
} chain_row;

/* The fewest bits that an entry can have if every rank reaches one goal, since only so many lie
 * within each count of moves. */
uint32_t chain_least_bits(const piece_group *group);

/* About the most memory that the search will take, but for its graph. The task must allow that. */
uint64_t chain_row_memory(const chain_task *task);

/* `made` is all zeros at first; release its entries in any case. */
stage_result chain_row_build(const chain_task *task, const stage_control *control, chain_row *made);

#endif
