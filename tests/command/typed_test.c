/* Positions as people post them, scrambles, and solutions with no distance before them. */
#include "support/shell.h"

/* An 8-puzzle's position that is 6 moves from 123/456/780, and its solution. */
#define SIX "412/503/786"
#define EIGHT "fewest \"$PUZZLES/eight.puzzle\" --live --to 123/456/780"
#define PAIRS "fewest \"$PUZZLES/eight.puzzle\" --live"
#define OWN "cd $SCRATCH; fewest own.puzzle --live"

static void define(const char *text) {
    (void)shell(text, "cat >$SCRATCH/own.puzzle");
}

TEST(labels_remarks_bars_and_curly_quotes_change_no_answer) {
    static const char *const forms[] = {
        "Input: board = [[4,1,2],[5,0,3],[7,8,6]]\n",
        "start: " SIX "\n",
        "Case 12: " SIX "\n",
        "7: " SIX "\n",
        "{\"board\": [[4,1,2],[5,0,3],[7,8,6]]}\n",
        "3x3:4,1,2,5,0,3,7,8,6\n",
        SIX "  # easy: 6 = six\n",
        SIX " #easy\n",
        "412|503|786\n",
        "start: 412|503|786 # both\n",
        "+---+---+---+\n| 4 | 1 | 2 |\n+---+---+---+\n| 5 | 0 | 3 |\n+---+---+---+\n"
        "| 7 | 8 | 6 |\n+---+---+---+\n",
        "| 4 | 1 | 2 |\n|---|---|---|\n| 5 | 0 | 3 |\n| 7 | 8 | 6 |\n",
        "4 | 1 | 2\n5 | 0 | 3\n7 | 8 | 6\n",
        "412 # top\n503\n786 # bottom\n",
        "\xE2\x80\x9C" SIX "\xE2\x80\x9D\n",
        "\xE2\x80\x98" SIX "\xE2\x80\x99\n"};
    text_buffer all = {0};
    text_buffer answers = {0};
    for (size_t i = 0; i < COUNT(forms); i++) {
        expect_output(forms[i], EIGHT, "6\n");
        text_add(&all, "%s", forms[i]);
        text_add(&answers, "6\n");
    }
    expect_output(all.bytes, EIGHT, answers.bytes);
    text_free(&all);
    text_free(&answers);
    expect_output("123/456/780\n", PAIRS " --from 'board = 412|503|786'", "6\n");
    expect_output("8 2 3 6 7  # from a contest\na1 b2 #\n", "fewest knightpath", "4\n4\n");
    expect_output("|W|B|B| |.|.|W|\nW.. ..W # middle\n... .BB\n", "fewest knights3x3", "4\n");
}

TEST(labels_name_the_ends_of_a_case) {
    expect_output("start: " SIX "\ngoal: 123/456/780\nstart = " SIX ", goal = 123/456/780\n" SIX
                  " target: 123456780\nStart:\n412\n503\n786\nGoal:\n123\n456\n780\n",
                  PAIRS, "6\n6\n6\n6\n");
    expect_refusal("goal: 123/456/780\nstart: " SIX "\n", PAIRS, "",
                   "1:1: 'goal:' names the wrong end of a case; expected a start here");
    expect_refusal("start: " SIX "\nstart: " SIX "\n", PAIRS, "", "expected a goal here");
    expect_refusal("start: " SIX "\ngoal: 123/456/780\n", EIGHT, "6\n", "2:1: 'goal:' names");
}

TEST(no_cell_is_lost_to_a_label_a_remark_or_a_bar) {
    expect_refusal("4x4:4,1,2,5,0,3,7,8,6\n", EIGHT, "", "'4x4' is the size of another board");
    expect_refusal(SIX "\n", PAIRS " --to 'where a1 = 123456780'", "", "is a condition");
    expect_refusal("9x1:4,1,2,5,0,3,7,8,6\n", EIGHT, "", "expected 3x3");
    expect_refusal(SIX " = 123/456/780\n", EIGHT, "", "1:13: '=' is not a symbol");
    expect_refusal("41x/503/786 then: 123/456/780\n", EIGHT, "", "1:3: 'x' is not a symbol");
    expect_refusal("412\n503:\n786\n", EIGHT, "", "2:4: ':' is not a symbol");
    expect_refusal("41|2503|786\n", EIGHT, "", "expected rows of 3/3/3 cells");
    expect_refusal(SIX " #23456780\n", PAIRS, "", "1:13: '#' is not a symbol");
    expect_refusal("board = 412/5x3/786\n", EIGHT, "", "1:14: 'x' is not a symbol");
}

