#include "support/shell.h"

#include <stdlib.h>

/* The number that a pipeline makes of the picked cases, a JSON line each. */
static long measure(const char *puzzle, const char *options, const char *pipeline) {
    const outcome *ran =
        shell("", "fewest pick %s %s | fewest %s --json | %s", puzzle, options, puzzle, pipeline);
    expect_outcome(0, NULL);
    assert_number(ran->err.size, 0);
    return strtol(ran->out.bytes, NULL, 10);
}

#define DISTINCT "sort -u | wc -l"
#define DISTANCES "sed 's/.*://; s/}//' | "

TEST(every_distance_that_exists_can_be_picked_and_no_other) {
    static const struct {
        const char *puzzle, *options;
        int nearest, farthest;
    } runs[] = {{"knights3x3", "", -1, 16},
                {"knights3x3", "--white 4 --black 3", -1, 28},
                {"knights3x3", "--white 0 --black 0", 0, 0},
                {"ballbox", "", -1, 22},
                {"ballbox", "--black 9", 0, 22},
                {"ballbox", "--black 15", 0, 20},
                {"knightpath", "--board 1", 0, 0},
                {"knightpath", "--board 3", -1, 4},
                {"knightpath", "--board 4", 0, 5},
                {"knightpath", "--board 2x21", -1, 10},
                {"knightpath", "--board 40x3", 0, 21},
                {"knightpath", "--board 20", 0, 14}};
    for (size_t i = 0; i < COUNT(runs); i++) {
        text_buffer expected = {0};
        for (int distance = runs[i].nearest; distance <= runs[i].farthest; distance++) {
            text_add(&expected, "%d\n%d\n%d\n", distance, distance, distance);
        }
        (void)shell("",
                    "for d in $(seq %d %d); do fewest pick %s %s --distance $d --cases 3 |"
                    "fewest %s --live; done",
                    runs[i].nearest, runs[i].farthest, runs[i].puzzle, runs[i].options,
                    runs[i].puzzle);
        expect_outcome(0, expected.bytes);
        text_free(&expected);
        for (int beyond = 0; beyond <= (runs[i].nearest == 0); beyond++) {
            expect_said(&shell("", "fewest pick %s %s --distance %d", runs[i].puzzle,
                               runs[i].options, beyond == 0 ? runs[i].farthest + 1 : -1)
                             ->err,
                        "no pair is at distance");
            expect_outcome(2, "");
        }
    }
}

TEST(all_cases_come_once_and_nearest_first) {
    static const struct {
        const char *puzzle, *options;
        long pairs;
    } runs[] = {{"knights3x3", "--cases all", 154448},
                {"knights3x3", "--cases all --white 1 --black 1 --distance -1", 72 * 72 - 3264},
                {"ballbox", "--cases all --distance 22", 1358},
                {"ballbox", "--cases all --black 2", 153L * 153},
                {"knightpath", "--cases all --board 13x17", 221L * 221},
                {"knightpath", "--cases all --board 3", 65},
                {"knightpath", "--cases all --board 30x1 --distance -1", 30L * 29}};
    for (size_t i = 0; i < COUNT(runs); i++) {
        assert_number(measure(runs[i].puzzle, runs[i].options, DISTINCT), runs[i].pairs);
        assert_number(measure(runs[i].puzzle, runs[i].options,
                              DISTANCES "awk 'NR > 1 && $1 < last { exit 1 } { last = $1 }"
                                        "END { print NR }'"),
                      runs[i].pairs);
    }
}

TEST(cases_repeat_only_when_no_others_are_left) {
    assert_number(measure("ballbox", "--distance 22 --cases 1358", DISTINCT), 1358);
    assert_number(measure("ballbox", "--black 1 --cases 324", DISTINCT), 324);
    assert_number(measure("ballbox", "--black 1 --distance 0..12 --cases 324", DISTINCT), 324);
    assert_number(measure("knights3x3", "--distance 15..16 --cases 7336", DISTINCT), 7336);
    assert_number(measure("knightpath", "--board 12 --cases 20736", DISTINCT), 20736);
    assert_number(measure("knightpath", "--board 2 --cases 50", DISTINCT), 4);
    assert_number(measure("knightpath", "--board 2 --cases 50", "wc -l"), 50);
}

