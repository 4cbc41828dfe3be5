/* Puzzles that users define, through the command. */
#include "support/shell.h"

#include "format/header.h"
#include "layout/assemble.h"

#include <stdio.h>
#include <stdlib.h>

/* Four rows, digit symbols and twenty moves: sixteen swaps, and two cycles both ways. */
static const char TOY[] = "board 2x4\n"
                          "symbols 1 2 3\n"
                          "positions like 11/12/22/33\n"
                          "move (a1 b1) anywhere\n"
                          "move (a1 a2) anywhere\n"
                          "move (a1 b2) anywhere\n"
                          "move (b1 a2) anywhere\n"
                          "move up = (a1 a2 a3 a4) both-ways\n"
                          "move spin = (a1 a4 b4 b1) both-ways\n";

/* Writes $SCRATCH/NAME.puzzle, and has its table made, so that later runs print no note. */
static void define(const char *name, const char *text) {
    (void)shell(text, "cd $SCRATCH; cat >'%s.puzzle' && fewest table '%s.puzzle'", name, name);
    expect_outcome(0, NULL);
}

static void ship(const char *name) {
    (void)shell("", "cd $SCRATCH; cp \"$PUZZLES/%s.puzzle\" . && fewest table %s.puzzle", name,
                name);
    expect_outcome(0, NULL);
}

#define FEWEST "cd $SCRATCH; fewest "

TEST(a_toy_given_only_as_data_is_read_searched_drawn_checked_and_picked) {
    static const char query[] = "11\n12\n22\n33\n\n11\n22\n32\n13\n";
    define("toy", TOY);
    expect_output(query, FEWEST "toy.puzzle --live --moves", "1 up\n");
    expect_output(query, FEWEST "toy.puzzle --live --show",
                  "1 move; [ ] marks what moved\n\n"
                  "4 1  1       4[1] 1\n"
                  "3 1  2       3[2] 2\n"
                  "2 2  2       2[3] 2\n"
                  "1 3  3       1[1] 3\n"
                  "  a  b         a  b\n"
                  "  start        1: up\n\n");
    expect_said(&shell("1 b1-a1\n", "cd $SCRATCH; echo 12/11/23/23 11/12/22/33 >case; fewest check "
                                    "toy.puzzle --live case -")
                     ->out,
                "wrong distance");
    expect_output(
        "",
        FEWEST
        "pick toy.puzzle --distance 0..3 --cases 8 >cases; fewest toy.puzzle --live cases | xargs;"
        "fewest toy.puzzle --moves cases | fewest check toy.puzzle --live --moves cases -",
        "0 1 2 3 0 1 2 3\n# 8 cases, every answer right\n");
    expect_output(
        "", "cd $SCRATCH; echo 12/31/21/23 12/31/21/23 >case; fewest toy.puzzle --json case",
        "{\"puzzle\":\"toy\",\"start\":\"12/31/21/23\",\"goal\":\"12/31/21/23\",\"distance\":0}\n");
}

TEST(shipped_puzzles_give_their_answers_by_table_and_by_search) {
    static const char *const names[] = {"clocks", "eight",     "guarini", "magic-squares",
                                        "river",  "rush-hour", "sokoban", "swap-game"};
    for (size_t i = 0; i < COUNT(names); i++) {
        (void)shell(
            "",
            "p=\"$PUZZLES/%s.puzzle\"; c=puzzles/%s; m=$SCRATCH/moves; fewest \"$p\" $c.txt | cmp "
            "- $c.out &&"
            "fewest \"$p\" --moves $c.txt >$m && fewest \"$p\" --live --moves $c.txt | cmp - $m &&"
            "fewest check \"$p\" --moves $c.txt $m",
            names[i], names[i]);
        expect_outcome(0, NULL);
    }
}

TEST(definitions_of_the_built_in_puzzles_print_their_solutions) {
    expect_output("",
                  "fewest knights3x3 --all knights3x3-sample.txt >$SCRATCH/ours;"
                  "fewest \"$PUZZLES/guarini.puzzle\" --all knights3x3-sample.txt 2>/dev/null | "
                  "cmp - $SCRATCH/ours &&"
                  "fewest ballbox --moves ballbox-clockwise.txt >$SCRATCH/ours &&"
                  "fewest \"$PUZZLES/rings.puzzle\" --live --moves ballbox-clockwise.txt | cmp - "
                  "$SCRATCH/ours && echo same",
                  "same\n");
}

TEST(a_position_may_be_typed_in_many_ways) {
    ship("eight");
    expect_output("Sample input\n4\n123/456/708 123/456/780\n123456708\n123456780\n"
                  "[[1,2,3],[4,5,6],[7,0,8]] \"1 2 3 4 5 6 7 8 "
                  "0\"\n[\n1;2;3\n4;5;6\n7;0;8\n]\n123\n456\n780\nEND\n",
                  FEWEST "eight.puzzle 2>/dev/null | xargs", "1 1 1 1\n");
    expect_output("123\n456\n708\n", FEWEST "eight.puzzle --from 123/456/780 --moves", "1 l\n");
    ship("clocks");
    expect_output("12 12 12/12 12 12/9 9 9\n12,12,12\n12,12,12\n12,12,12\n",
                  FEWEST "clocks.puzzle --moves", "1 8\n");
    ship("sokoban");
    expect_output(
        "########\n#@..####\n#.$.$.##\n##.#...#\n#..$.#.#\n#......#\n##...###\n########\n",
        FEWEST "sokoban.puzzle", "31\n");
}

