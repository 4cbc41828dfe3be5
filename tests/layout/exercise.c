#include "exercise.h"

#include "format/pattern_inspect.h"
#include "fuzz/fuzz.h"
#include "layout/assemble.h"

#include <fewest/table.h>

#include <string.h>

enum { SAMPLES = 6, MOST_MOVES = 24, MOST_NODES = 100 };

static void exercise_moves(const fewest_table *table, const uint8_t *position) {
    const size_t cells = fewest_table_cells(table);
    uint8_t *const copy = memcpy(malloc(cells), position, cells);
    for (int move = 0; move < fewest_table_move_count(table) && move < MOST_MOVES; move++) {
        require(strlen(fewest_table_move_name(table, move)) > 0, "a move has a name");
        (void)fewest_table_apply(table, copy, move);
    }
    char text[BOARD_TEXT_SIZE];
    const int length = fewest_table_format(table, copy, text, 9 * cells);
    require(length == FEWEST_INVALID || (size_t)length == strlen(text),
            "nine bytes a cell suffice");
    (void)fewest_table_parse(table, length > 0 ? text : "12/a-", copy);
    free(copy);
}

static void exercise_search(const fewest_table *table, const uint8_t *start, const uint8_t *goal) {
    void *const scratch = malloc(fewest_table_scratch(table) + 1);
    int moves[MOST_MOVES];
    int found = fewest_table_search(table, start, goal, moves, MOST_MOVES, MOST_NODES, scratch);
    require(found != FEWEST_NEEDS_SEARCH && found >= FEWEST_GAVE_UP &&
                (found != FEWEST_GAVE_UP || fewest_table_proved(scratch) >= 0),
            "a search has a result");
    while (table_layout_of(table) == LAYOUT_PATTERNS && found-- > 0) {
        require(fewest_table_move_name(table, moves[found]) != NULL, "a search finds moves");
    }
    free(scratch);
}

static void exercise_pairs(const fewest_table *table, const uint8_t *starts, const uint8_t *goals) {
    const size_t cells = fewest_table_cells(table);
    int16_t distances[SAMPLES];
    fewest_table_distances(table, starts, goals, distances, SAMPLES);
    for (size_t i = 0; i < SAMPLES; i++) {
        const uint8_t *const goal = goals == NULL ? NULL : goals + i * cells;
        const int distance = fewest_table_distance(table, starts + i * cells, goal);
        require(distance == distances[i], "a batch agrees with single calls");
        exercise_search(table, starts + i * cells, goal);
        require((distance >= FEWEST_INVALID || distance == FEWEST_NEEDS_SEARCH) &&
                    (distance < 0 || (uint32_t)distance <= table_diameter(table)),
                "a distance is in range");
        int moves[MOST_MOVES];
        (void)fewest_table_hint(table, starts + i * cells, goal, moves);
        for (int step = fewest_table_solve(table, starts + i * cells, goal, moves, MOST_MOVES);
             step-- > 0;) {
            require(fewest_table_move_name(table, moves[step]) != NULL, "a solution has moves");
        }
    }
}

static void sample_by_rank(const fewest_table *table, uint32_t number, uint8_t *position) {
    const uint32_t rank = number % table_position_count(table);
    table_unrank(table, rank, position);
    if (table_layout_of(table) == LAYOUT_ONE_ROW && table_row_size(table) > 0 && number % 2 == 0) {
        const uint32_t entry = number % table_row_size(table);
        require(table_row_distance(table, entry) <= (int)table_diameter(table),
                "an entry is in range");
        table_row_start(table, entry, position);
    }
    require(table_rank(table, position) < (int64_t)table_position_count(table),
            "a rank is in range");
    require(table_farthest_from(table, rank) <= table_diameter(table), "a bound is in range");
    (void)table_pairs_at(table, table_diameter(table));
}

static uint32_t draw_number(void *random, uint32_t limit) {
    uint64_t *const state = random;
    *state = checksum_step(*state, limit);
    return (uint32_t)(*state % limit);
}

static void sample_by_drawing(const fewest_table *table, uint64_t random, uint8_t *position) {
    uint8_t goal[BOARD_MAX_CELLS];
    (void)patterns_draw(table, draw_number, &random, position, goal);
    require(strlen(patterns_positions(table).digits) < PATTERN_COUNT_SIZE, "a count ends");
}

/* One position is the rules' sample, one is wild, and the others come from the index,
 * or from the chain of pattern tables. */
static void exercise_calls(const fewest_table *table, uint64_t random) {
    const size_t cells = fewest_table_cells(table);
    uint8_t *const positions = malloc((SAMPLES + 1) * cells);
    for (size_t i = 0; i <= SAMPLES; i++) {
        uint8_t *const position = memcpy(positions + i * cells, table_rules(table)->sample, cells);
        random = checksum_step(random, i);
        if (i > 0 && table_layout_of(table) == LAYOUT_PATTERNS) {
            sample_by_drawing(table, random, position);
        } else if (i > 0 && table_layout_of(table) != LAYOUT_RULES_ONLY) {
            sample_by_rank(table, (uint32_t)random, position);
        }
        if (i == SAMPLES - 1) {
            position[random % cells] = (uint8_t)(random >> 32);
        }
        exercise_moves(table, position);
    }
    exercise_pairs(table, positions,
                   rules_goal_count(table_rules(table)) > 0 ? NULL : positions + cells);
    free(positions);
    size_t size = 0;
    const char *const text = table_definition(table, &size);
    (void)memchr(text, 0xFF, size);
}

bytes_verdict exercise_table(const void *bytes, size_t size, bool forge) {
    uint8_t *const copy = memcpy(malloc(size + (size == 0)), bytes, size);
    if (forge && size >= sizeof(fewest_table)) {
        store32(((fewest_table *)copy)->bounds[SECTION_COUNT], 0, (uint32_t)size);
        table_seal((fewest_table *)copy);
    }
    const fewest_table *const table = fewest_table_open(copy, size);
    require((table == NULL) == (table_refusal(copy, size) != NULL), "a refusal has a reason");
    bytes_verdict verdict = BYTES_REFUSED;
    if (table != NULL) {
        exercise_calls(table, body_checksum(table));
        verdict = fewest_table_intact(table) ? BYTES_INTACT : BYTES_DAMAGED;
    }
    free(copy);
    return verdict;
}