TEST(cases_are_solvable_unless_asked_otherwise) {
    static const char *const runs[][2] = {{"knights3x3", "--cases 300"},
                                          {"ballbox", "--cases 300"},
                                          {"knightpath", "--cases 300 --board 3"},
                                          {"knightpath", "--cases 300 --board 2x1000000000000"},
                                          {"knightpath", "--cases 300 --board 1000000000000x1"}};
    for (size_t i = 0; i < COUNT(runs); i++) {
        assert_number(measure(runs[i][0], runs[i][1], "grep -c ':[0-9]*}'"), 300);
    }
    expect_output("",
                  "fewest pick knightpath --board open --cases 99 |"
                  "fewest knightpath --board open | grep -c '^[0-9]'",
                  "99\n");
}

TEST(a_range_is_covered_evenly) {
    expect_output("",
                  "fewest pick ballbox --distance 3..6 --cases 20 | fewest ballbox | sort |"
                  "uniq -c | xargs",
                  "5 3 5 4 5 5 5 6\n");
    expect_output("",
                  "fewest pick knights3x3 --distance 0..16 --cases 5 | fewest knights3x3 | xargs",
                  "0 4 8 12 16\n");
}

TEST(ball_box_cases_spread_over_the_colourings) {
    assert_number(measure("ballbox", "--cases 19", "cut -d, -f2 | tr -dc 'b\\n' | " DISTINCT), 19);
    assert_number(
        measure("ballbox", "--cases 9 --distance 22", "cut -d, -f2 | tr -dc 'b\\n' | " DISTINCT),
        9);
}

TEST(knightpath_cases_catch_a_program_that_ignores_the_edges) {
    static const char *const orders[] = {"--cases 100 --distance 0..14", "--cases 10",
                                         "--cases 100"};
    for (int seed = 0; seed < 60; seed++) {
        const outcome *ran =
            shell("",
                  "cd $SCRATCH; fewest pick knightpath --board 20 %s --seed %d >cases;"
                  "cut -d ' ' -f 2- cases | fewest knightpath --board open |"
                  "fewest check knightpath cases -",
                  orders[seed % 3], seed);
        expect_outcome(1, NULL);
        expect_said(&ran->out, "wrong distance");
        expect_not_said(&ran->out, "missing answer");
    }
    expect_output(
        "",
        "fewest pick knightpath --board 1000 --cases 100 | awk '"
        "($2 - $4)^2 <= 9 && ($3 - $5)^2 <= 9 && / (1|1000)( |$)/ { n++ } END { print n }'",
        "50\n");
}

TEST(lone_cases_vary_with_the_seed) {
    expect_output(
        "",
        "for seed in $(seq 40); do fewest pick knightpath --board 1000 --seed $seed; done |"
        "fewest knightpath | awk '$1 > 9 { far++ } END { print (far >= 10 && far <= 30) }'",
        "1\n");
    expect_output(
        "",
        "for seed in $(seq 40); do fewest pick ballbox --seed $seed | tr -d ' \\n'; echo; done |"
        "grep b | grep -c w",
        "40\n");
}

/* The cross-compiled builds are held to the same bytes. */
TEST(a_seed_always_gives_the_same_cases) {
    expect_output("", "sh ../command/picks.sh fewest | cmp - ../command/picks.out", "");
    expect_output(
        "", "for seed in 0 1 2; do fewest pick ballbox --seed $seed | cksum; done | " DISTINCT,
        "3\n");
}

