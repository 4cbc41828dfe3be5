/* The edges of what is read and what is refused. */
#include "support/shell.h"

#define KNIGHTS_CASE "WBB ..W\nW.. ..W\n... .BB\n"

TEST(knightpath_options_shape_the_cases) {
    static const char *const runs[][3] = {
        {"2 3 6 7\n", "--board 8", "4\n"},
        {"1 1 7 2\n", "--board=9x2", "3\n"},
        {"1 1 7 2\n", "--board '9 × 2'", "3\n"},
        {"6 7\nf7\n", "--board 8 --from 2,3", "4\n4\n"},
        {"8 6 7\nf7\n", "--from b3", "4\n4\n"},
        {"8 0 0 7 7\na1 h8\n", "--base 0", "6\n6\n"},
        {"0 0\n", "--base 0 --from -1,-1 --board open", "2\n"},
        {"-1000000000000000000 0 1000000000000000000 0\n", "--board open", "1000000000000000000\n"},
        {"1 8 2 3 6 7\n", "--counted", "4\n"},
        {"0\n", "--counted", ""},
        {"", "--counted", ""},
        {"1 1 x1\n", "--board 26", "13\n"},
        {"1000000000000000000 1 1 2 2\n", "", "4\n"},
        {"a1 - h8\na1 -> h8\n", "", "6\n6\n"},
        {"[\n[8, [2, 3], [6, 7]],\n]\n", "", "4\n"},
        {",8,2,3,6,7,,\n", "", "4\n"},
        {"8 2 3 6 7\n\032\n\n", "", "4\n"},
        {"8 2 3 6 7\032\r\n", "", "4\n"},
        {"8,(2,3),->,(6,7)\n", "", "4\n"},
        {"8,,\n2,3,,\n6,7,,\n", "", "4\n"},
        {"1 x1\n", "--counted --from a1 --board 26", "13\n"},
        {"0 0 1 1\n", "--board Open", "2\n"},
        {"9 4 1 1 9 3\n9x4 1 1 9 3\na1 h8\n", "--rectangles", "4\n4\n6\n"},
        {"9\n4\n9\n3\n", "--rectangles --from 1,1", "4\n"},
        {"{'a1', 'h8'}\n{8, {2, 3}, {6, 7}}\n", "", "6\n4\n"},
        {"8 2 3 6 7\n0 0 0 0 0\n\n# over\n", "", "4\n"},
        {"9 4 1 1 9 3\n0 0\n", "--rectangles", "4\n"},
        {"2 2\n0 0\n", "--board 8 --base 0 --from 0,0", "4\n0\n"},
        {"END\n", "", ""},
        {"# a comment alone\n\n", "", ""}};
    for (size_t i = 0; i < COUNT(runs); i++) {
        const outcome *ran = shell(runs[i][0], "fewest knightpath %s", runs[i][1]);
        expect_outcome(0, runs[i][2]);
        assert_number(ran->err.size, 0);
    }
}

