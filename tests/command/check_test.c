#include "support/shell.h"

static const outcome *check(const char *cases, const char *answers) {
    return shell(answers, "printf '%s' >$SCRATCH/cases; fewest check knightpath $SCRATCH/cases -",
                 cases);
}

TEST(our_own_answers_pass_with_and_without_moves) {
    expect_output("",
                  "for puzzle in knights3x3 ballbox knightpath; do for moves in '' --moves; do"
                  " fewest $puzzle $moves $puzzle-random.txt >$SCRATCH/answers &&"
                  " fewest check $puzzle --live - $SCRATCH/answers <$puzzle-random.txt || exit;"
                  "done; done | grep -c 'every answer right'",
                  "6\n");
}

TEST(any_shortest_solution_passes_in_any_spelling) {
    (void)check("a1 d4\\na1 d4\\n3 1 1 2 2\\n", "\xEF\xBB\xBF"
                                                "2 C2 d4\r\n\r\n 2\t(2,3), (4, 4)\r\n−1");
    expect_outcome(0, "# 3 cases, every answer right\n");
    expect_output("4 c3-b1 b3-c1 a3-c2 a2-c3\n-1\n",
                  "fewest check knights3x3 knights3x3-sample.txt -",
                  "# 2 cases, every answer right\n");
}

TEST(each_kind_of_fault_is_named) {
    static const char *const answers[][2] = {
        {"3\n", "case 1 (answer on line 1): wrong distance '3'; expected 2"},
        {"-2\n", "wrong distance"},
        {"18446744073709551618\n", "wrong distance"},
        {"2 b2 d4\n", "illegal move: move 1, 'b2'"},
        {"2 b3 d5\n", "illegal move: move 2, 'd5', is no move from b3"},
        {"2 b3 c5\n", "they end at c5"},
        {"2 b3\n", "they end at b3"},
        {"4 b3 a1 b3 d4\n", "wrong distance"},
        {"2 b3 a1 b3 d4\n", "they take 4 to the goal, but the fewest is 2"},
        {"\033[1m2\n", "control character"},
        {"2 2 3 4 4\n", "expected one of b3 c2"},
        {"two\n", "unreadable answer 'two'"},
        {"2.5\n", "unreadable answer"},
        {"", "case 1: missing answer"},
        {"2\n\n2\n", "case 2 (answer on line 3): extra answer"}};
    for (size_t i = 0; i < COUNT(answers); i++) {
        expect_said(&check("a1 d4\\n", answers[i][0])->out, answers[i][1]);
        expect_outcome(1, NULL);
    }
    expect_said(&shell("2 L R\n", "fewest check ballbox ballbox-sample.txt -")->out,
                "not at the goal");
    expect_said(&shell("2 R L L R R R R R R R\n", "fewest check ballbox ballbox-sample.txt -")->out,
                "they take 10");
    expect_said(&shell("4 a3-c2 c2-a3 a3-c2 b3-c1 c3-b1 a2-c3\n-1\n",
                       "fewest check knights3x3 knights3x3-sample.txt -")
                     ->out,
                "they take 6");
    expect_said(&shell("4 a3-b2\n-1\n", "fewest check knights3x3 knights3x3-sample.txt -")->out,
                "illegal move");
}

TEST(ten_faults_are_reported_and_all_are_counted) {
    expect_output("", "fewest check ballbox ballbox-random.txt - | grep -c '^# case'", "10\n");
    expect_output("", "fewest check ballbox ballbox-random.txt - | tail -n 1",
                  "# 190 cases, 190 faults in total\n");
}

TEST(the_report_is_the_first_failing_case_as_input) {
    expect_output("4\n0\n", "fewest check knights3x3 knights3x3-sample.txt - | grep -v '^#'",
                  "1\n..B ..B\nW.B ..B\nW.. WW.\n");
    expect_output("4\n0\n", "fewest check knights3x3 knights3x3-sample.txt - | fewest knights3x3",
                  "-1\n");
    expect_output("", "fewest check ballbox ballbox-sample.txt - | fewest ballbox --moves",
                  "2 L L\n");
    expect_output("",
                  "set -- knightpath $(cat knightpath-counted-from-zero.args);"
                  "fewest check $* knightpath-counted-from-zero.txt - | fewest $*",
                  "7\n");
}

