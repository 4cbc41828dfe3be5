/* Each mistake is named, at its line and column. */
#include "reading.h"

#define SYMBOLS "symbols . x\n"
#define MOVE "move step a1\n"
/* What follows these is on line 3, and on line 4. */
#define HEAD "board 3x2\n" SYMBOLS
#define PIECES "board 3x2\nsymbols . A B\npositions from AA./...\n"

TEST(an_unknown_word_gets_the_nearest) {
    expect_mistake(HEAD "mvoe (a1 b1)", 3, 1, "'mvoe' is not a statement; expected 'move'");
    expect_mistake(HEAD "zzzzz", 3, 1, "'goal', 'avoid', 'legend', 'move' or an indented line");
    expect_mistake(HEAD "positions form ......", 3, 11, "'form' is not a kind");
    expect_mistake(HEAD "positions form ......", 3, 11, "expected 'from'");
    expect_mistake(HEAD "cases sidebyside", 3, 7, "expected 'side-by-side'");
    expect_mistake(HEAD "move stpe a1", 3, 6, "'stpe' is not an action; expected 'step'");
    expect_mistake(HEAD "move (a1 b1)\n  anywere", 4, 3, "expected 'anywhere'");
    expect_mistake(HEAD "move a1: . -> x turnd", 3, 17, "expected 'turned'");
    expect_mistake(HEAD "move step a1 bothways", 3, 14, "expected 'both-ways'");
    expect_mistake(PIECES "move slide A ovr .", 4, 14, "expected 'over'");
    expect_mistake("board 1x1\nsymbols red green\nmove a1: red -> gren", 3, 17,
                   "the nearest is 'green'");
}

TEST(statements_are_there_once_and_whole) {
    expect_mistake("", 1, 1, "no 'board'");
    expect_mistake("board 1x1\n" MOVE, 1, 1, "no 'symbols'");
    expect_mistake(HEAD, 1, 1, "no 'move'");
    expect_mistake(HEAD "Board 2x2", 3, 1, "second 'board'; expected only the one on line 1");
    expect_mistake(HEAD "positions any\npositions any", 4, 1, "second 'positions'");
    expect_mistake("# note\n  ooo\nboard 1x1", 2, 3, "'ooo' is not a statement");
    expect_mistake(HEAD "positions any x", 3, 15, "'x' is not part of 'positions'");
    expect_mistake(HEAD "cases side-by-side too", 3, 20, "'too' is not part of 'cases'");
    expect_mistake("board 3x2 cells", 1, 11, "'cells' is not part of 'board'");
    expect_mistake(HEAD "positions", 3, 10, "'positions' ends too soon");
    expect_mistake(HEAD "move", 3, 5, "'move' ends too soon");
    expect_mistake(HEAD "move R =", 3, 9, "'move' ends too soon");
}

TEST(a_column_is_a_character_and_a_quotation_is_safe) {
    expect_mistake(HEAD "move\xC2\xA0step\ta1 \xC3\xA9", 3, 14, "'\xC3\xA9'");
    expect_mistake(HEAD "move \x1B[2J", 3, 6, "'\\x1B' is a control character");
    expect_mistake(HEAD "move \xE9", 3, 6, "another encoding");
    expect_right(HEAD "# caf\xE9\n" MOVE);
}

TEST(a_board_is_a_size_or_a_picture) {
    expect_mistake("board 3\n", 1, 7, "'3' is not a size");
    expect_mistake("board 0x3\n", 1, 7, "'0x3' is not a size");
    expect_mistake("board 3x3x3\n", 1, 7, "'3x3x3' is not a size");
    expect_mistake("board\n", 1, 1, "no cell");
    expect_mistake("board -#-\n", 1, 1, "no cell");
    expect_mistake("board\n  ooo\n  o o\n", 3, 4, "'o o' has a space inside");
    expect_mistake("board\n  ooo\n   o\n", 3, 4, "'o' is not indented as");
    expect_mistake("board ooo/o.o\n", 1, 12, "'.' is not part of a 'board' picture");
    expect_mistake("board oo//oo\n", 1, 10, "'/' is not part of");
}