TEST(a_symbol_is_never_a_label_or_a_rule) {
    define("board 3x1\nsymbols : x - =\ngoal :::\nmove step a1 anywhere\n");
    expect_output(":x=\nx-x\n|-|-|-|\n+---+\n", OWN, "4\n8\n6\n");
}

TEST(a_position_with_a_label_or_a_remark_is_no_title) {
    define("board 2x1\nsymbols a b\ngoal aa\nmove step a1 anywhere\n");
    expect_output("start: ab\nbb\n", OWN, "1\n2\n");
    expect_output("ab # the first one here\nbb\n", OWN, "1\n2\n");
    define("board 3x1\nsymbols 0 1 2\ngoal 000\nmove step a1 anywhere\n");
    expect_said(&shell("Rows = 1, cols = 2, gap = 0\n111\n", OWN)->err, "skipped prose");
    expect_outcome(0, "6\n");
}

TEST(a_line_that_begins_with_a_whole_position_is_never_a_comment) {
    define("board 3x3\nsymbols . #\ngoal .........\nmove step a1 anywhere\n");
    expect_output("# a comment\n# # . / # . . / . . .\n## another\n", OWN, "3\n");
    expect_output("# .../.../... is the goal\n# ##./#../... was easy\n#........\n", OWN, "1\n");
    expect_refusal("#........\n# # . / # . . / . . . # corner\n.........\n", OWN, "1\n",
                   "2:25: 'c' is not a symbol");
    expect_refusal("# # . / # . . / . . . # corner\n", OWN, "", "1:25: 'c' is not a symbol");
    expect_refusal("##### ##### ##### ##### ##### all lit\n",
                   "fewest \"$PUZZLES/lights-out.puzzle\" --live", "", "'a' is not a symbol");
    expect_output("# # . | # . . | . . .\n# | # | .\n# | . | .\n. | . | .\n# | a | table |\n", OWN,
                  "3\n3\n");
    expect_refusal("# # . | # . . | . . . # corner\n", OWN, "", "1:25: 'c' is not a symbol");
    define("board oo#/#oo\nsymbols a b\ngoal aaaa\nmove step a2 anywhere\n");
    expect_output("# ab/ab is next\nab#/#ab # two\n", OWN, "2\n");
}

TEST(one_case_may_follow_the_side_of_its_board) {
    expect_said(&shell("3\n 4  1  2\n 5  0  3\n 7  8  6\n", EIGHT)->err, "the side of the board");
    expect_outcome(0, "6\n");
    expect_refusal("3\n" SIX "\n", EIGHT " --counted", "6\n", "promises 3 cases");
    expect_refusal("3\n" SIX "\n" SIX "\n", EIGHT, "6\n6\n", "promises 3 cases");
    expect_refusal("4\n" SIX "\n", EIGHT, "6\n", "promises 4 cases");
    expect_refusal("3\nWBB ..W\nW.. ..W\n... .BB\n", "fewest knights3x3", "4\n", "promises 3");
}

TEST(a_number_may_have_zeros_before_it_unless_a_symbol_is_spelled_so) {
    define("board 3x1\nsymbols 0 1 2 3 4 5 6 7 10 03\ngoal 0 0 0\nmove step a1 anywhere\n");
    expect_output("07 00 010\n7 0 10\n03 0 0\n003 0 0\n", OWN, "5\n5\n1\n1\n");
    expect_refusal("08 0 0\n", OWN, "", "'08' is not a symbol");
    expect_refusal("04 1 2/5 0 3/7 8 6\n", EIGHT, "", "has 10 cells");
    /* A date in a title, and a count, are still what they were in release 1.1. */
    expect_said(&shell("Made 01/02/04\n7 0 10\n", OWN)->err, "skipped prose");
    expect_outcome(0, "5\n");
    define("board 1x2\nsymbols 0 1 10\ngoal 0 0\nmove step a1 anywhere\n");
    expect_output("01\n0\n10\n", OWN, "1\n");
}

TEST(one_cell_is_not_called_cells) {
    expect_refusal("412\n5\n", EIGHT, "", "has 1 cell;");
    expect_refusal("4/\n", EIGHT, "", "has 1 cell;");
}

#define CHECK_SIX                                                                                  \
    "cd $SCRATCH; echo " SIX " >case; fewest check \"$PUZZLES/eight.puzzle\" --live "              \
    "--to 123/456/780 case -"

