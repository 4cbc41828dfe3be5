#include "binding.h"

#include "engine/solutions.h"
#include "format/pack.h"
#include "rules/moves.h"
#include "text/position.h"

static input_error error;
static puzzle_engine engine;
static puzzle_case query;
static solution_walk walk;
static uint32_t listed[RULES_MAX_MOVES];

const char *binding_error(void) {
    return error.text;
}

const fewest_table *binding_open(const void *bytes, size_t size) {
    puzzle_engine opened;
    if (!engine_open_bytes(&opened, bytes, size, &error)) {
        return NULL;
    }
    (void)error_fail(&error, CAUSE_DAMAGE, (place){0, 0}, "it does not match its checksum");
    return fewest_table_intact(opened.table) ? opened.table : NULL;
}

int32_t binding_pack_levels(const void *bytes, size_t size) {
    const char *const refusal = pack_refusal(bytes, size);
    if (refusal != NULL) {
        (void)error_fail(&error, CAUSE_DAMAGE, (place){0, 0}, "%s", refusal);
        return -1;
    }
    return (int32_t)pack_levels(bytes);
}

uint32_t binding_pack_bound(const void *pack, uint32_t level) {
    return pack_bound(pack, level);
}

static const char *as_text(const fewest_table *table, const uint8_t *position) {
    static char text[BOARD_TEXT_SIZE];
    (void)cells_format(&table_rules(table)->board, position, text);
    return text;
}

const char *binding_start(const fewest_table *table) {
    uint8_t start[BOARD_MAX_CELLS];
    return fewest_table_start(table, start) == 0 ? as_text(table, start) : NULL;
}

const char *binding_goal_at(const fewest_table *table, int32_t cell) {
    const int symbol = fewest_table_goal_at(table, cell);
    return symbol < 0 ? NULL : table_rules(table)->board.symbols[symbol];
}

bool binding_begin(const fewest_table *table) {
    engine_release(&engine);
    engine_open(&engine, table);
    return engine.own_goal;
}

static uint8_t *cells_of(bool is_goal) {
    return is_goal ? query.goal.cells : query.start.cells;
}

bool binding_read(const char *text, bool is_goal) {
    /* The library's reader gives no reason, but lets a misplaced gap pass, as this package does. */
    if (fewest_table_parse(engine.table, text, cells_of(is_goal)) == 0) {
        return true;
    }
    cell_scanner scanner;
    cells_prepare(&scanner, &engine.rules->board, false);
    return position_read_argument(&scanner, text, cells_of(is_goal), &error);
}

bool binding_validate(bool is_goal) {
    return engine_validate(&engine, cells_of(is_goal), (place){0, 0}, &error);
}

bool binding_find(bool for_moves, uint64_t max_nodes) {
    engine.search_limit = max_nodes;
    engine_way way = {FEWEST_INVALID, FEWEST_INVALID};
    const bool found = table_layout_of(engine.table) == LAYOUT_RULES_ONLY ||
                       engine_find(&engine, &query, for_moves, &way, &error);
    walk_begin(&walk, &engine, &query, way);
    return found;
}

int32_t binding_distance(void) {
    return (int32_t)walk.left.cost;
}

int32_t binding_moves_left(void) {
    return (int32_t)walk.left.moves;
}

const char *binding_next_move(void) {
    return walk_step(&walk, &error) ? fewest_table_move_name(engine.table, walk.made.number) : NULL;
}

int32_t binding_proved(void) {
    return error.cause == CAUSE_LIMIT ? engine.proved : -1;
}

uint32_t binding_list_moves(void) {
    return rules_distinct_moves(engine.rules, query.start.cells, listed);
}

const char *binding_listed_move(uint32_t index) {
    return fewest_table_move_name(engine.table, (int)listed[index]);
}

const char *binding_apply(const char *name) {
    uint8_t after[BOARD_MAX_CELLS];
    return rules_apply_named(engine.rules, name, query.start.cells, after)
               ? as_text(engine.table, after)
               : NULL;
}
