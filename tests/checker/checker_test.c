/* Writes checkers, compiles them as C and as C++, and runs them as a contest system would. */
#include "support/shell.h"

#include <stdio.h>
#include <string.h>

enum { OK, WRONG, FORMAT, FAIL };

#define STRICT "-Wall -Wextra -Wpedantic -Wconversion -Wshadow -Werror"

#define MARK "\357\273\277"

static const char as_c[] = "cc -std=c11 " STRICT;
static const char as_cpp[] = "c++ -x c++ -std=c++11 " STRICT;
static const char sanitized[] = "cc -std=c11 -fsanitize=address,undefined "
                                "-fno-sanitize-recover=all " STRICT;

/* Makes the program $SCRATCH/NAME. The definition may be standard input. */
static void build(const char *name, const char *input, const char *options, const char *compiler) {
    shell(input,
          "cd \"$SCRATCH\" && cat >own.puzzle && fewest-gen %s --out . --name %s && "
          "%s %s_checker.c -o %s",
          options, name, compiler, name, name);
    expect_outcome(0, "");
}

static void write_files(const char *test, const char *jury) {
    shell(test, "cat >\"$SCRATCH/test\"");
    shell(jury, "cat >\"$SCRATCH/jury\"");
}

static void expect_verdict(const char *name, const char *output, int status, const char *words) {
    const outcome *const run =
        shell(output, "cd \"$SCRATCH\" && cat >output && ./%s test output jury", name);
    expect_outcome(status, "");
    expect_said(&run->err, words);
}

static int build_shared_checkers(void **state) {
    const int status = shell_open(state);
    build("eight", "", "\"$PUZZLES/eight.puzzle\" --checker testlib", SANITIZED ? sanitized : as_c);
    build("kattis", "", "\"$PUZZLES/eight.puzzle\" --checker kattis --counted", as_cpp);
    build("river", "", "\"$PUZZLES/river.puzzle\" --to 'RRR?' --checker testlib",
          "cc -DEJUDGE " STRICT);
    return status;
}

/* Two moves apart, no move apart, and unsolvable. */
#define EIGHT_CASES                                                                                \
    "123\n405\n786\n\n123\n456\n780\n\n"                                                           \
    "123/456/780 123/456/780\n"                                                                    \
    "2 1 3\r\n4 5 6\r\n7 8 0\r\n123456780"

TEST(any_shortest_solution_passes_in_any_spacing) {
    write_files(EIGHT_CASES, "2 r d\n\n0\r\n-1");
    expect_verdict("eight", "2 r d\n0\n-1\n", OK, "ok 3 cases");
    expect_verdict("eight", "\n 2\r\nR\tD 0 -1", OK, "ok");
}

TEST(a_wrong_answer_is_the_contestants) {
    write_files(EIGHT_CASES, "2\n0\n-1\n");
    expect_verdict("eight", "2 d r 0 -1", WRONG, "case 1: the moves do not reach the goal");
    expect_verdict("eight", "2 r r 0 -1", WRONG, "case 1: move 2, 'r', is not legal");
    expect_verdict("eight", "2 r x 0 -1", WRONG, "'x', is no move");
    expect_verdict("eight", "4 r d u d 0 -1", WRONG, "the answer is 4; expected 2");
    expect_verdict("eight", "-1 0 -1", WRONG, "the answer is -1; expected 2");
    expect_verdict("eight", "2 r d -1 -1", WRONG, "case 2");
}

TEST(a_false_claim_to_beat_the_jury_is_the_contestants) {
    write_files(EIGHT_CASES, "2\n0\n-1\n");
    expect_verdict("eight", "1 r 0 -1", WRONG, "do not reach");
    expect_verdict("eight", "0 0 -1", WRONG, "do not reach");
    expect_verdict("eight", "2 r d 0 0", WRONG, "case 3");
    expect_verdict("eight", "2 r d 0 4294967298 u d", FORMAT, "ends before move 3");
}

