#include "fewest/table.h"

#include "format/index.h"
#include "text/cells.h"

#ifndef WITHOUT_PATTERNS
#include "arrange.h"
#include "format/pattern_chain.h"

bool fewest_table_arrange(const fewest_table *table, uint32_t row, const uint8_t *position,
                          uint8_t *arrangement) {
    pattern_chain chain;
    return chain_open(table, patterns_rows(table) + row, &chain) &&
           same_symbols(&section_rules(table)->board, position, chain.goal) &&
           chain_sift(&chain, 0, position, arrangement);
}
#endif

/* A table without an index cannot tell what `positions from` reaches, and lets that pass. */
static bool is_position(const fewest_table *table, const uint8_t *position) {
    if (table == NULL || position == NULL) {
        return false;
    }
    const puzzle_rules *const rules = section_rules(table);
    if (!symbols_in_range(&rules->board, position)) {
        return false;
    }
#ifndef WITHOUT_PATTERNS
    if (header_layout(table) == LAYOUT_PATTERNS && rules->positions == POSITIONS_FROM) {
        /* Every move can be undone by others, so they are those that reach the first goal. */
        uint8_t arrangement[BOARD_MAX_CELLS];
        return fewest_table_arrange(table, 0, position, arrangement);
    }
#endif
    if (header_layout(table) != LAYOUT_RULES_ONLY && header_layout(table) != LAYOUT_PATTERNS) {
        return puzzle_rank(table, position) != INDEX_OUTSIDE;
    }
    return (rules->positions != POSITIONS_LIKE ||
            same_symbols(&rules->board, position, rules->sample)) &&
           !rules_is_avoided(rules, position);
}

int fewest_table_parse(const fewest_table *table, const char *text, uint8_t *position) {
    if (table == NULL || text == NULL || position == NULL) {
        return FEWEST_INVALID;
    }
    const puzzle_board *const board = &section_rules(table)->board;
    cell_scanner scanner;
    cell_line line = {0};
    cells_prepare(&scanner, board, false);
    cells_scan(&scanner, text, &line);
    if (*line.end != '\0' || line.count != board_cells(board) || !cells_fit_rows(board, &line, 0) ||
        !is_position(table, line.cells)) {
        return FEWEST_INVALID;
    }
    for (uint32_t cell = 0; cell < line.count; cell++) {
        position[cell] = line.cells[cell];
    }
    return 0;
}

int fewest_table_format(const fewest_table *table, const uint8_t *position, char *text,
                        size_t size) {
    if (!is_position(table, position)) {
        return FEWEST_INVALID;
    }
    const puzzle_board *const board = &section_rules(table)->board;
    return text == NULL || cells_format(board, position, NULL) >= size
               ? FEWEST_NO_ROOM
               : (int)cells_format(board, position, text);
}
