/* Tells whether a position is one of a puzzle with pattern tables, and whether it has a solution.
 */
#ifndef FEWEST_TABLES_FORMAT_PATTERN_POSITION_H
#define FEWEST_TABLES_FORMAT_PATTERN_POSITION_H

#include "index.h"
#include "pattern_chain.h"
#include "relative.h"

/* Whether moves lead from a position to the row's goal. If so, writes an arrangement of that goal
 * that looks like the position. */
INDEX_SHARED bool patterns_arrange(const fewest_table *table, const pattern_row *row,
                                   const uint8_t *position, uint8_t *arrangement) {
    pattern_chain chain;
    return chain_open(table, row, &chain) &&
           same_symbols(&section_rules(table)->board, position, chain.goal) &&
           chain_sift(&chain, 0, position, arrangement);
}

/* Every move can be undone by others, so `positions from` are those that reach the first goal. */
INDEX_SHARED bool patterns_have_position(const fewest_table *table, const uint8_t *position) {
    const puzzle_rules *const rules = section_rules(table);
    uint8_t arrangement[BOARD_MAX_CELLS];
    if (!symbols_in_range(&rules->board, position)) {
        return false;
    }
    return rules->positions == POSITIONS_FROM
               ? patterns_arrange(table, patterns_rows(table), position, arrangement)
               : rules->positions == POSITIONS_ANY ||
                     same_symbols(&rules->board, position, rules->sample);
}

/* The row for a goal, which is NULL where the table has its own, and the position that is as far
 * from that row's goal as the start is from this one. NULL if the table is damaged. */
static inline const pattern_row *patterns_relate(const fewest_table *table, const uint8_t *start,
                                                 const uint8_t *goal, uint8_t *relative) {
    const puzzle_board *const board = &section_rules(table)->board;
    uint32_t row = 0;
    if (goal == NULL) {
        for (uint32_t cell = board_cells(board); cell-- > 0;) {
            relative[cell] = start[cell];
        }
    } else {
        row = (uint32_t)relative_position(
            (table_layout)patterns_header(table)->symmetry, section_bytes(table, SECTION_SYMMETRY),
            section_size(table, SECTION_SYMMETRY), board_cells(board), start, goal, relative);
    }
    return row < patterns_row_count(table) && symbols_in_range(board, relative)
               ? patterns_rows(table) + row
               : NULL;
}

#endif