/* The share of each distance is within five standard deviations of that among all pairs. */
TEST(uniform_picks_have_the_histogram_of_all_pairs) {
    static const char *const runs[][3] = {
        {"ballbox", "", "fewest stats ballbox | awk '/#/ { print $1, $2 }'"},
        {"knightpath", "--board 12x9",
         "fewest pick knightpath --board 12x9 --cases all | fewest knightpath | uniq -c | awk '{ "
         "print $2, $1 }'"}};
    for (size_t i = 0; i < COUNT(runs); i++) {
        (void)shell(
            "",
            "cd $SCRATCH; %s >all; fewest pick %s %s --uniform --cases 8000 | fewest %s >drawn;"
            "awk 'NR == FNR { pairs[$1] = $2; total += $2; next } { seen[$1]++ } END {"
            " for (d in pairs) { mean = pairs[d] / total * FNR; far += (seen[d] - mean)^2 > 25 * "
            "mean + 4 }"
            " print FNR, (total > 0), far }' all drawn",
            runs[i][2], runs[i][0], runs[i][1], runs[i][0]);
        expect_outcome(0, "8000 1 0\n");
    }
}

TEST(with_one_end_given_only_the_other_is_picked) {
    expect_output(
        "",
        "set -- ballbox --from bwwwwww/wwww/wwwwwww; fewest pick $* --distance 7 --cases 2 |"
        "fewest $* | xargs; fewest stats $* --json | cut -d, -f 1,2",
        "7 7\n{\"pairs\":262144,\"solvable\":18\n");
    expect_output(
        "", "set -- knights3x3 --to W../.../...; fewest pick $* --cases all | fewest $* | xargs",
        "0 1 1 2 2 3 3 4\n");
}

TEST(a_uniform_pick_on_a_board_with_no_move_stands_still) {
    expect_output(
        "",
        "fewest pick knightpath --board 1000000000000x1 --uniform --cases 2 | fewest knightpath",
        "0\n0\n");
}

/* One table of each layout with a symmetry. The checksums are of what release 1.1 writes. */
TEST(rare_pairs_come_in_the_order_that_trying_gives) {
    static const char *const puzzles[][2] = {
        {"board 3x2\nsymbols 0 1 2 3 4 5\npositions from 123/450\nmove slide 1 2 3 4 5 over 0\n",
         "2383540316 187916\n"},
        {"board 6x1\nsymbols 1 2 3 4 5 6\npositions like 123456\nmove (a1 b1 c1)\nmove (c1 d1 e1 "
         "f1)\n",
         "1801001058 291836\n"},
        {"board 3x2\nsymbols a b c\nmove step a1 b1 anywhere turned\nmove step a1\n",
         "1422386486 4359524\n"},
        {"board 3x3\nsymbols a b c d e\npositions from abc/ade/bce\nmove (a1 a2 a3) (b1 b2 b3) (c1 "
         "c2 c3)\nmove (a1 a2) (b1 b2) (c1 c2)\nmove (a1 b1 c1)\n",
         "1738654398 286568\n"}};
    for (size_t i = 0; i < COUNT(puzzles); i++) {
        expect_output(
            puzzles[i][0],
            "cd $SCRATCH; cat >rare.puzzle; far=$(fewest stats rare.puzzle --json 2>/dev/null | "
            "sed 's/.*diameter.:\\([0-9]*\\).*/\\1/');"
            "for range in 0..3 $far; do for cases in all 3000; do "
            "fewest pick rare.puzzle --distance $range --cases $cases --seed 5; done; done | cksum",
            puzzles[i][1]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_distance_that_exists_can_be_picked_and_no_other),
        cmocka_unit_test(all_cases_come_once_and_nearest_first),
        cmocka_unit_test(cases_repeat_only_when_no_others_are_left),
        cmocka_unit_test(cases_are_solvable_unless_asked_otherwise),
        cmocka_unit_test(a_range_is_covered_evenly),
        cmocka_unit_test(ball_box_cases_spread_over_the_colourings),
        cmocka_unit_test(knightpath_cases_catch_a_program_that_ignores_the_edges),
        cmocka_unit_test(lone_cases_vary_with_the_seed),
        cmocka_unit_test(a_seed_always_gives_the_same_cases),
        cmocka_unit_test(uniform_picks_have_the_histogram_of_all_pairs),
        cmocka_unit_test(with_one_end_given_only_the_other_is_picked),
        cmocka_unit_test(a_uniform_pick_on_a_board_with_no_move_stands_still),
        cmocka_unit_test(rare_pairs_come_in_the_order_that_trying_gives),
    };
    return cmocka_run_group_tests(tests, shell_open, shell_close);
}
