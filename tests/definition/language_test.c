/* What definitions mean. Each expected list is worked out from docs/language.md. */
#include "reading.h"

#include <stdio.h>

#define LINE "board 5x1\nsymbols 1 2 3 4 5\n"
#define SQUARE "board 3x3\nsymbols . x\n"

TEST(a_cycle_sends_each_cell_to_the_next) {
    expect_moves(LINE "move (a1 b1 c1) (e1 d1)", "12345", "a1-b1-c1-e1-d1:31254");
    expect_moves(LINE "move (a1 b1) (c1)", "11345", "");
    expect_moves("board 2x2\nsymbols 1 2 3 4\nmove (a1 a2 b2)", "12/34", "a1-a2-b2:31/24");
}

TEST(a_step_goes_round_the_symbols) {
    expect_moves(LINE "move step e1 b1", "12345", "e1:13341");
    expect_moves("board 1x1\nsymbols x\nmove step a1 repeated", "x", "");
}

TEST(a_rewrite_matches_symbols_and_variables) {
    const char *const pair = LINE "move m = a1 b1 c1: ?x ?x ?y -> ?y 5 ?x";
    expect_moves(pair, "22344", "m:35244");
    expect_moves(pair, "12344", "");
    const char *const choice = LINE "move m = a1 b1 c1: ?x=1|2|3 4 ?x=2|3|4 -> 5 ?x ?x";
    expect_moves(choice, "24211", "m:52211");
    expect_moves(choice, "34311", "m:53311");
    expect_moves(choice, "14111", "");
    expect_moves(choice, "44411", "");
    expect_moves(choice, "23211", "");
    expect_moves(LINE "move m = a1 b1: ?x=1 ?x=2 -> 3 ?x", "11111", "");
    expect_moves(LINE "move m = a1 b1: ?x ?X -> ?X ?X", "12345", "m:22345");
}

TEST(no_move_ends_in_an_avoided_position) {
    expect_moves(LINE "avoid 3????\nmove (a1 b1 c1) repeated", "12345", "a1-b1-c1':23145");
}

TEST(powers_follow_each_placement) {
    expect_moves(LINE "move R = (a1 b1 c1 d1) repeated", "12345", "R:41235 R2:34125 R':23415");
    expect_moves(LINE "move R = (a1 b1 c1) (d1 e1) repeated", "12345",
                 "R:31254 R2:23145 R3:12354 R4:31245 R':23154");
    expect_moves(LINE "move step a1 repeated", "12345", "a1:22345 a1^2:32345 a1^3:42345 a1':52345");
    expect_moves(LINE "move R = (a1 b1 c1 d1) both-ways", "12345", "R:41235 R':23415");
    expect_names(LINE "move R = (a1 b1 c1 d1) both-ways repeated", "R R2 R'");
    expect_names(LINE "move (a1 b1 c1 d1) both-ways anywhere",
                 "a1-b1-c1-d1 a1-b1-c1-d1' b1-c1-d1-e1 b1-c1-d1-e1'");
}

TEST(a_move_that_is_its_own_inverse_has_no_prime) {
    expect_moves(LINE "move R = (a1 b1) (c1 d1) both-ways\nmove S = (a1 e1) repeated", "12345",
                 "R:21435 S:52341");
    expect_moves(SQUARE "move step a1 both-ways", ".../.../...", "a1:.../.../x..");
}

TEST(placements_go_in_reading_order) {
    expect_names("board 3x3\nsymbols . W B\nmove a1 b3: ?k=W|B . -> . ?k anywhere turned",
                 "a3-c2 a3-b1 b3-a1 b3-c1 c3-a2 c3-b1 a2-c3 a2-c1 c2-a3 c2-a1 a1-b3 a1-c2 b1-a3 "
                 "b1-c3 c1-b3 c1-a2");
    expect_names(SQUARE "move z0 z2: x . -> . x anywhere", "a1-a3 b1-b3 c1-c3");
    expect_names("board oo-oo\nsymbols . x\nmove (a1 b1) anywhere", "a1-b1 d1-e1");
}

TEST(turned_keeps_the_first_cell) {
    expect_names(SQUARE "move b2 c2: x . -> . x turned", "b2-b3 b2-a2 b2-c2 b2-b1");
    expect_names(SQUARE "move (c3 d3 d5) turned", "c3-b3-b1 c3-c2-a2");
}

TEST(a_placement_that_repeats_an_effect_is_dropped) {
    const char *const swaps = "a2-b2 a2-a1 b2-b1 a1-b1";
    expect_names("board 2x2\nsymbols . x\nmove (a1 b1) anywhere turned", swaps);
    expect_names("board 2x2\nsymbols . x\nmove a1 b1: ?a ?b -> ?b ?a anywhere turned", swaps);
    expect_names("board 2x2\nsymbols . x\nmove a1 b1: ?a ?a -> x x anywhere turned", swaps);
    expect_names("board 2x2\nsymbols . x\nmove a1 b1: ?a=x x -> . . anywhere turned", swaps);
    expect_names(LINE "move A = (a1 b1)\nmove B = (b1 a1)", "A B");
}