TEST(moves_need_no_distance_before_them) {
    static const char right[] = "# 1 case, every answer right\n";
    expect_output("lurrdd\n", CHECK_SIX, right);
    expect_output("['l', 'u', 'r', 'r', 'd', 'd']\n", CHECK_SIX " --moves", right);
    expect_said(&shell("lurrdddu\n", CHECK_SIX)->out, "illegal move: move 7");
    expect_said(&shell("lurrddud\n", CHECK_SIX)->out, "they take 8 to the goal");
    expect_said(&shell("[]\n", CHECK_SIX)->out, "unreadable answer '[]'");
    expect_said(&shell("six\n", CHECK_SIX)->out, "unreadable answer 'six'");
    expect_output("3,2 5,3\n", "cd $SCRATCH; echo 8 1 1 5 3 >case; fewest check knightpath case -",
                  right);
}

TEST(what_can_be_read_as_a_distance_is_one) {
    define("board 3x1\nsymbols a b c\ngoal abc\nmove 2 = (a1 b1)\nmove 3 = (a1 c1)\n");
    static const char check[] =
        "cd $SCRATCH; echo cab >case; fewest check own.puzzle --live case -";
    expect_output("2 3 2\n", check, "# 1 case, every answer right\n");
    expect_output("3,2\n", check, "# 1 case, every answer right\n");
    expect_said(&shell("2 3\n", check)->out, "wrong moves");
}

#define RING "board 5x1\nsymbols a b c d e\nmove R = (a1 b1 c1 d1 e1) both-ways\n"

TEST(a_scramble_is_played_from_the_goal) {
    define(RING "goal abcde\n");
    expect_output("R\n# none\nR R R\nR\xE2\x80\x99, r'\nR R'\n", OWN " --scramble --moves",
                  "1 R'\n2 R R\n2 R R\n0\n");
    expect_output("1\nR\n", OWN " --scramble --counted --json",
                  "{\"puzzle\":\"own\",\"start\":\"eabcd\",\"distance\":1}\n");
    expect_output("R R  # two\nR ## R\nR #\n", OWN " --scramble", "2\n1\n1\n");
    expect_output("uullddrr\nlu\n", EIGHT " --scramble", "8\n2\n");
    expect_output("L\n", "fewest ballbox --scramble --to bwwwbww/wwwb/wwbwbww", "3\n");
    (void)shell("R\xE2\x80\x99\n2 R\n", "cd $SCRATCH; printf 'R\\nR R\\n' >cases;"
                                        "fewest check own.puzzle --live --scramble cases -");
    expect_outcome(1,
                   "# case 2 (answer on line 2): wrong moves: they end at cdeab, not at the goal\n"
                   "R R\n# 2 cases, 1 fault in total\n");
}

TEST(a_scramble_is_refused_at_a_move_that_cannot_be_made) {
    expect_refusal("u\nu l x\n", EIGHT " --scramble", "1\n", "2:5: illegal move: move 3, 'x'");
    expect_refusal("u x # l\n", EIGHT " --scramble", "", "1:3: illegal move: move 2, 'x'");
    expect_refusal("u d d\n", EIGHT " --scramble", "", "1:5: illegal move: move 3, 'd'");
    expect_refusal("2 u l\n", EIGHT " --scramble", "", "1:1: illegal move: move 1, '2'");
    expect_refusal("My scrambles\nu\n", EIGHT " --scramble", "", "1:1: illegal move");
    expect_refusal("u\n", PAIRS " --scramble", "", "needs a goal that is one whole position");
    expect_refusal("u\n",
                   PAIRS " --scramble --to '123456?"
                         "?"
                         "?'",
                   "", "one whole position");
    define(RING "goal abcde\ngoal bcdea\n");
    expect_refusal("R\n", OWN " --scramble", "", "one whole position");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(labels_remarks_bars_and_curly_quotes_change_no_answer),
        cmocka_unit_test(labels_name_the_ends_of_a_case),
        cmocka_unit_test(no_cell_is_lost_to_a_label_a_remark_or_a_bar),
        cmocka_unit_test(a_symbol_is_never_a_label_or_a_rule),
        cmocka_unit_test(a_position_with_a_label_or_a_remark_is_no_title),
        cmocka_unit_test(a_line_that_begins_with_a_whole_position_is_never_a_comment),
        cmocka_unit_test(one_case_may_follow_the_side_of_its_board),
        cmocka_unit_test(a_number_may_have_zeros_before_it_unless_a_symbol_is_spelled_so),
        cmocka_unit_test(one_cell_is_not_called_cells),
        cmocka_unit_test(moves_need_no_distance_before_them),
        cmocka_unit_test(what_can_be_read_as_a_distance_is_one),
        cmocka_unit_test(a_scramble_is_played_from_the_goal),
        cmocka_unit_test(a_scramble_is_refused_at_a_move_that_cannot_be_made),
    };
    return cmocka_run_group_tests(tests, shell_open, shell_close);
}
