#include "measures.h"

#include <fnmatch.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool matches(const fewest_table *table, const char *pattern, const uint8_t *position) {
    char text[9 * BOARD_MAX_CELLS];
    return strcmp(pattern, "*") == 0 ||
           (fewest_table_format(table, position, text, sizeof text) >= 0 &&
            fnmatch(pattern, text, 0) == 0);
}

/* Looks up every position that matches, as the start or the goal, against the one at the other end.
 */
static void count_matches(const fewest_table *table, const char *pattern, bool as_start,
                          const uint8_t *other, uint64_t *pairs) {
    for (uint32_t rank = 0; rank < table_position_count(table); rank++) {
        uint8_t position[BOARD_MAX_CELLS];
        table_unrank(table, rank, position);
        if (matches(table, pattern, position)) {
            const int distance = as_start ? fewest_table_distance(table, position, other)
                                          : fewest_table_distance(table, other, position);
            if (distance >= 0) {
                pairs[distance]++;
            }
        }
    }
}

static bool count_pairs(const fewest_table *table, const char *starts, const char *goals,
                        uint64_t *pairs) {
    uint8_t start[BOARD_MAX_CELLS];
    uint8_t goal[BOARD_MAX_CELLS];
    if (strcmp(starts, "*") == 0 && strcmp(goals, "*") == 0) {
        /* Too many to look up: this is the generator's own count. */
        for (uint32_t distance = 0; distance <= table_diameter(table); distance++) {
            pairs[distance] = table_pairs_at(table, distance);
        }
    } else if (strcmp(goals, "row") == 0) {
        for (uint32_t entry = 0, size = table_row_size(table); entry < size; entry++) {
            const int distance = table_row_distance(table, entry);
            pairs[distance < 0 ? 0 : distance] += distance >= 0;
        }
    } else if (strcmp(goals, "-") == 0) {
        count_matches(table, starts, true, NULL, pairs);
    } else if (fewest_table_parse(table, goals, goal) == 0) {
        count_matches(table, starts, true, goal, pairs);
    } else if (fewest_table_parse(table, starts, start) == 0) {
        count_matches(table, goals, false, start, pairs);
    } else {
        (void)fprintf(stderr, "neither %s nor %s is a position\n", starts, goals);
        return false;
    }
    return true;
}

bool print_histogram(const fewest_table *table, const char *starts, const char *goals) {
    uint64_t *const pairs = must_allocate(RULES_MAX_DISTANCE + 1, sizeof *pairs);
    const bool counted = count_pairs(table, starts, goals, pairs);
    for (int distance = 0; distance <= RULES_MAX_DISTANCE; distance++) {
        if (pairs[distance] > 0) {
            (void)printf("%d %" PRIu64 "\n", distance, pairs[distance]);
        }
    }
    free(pairs);
    return counted;
}