TEST(a_step_leaves_out_cells_beyond_the_edge) {
    expect_moves("board 3x1\nsymbols . x\nmove step b1 a1 c1 b2 anywhere", "...",
                 "a1:xx. b1:xxx c1:.xx");
    expect_names("board 3x1\nsymbols . x\nmove step a1 b1 anywhere turned", "a1 a1-b1 b1 b1-c1 c1");
    expect_moves(SQUARE "move step a1 b1 turned", ".../.../...",
                 "a1:.../.../x.. a1-a2:.../x../x.. a1-b1:.../.../xx.");
}

#define CARS "board 4x3\nsymbols . A B C\npositions from AA../..B./C.B.\n"

TEST(a_piece_slides_whole_onto_empty_cells) {
    expect_moves(CARS "move slide B A over .", "AA../..B./C.B.",
                 "B-up:AAB./..B./C... B-left:AA../.B../CB.. B-right:AA../...B/C..B "
                 "A-right:.AA./..B./C.B. A-down:..../AAB./C.B.");
    expect_moves(CARS "move slide A C over . lengthwise repeated", "AA../..B./C.B.",
                 "A-right:.AA./..B./C.B. A-right2:..AA/..B./C.B. C-up:AA../C.B./..B. "
                 "C-right:AA../..B./.CB.");
    expect_names(CARS "move slide B C over . repeated lengthwise",
                 "B-up B-down C-up C-up2 C-left C-left2 C-left3 C-right C-right2 C-right3 C-down "
                 "C-down2");
    expect_moves("board oo-o\nsymbols . A\npositions from A..\nmove slide A over . repeated", "A..",
                 "A-right:.A.");
    expect_moves("board 4x1\nsymbols . A B\npositions from ABA.\nmove slide A over .", "ABA.", "");
}

TEST(symbols_and_names_may_look_like_syntax) {
    expect_moves("board 2x1\nsymbols ( ) : =\nmove a1 b1: ( : -> = )", "(:", "a1-b1:=)");
    expect_moves("board 2x1\nsymbols = -\nmove a1: = -> - anywhere", "=-", "a1:--");
    expect_moves("board 2x1\nsymbols = -\nmove a1: = a1: = -> -", "=-", "a1::--");
    expect_moves("board 2x1\nsymbols turned step\nmove step = a1: step -> turned turned",
                 "step step", "step:turned step");
    expect_moves("board 2x1\nsymbols . =\npositions from =.\nmove slide = over .", "=.",
                 "=-right:.=");
    expect_moves("board 2x1\nsymbols . over\npositions from over .\nmove slide over over .",
                 "over .", "over-right:. over");
    expect_names(LINE "move slide = (a1 b1)\nmove = = (a1 c1)\nmove (: = (a1 d1)\n"
                      "move a=b = (a1 e1)\nmove ?#\"\\ = (b1 c1)",
                 "slide = (: a=b ?#\"\\");
}

TEST(letter_case_matters_only_where_it_tells_two_things_apart) {
    definition puzzle = read_right("board 1x1\nsymbols a b\nmove r = a1: A -> B");
    assert_int_equal(puzzle.rules->board.flags, 0);
    assert_int_equal(puzzle.rules->flags, 0);
    definition_free(&puzzle);
    const char *const exact = "board 1x1\nsymbols a A b\nmove r = a1: A -> b\nmove R = a1: A -> a";
    puzzle = read_right(exact);
    assert_int_equal(puzzle.rules->board.flags, BOARD_EXACT_CASE);
    assert_int_equal(puzzle.rules->flags, RULES_EXACT_NAMES);
    definition_free(&puzzle);
    expect_moves(exact, "A", "r:b R:a");
    expect_moves(exact, "a", "");
}