TEST(malformed_output_is_the_contestants) {
    write_files(EIGHT_CASES, "2\n0\n-1\n");
    expect_verdict("eight", "", FORMAT, "case 1: the output has no answer");
    expect_verdict("eight", "2 r", FORMAT, "ends before move 2 of 2");
    expect_verdict("eight", "2 r d 0 -1 -1", FORMAT, "'-1' follows the last answer");
    expect_verdict("eight", "2 r d 0 -2", FORMAT, "'-2' is not a distance");
    expect_verdict("eight", "2 r d - -1", FORMAT, "'-' is not a distance");
    expect_verdict("eight", "2.0 r d 0 -1", FORMAT, "not a distance");
    expect_verdict("eight", "18446744073709551618 r d 0 -1", FORMAT, "not a distance");
    expect_verdict("eight", "\x1B[2J%n\xFF", FORMAT, "'?[2J%n?'");
    expect_output("",
                  "cd \"$SCRATCH\"; judge() { ./eight test \"$1\" jury 2>/dev/null; echo $?; }\n"
                  "printf '2 r\\0x d 0 -1' >output; judge output\n"
                  "{ printf '2 '; head -c 3000000 /dev/zero | tr '\\0' r; } >output; judge output\n"
                  "judge absent; judge eight",
                  "1\n1\n2\n2\n");
}

TEST(a_legal_solution_that_beats_the_jury_is_the_judges_fault) {
    write_files(EIGHT_CASES, "4\n0\n-1\n");
    expect_verdict("eight", "2 r d 0 -1", FAIL, "solves it in 2, but the jury's answer is 4");
    write_files(EIGHT_CASES, "-1\n0\n-1\n");
    expect_verdict("eight", "4 r d u d 0 -1", FAIL, "the jury's answer is -1");
}

TEST(a_broken_test_or_jury_is_the_judges_fault_even_after_a_wrong_answer) {
    static const char *const broken[][3] = {
        {EIGHT_CASES, "2\n0\n", "case 3: the jury has no answer"},
        {EIGHT_CASES, "2\n0\n-1\n5\n", "more answers"},
        {EIGHT_CASES, "2\n0\nnone\n", "'none' does not begin with a distance"},
        {"4\n" EIGHT_CASES, "2\n0\n-1\n", "count is 4; expected 3"},
        {EIGHT_CASES "\n123\n", "2\n0\n-1\n", "ends inside a case"},
        {EIGHT_CASES "\n1234\n", "2\n0\n-1\n", "line 14 of the test"},
        {"113/456/780 123/456/780", "-1\n", "not one of the puzzle's"},
        {"123/456/780 113/456/780", "-1\n", "not one of the puzzle's"},
        {"", "", "no case"}};
    for (size_t i = 0; i < COUNT(broken); i++) {
        write_files(broken[i][0], broken[i][1]);
        expect_verdict("eight", "9", FAIL, broken[i][2]);
    }
    expect_output("",
                  "cd \"$SCRATCH\"; exec 2>/dev/null; ./eight absent absent jury; echo $?\n"
                  "./eight test output; echo $?; ./eight test output jury report -x; echo $?",
                  "3\n3\n3\n");
}

TEST(testlib_gets_its_report_file) {
    write_files(EIGHT_CASES, "2\n0\n-1\n");
    expect_output("2 <&> d",
                  "cd \"$SCRATCH\"; cat >output; exec 2>/dev/null\n"
                  "./eight --testset tests --group 1 test output jury report; echo $?; cat report\n"
                  "./eight test output jury report -APPES; echo $?; cat report",
                  "1\ncase 1: move 1, '<&>', is no move of this puzzle\n"
                  "1\n<?xml version=\"1.0\" encoding=\"windows-1251\"?>"
                  "<result outcome = \"wrong-answer\">case 1: move 1, '&#60;&#38;&#62;', "
                  "is no move of this puzzle</result>\n");
}

TEST(kattis_gets_42_or_43_and_a_judge_message) {
    write_files("3\n" EIGHT_CASES, "2\n2\n-1\n");
    expect_output("",
                  "cd \"$SCRATCH\"; mkdir feedback; exec 2>/dev/null\n"
                  "for output in '2 r d 2 u d -1' '2 d r' 'two' '2 r d 0 -1'; do\n"
                  "  echo $output | ./kattis test jury feedback/ some flags; echo $?\n"
                  "  cat feedback/judgemessage.txt\n"
                  "done; ./kattis test jury; echo $?",
                  "42\n3 cases\n43\ncase 1: the moves do not reach the goal\n"
                  "43\ncase 1: 'two' is not a distance\n"
                  "1\ncase 2: the contestant solves it in 0, but the jury's answer is 2\n1\n");
}