TEST(bad_cases_are_not_a_wrong_answer) {
    expect_said(&check("a1 d4\\na1 j9\\n", "2\n2\n")->err, ":2:4: ");
    expect_outcome(2, "");
}

TEST(solutions_pass_as_people_publish_them) {
    static const char *const paths[] = {"3 b1 d2 f3 e5",
                                        "3 d2 -> f3 -> e5",
                                        "B1 D2 F3 E5",
                                        "d2→f3→e5",
                                        "3 ['b1', 'd2', 'f3', 'e5']",
                                        "b1-d2-f3-e5",
                                        "3 (2,1)->(4,2)->(6,3)->(5,5)",
                                        "3 {4, 2},{6, 3},{5, 5}"};
    for (size_t i = 0; i < COUNT(paths); i++) {
        (void)check("b1 e5\\n", paths[i]);
        expect_outcome(0, NULL);
    }
    static const char *const wrong[] = {"b1 b1 d2 f3 e5", "b1 d2 f3", "b1 d2 b1 d2 f3 e5", "b1",
                                        "4 b1 d2 f3 e5"};
    for (size_t i = 0; i < COUNT(wrong); i++) {
        (void)check("b1 e5\\n", wrong[i]);
        expect_outcome(1, NULL);
    }
    expect_output("",
                  "for answer in '2 LL' '2, l,l' '2[L,L]' '2 [L -> L]' \"2 L' L'\" '2 LLL' LL; do"
                  " echo \"$answer\" | fewest check ballbox ballbox-sample.txt - >/dev/null; echo "
                  "$?; done | xargs",
                  "0 0 0 0 1 1 0\n");
}

TEST(with_moves_an_answer_needs_them) {
    expect_said(&shell("2\n", "fewest check ballbox --moves ballbox-sample.txt -")->out,
                "no moves");
    expect_outcome(1, NULL);
    expect_output("4 c3-b1 b3-c1 a3-c2 a2-c3\n-1\n",
                  "fewest check knights3x3 --moves knights3x3-sample.txt -",
                  "# 2 cases, every answer right\n");
}

#define LONG_CASES                                                                                 \
    "cd $SCRATCH; printf '300000 1 1 300000 300000\\na1 b3\\n' >long; fewest knightpath --moves "  \
    "long"

TEST(a_solution_of_any_length_is_read) {
    expect_output("", LONG_CASES " | fewest check knightpath long -",
                  "# 2 cases, every answer right\n");
    expect_output(
        "",
        LONG_CASES
        " | sed 's/ \\([0-9]*\\),\\([0-9]*\\)/ (\\1, \\2),/g' | fewest check knightpath long -",
        "# 2 cases, every answer right\n");
    expect_said(
        &shell("", LONG_CASES " | sed '1s/ [^ ]*$//' | fewest check knightpath long -")->out,
        "not at the goal");
    expect_said(&shell("", LONG_CASES " | sed '1s/ / x/' | fewest check knightpath long -")->out,
                "# 2 cases, 1 fault in total");
}

TEST(answers_that_are_no_text_are_wrong_answers) {
    expect_said(&shell("", "fewest check ballbox ballbox-sample.txt /dev/zero")->out,
                "unreadable answer");
    expect_outcome(1, NULL);
    expect_said(&shell("2\032\n2\n", "fewest check ballbox ballbox-sample.txt -")->out, "Ctrl-Z");
    expect_outcome(1, NULL);
}

TEST(a_closed_standard_input_is_trouble) {
    expect_refusal("", "fewest check ballbox ballbox-sample.txt - <&-", "", "<stdin>: cannot read");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(our_own_answers_pass_with_and_without_moves),
        cmocka_unit_test(any_shortest_solution_passes_in_any_spelling),
        cmocka_unit_test(each_kind_of_fault_is_named),
        cmocka_unit_test(ten_faults_are_reported_and_all_are_counted),
        cmocka_unit_test(the_report_is_the_first_failing_case_as_input),
        cmocka_unit_test(bad_cases_are_not_a_wrong_answer),
        cmocka_unit_test(solutions_pass_as_people_publish_them),
        cmocka_unit_test(with_moves_an_answer_needs_them),
        cmocka_unit_test(a_solution_of_any_length_is_read),
        cmocka_unit_test(answers_that_are_no_text_are_wrong_answers),
        cmocka_unit_test(a_closed_standard_input_is_trouble),
    };
    return cmocka_run_group_tests(tests, shell_open, shell_close);
}
