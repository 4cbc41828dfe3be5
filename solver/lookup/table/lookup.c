#include "fewest/table.h"

#include "format/lookup.h"

_Static_assert((int)LOOKUP_NEEDS_SEARCH == (int)FEWEST_NEEDS_SEARCH &&
                   (int)LOOKUP_INVALID == (int)FEWEST_INVALID &&
                   (int)LOOKUP_NO_WAY == (int)FEWEST_UNREACHABLE,
               "a lookup's status is returned as it is");

/* How many lookups wait for memory together. */
enum { TABLE_BATCH = 16 };

size_t fewest_table_cells(const fewest_table *table) {
    return table == NULL ? 0 : board_cells(&section_rules(table)->board);
}

int fewest_table_distance(const fewest_table *table, const uint8_t *start, const uint8_t *goal) {
    return lookup_distance(table, start, goal);
}

void fewest_table_distances(const fewest_table *table, const uint8_t *starts, const uint8_t *goals,
                            int16_t *distances, size_t count) {
    const size_t cells = fewest_table_cells(table);
    lookup_place places[TABLE_BATCH];
    for (size_t i = 0; distances != NULL && i < count + TABLE_BATCH; i++) {
        lookup_place *const found = &places[i % TABLE_BATCH];
        if (i >= TABLE_BATCH) {
            distances[i - TABLE_BATCH] = (int16_t)lookup_read(table, found);
        }
        if (i < count) {
            lookup_locate(table, starts, goals, found);
            lookup_prefetch(table, found);
            starts = starts == NULL ? NULL : starts + cells;
            goals = goals == NULL ? NULL : goals + cells;
        }
    }
}
