#include "layout/index.h"

#include "layout/cell_order.h"
#include "layout/index_sets.h"

#include <string.h>

enum { MAX_ORDERS = 3, SMALL_INDEX_SLOTS = 256 };

typedef struct {
    uint32_t count;
    uint8_t cells[MAX_ORDERS][BOARD_MAX_CELLS];
} order_list;

/* The likeliest first. Without `avoid`, all orders are alike for `any` and `like`. */
static bool list_orders(const puzzle_rules *rules, const packed_positions *reached,
                        order_list *orders) {
    const bool listed = rules->positions == POSITIONS_FROM;
    if (listed && !order_by_information(reached, orders->cells[orders->count++])) {
        return false;
    }
    order_by_lines(&rules->board, listed ? reached : NULL, LINES_ROWS,
                   orders->cells[orders->count++]);
    if ((listed || rules_avoid_count(rules) > 0) && rules->board.width > 1 &&
        rules->board.height > 1) {
        order_by_lines(&rules->board, listed ? reached : NULL, LINES_COLUMNS,
                       orders->cells[orders->count++]);
    }
    return true;
}

/* No other order could save more than a bit for each position. */
static bool is_small(const diagram *index, uint32_t root) {
    return index->slot_count <= SMALL_INDEX_SLOTS + index->counts[root] / (8 * INDEX_SLOT_SIZE);
}

stage_result index_build(const puzzle_rules *rules, packed_positions *reached,
                         uint32_t most_positions, const stage_control *control, diagram *index,
                         uint32_t *root) {
    if (rules->positions != POSITIONS_FROM && described_are_too_many(rules, most_positions)) {
        return STAGE_TOO_MANY_POSITIONS;
    }
    order_list orders = {0};
    if (!list_orders(rules, reached, &orders)) {
        return STAGE_OUT_OF_MEMORY;
    }
    stage_result best = STAGE_INDEX_TOO_LARGE;
    for (uint32_t i = 0; i < orders.count && !(best == STAGE_DONE && is_small(index, *root)); i++) {
        stage_report(control, "indexing", i, orders.count);
        diagram trial = {.cells = board_cells(&rules->board), .symbols = rules->board.symbol_count};
        memcpy(trial.order, orders.cells[i], sizeof trial.order);
        const uint32_t most = best == STAGE_DONE ? index->slot_count : DIAGRAM_MAX_EDGES;
        uint32_t trial_root = 0;
        const stage_result result =
            rules->positions == POSITIONS_FROM
                ? index_add_listed(&trial, reached, control->workers, most, &trial_root)
                : index_add_described(&trial, rules, most, &trial_root);
        if (result == STAGE_DONE && (best != STAGE_DONE || trial.slot_count < most)) {
            diagram_free(index);
            *index = trial;
            *root = trial_root;
            best = STAGE_DONE;
        } else {
            diagram_free(&trial);
        }
        if (result != STAGE_DONE && result != STAGE_INDEX_TOO_LARGE) {
            return result;
        }
    }
    return best;
}