TEST(a_line_that_reads_as_cells_is_no_title_blank_comment_or_count) {
    static const char *const runs[][2] = {{"R G Y", "RGY YGR\n"},    {"- =", "-=- =--\n"},
                                          {"# .", "# # .\n. # #\n"}, {"1 2 3", "123\n321\n"},
                                          {"E N D", "DNE\nEND\n"},   {", ;", ",,; ;,,\n"}};
    for (size_t i = 0; i < COUNT(runs); i++) {
        (void)shell(runs[i][1],
                    "cd $SCRATCH; printf 'board 3x1\\nsymbols %s\\nmove (a1 b1 c1) repeated\\nmove "
                    "(a1 c1)\\n' >row.puzzle;"
                    "fewest row.puzzle --live",
                    runs[i][0]);
        expect_outcome(0, "1\n");
    }
}

TEST(a_bad_case_names_its_place_and_cause) {
    static const char *const runs[][3] = {
        {"eight", "123/456/789 123/456/780\n", ":1:11: '9' is not a symbol"},
        {"eight", "123/456/788 123/456/780\n", "it has 2 of '8'; expected 1"},
        {"eight", "12/3456/780 123/456/780\n", "expected rows of 3/3/3 cells"},
        {"eight", "12345678 0123456780\n", "grouped unevenly"},
        {"eight", "123\n45\n780\n", ":2:1: the middle row, '45', has 2 cells; expected 3"},
        {"eight", "123\n456\n\n780\n", "a row is missing or doubled"},
        {"eight", "123/456/780\n", "has no goal"},
        {"eight", "Input 123/456/780\n", ":1:1: 'I'"},
        {"clocks", "12 12 13\n",
         ":1:7: '13' is not a symbol of this puzzle; expected 12, 3, 6 or 9"},
        {"sokoban", "########\n####@..#\n", ":2:1: this line draws a gap where the board has none"},
        {"sokoban", "@../.$.$./.#.../..$.#./.....#./...\n", "after 22 of its cells"},
        {"eight", "100\n137\n425\n", "try --counted"},
        {"colours", "red green bleu\nred red red\n", "'bleu' is not a symbol"},
        {"river", "LRRL\n", "matches an 'avoid'"},
        {"river", "LLLL RRRR\n", "two cases may not share a line"},
        {"sokoban", "@../...../..../...../....../...\n", "moves can reach"}};
    ship("river");
    define("colours",
           "board 3x1\nsymbols red green blue\ngoal red red red\nmove step a1 anywhere\n");
    for (size_t i = 0; i < COUNT(runs); i++) {
        expect_said(&shell(runs[i][1], FEWEST "%s.puzzle", runs[i][0])->err, runs[i][2]);
        expect_outcome(2, "");
    }
}

TEST(a_table_file_answers_as_its_definition_does) {
    expect_output("867/254/301\n",
                  "cd $SCRATCH; fewest-gen eight.puzzle --quiet --table e.table && fewest e.table "
                  "--to 123/456/780",
                  "31\n");
    expect_refusal("",
                   FEWEST "e.table --to 1?"
                          "?/?"
                          "?"
                          "?/?"
                          "?"
                          "?",
                   "", "name the NAME.puzzle");
    expect_output("213/456/780\n",
                  FEWEST "eight.puzzle --to '?1?/?"
                         "?"
                         "?/?"
                         "?"
                         "?' 2>/dev/null",
                  "0\n");
    expect_refusal(
        "", "cd $SCRATCH; cp \"$(fewest table river.puzzle)\" r.table; fewest r.table --to LLLL",
        "", "a table with a goal");
    expect_refusal("", FEWEST "r.table --from LLLL", "", "a puzzle with a goal");
    expect_refusal("", "cd $SCRATCH; head -c 5000 e.table >cut.table; fewest cut.table", "",
                   "cut short");
    expect_refusal("", "cd $SCRATCH; : >none.table; fewest none.table", "", "none.table: ");
    expect_refusal("", FEWEST "missing.table", "", "No such file");
}

TEST(verify_finds_a_changed_byte) {
    expect_output("", FEWEST "verify --exhaustive toy.puzzle | cut -d '(' -f 1",
                  "toy: ok: the checksum matches, and all 313600 pairs agree with search \n");
    expect_output("", FEWEST "verify --exhaustive river.puzzle",
                  "river: ok: the checksum matches, and all 10 pairs agree with search (10 of them "
                  "searched one move deep, against the next entries)\n");
    expect_said(&shell("", "cd $SCRATCH; cp e.table hurt.table; printf xyz | dd of=hurt.table bs=1 "
                           "seek=900000 conv=notrunc;"
                           "fewest verify hurt.table")
                     ->out,
                "does not match its checksum");
    expect_outcome(1, NULL);
}

