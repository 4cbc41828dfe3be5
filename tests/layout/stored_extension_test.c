/* The stored tables of format version 2 whose rules have an extension: costs, slides, pieces that
 * are alike, and levels. Like all in `stored`, they are never written again. */
#include "tables.h"

#include <string.h>

/* The table is good until the next call. */
static const fewest_table *open_stored(const char *name) {
    static text_buffer file;
    file.size = 0;
    add_stored_version(&file, 2, name);
    const fewest_table *const table = fewest_table_open(file.bytes, file.size);
    assert_true(fewest_table_intact(table));
    return table;
}

static void expect_solution(const fewest_table *table, const uint8_t *start, const uint8_t *goal,
                            int cost, const char *expected) {
    int moves[16];
    text_buffer names = {0};
    const int count = fewest_table_solve(table, start, goal, moves, COUNT(moves));
    for (int step = 0; step < count; step++) {
        text_add(&names, "%s%s", step > 0 ? " " : "", fewest_table_move_name(table, moves[step]));
    }
    assert_string_equal(names.bytes, expected);
    assert_number(fewest_table_distance(table, start, goal), cost);
    text_free(&names);
}

/* Only the true costs are 0 at a goal, and elsewhere the least over all moves, along hints that
 * arrive. */
static void check_every_start(const fewest_table *table, uint32_t positions) {
    assert_number(table_position_count(table), positions);
    for (uint32_t rank = 0; rank < positions; rank++) {
        uint8_t start[BOARD_MAX_CELLS];
        table_unrank(table, rank, start);
        int least = rules_is_goal(table_rules(table), start) ? 0 : FEWEST_UNREACHABLE;
        for (int move = 0; move < fewest_table_move_count(table); move++) {
            uint8_t next[BOARD_MAX_CELLS];
            memcpy(next, start, sizeof next);
            const int left = fewest_table_apply(table, next, move) == 0
                                 ? fewest_table_distance(table, next, NULL)
                                 : FEWEST_UNREACHABLE;
            const int sum = left + fewest_table_move_cost(table, move);
            least = left >= 0 && (least < 0 || sum < least) ? sum : least;
        }
        assert_number(fewest_table_distance(table, start, NULL), least);
        int moves[32];
        const int count =
            fewest_table_solve(table, start, NULL, moves, (size_t)fewest_table_max_moves(table));
        for (int step = 0; step < count; step++) {
            assert_number(fewest_table_apply(table, start, moves[step]), 0);
        }
        assert_true(least < 0 || rules_is_goal(table_rules(table), start));
    }
}

TEST(a_stored_table_with_costs_is_read) {
    const fewest_table *const table = open_stored("costs");
    check_every_start(table, 72);
    uint8_t start[9];
    assert_number(fewest_table_parse(table, "@../.$./...", start), 0);
    expect_solution(table, start, NULL, 6, "a3-b3 b3-b2-b1 b2-a2 a2-a1 a1-b1-c1");
    int moves[4];
    assert_number(fewest_table_solve(table, start, NULL, moves, COUNT(moves)), FEWEST_NO_ROOM);
    assert_number(fewest_table_move_cost(table, fewest_table_move_count(table)), FEWEST_INVALID);
    assert_number(fewest_table_start(table, start), FEWEST_INVALID);
}

TEST(stored_rules_with_costs_give_no_distances) {
    const fewest_table *const table = open_stored("rules-only");
    uint8_t start[9];
    assert_number(fewest_table_parse(table, "@../.$./...", start), 0);
    assert_number(fewest_table_hint(table, start, NULL, &(int){0}), FEWEST_INVALID);
    assert_number(fewest_table_max_moves(table), 0);
    assert_number(fewest_table_move_cost(table, 0), 0);
    assert_number(fewest_table_move_cost(table, fewest_table_move_count(table) - 1), 3);
}

TEST(a_stored_table_with_pieces_that_are_alike_is_read) {
    const fewest_table *const table = open_stored("slides-alike");
    check_every_start(table, 504);
    uint8_t start[12];
    assert_number(fewest_table_parse(table, "AC../AB../DD..", start), 0);
    expect_solution(table, start, NULL, 3, "B-c1 C-d1 A-d3");
    assert_number(fewest_table_parse(table, "AB../AB../DD..", start), FEWEST_INVALID);
}

TEST(a_stored_table_of_all_pairs_with_slides_is_read) {
    const fewest_table *const table = open_stored("slides-all-pairs");
    uint8_t start[8];
    uint8_t goal[8];
    assert_number(fewest_table_parse(table, "AB./../...", start), 0);
    assert_number(fewest_table_parse(table, ".../../.AB", goal), 0);
    expect_solution(table, start, goal, 3, "A-b1 B-right B-down");
    assert_number(fewest_table_goal_at(table, 0), -1);
}

TEST(a_stored_level_has_its_start_and_its_picture) {
    const fewest_table *const table = open_stored("level");
    check_every_start(table, 94);
    uint8_t start[BOARD_MAX_CELLS];
    assert_number(fewest_table_start(table, start), 0);
    expect_solution(table, start, NULL, 6, "B-right A-up B-left B-down A-down A-right");
    text_buffer picture = {0};
    for (int y = 0; y < fewest_table_height(table); y++) {
        for (int x = 0; x < fewest_table_width(table); x++) {
            const int cell = fewest_table_cell_at(table, x, y);
            const int wanted = fewest_table_goal_at(table, cell);
            const char *const content = cell < 0 ? "#" : &".AB"[start[cell]];
            text_add(&picture, "%.1s", wanted >= 0 ? "*" : content);
        }
        text_add(&picture, "/");
    }
    assert_string_equal(picture.bytes, "######/#....#/###.##/#.#B*#/#..A##/######/");
    text_free(&picture);
}

TEST(a_stored_level_whose_goal_nothing_matches_has_no_way) {
    const fewest_table *const table = open_stored("level-without-a-way");
    check_every_start(table, 4);
    assert_number(table_row_size(table), 0);
}

TEST(a_table_is_of_version_1_unless_it_needs_more) {
    static const char board[] = "board 3x1\nsymbols . A\npositions from A..\ngoal ..A\n";
    static const struct {
        const char *move;
        uint8_t version;
    } cases[] = {{"slide A over . fully", 1},
                 {"(1,2,3) cost 1", 1},
                 {"(1,2,3) cost 2", 2},
                 {"slide A over . freely", 2}};
    for (size_t i = 0; i < COUNT(cases); i++) {
        text_buffer text = {0};
        text_add(&text, "%smove %s\n", board, cases[i].move);
        (void)make_table(text.bytes, (table_options){0});
        assert_number(last_table.bytes[8], cases[i].version);
        text_free(&text);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_stored_table_with_costs_is_read),
        cmocka_unit_test(stored_rules_with_costs_give_no_distances),
        cmocka_unit_test(a_stored_table_with_pieces_that_are_alike_is_read),
        cmocka_unit_test(a_stored_table_of_all_pairs_with_slides_is_read),
        cmocka_unit_test(a_stored_level_has_its_start_and_its_picture),
        cmocka_unit_test(a_stored_level_whose_goal_nothing_matches_has_no_way),
        cmocka_unit_test(a_table_is_of_version_1_unless_it_needs_more)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
