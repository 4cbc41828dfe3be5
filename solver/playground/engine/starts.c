#include "starts.h"

#include "format/inspect.h"

static bool has_one_row(const fewest_table *table) {
    return table_layout_of(table) == LAYOUT_ONE_ROW;
}

int32_t starts_rank(const fewest_table *table, const uint8_t *start) {
    return (int32_t)table_rank(table, start);
}

static int32_t entry_rank(const fewest_table *table, uint32_t entry) {
    if (!has_one_row(table)) {
        return (int32_t)entry;
    }
    uint8_t start[BOARD_MAX_CELLS];
    table_row_start(table, entry, start);
    return starts_rank(table, start);
}

static int entry_distance(const fewest_table *table, const uint8_t *goal, uint32_t entry) {
    if (has_one_row(table)) {
        return table_row_distance(table, entry);
    }
    uint8_t start[BOARD_MAX_CELLS];
    table_unrank(table, entry, start);
    return fewest_table_distance(table, start, goal);
}

uint32_t starts_entry_count(const fewest_table *table) {
    return has_one_row(table) ? table_row_size(table) : table_position_count(table);
}

bool starts_known_histogram(const fewest_table *table, uint32_t *counts) {
    const table_layout layout = table_layout_of(table);
    if (layout != LAYOUT_ONE_ROW && layout != LAYOUT_TRANSLATION && layout != LAYOUT_PIECES) {
        return false;
    }
    /* Each goal is at distance 0 from itself alone, so that count is the number of goals. */
    const uint64_t goals = has_one_row(table) ? 1 : table_pairs_at(table, 0);
    for (uint32_t distance = 0; distance <= table_diameter(table); distance++) {
        counts[distance] = (uint32_t)(table_pairs_at(table, distance) / goals);
    }
    return true;
}

void starts_count(const fewest_table *table, const uint8_t *goal, uint32_t first, uint32_t end,
                  uint32_t *counts) {
    for (uint32_t entry = first; entry < end; entry++) {
        const int distance = entry_distance(table, goal, entry);
        if (distance >= 0) {
            counts[distance]++;
        }
    }
}

int32_t starts_find(const fewest_table *table, const uint8_t *goal, int distance, int32_t unwanted,
                    uint32_t entry, uint32_t stride, uint32_t tries) {
    const uint32_t entries = starts_entry_count(table);
    for (; tries > 0; tries--, entry = (entry + stride) % entries) {
        const int32_t rank =
            entry_distance(table, goal, entry) == distance ? entry_rank(table, entry) : unwanted;
        if (rank != unwanted) {
            return rank;
        }
    }
    return -1;
}
