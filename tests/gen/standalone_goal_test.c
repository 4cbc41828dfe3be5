/* Stand-alone C for the kinds of table that only format version 2 has, and for a game's levels. */
#include "support/random.h"
#include "support/shell.h"

#include "fewest/table.h"
#include "format/inspect.h"

#include "bridge.h"
#include "cards.h"
#include "eight_guided.h"
#include "eight_home.h"
#include "klotski_classic.h"
#include "pancakes20.h"
#include "pocket_cube.h"

#include <string.h>

enum { STARTS = 40, MOST_MOVES = 128 };

typedef struct {
    const char *file;
    int max_moves;
    int (*distance)(const uint8_t *start);
    int (*hint)(const uint8_t *start, int *move);
    int (*solve)(const uint8_t *start, int *moves, size_t capacity);
    int (*apply)(uint8_t *position, int move);
    int (*move_cost)(int move);
} generated;

#define CALLS(name, NAME)                                                                          \
    NAME##_MAX_MOVES, name##_distance, name##_hint, name##_solve, name##_apply, name##_move_cost

static void expect_same_solution(const generated *own, const fewest_table *table,
                                 uint8_t *position) {
    int moves[MOST_MOVES];
    int expected[MOST_MOVES];
    const int count = fewest_table_solve(table, position, NULL, expected, MOST_MOVES);
    int left = fewest_table_distance(table, position, NULL);
    assert_number(own->distance(position), left);
    assert_number(own->solve(position, moves, (size_t)own->max_moves), count);
    for (int step = 0; step < count; step++) {
        int move = -1;
        assert_number(own->hint(position, &move), left);
        assert_true(move == expected[step] && move == moves[step]);
        assert_number(own->apply(position, move), 0);
        left -= own->move_cost(move);
    }
    assert_number(left, count < 0 ? count : 0);
}

TEST(costs_slides_and_the_piece_index_answer_as_the_library_does) {
    static const generated puzzles[] = {
        {"bridge", CALLS(bridge, BRIDGE)},
        {"klotski-classic", CALLS(klotski_classic, KLOTSKI_CLASSIC)},
        {"pocket-cube", CALLS(pocket_cube, POCKET_CUBE)}};
    for (const generated *own = puzzles; own < puzzles + COUNT(puzzles); own++) {
        const text_buffer *const bytes =
            &shell("", "fewest-gen \"$PUZZLES/%s.puzzle\" --table -", own->file)->out;
        const fewest_table *const table = fewest_table_open(bytes->bytes, bytes->size);
        assert_true(table_has_piece_index(table) || rules_have(table_rules(table), RULES_EXTENDED));
        assert_number(own->max_moves, fewest_table_max_moves(table));
        dice random = {1};
        for (int i = 0; i < STARTS; i++) {
            uint8_t position[BOARD_MAX_CELLS];
            table_unrank(table, roll32(&random, table_position_count(table)), position);
            expect_same_solution(own, table, position);
        }
    }
}

TEST(the_bridge_costs_17_in_5_moves) {
    uint8_t position[BRIDGE_CELLS] = {0};
    int moves[BRIDGE_MAX_MOVES];
    assert_number(bridge_distance(position), 17);
    assert_number(bridge_solve(position, moves, COUNT(moves)), 5);
    assert_true(BRIDGE_MAX_MOVES < BRIDGE_MAX_DISTANCE);
    assert_number(bridge_move_cost(bridge_move_count()), FEWEST_INVALID);
    memset(position, 1, sizeof position);
    assert_number(bridge_hint(position, moves), 0);
    assert_number(moves[0], -1);
}

TEST(pieces_that_are_alike_may_stand_in_for_each_other) {
    uint8_t position[KLOTSKI_CLASSIC_CELLS];
    assert_number(klotski_classic_parse("FAAD/FAAD/BEEC/BJIC/H..G", position), 0);
    assert_number(klotski_classic_distance(position), 81);
}

