#include "puzzle.h"

#include "engine/engine.h"

#include "format/inspect.h"
#include "rules/moves.h"
#include "text/position.h"

char puzzle_picture(const fewest_table *table, uint32_t x, uint32_t y) {
    return table_rules(table)->board.picture[y][x];
}

const char *puzzle_symbol(const fewest_table *table, uint32_t number) {
    const puzzle_board *const board = &table_rules(table)->board;
    return number < board->symbol_count ? board->symbols[number] : NULL;
}

const uint8_t *puzzle_goal(const fewest_table *table, uint32_t number) {
    const puzzle_rules *const rules = table_rules(table);
    return number < rules_goal_count(rules) ? rules_pattern(rules, number) : NULL;
}

const uint8_t *puzzle_sample(const fewest_table *table) {
    const puzzle_rules *const rules = table_rules(table);
    return rules->positions == POSITIONS_ANY ? NULL : rules->sample;
}

bool puzzle_has_costs(const fewest_table *table) {
    return rules_have(table_rules(table), RULES_COSTS);
}

uint32_t puzzle_moves(const fewest_table *table, const uint8_t *position, uint32_t *moves) {
    return rules_distinct_moves(table_rules(table), position, moves);
}

static int16_t only_symbol(const move_condition *condition, uint32_t symbol_count) {
    int16_t only = -1;
    for (uint32_t symbol = 0; symbol < symbol_count; symbol++) {
        if (condition_allows(condition, symbol)) {
            if (only >= 0) {
                return -1;
            }
            only = (int16_t)symbol;
        }
    }
    return only;
}

void puzzle_move_cells(const fewest_table *table, uint32_t move, int16_t *needs, int16_t *sources) {
    const puzzle_rules *const rules = table_rules(table);
    const puzzle_move *const found = rules_move(rules, move);
    for (uint32_t cell = 0; cell < board_cells(&rules->board); cell++) {
        needs[cell] = -1;
        sources[cell] = SOURCE_KEPT;
    }
    for (uint32_t i = 0; i < load16(found->condition_count, 0); i++) {
        const move_condition *const condition = &move_conditions(found)[i];
        needs[condition->cell] = only_symbol(condition, rules->board.symbol_count);
    }
    for (uint32_t i = 0; i < load16(found->write_count, 0); i++) {
        const move_write *const write = &move_writes(found)[i];
        const int copied = write->steps == 0 ? write->source : SOURCE_STEP;
        sources[write->cell] = (int16_t)(write->copies != 0 ? copied : SOURCE_CONSTANT);
    }
}

int32_t puzzle_slide_piece(const fewest_table *table, uint32_t move) {
    const move_trait *const slide = rules_slide(table_rules(table), move);
    return slide == NULL ? -1 : slide->piece;
}

uint32_t puzzle_slide_over(const fewest_table *table, uint32_t slide) {
    return rules_trait(table_rules(table), slide)->over;
}

const char *puzzle_read(const fewest_table *table, const char *text, uint8_t *position) {
    static input_error error;
    puzzle_engine engine;
    engine_open(&engine, table);
    cell_scanner scanner;
    cells_prepare(&scanner, &engine.rules->board, false);
    const bool valid = position_read_argument(&scanner, text, position, &error) &&
                       engine_validate(&engine, position, (place){1, 1}, &error);
    return valid ? NULL : error.text;
}