TEST(every_case_is_picked_once_and_stats_counts_them) {
    static const char *const choices[] = {"river.puzzle", "rush-hour.puzzle",
                                          "toy.puzzle --from 11/12/22/33", "small.puzzle",
                                          "ring.puzzle"};
    ship("rush-hour");
    define("small", "board 5x1\nsymbols . o\nmove a1 b1 c1: o o . -> . . o anywhere turned\n");
    define("ring",
           "board 2x2\nsymbols a b c d\npositions like ab/cd\nmove (a1 b1 b2 a2)\nmove (a1 b1)\n");
    for (size_t i = 0; i < COUNT(choices); i++) {
        (void)shell(
            "",
            "cd $SCRATCH; set -- %s; fewest pick $* --cases all | fewest $* --json | sort >all;"
            "fewest pick $* --cases $(wc -l <all) --seed 5 | fewest $* --json | sort -u | cmp - "
            "all &&"
            "sed 's/.*://; s/}//' all | sort -n | uniq -c | awk '{ print $1 }' | paste -sd, "
            ">counts &&"
            "fewest stats $* --json | sed 's/.*\\[//; s/\\].*//' | cmp - counts && [ -s all ]",
            choices[i]);
        expect_outcome(0, "");
    }
    expect_output("",
                  FEWEST "pick eight.puzzle --distance -1..31 --cases 33 --counted | fewest "
                         "eight.puzzle --counted | xargs | cut -c 1-9,84-",
                  "-1 0 1 2 30 31\n");
}

TEST(moves_that_lead_to_one_position_count_once) {
    define("twins", "board 2x1\nsymbols a b\nmove X = (a1 b1)\nmove Y = a1 b1: a b -> b a\n");
    expect_output("ab ba\n", FEWEST "twins.puzzle --all", "1 X\n\n");
    expect_output("ab ba\n", FEWEST "twins.puzzle --count-solutions", "1 1\n");
    expect_output("1 y\n", "cd $SCRATCH; echo ab ba >case; fewest check twins.puzzle case -",
                  "# 1 case, every answer right\n");
}

TEST(a_count_past_64_bits_is_an_error) {
    define(
        "dials",
        "board 3x1\nsymbols a b c d e f g h i j k l m n o p q\ngoal qqq\nmove step a1 anywhere\n");
    expect_refusal("ppp\nccc\naaa\n", FEWEST "dials.puzzle --count-solutions",
                   "3 6\n42 2120572665910728000\n", "2^64 - 1");
}

TEST(symbols_and_names_stay_text_in_json) {
    define("q\"uote", "board 2x1\nsymbols \" \\\nmove \"\\ = (a1 b1)\n");
    expect_output("\"\\ \\\"\n", FEWEST "'q\"uote.puzzle' --json --moves",
                  "{\"puzzle\":\"q\\\"uote\",\"start\":\"\\\"\\\\\",\"goal\":\"\\\\\\\"\","
                  "\"distance\":1,\"moves\":[\"\\\"\\\\\"]}\n");
}

/* As a faulty generator would leave it. The row is too long for the sample to be sure to find it.
 */
TEST(verify_finds_a_wrong_entry_that_the_checksum_hides) {
    text_buffer path = {0};
    text_buffer table = {0};
    (void)shell("", "cd $SCRATCH; fewest-gen \"$PUZZLES/swap-game.puzzle\" --table wrong.table");
    text_add(&path, "%s/wrong.table", getenv("SCRATCH"));
    text_add_file(&table, path.bytes);
    table.bytes[table.size / 2] ^= 1;
    table_seal((fewest_table *)table.bytes);
    FILE *const file = fopen(path.bytes, "wb");
    assert_true(file != NULL && fwrite(table.bytes, table.size, 1, file) == 1 && fclose(file) == 0);
    expect_said(&shell("", FEWEST "verify --exhaustive wrong.table")->out,
                "and the entries one move on");
    expect_outcome(1, NULL);
    text_free(&path);
    text_free(&table);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_toy_given_only_as_data_is_read_searched_drawn_checked_and_picked),
        cmocka_unit_test(shipped_puzzles_give_their_answers_by_table_and_by_search),
        cmocka_unit_test(definitions_of_the_built_in_puzzles_print_their_solutions),
        cmocka_unit_test(a_position_may_be_typed_in_many_ways),
        cmocka_unit_test(a_line_that_reads_as_cells_is_no_title_blank_comment_or_count),
        cmocka_unit_test(a_bad_case_names_its_place_and_cause),
        cmocka_unit_test(a_table_file_answers_as_its_definition_does),
        cmocka_unit_test(verify_finds_a_changed_byte),
        cmocka_unit_test(every_case_is_picked_once_and_stats_counts_them),
        cmocka_unit_test(moves_that_lead_to_one_position_count_once),
        cmocka_unit_test(a_count_past_64_bits_is_an_error),
        cmocka_unit_test(symbols_and_names_stay_text_in_json),
        cmocka_unit_test(verify_finds_a_wrong_entry_that_the_checksum_hides),
    };
    return cmocka_run_group_tests(tests, shell_open, shell_close);
}