TEST(a_file_of_version_1_has_no_code_for_the_extension) {
    expect_output(
        "",
        "cd $SCRATCH; for p in river klotski-classic; do for how in '' '--checker kattis'; do\n"
        "fewest-gen --quiet \"$PUZZLES/$p.puzzle\" $how --out $p; done; done\n"
        "grep -l 'slide_apply\\|WITHOUT_' river/* klotski-classic/* | LC_ALL=C sort",
        "klotski-classic/klotski_classic.c\nklotski-classic/klotski_classic_checker.c\n");
}

TEST(pattern_tables_are_searched_for_the_whole_tables_solution) {
    static char scratch[EIGHT_GUIDED_SCRATCH_SIZE];
    const text_buffer *const bytes =
        &shell("", "fewest-gen \"$PUZZLES/eight.puzzle\" --table -")->out;
    const fewest_table *const table = fewest_table_open(bytes->bytes, bytes->size);
    uint8_t goal[EIGHT_GUIDED_CELLS];
    assert_number(eight_guided_parse("123/456/780", goal), 0);
    dice random = {1};
    for (int i = 0; i < STARTS; i++) {
        uint8_t start[EIGHT_GUIDED_CELLS];
        int moves[3][MOST_MOVES] = {{0}};
        table_unrank(table, roll32(&random, table_position_count(table)), start);
        const int count = fewest_table_solve(table, start, goal, moves[0], MOST_MOVES);
        assert_number(eight_guided_search(start, goal, moves[1], MOST_MOVES, 0, scratch), count);
        assert_number(eight_home_search(start, moves[2], MOST_MOVES, 0, scratch), count);
        assert_memory_equal(moves[0], moves[1], sizeof *moves);
        assert_memory_equal(moves[0], moves[2], sizeof *moves);
    }
    assert_number(eight_home_distance(goal), FEWEST_NEEDS_SEARCH);
}

TEST(a_puzzle_past_any_table_is_searched_up_to_a_limit) {
    static char scratch[PANCAKES20_SCRATCH_SIZE];
    uint8_t stack[PANCAKES20_CELLS];
    for (uint8_t cell = 0; cell < PANCAKES20_CELLS; cell++) {
        stack[cell] = cell;
    }
    for (int move = 2; move < 17; move += 3) {
        assert_number(pancakes20_apply(stack, move), 0);
    }
    assert_number(pancakes20_search(stack, NULL, 0, 1, scratch), FEWEST_GAVE_UP);
    assert_number(pancakes20_search(stack, NULL, 0, 0, scratch), 5);
}

TEST(a_whole_table_is_searched_by_lookup) {
    const uint8_t start[BRIDGE_CELLS] = {0};
    int moves[BRIDGE_MAX_MOVES];
    char scratch[BRIDGE_SCRATCH_SIZE];
    assert_number(bridge_search(start, NULL, 0, 1, scratch), 17);
    assert_number(bridge_search(start, moves, COUNT(moves), 1, NULL), 5);
}

TEST(each_level_has_its_table) {
    static const int pars[] = {10, 11, 11, 13, 14, 15, FEWEST_UNREACHABLE};
    assert_number(CARDS_LEVELS, COUNT(pars));
    for (int index = 0; index < CARDS_LEVELS; index++) {
        uint8_t start[BOARD_MAX_CELLS];
        assert_number(fewest_table_start(cards_level(index), start), 0);
        assert_number(fewest_table_distance(cards_level(index), start, NULL), pars[index]);
    }
    assert_true(cards_level(-1) == NULL && cards_level(CARDS_LEVELS) == NULL);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(costs_slides_and_the_piece_index_answer_as_the_library_does),
        cmocka_unit_test(the_bridge_costs_17_in_5_moves),
        cmocka_unit_test(pieces_that_are_alike_may_stand_in_for_each_other),
        cmocka_unit_test(a_file_of_version_1_has_no_code_for_the_extension),
        cmocka_unit_test(pattern_tables_are_searched_for_the_whole_tables_solution),
        cmocka_unit_test(a_puzzle_past_any_table_is_searched_up_to_a_limit),
        cmocka_unit_test(a_whole_table_is_searched_by_lookup),
        cmocka_unit_test(each_level_has_its_table),
    };
    return cmocka_run_group_tests(tests, shell_open, shell_close);
}
