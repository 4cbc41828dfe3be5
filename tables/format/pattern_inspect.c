#include "format/pattern_inspect.h"

#include "format/pattern_chain.h"

#include <string.h>

pattern_count patterns_positions(const fewest_table *table) {
    const uint8_t *const at = patterns_header(table)->count_at;
    pattern_count count = {{0}};
    for (uint32_t length = 1; length < PATTERN_COUNT_SIZE; length++) {
        const uint8_t *const digits = pattern_part(table, at, length, 1);
        if (digits == NULL || digits[length - 1] < '0' || digits[length - 1] > '9') {
            break;
        }
        count.digits[length - 1] = (char)digits[length - 1];
    }
    return count;
}

bool patterns_allow_whole(const fewest_table *table) {
    return patterns_header(table)->allows_whole != 0;
}

/* Draws what moves make of `from`, whose gap is where the row's goal has it. */
static bool draw_reached(const fewest_table *table, uint32_t row, const uint8_t *from,
                         draw_function *draw, void *context, uint8_t *position) {
    pattern_chain chain;
    if (row >= patterns_row_count(table) ||
        !chain_open(table, patterns_rows(table) + row, &chain)) {
        return false;
    }
    uint8_t arrangement[BOARD_MAX_CELLS];
    chain_draw(&chain, draw, context, arrangement);
    memset(position, 0, chain.cells);
    for (uint32_t cell = 0; cell < chain.cells; cell++) {
        position[arrangement[cell]] = (from == NULL ? chain.goal : from)[cell];
    }
    return true;
}

bool patterns_draw(const fewest_table *table, draw_function *draw, void *context, uint8_t *start,
                   uint8_t *goal) {
    const puzzle_rules *const rules = section_rules(table);
    if (rules_goal_count(rules) > 0) {
        return draw_reached(table, 0, NULL, draw, context, start);
    }
    if (rules->positions != POSITIONS_FROM) {
        for (uint32_t cell = 0; cell < board_cells(&rules->board); cell++) {
            const uint32_t other = draw(context, cell + 1);
            goal[cell] = other == cell ? 0 : goal[other];
            goal[other] = rules->sample[cell];
        }
    } else if (!draw_reached(table, 0, NULL, draw, context, goal)) {
        return false;
    }
    uint8_t relative[BOARD_MAX_CELLS];
    return draw_reached(table, patterns_relate(table, goal, goal, relative), goal, draw, context,
                        start);
}
