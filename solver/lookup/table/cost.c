#include "fewest/table.h"

#include "format/rows.h"

int fewest_table_move_cost(const fewest_table *table, int move) {
    return table == NULL || (uint32_t)move >= rules_move_count(section_rules(table))
               ? FEWEST_INVALID
               : (int)rules_move_cost(section_rules(table), (uint32_t)move);
}

int fewest_table_max_moves(const fewest_table *table) {
    return table == NULL ? 0 : (int)rows_most_moves(table);
}