TEST(symbols_are_short_distinct_words) {
    expect_mistake("board 1x1\nsymbols", 2, 8, "'symbols' ends too soon");
    expect_mistake("board 1x1\nsymbols a 123456789", 2, 11, "'123456789'");
    expect_mistake("board 1x1\nsymbols a b/c", 2, 11, "'b/c'");
    expect_mistake("board 1x1\nsymbols a ?", 2, 11, "'?'");
    expect_mistake("board 1x1\nsymbols a |", 2, 11, "'|'");
    expect_mistake("board 1x1\nsymbols a ->", 2, 11, "'->'");
    expect_mistake("board 1x1\nsymbols a \xC3\x97", 2, 11, "printable ASCII");
    expect_mistake("board 1x1\nsymbols a b a", 2, 13, "'a' is in 'symbols' twice");
}

TEST(a_position_fits_the_board) {
    expect_mistake(HEAD "goal .../..", 3, 10, "'..' in this 'goal' has 2 cells; expected 3");
    expect_mistake(HEAD "avoid\n ....\n ..", 4, 2, "'....' in this 'avoid' has 4 cells");
    expect_mistake(HEAD "goal .....", 3, 6, "has 5 cells; expected 6");
    expect_mistake(HEAD "goal .../.../x", 3, 14, "expected no more rows");
    expect_mistake(HEAD "goal .../", 3, 10, "ends after 3 cells; expected 6");
    expect_mistake(HEAD "goal", 3, 5, "ends after 0 cells");
    expect_mistake(HEAD "goal .../.y.", 3, 11, "'y' is not a symbol");
    expect_mistake(HEAD "positions like ..?/...", 3, 18, "'?' is not a symbol");
}

TEST(a_cell_is_on_the_board_and_in_a_move_once) {
    expect_mistake(HEAD "move (a1 d1)", 3, 10, "'d1' is off the board");
    expect_mistake(HEAD "move step a1 a3", 3, 14, "'a3' is off the board");
    expect_mistake(HEAD "move a0: . -> x", 3, 6, "'a0' is off the board");
    expect_mistake(HEAD "move (d1 c1) turned", 3, 7, "'d1' is off the board");
    expect_mistake(HEAD "move step a99999999999999999999999 anywhere", 3, 11, "off the board");
    expect_mistake("board o-o\n" SYMBOLS "move (a1 b1)", 3, 10,
                   "'b1' is a gap, and so off the board");
    expect_mistake(HEAD "move (a1 b1) (c1 A1)", 3, 18, "'A1' is in this 'move' twice");
    expect_mistake(HEAD "move (a1 b1", 3, 12, "expected a cell or ')'");
    expect_mistake(HEAD "move ()", 3, 7, "')' is not a cell");
    expect_mistake(HEAD "move step 1a", 3, 11, "'1a' is not a cell");
    expect_mistake(HEAD "move a1 b1 . x -> x .", 3, 12, "expected a cell or ':'");
}

TEST(a_rewrite_has_a_word_for_each_cell_on_each_side) {
    expect_mistake(HEAD "move a1 b1: . -> x .", 3, 15, "1 word before '->'; expected 2");
    expect_mistake(HEAD "move a1 b1: . x . -> x .", 3, 19, "3 words before");
    expect_mistake(HEAD "move a1 b1: . x -> x anywhere", 3, 17, "1 word after '->'; expected 2");
    expect_mistake(HEAD "move a1 b1: . x -> x . ?a", 3, 17, "3 words after");
    expect_mistake(HEAD "move a1: .->x", 3, 14, "expected '->', with a space");
    expect_mistake(HEAD "move a1: y -> x", 3, 10, "'y' is not a symbol of this puzzle");
    expect_mistake(HEAD "move a1: ?a -> ?b", 3, 16, "'?b' is not bound");
    expect_mistake(HEAD "move a1: ?a -> ?a=x", 3, 16, "'?a=x' is not bound");
    expect_mistake(HEAD "move a1: ?a|b -> x", 3, 10, "'?a|b' is not a variable");
    expect_mistake(HEAD "move a1: ?\xC3\xA9 -> x", 3, 10, "a name in ASCII");
    expect_mistake(HEAD "move a1: . -> y", 3, 15, "'y' is not a symbol");
    expect_mistake(HEAD "move a1: ? -> x", 3, 10, "'?' is not a variable");
    expect_mistake(HEAD "move a1: ?a=x|y -> x", 3, 15, "'y' is not a symbol");
    expect_mistake(HEAD "move a1: ?a=x| -> x", 3, 10, "'?a=x|'");
}

