/* Pattern tables of random small puzzles, held against their whole tables. The tables are kept
 * small, so that they hold only some pieces and the search has work to do.
 *
 * For a longer run, set FEWEST_COUNT to a count and FEWEST_SEED to any number. A failure prints
 * the definition. */
#include "random_pieces.h"

#include "../../solver/lookup/table/search.h"
#include "format/pattern_inspect.h"
#include "format/patterns.h"
#include "layout/build.h"
#include "support/suite.h"

#include <string.h>

enum { CASES = 12, MOST_MOVES = 512, MOST_NODES = 1 << 16, MOST_WHOLE_BYTES = 1 << 18 };

typedef enum {
    SEEN_GAP_ONE_BIT,
    SEEN_GAP_TWO_BITS,
    SEEN_GAP_GROUPS,
    SEEN_GAP_SYMMETRY,
    SEEN_GAP_ALIKE,
    SEEN_GAP_ONE_WAY,
    SEEN_ORBIT_LOOKUPS,
    SEEN_PAIRS,
    SEEN_CYCLES_ALIKE,
    SEEN_CYCLES_ONE_WAY,
    SEEN_TWISTS,
    SEEN_RELABELLING,
    SEEN_PIECES,
    SEEN_STAND_IN,
    SEEN_KINDS
} table_trait;

typedef struct {
    uint64_t traits[SEEN_KINDS];
    uint64_t puzzles, solved, unsolvable, given_up;
} coverage;

typedef struct {
    const char *text;
    const fewest_table *whole, *patterns;
    dice *random;
    coverage *seen;
} table_pair;

static void require(const table_pair *tables, bool holds, const char *fact) {
    if (!holds) {
        fail_msg("%s\nfails to show that %s", tables->text, fact);
    }
}

static uint32_t draw_number(void *random, uint32_t limit) {
    return roll32(random, limit);
}

/* In slices of random lengths, and with the scratch at any alignment. */
static int search_in_slices(const table_pair *tables, const uint8_t *start, const uint8_t *goal,
                            int *moves, int distance) {
    static uint8_t bytes[PATTERN_SCRATCH_SIZE + 8];
    uint8_t *const scratch = bytes + roll(tables->random, 8);
    int found = fewest_table_search(tables->patterns, start, goal, moves, MOST_MOVES,
                                    1 + roll(tables->random, 64), scratch);
    while (found == FEWEST_GAVE_UP && fewest_table_nodes(scratch) < MOST_NODES) {
        require(tables, fewest_table_proved(scratch) <= distance, "what is proved is true");
        found = fewest_table_resume(scratch, 1 + roll(tables->random, 1024));
    }
    return found;
}

static void check_case(const table_pair *tables, const uint8_t *start, const uint8_t *goal) {
    int expected[MOST_MOVES];
    int moves[MOST_MOVES];
    const int distance = fewest_table_solve(tables->whole, start, goal, expected, MOST_MOVES);
    const int found = search_in_slices(tables, start, goal, moves, distance);
    if (found == FEWEST_GAVE_UP && distance > 0) {
        tables->seen->given_up++;
        return;
    }
    require(tables, found == distance, "the distances are equal");
    require(tables, distance <= 0 || memcmp(moves, expected, (size_t)distance * sizeof *moves) == 0,
            "the solutions are the same");
    tables->seen->solved += distance > 0;
    tables->seen->unsolvable += distance == FEWEST_UNREACHABLE;
}

static void any_position(const table_pair *tables, uint8_t *position) {
    table_unrank(tables->whole, roll32(tables->random, table_position_count(tables->whole)),
                 position);
}

/* A pair that is drawn, one of any positions, and one whose start may be no position. */
static void check_cases(const table_pair *tables) {
    const uint32_t cells = (uint32_t)fewest_table_cells(tables->whole);
    uint8_t start[BOARD_MAX_CELLS];
    uint8_t any_goal[BOARD_MAX_CELLS];
    uint8_t *const goal = rules_goal_count(table_rules(tables->whole)) > 0 ? NULL : any_goal;
    require(tables,
            patterns_draw(tables->patterns, draw_number, tables->random, start, goal) &&
                fewest_table_distance(tables->whole, start, goal) >= 0,
            "what is drawn is solvable");
    check_case(tables, start, goal);
    any_position(tables, start);
    any_position(tables, any_goal);
    check_case(tables, start, goal);
    const uint32_t one = roll32(tables->random, cells);
    const uint32_t other = roll32(tables->random, cells);
    const uint8_t kept = start[one];
    start[one] = start[other];
    start[other] = one_in(tables->random, 4) ? start[other] : kept;
    check_case(tables, start, goal);
}

