/* The tools on pattern tables, held against a whole table of the same puzzle. */
#include "support/shell.h"

#define IN "cd $SCRATCH; "

/* Makes whole.table and patterns.table for the 8-puzzle, and `cases`, of which two are unsolvable.
 */
static int set_up(void **state) {
    return shell_open(state) ||
           shell("",
                 IN "for kind in whole patterns; do fewest-gen \"$PUZZLES/eight.puzzle\" --$kind "
                    "--to 123/456/780 --table $kind.table || exit; done;"
                    "fewest pick whole.table --distance -1..31 --cases 66 >cases")
               ->status;
}

TEST(pattern_tables_print_what_a_whole_table_prints) {
    expect_output("",
                  IN "for option in -- --moves --show; do "
                     "fewest whole.table $option cases >expected;"
                     "fewest patterns.table $option cases | cmp - expected; done;"
                     "fewest whole.table --moves cases | fewest check patterns.table cases -",
                  "# 66 cases, every answer right\n");
}

TEST(a_case_past_the_limit_on_nodes_gets_a_question_mark) {
    static const char cases[] = "123/456/708\n867/254/301\n213/456/780\n";
    expect_refusal(cases, IN "fewest patterns.table --max-nodes 9 --moves", "1 r\n?\n-1\n",
                   "<stdin>:2:1: the search gave up");
    expect_refusal("867/254/301\n", IN "fewest patterns.table --max-nodes 9 --json",
                   "{\"puzzle\":\"patterns\",\"start\":\"867/254/301\",\"distance\":null}\n",
                   "the distance is at least");
    expect_refusal(cases,
                   IN "printf '1\\n31\\n5\\n' >answers; "
                      "fewest check patterns.table --max-nodes 9 - answers",
                   "# case 3 (answer on line 3): wrong distance '5'; expected -1\n213\n456\n780\n"
                   "# 3 cases, 1 not judged, 1 fault in total\n",
                   "gave up");
    expect_output(cases, IN "fewest whole.table --max-nodes 9", "1\n31\n-1\n");
}

TEST(what_needs_a_whole_table_says_so) {
    static const char *const uses[] = {"stats patterns.table", "pick patterns.table --distance 3",
                                       "pick patterns.table --cases all", "patterns.table --all",
                                       "patterns.table --count-solutions"};
    for (size_t i = 0; i < COUNT(uses); i++) {
        expect_said(&shell("", IN "fewest %s", uses[i])->err, "needs a whole table");
        expect_outcome(2, "");
        expect_said(&shell("", IN "fewest %s", uses[i])->err, "try --whole");
    }
    expect_said(&shell("", "fewest stats \"$PUZZLES/eight.puzzle\" --patterns")->err,
                "try --whole, with the NAME.puzzle and without --patterns");
    const outcome *ran = shell("", "fewest stats \"$PUZZLES/large/pancakes20.puzzle\"");
    expect_said(&ran->err, "needs a whole table");
    expect_not_said(&ran->err, "--whole");
}

/* The mean distance of all solvable positions is 21.97, and its deviation 3.4. */
TEST(picks_are_solvable_even_and_seeded) {
    expect_output(
        "",
        IN
        "fewest pick patterns.table --cases 4000 | fewest whole.table |"
        "awk '{ sum += $1; bad += $1 < 0 } END { print NR, bad, (sum / NR - 21.97) ^ 2 < 0.05 }';"
        "for seed in 1 1 2; do fewest pick patterns.table --seed $seed | cksum; done | uniq | wc "
        "-l | xargs",
        "4000 0 1\n2\n");
}

TEST(verify_holds_pattern_tables_against_their_rules_and_against_search) {
    expect_said(&shell("", IN "fewest verify patterns.table")->out,
                "entries are consistent, and 60 near cases agree with search");
    expect_outcome(0, NULL);
}

TEST(a_long_search_shows_its_bound_on_a_terminal) {
    expect_said(&shell("", IN
                       "echo 0 12 9 13 15 11 10 14 3 7 2 5 4 8 6 1 >far; \"$TERMINAL\" 80 fewest "
                       "\"$PUZZLES/large/fifteen.puzzle\" --max-size 1 --max-nodes 1500000 far")
                     ->out,
                " \rfewest: far:1:1: the search gave up");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pattern_tables_print_what_a_whole_table_prints),
        cmocka_unit_test(a_case_past_the_limit_on_nodes_gets_a_question_mark),
        cmocka_unit_test(what_needs_a_whole_table_says_so),
        cmocka_unit_test(picks_are_solvable_even_and_seeded),
        cmocka_unit_test(verify_holds_pattern_tables_against_their_rules_and_against_search),
        cmocka_unit_test(a_long_search_shows_its_bound_on_a_terminal),
    };
    return cmocka_run_group_tests(tests, set_up, shell_close);
}