TEST(a_slide_moves_pieces_that_have_a_shape) {
    expect_mistake(HEAD "move slide x over .", 3, 6, "expected 'positions from'");
    expect_mistake(PIECES "move slide A B over .", 4, 14, "'B' is not in 'positions from'");
    expect_mistake(PIECES "move slide y over .", 4, 12, "'y' is not a symbol");
    expect_mistake(PIECES "move slide A A over .", 4, 14, "twice");
    expect_mistake(PIECES "move slide A over A", 4, 19, "being a piece");
    expect_mistake(PIECES "move slide A over y", 4, 19, "'y' is not a symbol");
    expect_mistake(PIECES "move slide A", 4, 13, "expected 'over'");
    expect_mistake(PIECES "move S = slide A over .", 4, 6, "'S' names a 'slide'");
}

TEST(an_adverb_must_apply) {
    expect_mistake(HEAD "move (a1 b1) where a1", 3, 14, "'where' does not apply to cycles");
    expect_mistake(HEAD "move a1: . -> x fully", 3, 17, "'fully' does not apply");
    expect_mistake(HEAD "move step a1 alike", 3, 14, "'alike' does not apply");
    expect_mistake(PIECES "move slide A over . fully freely", 4, 27, "at most one of");
    expect_mistake(PIECES "move slide A over . repeated fully", 4, 30, "at most one of");
    expect_mistake(HEAD "move a1: . -> x repeated", 3, 17, "'repeated' does not apply");
    expect_mistake(HEAD "move (a1 b1) lengthwise", 3, 14, "'lengthwise' does not apply");
    expect_mistake(PIECES "move slide A over . anywhere", 4, 21, "'anywhere' does not apply");
    expect_mistake(PIECES "move slide A over . turned", 4, 21, "'turned' does not apply");
    expect_mistake(PIECES "move slide A over . both-ways", 4, 21, "'both-ways' does not apply");
}

TEST(a_name_is_short_and_ascii) {
    expect_right(HEAD "move 1234567890123456 = step a1");
    expect_mistake(HEAD "move 12345678901234567 = step a1", 3, 6, "1 to 16 printable ASCII");
    expect_mistake(HEAD "move \xD0\x90 = step a1", 3, 6, "1 to 16 printable ASCII");
}

TEST(a_move_must_fit_but_need_never_be_legal) {
    expect_mistake(HEAD "move (a1 a3) anywhere", 3, 1, "fits nowhere");
    expect_mistake(HEAD "move (b1 d1) turned", 3, 1, "fits nowhere");
    expect_mistake("board 2x2\nsymbols . A\npositions from AA/..\nmove slide A over . lengthwise",
                   4, 1, "fits nowhere");
    expect_right(HEAD "move a1: x -> x");
    expect_right(HEAD "positions like ...... \nmove a1: x -> .");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_unknown_word_gets_the_nearest),
        cmocka_unit_test(statements_are_there_once_and_whole),
        cmocka_unit_test(a_column_is_a_character_and_a_quotation_is_safe),
        cmocka_unit_test(a_board_is_a_size_or_a_picture),
        cmocka_unit_test(symbols_are_short_distinct_words),
        cmocka_unit_test(a_position_fits_the_board),
        cmocka_unit_test(a_cell_is_on_the_board_and_in_a_move_once),
        cmocka_unit_test(a_rewrite_has_a_word_for_each_cell_on_each_side),
        cmocka_unit_test(a_slide_moves_pieces_that_have_a_shape),
        cmocka_unit_test(an_adverb_must_apply),
        cmocka_unit_test(a_name_is_short_and_ascii),
        cmocka_unit_test(a_move_must_fit_but_need_never_be_legal),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