TEST(knightpath_slips_name_their_place_and_cause) {
    static const char *const runs[][4] = {
        {"8 2 3 6 7 5 1 1 4 3\n", "", "", ":1:11: '5' comes after a case"},
        {"8 2\n3 6 7\n", "", "", ":1:3: '2' is half a square"},
        {"8\n2\n3 6 7\n", "", "", ":3:1: '3' would complete half a square"},
        {"8 2 3 6 7\n", "--board 8", "", "leave out --board"},
        {"8x8 2 3 6 7\n", "--board 8", "", "'8x8' is a board where a square is due"},
        {"2 3 6 7\n", "--board 8 --from 1,1", "", "leave out --from"},
        {"8 a1 h8\n", "", "", "names no board"},
        {"a1 i1\n", "", "", "try --board"},
        {"a1 h8\n", "--board open", "", "the open board lacks"},
        {"a1h8\n", "", "", "is not a number"},
        {"8 8 0 1 1\n", "--base 0", "", "leave out --base 0"},
        {"8 -1 2 3 4\n", "", "", "try --board open"},
        {"8 2 3-6 7\n", "", "", "'3-6' is not a number"},
        {"8.000 2 3 6 7\n", "", "", "thousands"},
        {"1 000 2 3 6\n", "", "", "thousands"},
        {"1e3 2 3 6 7\n", "", "", "'1e3' is not a number"},
        {"1000000000000000001 2 3 6 7\n", "", "", "10^18"},
        {"9 1 1\n4 1 1\n", "--from 5,5", "4\n", ":2:1: '4' gives a board that --from is off"},
        {"-1\n", "--counted", "", "not a count"},
        {"2\n8 2 3 6 7\n", "--counted", "4\n", "promises 2 cases"},
        {"1 1\n2 3\n1 1\n", "--board 8", "1\n", "out of step"},
        {"×→\u00A02 3", "", "", ":1:1: "},
        {"8×8\u00A0(2,3)→(6,77)\n", "", "", ":1:14: '77' is off"},
        {"8 2 3 6 7\nThe end\n", "", "4\n", ":2:1: 'The' is not a number"},
        {"N = 4\na1 d1\n", "", "", "try --board"},
        {"1,1,2,2\n3,3,,\n5,5,,\n", "--board 8", "4\n", ":2:3: '3' is in a row with empty cells"},
        {"8,1,1,2,2\n,,8,3,3\n4,4\n", "", "4\n", "empty cells"},
        {"2\na1 h8\n", "", "", "try --counted"},
        {"2\n2 3 6 7\n", "", "", "try --counted"},
        {"8\n1 1\n2 2\n", "--board 8", "", "leave out --board"},
        {"a1 h8\n", "--from a1", "", "leave out --from"},
        {"8 2 3 6 7\n", "--counted", "", "leave out --counted"},
        {"8 1 1 2 2\n", "--board 8 --from 1,1", "", "leave out --board and --from"},
        {"\211PNG\r\n\032\nIHDR", "", "", "binary data"},
        {"8 2 3 6 7\n\032\n8 2 3 6 7\n", "", "4\n", "follows a Ctrl-Z"},
        {"8 2 3 6 7\nEND\n8 2 3 6 7\n", "", "4\n", ":2:1: 'END' is not a number"},
        {"8 2 3 6 7\n0\n8 2 3 6 7\n", "", "4\n", ":2:1: '0' is no board"},
        {"1 1 2 2\n0 0 0 0\n", "--board 8", "4\n",
         "to 8; zeros end the input only where a board is due"},
        {"8 2 3\nEND\n", "", "", "ends inside this case"},
        {"9 4 1 1 9 3\n", "", "", "try --rectangles, or write it as WxH"},
        {"8 2 3 6 7\n", "--rectangles", "", "leave out --rectangles"},
        {"8 0 2 3 6 7\n", "--rectangles", "", ":1:3: '0' is no board"},
        {"N,x1,y1,x2,y2,note\n", "", "", ":1:15: this header has a column, 'note',"},
        {"x1 x2 y1 y2\n", "--board 8", "", "other columns than the known ones"},
        {"2\nWBB ..W\n", "", "", "looks like knights3x3"}};
    for (size_t i = 0; i < COUNT(runs); i++) {
        const outcome *ran = shell(runs[i][0], "fewest knightpath %s", runs[i][1]);
        expect_outcome(2, runs[i][2]);
        expect_said(&ran->err, runs[i][3]);
    }
}

TEST(picture_slips_name_their_place_and_cause) {
    expect_refusal("W BB ..W\n", "fewest knights3x3", "", "grouped unevenly");
    expect_refusal("… ..X\n", "fewest knights3x3", "", ":1:5: 'X'");
    expect_refusal("WBB ..W\n" KNIGHTS_CASE, "fewest knights3x3", "-1\n", "out of step");
    expect_refusal("8 2 3 6 7\n", "fewest knights3x3", "", "looks like knightpath");
    expect_refusal(KNIGHTS_CASE, "fewest ballbox", "", "looks like knights3x3");
    expect_refusal("bwwwbww\nbwwwbww\n", "fewest ballbox", "", "missing or doubled");
    expect_refusal("Input WBB ..W\n", "fewest knights3x3", "", ":1:1: 'I'");
    expect_refusal("1\nTitle\n" KNIGHTS_CASE, "fewest knights3x3", "", ":2:1: 'T'");
    expect_refusal("ЧЧБ Ч.Б\nЧББ Ч.Б\nБЧБ БЧ.\n" KNIGHTS_CASE, "fewest knights3x3", "",
                   ":1:1: 'Ч'");
    expect_refusal("WBB\u2009..W\n", "fewest knights3x3", "", "'\\u2009'");
    expect_refusal("WBB ..W#top\n", "fewest knights3x3", "", "a comment has a space");
    expect_refusal("-1\n", "fewest knights3x3", "", "not a count");
    expect_refusal("1\nCase one\n", "fewest ballbox", "", "only before the first count");
    expect_not_said(&shell("8 2 3 6 7x\n", "fewest knightpath")->err, "--board");
    expect_not_said(&shell("a0 h8\n", "fewest knightpath")->err, "--board");
    expect_not_said(&shell("wwbwbw\n", "fewest ballbox")->err, "looks like");
}