static void note_traits(const fewest_table *table, uint32_t made, uint64_t *traits) {
    const pattern_header *const header = patterns_header(table);
    const pattern_row *const row = patterns_rows(table);
    const uint32_t count = load16(row->lookups, 0);
    const pattern_lookup *const lookups = (const void *)pattern_part(table, row->lookups_at, 0, 0);
    const bool gap = header->kind == PATTERN_GAP;
    if (gap && count > 0) {
        traits[lookups->bits == 1 ? SEEN_GAP_ONE_BIT : SEEN_GAP_TWO_BITS]++;
        traits[SEEN_GAP_GROUPS] += count > 1 && lookups[1].sum == 0;
        traits[SEEN_GAP_SYMMETRY] += lookups[count - 1].sum > 0;
    }
    traits[SEEN_ORBIT_LOOKUPS] += !gap && count > 1;
    traits[SEEN_PAIRS] += load16(header->changes, 0) > 0;
    traits[gap ? SEEN_GAP_ALIKE : SEEN_CYCLES_ALIKE] += (made & MADE_ALIKE) != 0;
    traits[gap ? SEEN_GAP_ONE_WAY : SEEN_CYCLES_ONE_WAY] += (made & MADE_ONE_WAY) != 0;
    traits[SEEN_TWISTS] += (made & MADE_TWISTS) != 0;
    traits[SEEN_RELABELLING] += header->symmetry == LAYOUT_RELABELLING;
    traits[SEEN_PIECES] += header->symmetry == LAYOUT_PIECES;
}

static void check_tables(const table_pair *tables, uint32_t made) {
    uint64_t entries = 0;
    require(tables, patterns_check(tables->patterns, 1, &entries) == PATTERNS_SOUND,
            "the tables are consistent");
    require(tables,
            strtoull(patterns_positions(tables->patterns).digits, NULL, 10) ==
                table_position_count(tables->whole),
            "the counts of positions are equal");
    for (uint32_t i = 0; i < CASES / 3; i++) {
        check_cases(tables);
    }
    note_traits(tables->patterns, made, tables->seen->traits);
    tables->seen->puzzles++;
}

static void check_stand_in(const table_pair *tables) {
    for (uint32_t i = 0; i < CASES; i++) {
        uint8_t start[BOARD_MAX_CELLS];
        uint8_t goal[BOARD_MAX_CELLS];
        any_position(tables, start);
        any_position(tables, goal);
        check_case(tables, start, rules_goal_count(table_rules(tables->whole)) > 0 ? NULL : goal);
    }
    tables->seen->traits[SEEN_STAND_IN]++;
}

/* The first limit that serves, of some that rise by small steps from a random one. */
static bool make_patterns(const definition *puzzle, dice *random, built_table *table,
                          input_error *error) {
    table_options options = {.patterns = true};
    options.max_pattern_bytes = puzzle->rules_size + puzzle->text_size + 1024 + roll(random, 4096);
    while (!table_build(puzzle, &options, table, error)) {
        if (error->cause != CAUSE_SIZE) {
            return false;
        }
        options.max_pattern_bytes += options.max_pattern_bytes / 8;
    }
    assert_true(table->size <= options.max_pattern_bytes);
    return true;
}

/* Pattern tables must serve wherever a whole table of rows does. Only for one-way moves may a whole
 * one take their place. */
static void check_puzzle(const definition *puzzle, uint32_t made, dice *random, coverage *seen) {
    const table_options rows = {.max_bytes = MOST_WHOLE_BYTES,
                                .layouts = 1U << LAYOUT_ONE_ROW | 1U << LAYOUT_RELABELLING |
                                           1U << LAYOUT_PIECES};
    built_table whole;
    built_table patterns;
    input_error error;
    if (!table_build(puzzle, &rows, &whole, &error)) {
        return;
    }
    if (!make_patterns(puzzle, random, &patterns, &error)) {
        fail_msg("%s\nhas no pattern tables: %s", puzzle->text, error.text);
    }
    const table_pair tables = {puzzle->text, fewest_table_open(whole.bytes, whole.size),
                               fewest_table_open(patterns.bytes, patterns.size), random, seen};
    if (table_layout_of(tables.patterns) == LAYOUT_PATTERNS) {
        check_tables(&tables, made);
    } else {
        require(&tables, (made & MADE_ONE_WAY) != 0, "it has pattern tables");
        check_stand_in(&tables);
    }
    free(patterns.bytes);
    free(whole.bytes);
}

TEST(patterns_give_the_distances_and_solutions_of_a_whole_table) {
    const uint64_t wanted = setting("FEWEST_COUNT", SANITIZED ? 300 : 500);
    const uint64_t seed = setting("FEWEST_SEED", 1);
    coverage seen = {0};
    for (uint64_t tried = 0; seen.puzzles < wanted; tried++) {
        assert_true(tried < 2 * wanted + 100);
        dice random = {seed << 32 | tried};
        text_buffer text = {0};
        const uint32_t made =
            (tried % 2 == 0 ? random_gap_puzzle : random_cycle_puzzle)(&random, &text);
        definition puzzle;
        input_error error;
        if (definition_read(text.bytes, text.size, NULL, &puzzle, &error)) {
            check_puzzle(&puzzle, made, &random, &seen);
            definition_free(&puzzle);
        }
        text_free(&text);
    }
    print_message("%llu solved, %llu unsolvable, %llu given up; traits",
                  (unsigned long long)seen.solved, (unsigned long long)seen.unsolvable,
                  (unsigned long long)seen.given_up);
    for (table_trait trait = 0; trait < SEEN_KINDS; trait++) {
        print_message(" %llu", (unsigned long long)seen.traits[trait]);
    }
    print_message("\n");
    for (table_trait trait = 0; trait < SEEN_KINDS; trait++) {
        assert_true(seen.traits[trait] >= wanted / 200);
    }
    assert_true(seen.unsolvable >= wanted / 2 && seen.given_up <= seen.solved / 20);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(patterns_give_the_distances_and_solutions_of_a_whole_table)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
