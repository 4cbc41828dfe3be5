/* What the engine decides for every front end, seen through the command. */
#include "support/shell.h"

#include <sys/resource.h>

#define DEFINE(text) "printf '%s' '" text "' >\"$SCRATCH/a.puzzle\"; fewest \"$SCRATCH/a.puzzle\" "

TEST(live_search_refuses_a_piece_of_another_shape) {
    const char *const script = "fewest \"$PUZZLES/rush-hour.puzzle\" --live";
    /* B stands upright, is longer, is torn, and wraps round the edge. */
    const char *const others[] = {"oooooo/oooBoo/AAoBoo/oooooo/oooooo/oooooo\n",
                                  "BBBooo/oooooo/AAoooo/oooooo/oooooo/oooooo\n",
                                  "BoBooo/oooooo/AAoooo/oooooo/oooooo/oooooo\n",
                                  "oooooB/Booooo/AAoooo/oooooo/oooooo/oooooo\n"};
    for (size_t i = 0; i < COUNT(others); i++) {
        expect_refusal(others[i], script, "", "the piece 'B' has another shape");
    }
    /* L must make way, and other cars and the wall are gone. */
    expect_output("ooooBB/oooLoo/AAoLoo/oooooo/oooooo/oooooo\n", script, "2\n");
}

#define SLIDING "board 4x1\nsymbols . A\npositions from AA..\ngoal ???A\nmove slide A over .\n"

TEST(live_search_refuses_a_goal_with_a_piece_of_another_shape) {
    expect_refusal("AA..\n", DEFINE(SLIDING) "--live --to .A.A", "", "another shape");
    expect_output("AA..\n", DEFINE(SLIDING) "--live --to .AA.", "1\n");
    expect_output("AA..\n", DEFINE(SLIDING) "--live --to '.?A?'", "1\n");
}

TEST(a_piece_that_another_move_reshapes_may_have_any_shape) {
    expect_refusal(".AAA\n", DEFINE(SLIDING) "--live", "", "another shape");
    expect_output(".AAA\n", DEFINE(SLIDING "move grow = d1: . -> A\n") "--live", "0\n");
}

#define ICE "board 4x1\npositions from AA..\ngoal ???A\nmove slide A over . fully\n"

TEST(a_piece_that_goes_fully_keeps_its_shape) {
    expect_refusal("A.A.\n", DEFINE(ICE "symbols . A B\n") "--live", "", "another shape");
    expect_refusal("A.A.\n", DEFINE(ICE "symbols . A\n") "--live", "", "another shape");
    expect_output(".AA.\nAA.B\n", DEFINE(ICE "symbols . A B\n") "--live", "1\n-1\n");
}

TEST(a_symbol_that_no_slide_moves_has_no_shape) {
    expect_output("AA.\n",
                  DEFINE("board 3x1\nsymbols . A\npositions from A..\ngoal ??A\n"
                         "move a1 b1: A . -> . A anywhere\n") "--live",
                  "1\n");
    expect_output(".AA\n",
                  DEFINE("board 3x1\nsymbols . A\npositions from A.A\ngoal AA.\n"
                         "move A-left = a1 b1: . A -> A . anywhere\n") "--live",
                  "2\n");
}

/* Every order of the 20 steps is a solution, and each of the 2^20 positions lies on one. */
TEST(solutions_through_a_million_positions_are_counted_in_100_mb) {
    if (SANITIZED) {
        skip();
    }
    shell("11111/11111/11111/11111\n", "%s",
          DEFINE("board 5x4\nsymbols 0 1\ngoal 00000/00000/00000/00000\n"
                 "move step a1 anywhere\n") "--count-solutions");
    expect_outcome(0, "20 2432902008176640000\n");
    struct rusage usage;
    assert_int_equal(getrusage(RUSAGE_CHILDREN, &usage), 0);
    assert_true(usage.ru_maxrss < 100000000 / 1024);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(solutions_through_a_million_positions_are_counted_in_100_mb),
        cmocka_unit_test(live_search_refuses_a_piece_of_another_shape),
        cmocka_unit_test(live_search_refuses_a_goal_with_a_piece_of_another_shape),
        cmocka_unit_test(a_piece_that_another_move_reshapes_may_have_any_shape),
        cmocka_unit_test(a_piece_that_goes_fully_keeps_its_shape),
        cmocka_unit_test(a_symbol_that_no_slide_moves_has_no_shape),
    };
    return cmocka_run_group_tests(tests, shell_open, shell_close);
}
