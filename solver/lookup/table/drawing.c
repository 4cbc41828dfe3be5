/* What a program needs to draw a level. */
#include "fewest/table.h"

#include "format/header.h"

int fewest_table_start(const fewest_table *table, uint8_t *position) {
    if (table == NULL || position == NULL || !rules_have(section_rules(table), RULES_LEVEL)) {
        return FEWEST_INVALID;
    }
    const puzzle_rules *const rules = section_rules(table);
    for (uint32_t cell = board_cells(&rules->board); cell-- > 0;) {
        position[cell] = rules->sample[cell];
    }
    return 0;
}

int fewest_table_width(const fewest_table *table) {
    return table == NULL ? 0 : section_rules(table)->board.width;
}

int fewest_table_height(const fewest_table *table) {
    return table == NULL ? 0 : section_rules(table)->board.height;
}

int fewest_table_cell_at(const fewest_table *table, int x, int y) {
    if (x < 0 || x >= fewest_table_width(table) || y < 0 || y >= fewest_table_height(table)) {
        return FEWEST_INVALID;
    }
    const puzzle_board *const board = &section_rules(table)->board;
    int cell = 0;
    for (int above = 0; above < y; above++) {
        cell += board->row_cells[above];
    }
    for (int left = 0; left < x; left++) {
        cell += board->picture[y][left] == BOARD_CELL;
    }
    return board->picture[y][x] == BOARD_CELL ? cell : FEWEST_INVALID;
}

int fewest_table_goal_at(const fewest_table *table, int cell) {
    if (table == NULL || (uint32_t)cell >= board_cells(&section_rules(table)->board)) {
        return FEWEST_INVALID;
    }
    const puzzle_rules *const rules = section_rules(table);
    uint8_t wanted = RULES_ANY;
    for (uint32_t goal = 0; goal < rules_goal_count(rules); goal++) {
        const uint8_t symbol = rules_pattern(rules, goal)[cell];
        wanted = goal == 0 || symbol == wanted ? symbol : (uint8_t)RULES_ANY;
    }
    return wanted == RULES_ANY ? -1 : wanted;
}