TEST(counted_settles_a_count_that_could_be_a_row) {
    expect_output("",
                  "cd \"$SCRATCH\"; exec 2>/dev/null; yes 0 | head -n 100 >jury\n"
                  "{ echo 100; yes '123456780 123456780' | head -n 100; } >test\n"
                  "./kattis test jury . <jury; echo $?; ./eight test jury jury; echo $?\n"
                  "sed 1d test >bare; ./kattis bare jury . <jury; echo $?",
                  "42\n3\n1\n");
}

TEST(with_a_goal_a_case_is_a_start_and_no_move_ends_where_it_may_not) {
    write_files("LLLL\nRRRL\n", "5\n0\n");
    expect_verdict("river", "5 goat alone wolf goat goat 0", 0, "ok 2 cases");
    expect_verdict("river", "3 wolf alone goat 0", 5, "move 1, 'wolf', is not legal");
}

TEST(ejudges_info_file_and_folders_are_left_alone) {
    write_files("LLLL\n", "5\n");
    expect_output("5 goat alone wolf goat goat",
                  "cd \"$SCRATCH\"; cat >output; echo 'params = 1' >info; exec 2>/dev/null\n"
                  "./river test output jury info; echo $?; ./river test output jury info . .; echo "
                  "$?; cat info",
                  "0\n0\nparams = 1\n");
}

TEST(names_and_symbols_stay_data_and_keep_their_case) {
    build("own",
          "board o-o/-/oo\nsymbols 10 \"\\ %s\n"
          "move */\"\\ = step a3\nmove r = (a3 c3)\nmove R = (a1 b1)\n",
          "own.puzzle --checker testlib", as_cpp);
    write_files("10   %s\n\n10 %s\n\n%s \"\\\n10 %s\n", "2\n");
    expect_verdict("own", "2 */\"\\ r", OK, "ok 1 case");
    expect_verdict("own", "2 */\"\\ R", WRONG, "do not reach");
}

TEST(slides_are_played_on_the_pieces_as_they_are_named) {
    build("slides",
          "board 3x2\nsymbols . A B\npositions from AB./...\ngoal ?"
          "?"
          "?/?"
          "?.\navoid ?"
          "?"
          "?/A?"
          "?\n"
          "move slide A B over . freely alike\n",
          "own.puzzle --checker testlib", as_cpp);
    write_files(".../.BA\n", "1\n");
    expect_verdict("slides", "1 A-a2", OK, "ok 1 case");
    expect_verdict("slides", "1 B-a2", WRONG, "do not reach");
    expect_verdict("slides", "1 A-b1", WRONG, "not legal");
    expect_verdict("slides", "1 A-a1", WRONG, "not legal");
}

TEST(a_number_may_have_leading_zeros) {
    build("numbers", "board 2x1\nnumbers 0..12\ngoal where a1 = 8\nmove up = a1: ?a -> ?(a + 1)\n",
          "own.puzzle --checker testlib", as_c);
    write_files("07 00\n", "1\n");
    expect_verdict("numbers", "1 up", OK, "ok 1 case");
}

TEST(a_puzzle_with_costs_has_no_checker) {
    expect_refusal("",
                   "cd $SCRATCH; fewest-gen \"$PUZZLES/bridge.puzzle\" --checker kattis --out "
                   "none; s=$?; test ! -e none && exit $s",
                   "", "bridge.puzzle:6:1: a checker counts moves");
}

