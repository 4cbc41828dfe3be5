#include "fewest/table.h"

#include "format/rows.h"

int fewest_table_move_count(const fewest_table *table) {
    return table == NULL ? 0 : (int)rules_move_count(section_rules(table));
}

const char *fewest_table_move_name(const fewest_table *table, int move) {
    return move < 0 || move >= fewest_table_move_count(table)
               ? NULL
               : move_name(rules_move(section_rules(table), (uint32_t)move));
}

int fewest_table_apply(const fewest_table *table, uint8_t *position, int move) {
    /* Given no room, the call to format only tests the position. */
    uint8_t after[BOARD_MAX_CELLS];
    if (fewest_table_format(table, position, NULL, 0) == FEWEST_INVALID ||
        fewest_table_move_name(table, move) == NULL ||
        !rules_apply(section_rules(table), (uint32_t)move, position, after)) {
        return FEWEST_INVALID;
    }
    for (uint32_t cell = board_cells(&section_rules(table)->board); cell-- > 0;) {
        position[cell] = after[cell];
    }
    return 0;
}

/* What is left of a shortest solution. Without costs, the two are equal. */
typedef struct {
    int cost, moves;
} way_left;

static bool has_costs(const fewest_table *table) {
    return table != NULL && rules_have(section_rules(table), RULES_COSTS);
}

static way_left way_from(const fewest_table *table, const uint8_t *start, const uint8_t *goal) {
    const int cost = fewest_table_distance(table, start, goal);
    const way_left left = {cost,
                           cost >= 0 && has_costs(table) ? row_moves_left(table, start) : cost};
    return left;
}

/* The lowest move that a shortest solution begins with, and where it leads; -1 if there is none.
 * Counting the moves too keeps a solution out of circles that cost nothing. */
static int best_move(const fewest_table *table, const uint8_t *position, const uint8_t *goal,
                     way_left *left, uint8_t *after) {
    const puzzle_rules *const rules = section_rules(table);
    const uint32_t count = rules_move_count(rules);
    for (uint32_t number = 0; number < count; number++) {
        if (!rules_apply(rules, number, position, after)) {
            continue;
        }
        const way_left then = way_from(table, after, goal);
        if (then.moves == left->moves - 1 &&
            then.cost == left->cost - (int)rules_move_cost(rules, number)) {
            *left = then;
            return (int)number;
        }
    }
    return -1;
}

/* Writes the first `wanted` moves of a solution. A damaged table may turn out to have none. */
static bool follow_hints(const fewest_table *table, const uint8_t *start, const uint8_t *goal,
                         way_left left, int *moves, int wanted) {
    if (table == NULL || left.moves < 0 || !symbols_in_range(&section_rules(table)->board, start)) {
        return false;
    }
    uint8_t positions[2][BOARD_MAX_CELLS];
    for (int step = 0; step < wanted; step++) {
        uint8_t *const after = positions[step & 1];
        const int move = best_move(table, start, goal, &left, after);
        if (move < 0) {
            return false;
        }
        moves[step] = move;
        start = after;
    }
    return true;
}

int fewest_table_hint(const fewest_table *table, const uint8_t *start, const uint8_t *goal,
                      int *move) {
    const way_left left = way_from(table, start, goal);
    if (left.cost < 0 || move == NULL) {
        return left.cost;
    }
    if (left.moves != 0) {
        return follow_hints(table, start, goal, left, move, 1) ? left.cost : FEWEST_INVALID;
    }
    if (has_costs(table)) {
        *move = -1;
    }
    return left.cost;
}

int fewest_table_solve(const fewest_table *table, const uint8_t *start, const uint8_t *goal,
                       int *moves, size_t capacity) {
    const way_left left = way_from(table, start, goal);
    if (left.cost < 0 || left.moves == 0) {
        return left.moves;
    }
    if (left.moves > 0 && (moves == NULL || (size_t)left.moves > capacity)) {
        return FEWEST_NO_ROOM;
    }
    return follow_hints(table, start, goal, left, moves, left.moves) ? left.moves : FEWEST_INVALID;
}
