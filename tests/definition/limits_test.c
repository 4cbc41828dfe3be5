/* A definition at a limit is read, and one past it is refused with that limit. */
#include "reading.h"

static text_buffer text;

static int clear(void **state) {
    (void)state;
    text_free(&text);
    return 0;
}

static void add_symbols(int count) {
    text_add(&text, "symbols");
    for (int symbol = 0; symbol < count; symbol++) {
        text_add(&text, " %d", symbol);
    }
}

TEST(a_definition_has_at_most_a_mebibyte) {
    text_add(&text, "board 1x1\nsymbols a b\nmove step a1\n");
    text_add(&text, "#%*s", (int)(DEFINITION_LIMIT - text.size - 1), "");
    expect_right(text.bytes);
    text_add(&text, "\n");
    expect_mistake(text.bytes, 1, 1, "1 MiB");
}

TEST(a_board_has_sides_of_26_and_256_cells) {
    expect_right("board 26x9\nsymbols a b\nmove (a1 z9)");
    expect_right("board 16x16\nsymbols a b\nmove (a16 p1)");
    expect_mistake("board 27x1", 1, 7, "26x26, and 256 cells");
    expect_mistake("board 1x27", 1, 7, "26x26");
    expect_mistake("board 13x20", 1, 7, "256 cells");
    expect_mistake("board 4294967297x18446744073709551617", 1, 7, "26x26");
    expect_mistake("board o-------------------------o", 1, 7, "26x26");
    expect_mistake("board o/o/o/o/o/o/o/o/o/o/o/o/o/o/o/o/o/o/o/o/o/o/o/o/o/o/o", 1, 59, "26x26");
    text_add(&text, "symbols a b\nmove step a1\nboard\n");
    for (int row = 0; row < 16; row++) {
        text_add(&text, " oooooooooooooooo\n");
    }
    expect_right(text.bytes);
    text_add(&text, " o");
    expect_mistake(text.bytes, 20, 2, "256 cells");
}

TEST(there_are_at_most_64_symbols) {
    text_add(&text, "board 2x1\ngoal 63 ?\nmove step a1 repeated\nmove b1: ?x=0|63 -> 63\n");
    add_symbols(64);
    expect_right(text.bytes);
    text_add(&text, "\n more");
    expect_mistake(text.bytes, 6, 2, "limit of 64");
}

TEST(there_are_at_most_65536_moves) {
    text_add(&text, "board 16x16\nsymbols a b\n");
    for (int statement = 0; statement < 256; statement++) {
        text_add(&text, "move a1: a -> a anywhere\n");
    }
    definition puzzle = read_right(text.bytes);
    assert_int_equal(rules_move_count(puzzle.rules), 65536);
    definition_free(&puzzle);
    text_add(&text, "move step a1");
    expect_mistake(text.bytes, 259, 1, "65536");
}

TEST(a_permutation_of_enormous_order_cannot_be_repeated) {
    static const int lengths[] = {2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41};
    text_add(&text, "board 16x16\nsymbols a b\nmove R =");
    int cell = 0;
    for (size_t i = 0; i < COUNT(lengths); i++) {
        text_add(&text, " (");
        for (int left = lengths[i]; left > 0; left--, cell++) {
            text_add(&text, " %c%d", 'a' + cell % 16, 1 + cell / 16);
        }
        text_add(&text, ")");
    }
    text_add(&text, " both-ways");
    expect_right(text.bytes);
    text_add(&text, " repeated");
    expect_mistake(text.bytes, 3, 1, "65536");
}

TEST(thousands_of_moves_may_share_a_name) {
    text_add(&text, "board 3x1\n");
    add_symbols(20);
    for (int key = 0; key < 8000; key++) {
        text_add(&text, "\nmove m = a1 b1 c1: %d %d %d -> 0 0 0", key / 400, key / 20 % 20,
                 key % 20);
    }
    expect_right(text.bytes);
}

TEST(thousands_of_avoids_leave_the_one_position_that_they_miss) {
    enum { CELLS = 11, MISSED = 1234 };
    text_add(&text, "board 11x1\nsymbols 0 1\nmove step a1\ngoal ???????????");
    for (int code = 0; code < 1 << CELLS; code++) {
        const int avoided = (code + MISSED + 1) % (1 << CELLS);
        if (avoided == MISSED) {
            expect_right(text.bytes);
        }
        text_add(&text, "\navoid ");
        for (int cell = 0; cell < CELLS; cell++) {
            text_add(&text, "%d", avoided >> cell & 1);
        }
    }
    expect_mistake(text.bytes, 1, 1, "every position");
}

/* Where a1 holds 1, twelve cells must differ, with eleven symbols: backtracking cannot see it. */
static void add_pigeonholes(const char *statements) {
    enum { CELLS = 12 };
    text_add(&text, "board 13x1\n%s\n", statements);
    add_symbols(CELLS - 1);
    for (int i = 0; i < CELLS * CELLS * (CELLS - 1); i++) {
        const int one = i % CELLS;
        const int other = i / CELLS % CELLS;
        for (int cell = 0; one < other && cell < CELLS; cell++) {
            text_add(&text, "%s", cell == 0 ? "\navoid 1" : "");
            text_add(&text, cell == one || cell == other ? " %d" : " ?", i / CELLS / CELLS);
        }
    }
}

TEST(a_goal_that_stays_in_doubt_gets_a_warning) {
    add_pigeonholes("goal 1 ? ? ? ? ? ? ? ? ? ? ? ?\nmove step a1");
    definition puzzle = read_right(text.bytes);
    expect_message(&puzzle.warning, 2, 1, "takes too long");
    definition_free(&puzzle);
}

TEST(a_name_that_stays_in_doubt_gets_a_warning) {
    add_pigeonholes("move m = a1: 1 -> 0\nmove m = a1: 1 -> 2");
    definition puzzle = read_right(text.bytes);
    expect_message(&puzzle.warning, 3, 1, "too long to check that the moves named 'm'");
    definition_free(&puzzle);
}

TEST(a_move_that_may_still_leave_the_arrangements_is_refused) {
    add_pigeonholes("move a1: 1 -> 0\npositions like 0 1 2 3 4 5 6 7 8 9 10 10 1");
    expect_mistake(text.bytes, 2, 1, "takes too long");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(a_definition_has_at_most_a_mebibyte, clear),
        cmocka_unit_test_teardown(a_board_has_sides_of_26_and_256_cells, clear),
        cmocka_unit_test_teardown(there_are_at_most_64_symbols, clear),
        cmocka_unit_test_teardown(there_are_at_most_65536_moves, clear),
        cmocka_unit_test_teardown(a_permutation_of_enormous_order_cannot_be_repeated, clear),
        cmocka_unit_test_teardown(thousands_of_moves_may_share_a_name, clear),
        cmocka_unit_test_teardown(thousands_of_avoids_leave_the_one_position_that_they_miss, clear),
        cmocka_unit_test_teardown(a_goal_that_stays_in_doubt_gets_a_warning, clear),
        cmocka_unit_test_teardown(a_name_that_stays_in_doubt_gets_a_warning, clear),
        cmocka_unit_test_teardown(a_move_that_may_still_leave_the_arrangements_is_refused, clear),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
