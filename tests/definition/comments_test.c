/* Comments, fences and indentation change nothing, and never take away what a statement means. */
#include "reading.h"

#define HEAD "board 3x1\nsymbols . x\n"
#define WALLS "board 3x2\nsymbols . #\n"
#define MOVE "move step a1\n"

TEST(a_comment_may_follow_a_statement_or_stand_indented) {
    expect_same(
        "board 3x1\nnumbers 0..2\npositions like 012\ngoal 0??\navoid where a1 = 2\n"
        "move R = (a1 b1) both-ways\nmove a1 b1: ?a 0 -> 0 ?a where a > 1\n",
        "  # about\nboard 3x1 # small\nnumbers 0..2 #three\npositions like 012 # 012\n"
        "goal 0?? #\n  # left / right\navoid where a1 = 2 # not b1\n"
        "move R = (a1 b1) # see #3 \xE2\x86\x92 # caf\xC3\xA9\n\t# more\n  both-ways # cost 2\n"
        "move a1 b1: ?a 0 # before -> after\n  -> 0 ?a where a > 1 # and a < 2\n");
    expect_same("board oo#/ooo\nsymbols . x\n" MOVE,
                "board # a notch\n  oo#  # top\n # between\n  ooo  ## bottom\n"
                "symbols . x # extinguished\nmove step a1 # x\n # caf\xE9");
    expect_mistake(HEAD "move x#\xE9 = step a1", 3, 6, "printable ASCII");
    expect_mistake(HEAD "move x#\x7F = step a1", 3, 6, "printable ASCII");
    expect_same("board 2x1\nsymbols . A\npositions from A.\nmove slide A over .\n",
                "board 2x1\nsymbols . A\npositions from A.\nmove slide A over . # A goes over .\n");
}

TEST(a_comment_may_follow_symbols_that_are_hashes) {
    expect_same(WALLS "goal #.#/..#\nmove a1 b1: # . -> . #\n anywhere\n",
                "board 3x2\nsymbols . # # floor and wall\ngoal\n  # . #  # top\n  . . # # bottom\n"
                "move a1 b1: # . -> . # # a swap\n anywhere # at all\n");
}

TEST(a_slip_after_a_hash_is_not_taken_for_a_comment) {
    expect_mistake("board\n ooo\n #oox\n ooo\n", 3, 5, "'x' is not part of a 'board'");
    expect_mistake("board\n ooo\n # oo\n ooo\n", 3, 3, "has a space inside");
    expect_mistake("board\n ooo\n  #oo\n ooo\n", 3, 3, "not indented as");
    expect_mistake(WALLS "goal\n ...\n ...\n # . .\n" MOVE, 6, 2, "no more rows");
    expect_mistake(WALLS "goal ... # y .\n" MOVE, 3, 12, "'y' is not a symbol");
    expect_mistake(WALLS "move a1: # -> . #\n", 3, 17, "'#' is not an adverb");
    expect_mistake(WALLS "move a1 b1: # y -> . .\n", 3, 15, "'y' is not a symbol");
    expect_mistake(WALLS "move a1: . -> # anywere\n", 3, 17, "expected 'anywhere'");
}

TEST(a_mistake_is_found_before_or_after_a_comment) {
    expect_mistake(HEAD "move (a1 d1) # far\n", 3, 10, "'d1' is off the board");
    expect_mistake(HEAD "move (a1 b1) # near\n anywere # typo", 4, 2, "expected 'anywhere'");
    expect_mistake(HEAD "move step a1 ; note", 3, 14, "a comment begins with '#'");
    expect_mistake(HEAD "move step a1 // note", 3, 14, "a comment begins with '#'");
}

static void expect_warning(const char *symbols, uint64_t column, const char *words, int count) {
    text_buffer text = {0};
    text_add(&text, "board 1x1\nsymbols %s\n" MOVE, symbols);
    definition puzzle = read_right(text.bytes);
    expect_message(&puzzle.warning, 2, column, words);
    assert_int_equal(puzzle.rules->board.symbol_count, count);
    definition_free(&puzzle);
    text_free(&text);
}

TEST(what_looks_like_a_comment_among_symbols_keeps_its_meaning_and_gets_a_warning) {
    expect_warning(". # a light", 15, "'light' is read as a symbol", 4);
    expect_warning(". x #lights", 13, "first column", 3);
    expect_warning("0 1 2 ; dial", 17, "'dial' is read as a symbol", 5);
    expect_warning("0 1 2 ;dial", 15, "';dial' is read as a symbol", 4);
    expect_warning("0 1 2; dial", 16, "'dial' is read as a symbol", 4);
    expect_warning("0 1 2 -- dial", 18, "'dial' is read as a symbol", 5);
    expect_warning("0 1 2 --dial", 15, "'--dial' is read as a symbol", 4);
    expect_mistake("board 2x1\nsymbols . x # on\ngoal .x", 3, 6,
                   "on line 2, 'on' is read as a symbol");
    expect_right("board 1x1\nsymbols wall # ; x\n" MOVE);
    expect_right("board 1x1\nsymbols C C# D D# - up\n" MOVE);
}

TEST(a_definition_may_be_fenced_or_indented_as_a_whole) {
    const char *const plain = "board\n  #oo\n  ooo\nsymbols . x\n" MOVE;
    expect_same(plain, "```text\nboard\n  #oo\n  ooo\nsymbols . x\n" MOVE "```\n");
    expect_same(plain, "    # note\n    board\n      #oo\n      ooo\n    symbols . x\n    # lit\n"
                       "    move step\n      a1");
    expect_same(plain, "  ~~~\n\tboard\n\t\t#oo\n\t\tooo\n\tsymbols . x\n\t" MOVE "\t~~~");
    expect_same(plain, "board\n    #oo\n    ooo\n  symbols . x\n  " MOVE);
    expect_mistake("  board 1x1\n  symbols . x\n  mvoe a1\n  " MOVE, 3, 3, "expected 'move'");
    expect_moves("board 1x1\nsymbols x\n ```\n move\n" MOVE, "x", "a1:```");
}

TEST(commas_may_part_cells) {
    expect_same(HEAD "move (a1 b1) (c1)\nmove a1 b1: . x -> x x\nmove step b1 c1",
                HEAD "move (a1, b1)(c1)\nmove a1,b1: . x -> x x\nmove step b1 , c1");
    expect_mistake(HEAD "move (a1, b1,)", 3, 14, "')' is not a cell");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_comment_may_follow_a_statement_or_stand_indented),
        cmocka_unit_test(a_comment_may_follow_symbols_that_are_hashes),
        cmocka_unit_test(a_slip_after_a_hash_is_not_taken_for_a_comment),
        cmocka_unit_test(a_mistake_is_found_before_or_after_a_comment),
        cmocka_unit_test(
            what_looks_like_a_comment_among_symbols_keeps_its_meaning_and_gets_a_warning),
        cmocka_unit_test(a_definition_may_be_fenced_or_indented_as_a_whole),
        cmocka_unit_test(commas_may_part_cells),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
