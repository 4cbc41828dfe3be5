#include "fewest/table.h"

#include "format/index.h"
#include "text/cells.h"

#ifndef WITHOUT_PATTERNS
#include "format/pattern_position.h"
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
    if (header_layout(table) == LAYOUT_PATTERNS) {
        return patterns_have_position(table, position);
    }
#endif
    if (header_layout(table) != LAYOUT_RULES_ONLY) {
        return puzzle_rank(table, position) != INDEX_OUTSIDE;
    }
    const uint32_t cells = rules->positions == POSITIONS_LIKE ? board_cells(&rules->board) : 0;
    for (uint32_t symbol = 0; symbol < rules->board.symbol_count; symbol++) {
        int surplus = 0;
        for (uint32_t cell = 0; cell < cells; cell++) {
            surplus += (position[cell] == symbol) - (rules->sample[cell] == symbol);
        }
        if (surplus != 0) {
            return false;
        }
    }
    return !rules_is_avoided(rules, position);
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