TEST(prose_gets_one_note_that_quotes_it) {
    const outcome *ran = shell("Sample Input 1:\n\nВвод\n" KNIGHTS_CASE, "fewest knights3x3");
    expect_outcome(0, "4\n");
    assert_string_equal(
        ran->err.bytes,
        "fewest: note: skipped prose at the top of <stdin>: 'Sample Input 1:', 'Ввод'\n");
}

TEST(quoted_input_is_cut_short_and_escaped) {
    const outcome *ran = shell("Title \033[2J\xE2\x80\xAE and a very long tail, on and on and on, "
                               "and on and on\n8 2 3 6 7\n",
                               "fewest knightpath");
    expect_outcome(2, "");
    expect_said(&ran->err, "'\\x1B'");
    ran = shell("Title \033[m\xE2\x80\xAE and a very long tail, on and on and on, and on and on\n"
                "8 2 3 6 7\n",
                "fewest knightpath");
    expect_outcome(0, "4\n");
    expect_said(&ran->err, "'Title \\x1B[m\\u202E and");
    expect_said(&ran->err, "...'\n");
}

TEST(a_board_of_two_numbers_gets_no_hint_that_would_misread_it) {
    static const char *const runs[] = {"reported/knightpath-rectangles.txt",
                                       "--from 1,1 reported/knightpath-rectangles.txt",
                                       "--counted reported/knightpath-width-height-line.txt"};
    for (size_t i = 0; i < COUNT(runs); i++) {
        const outcome *ran = shell("", "fewest knightpath %s", runs[i]);
        expect_outcome(2, "");
        expect_said(&ran->err, "try --rectangles, or write them as WxH");
        expect_not_said(&ran->err, "--board");
    }
}

TEST(built_in_pictures_take_one_line_and_a_fixed_end) {
    expect_output("2\nWBB/W../... ..W/..W/.BB\nwbbw.....\n..W\n..W\n.BB\nEND\n",
                  "fewest knights3x3", "4\n4\n");
    expect_output("WBB\nW..\n...\n\n..W/..W/.BB\n", "fewest knights3x3 --to ..W/..W/.BB", "4\n0\n");
    expect_output("1\nwbwwwww/wwww/wwwwwww\n",
                  "fewest ballbox --counted --from bwwwwww/wwww/wwwwwww", "1\n");
    expect_output("wbwwwww/wwww/wwwwwww\n", "fewest ballbox --to bwwwwww/wwww/wwwwwww", "7\n");
    expect_refusal(KNIGHTS_CASE, "fewest knights3x3 --counted", "", "is not a count");
    expect_refusal("WBB/W.X/...\n", "fewest knights3x3", "", ":1:7: 'X'");
    expect_refusal("WB/BW../... ..W/..W/.BB\n", "fewest knights3x3", "", "rows of 3/3/3 cells");
    expect_refusal("", "fewest ballbox --to bwwwww?/wwww/wwwwwww", "", "--to cannot be");
}

TEST(a_message_quotes_a_character_as_it_was_typed) {
    expect_refusal("bwwwbww\nwwwb\nwwbwbww\n→\n", "fewest ballbox", "", ":4:1: '→' is not a ball");
    expect_refusal("…\n", "fewest ballbox", "", "'…' is not a ball");
    static const char *const hidden[][2] = {{"\uFE0F", "'\\uFE0F'"},
                                            {"\u3164", "'\\u3164'"},
                                            {"\u061C", "'\\u061C'"},
                                            {"\U000E0041", "'\\U000E0041'"}};
    for (size_t i = 0; i < COUNT(hidden); i++) {
        expect_said(&shell("", "echo 'WBB ..W%s' | fewest knights3x3", hidden[i][0])->err,
                    hidden[i][1]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(knightpath_options_shape_the_cases),
        cmocka_unit_test(knightpath_slips_name_their_place_and_cause),
        cmocka_unit_test(picture_slips_name_their_place_and_cause),
        cmocka_unit_test(prose_gets_one_note_that_quotes_it),
        cmocka_unit_test(quoted_input_is_cut_short_and_escaped),
        cmocka_unit_test(a_board_of_two_numbers_gets_no_hint_that_would_misread_it),
        cmocka_unit_test(built_in_pictures_take_one_line_and_a_fixed_end),
        cmocka_unit_test(a_message_quotes_a_character_as_it_was_typed),
    };
    return cmocka_run_group_tests(tests, shell_open, shell_close);
}