TEST(spelling_and_the_order_of_statements_change_nothing) {
    const char *const plain = "board 2x2\nsymbols 1 2 3 4\npositions like 12/34\ngoal 1?/??\n"
                              "move R = (a1 b1) (a2 b2)\nmove a1 a2: 1 ?x -> ?x 1 anywhere\n";
    expect_same(plain, "MOVE R=(A1 B1)(a2 b2)\r\n# note\r\nmove a1\r\n\r\n\ta2 :1 ?x\r\n# more\r\n"
                       "  -> ?x 1 ANYWHERE  \r\ngoal 1???\r\nPositions LIKE\r\n [[1, 2],\r\n"
                       "  [3, 4]]\r\nsymbols 1 2\r\n 3 4\r\nboard 2X2\x1A");
    expect_same(plain, "\xEF\xBB\xBF"
                       "board oo / oo\rsymbols 1\xC2\xA0"
                       "2 3 4\rpositions like 12\r 34\rgoal 1 ? / ? ?\rmove R= (a1 b1) (a2 b2)\r"
                       "move a1 a2: 1 ?x \xE2\x86\x92 ?x 1 anywhere");
    text_buffer wide = {0};
    text_add_bytes(&wide, "\xFF\xFE", 2);
    for (const char *next = plain; *next != '\0'; next++) {
        text_add_bytes(&wide, (const char[]){*next, '\0'}, 2);
    }
    expect_same_bytes(plain, wide.bytes, wide.size);
    text_free(&wide);
}

TEST(the_rules_are_exactly_these_bytes) {
    const puzzle_rules head = {.board = {.width = 3,
                                         .height = 2,
                                         .symbol_count = 2,
                                         .flags = BOARD_SIDE_BY_SIDE | BOARD_LONG_SYMBOLS,
                                         .cell_count = {3},
                                         .row_cells = {2, 1},
                                         .picture = {"o#o", "-o "},
                                         .symbols = {".", "on"}},
                               .positions = POSITIONS_FROM,
                               .sample = {1, 0, 1},
                               .goal_count = {1},
                               .avoid_count = {1},
                               .move_count = {1}};
    uint8_t rest[] = {0,   255, 255, 1, 1, 1,             /* the goal, and what to avoid */
                      0,   0,   0,   0,                   /* the offset */
                      1,   0,   2,   0,                   /* counts */
                      1,   1,   1,   0, 0, 0, 0, 0, 0, 0, /* c2 holds '.' */
                      0,   0,   0,   0, 1, 0, 1, 0,       /* a2 gets '.', and c2 what a2 held */
                      'm', 0};
    store32(rest + 6, 0, sizeof head + 10);
    definition puzzle = read_right("board\n o#o\n -o\nsymbols . on\ncases side-by-side\n"
                                   "positions from\n on # .\n - on\navoid on on on\ngoal . ? / ?\n"
                                   "move m = c2 a2 b1: . ?x ?y -> ?x . ?y");
    assert_int_equal(puzzle.rules_size, sizeof head + sizeof rest);
    assert_memory_equal(puzzle.rules, &head, sizeof head);
    assert_memory_equal(puzzle.rules + 1, rest, sizeof rest);
    assert_int_equal(puzzle.positions_place.line, 6);
    assert_int_equal(puzzle.goal_places[0].line, 10);
    assert_int_equal(puzzle.move_places[0].line, 11);
    definition_free(&puzzle);
}

TEST(to_replaces_every_goal) {
    const char text[] = LINE "positions like 12345\ngoal 11???\ngoal 2????\nmove (a1 b1)";
    definition puzzle;
    input_error error;
    assert_true(definition_read(text, strlen(text), "??5??", &puzzle, &error));
    assert_int_equal(rules_goal_count(puzzle.rules), 1);
    assert_memory_equal(rules_pattern(puzzle.rules, 0), "\xFF\xFF\x04\xFF\xFF", 5);
    definition_free(&puzzle);
    assert_false(definition_read(text, strlen(text), "??6??", &puzzle, &error));
    expect_message(&error, LINE_OF_TO, 3, "'6' is not a symbol");
    assert_false(definition_read(text, strlen(text), "55???", &puzzle, &error));
    expect_message(&error, LINE_OF_TO, 1, "no position matches");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_cycle_sends_each_cell_to_the_next),
        cmocka_unit_test(a_step_goes_round_the_symbols),
        cmocka_unit_test(a_rewrite_matches_symbols_and_variables),
        cmocka_unit_test(no_move_ends_in_an_avoided_position),
        cmocka_unit_test(powers_follow_each_placement),
        cmocka_unit_test(a_move_that_is_its_own_inverse_has_no_prime),
        cmocka_unit_test(placements_go_in_reading_order),
        cmocka_unit_test(turned_keeps_the_first_cell),
        cmocka_unit_test(a_placement_that_repeats_an_effect_is_dropped),
        cmocka_unit_test(a_step_leaves_out_cells_beyond_the_edge),
        cmocka_unit_test(a_piece_slides_whole_onto_empty_cells),
        cmocka_unit_test(symbols_and_names_may_look_like_syntax),
        cmocka_unit_test(letter_case_matters_only_where_it_tells_two_things_apart),
        cmocka_unit_test(spelling_and_the_order_of_statements_change_nothing),
        cmocka_unit_test(the_rules_are_exactly_these_bytes),
        cmocka_unit_test(to_replaces_every_goal),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