TEST(the_built_in_puzzles_have_checkers_that_read_what_pick_writes) {
    static const char *const puzzles[] = {"knights3x3", "ballbox"};
    for (size_t i = 0; i < COUNT(puzzles); i++) {
        char options[64];
        (void)snprintf(options, sizeof options, "%s --checker testlib", puzzles[i]);
        build(puzzles[i], "", options, i == 0 ? as_c : "c++ -x c++ -std=c++20 " STRICT);
        shell("",
              "cd \"$SCRATCH\" && fewest pick %s --distance -1..9 --cases 33 >test && "
              "fewest %s test >jury && fewest %s --moves test >output && "
              "./%s test output jury 2>&1",
              puzzles[i], puzzles[i], puzzles[i], puzzles[i]);
        expect_outcome(0, "ok 33 cases\n");
    }
}

TEST(a_byte_order_mark_may_begin_each_file) {
    write_files(MARK EIGHT_CASES, MARK "2\n0\n-1\n");
    expect_verdict("eight", MARK "2 r d 0 -1", OK, "ok 3 cases");
    expect_verdict("eight", "2 r d " MARK "0 -1", FORMAT, "not a distance");
    expect_verdict("eight", "\357\273 2 r d 0 -1", FORMAT, "not a distance");
    expect_output(MARK "2 r d 0 -1",
                  "cd \"$SCRATCH\"; echo 3 >counted; tail -c +4 test >>counted\n"
                  "cat | ./kattis counted jury . 2>/dev/null; echo $?",
                  "42\n");
}

TEST(large_rules_are_packed_and_unpack_to_the_same_bytes) {
    static const char program[] =
        "#define main checker_main\n"
        "#include \"big_checker.c\"\n"
        "#undef main\n"
        "int main(void) {\n"
        "    unpack_rules(checker_packed_rules, checker_rules);\n"
        "    return fwrite(checker_rules, sizeof checker_rules, 1, stdout) != 1;\n"
        "}\n";
    static const char *const puzzles[] = {"rush-hour", "klotski"};
    for (size_t i = 0; i < COUNT(puzzles); i++) {
        shell(program,
              "cd \"$SCRATCH\" && cat >dump.c && cp \"$PUZZLES/%s.puzzle\" big.puzzle &&\n"
              "fewest-gen big.puzzle --checker testlib --out . &&\n"
              "test $(wc -c <big_checker.c) -lt 90000 && %s dump.c -o dump && ./dump >rules &&\n"
              "fewest-gen big.puzzle --rules-only --table big.table || exit\n"
              "hex() { od -An -v -tx1 $1 | tr -d '\\n'; }; hex rules >part; hex big.table >whole\n"
              "case $(cat whole) in *\"$(cat part)\"*) test -s part && echo same;; esac",
              puzzles[i], SANITIZED ? sanitized : as_c);
        expect_outcome(0, "same\n");
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_shortest_solution_passes_in_any_spacing),
        cmocka_unit_test(a_wrong_answer_is_the_contestants),
        cmocka_unit_test(a_false_claim_to_beat_the_jury_is_the_contestants),
        cmocka_unit_test(malformed_output_is_the_contestants),
        cmocka_unit_test(a_legal_solution_that_beats_the_jury_is_the_judges_fault),
        cmocka_unit_test(a_broken_test_or_jury_is_the_judges_fault_even_after_a_wrong_answer),
        cmocka_unit_test(testlib_gets_its_report_file),
        cmocka_unit_test(kattis_gets_42_or_43_and_a_judge_message),
        cmocka_unit_test(counted_settles_a_count_that_could_be_a_row),
        cmocka_unit_test(with_a_goal_a_case_is_a_start_and_no_move_ends_where_it_may_not),
        cmocka_unit_test(ejudges_info_file_and_folders_are_left_alone),
        cmocka_unit_test(names_and_symbols_stay_data_and_keep_their_case),
        cmocka_unit_test(slides_are_played_on_the_pieces_as_they_are_named),
        cmocka_unit_test(a_number_may_have_leading_zeros),
        cmocka_unit_test(a_puzzle_with_costs_has_no_checker),
        cmocka_unit_test(the_built_in_puzzles_have_checkers_that_read_what_pick_writes),
        cmocka_unit_test(a_byte_order_mark_may_begin_each_file),
        cmocka_unit_test(large_rules_are_packed_and_unpack_to_the_same_bytes),
    };
    return cmocka_run_group_tests(tests, build_shared_checkers, shell_close);
}
