/* Numbers, arithmetic, reverses and costs. Each expected list is worked out from docs/language.md.
 */
#include "reading.h"

#define MOVE "move step a1\n"
#define PAIR "board 2x1\nsymbols x\nnumbers 0..3\n"

TEST(symbols_come_before_numbers_and_those_before_letters) {
    expect_same("board 1x1\nsymbols . c 8 9 10 0 A B C z\n" MOVE,
                "letters A..C z\nnumbers 8..10 0\nsymbols . c\nboard 1x1\n" MOVE);
    expect_right("board 1x1\nnumbers 9936..9999\n" MOVE);
    expect_mistake("board 1x1\nnumbers 0..64", 2, 9, "'64' is one symbol too many");
    expect_mistake("board 1x1\nnumbers 9999..10000", 2, 9, "from 0 to 9999");
    expect_mistake("board 1x1\nnumbers 5..1", 2, 9, "the least and the greatest");
    expect_mistake("board 1x1\nnumbers 0-5", 2, 9, "as in 0..15");
    expect_mistake("board 1x1\nnumbers A..B", 2, 9, "not a range of 'numbers'");
    expect_mistake("board 1x1\nnumbers", 2, 8, "ends too soon");
    expect_mistake("board 1x1\nletters A..z", 2, 9, "in one case");
    expect_mistake("board 1x1\nletters 1..2", 2, 9, "not a range of 'letters'");
    expect_mistake("board 1x1\nsymbols B\nletters A..C", 3, 9, "'B' is in 'symbols', 'numbers'");
}

TEST(a_cell_in_a_cycle_may_be_its_number) {
    expect_same("board oo-/ooo\nsymbols . x\nmove (a2 c1 a1) (b2 b1)",
                "board oo-/ooo\nsymbols . x\nmove ( 1, 5,3)(b2 4)");
    expect_mistake(PAIR "move (0,1)", 4, 7, "from 1 to 2");
    expect_mistake(PAIR "move (1,3)", 4, 9, "'3' is off the board");
    expect_mistake(PAIR "move (1,a1)", 4, 9, "twice");
    expect_mistake(PAIR "move step 1", 4, 11, "'1' is not a cell");
}

TEST(arithmetic_gives_the_values_that_python_does) {
    static const struct {
        const char *text;
        int value;
    } sums[] = {
        {"1 + 2 * 3", 7},
        {"(1 + 2) * 3", 9},
        {"10 - 3 - 2", 5},
        {"24 / 4 / 2", 3},
        {"-a % 3", 2},
        {"-(a % 3)", -1},
        {"-a / 2", -4},
        {"a / -2", -4},
        {"a % -2", -1},
        {"-a % -2", -1},
        {"-a / -2", 3},
        {"-6 / 2", -3},
        {"- - a", 7},
        {"2 * -a", -14},
        {"2 - -a", 9},
        {"min(a, 3) + max(a, 3) * 2", 17},
        {"abs(2 - a) + abs(a)", 12},
        {"min(max(1, 2), abs(-9))", 2},
        {"a == 7", 1},
        {"a != 7", 0},
        {"a < 7", 0},
        {"a <= 7", 1},
        {"a > 6", 1},
        {"a >= 8", 0},
        {"1 + 1 < a - 5", 0},
        {"(0 < a) < 3", 1},
        {"not a == 3", 1},
        {"not a and 1", 0},
        {"not not a", 1},
        {"1 or 1 and 0", 1},
        {"0 or 5", 5},
        {"3 and 4", 4},
        {"0 and 1 / 0", 0},
        {"a or 1 / 0", 7},
        {"1 and not 0 or 0", 1},
        {"9223372036854775807 % 10", 7},
        {"(-9223372036854775807 - 1) % -1", 0},
        {"3037000499 * 3037000499 % 10", 1},
    };
    for (size_t i = 0; i < COUNT(sums); i++) {
        text_buffer text = {0};
        text_buffer expected = {0};
        text_add(&text,
                 "board 2x1\nsymbols x\nnumbers 0..62\nmove m = a1 b1: ?a=7 x -> x ?(30 + (%s))",
                 sums[i].text);
        text_add(&expected, "m:x %d", 30 + sums[i].value);
        expect_moves(text.bytes, "7 x", expected.bytes);
        text_free(&text);
        text_free(&expected);
    }
}

TEST(arithmetic_stands_for_a_plain_rewrite_for_each_choice_in_order) {
    expect_same(PAIR "move m = b1 a1: 0 1 -> 1 0\nmove m = b1 a1: 0 2 -> 2 0\n"
                     "move m = b1 a1: 1 2 -> 3 1\nmove m' = b1 a1: 1 0 -> 0 1\n"
                     "move m' = b1 a1: 2 0 -> 0 2\nmove m' = b1 a1: 3 1 -> 1 2\n",
                PAIR "move m = b1 a1: ?z ?y -> ?(y+z) ?z both-ways\n WHERE y>z AND\n y<3");
    expect_same(PAIR "move m = a1 b1: 0 ?t -> ?t 1\nmove m = a1 b1: 2 ?t -> ?t 3",
                PAIR "move m = a1 b1: ?min=x|0|2 ?t -> ?t ?( min + 1 )");
}

TEST(a_choice_gives_no_move_without_numbers_throughout) {
    const char *const halve = PAIR "move m = a1 b1: ?a ?b -> ?(a / b * 2) ?b where a = 3 or b < 2";
    expect_moves(halve, "11", "m:21");
    expect_moves(halve, "32", "m:22");
    expect_moves(halve, "22", "");
    expect_moves(halve, "10", "");
    expect_moves(halve, "21", "");
    expect_moves(halve, "3x", "");
    expect_moves(halve, "x1", "");
    expect_moves(PAIR "move a1: ?a -> 0 where a > 9", "30", "");
}

TEST(a_placement_that_repeats_every_choice_is_dropped) {
    expect_names(PAIR "move a1 b1: ?a ?b -> ?b ?a anywhere turned where a + b = 3", "a1-b1");
    expect_names(PAIR "move a1 b1: ?a ?b -> ?b ?a anywhere turned where a < b", "a1-b1 b1-a1");
}

static void expect_goals(const char *statement, const char *expected) {
    text_buffer text = {0};
    text_add(&text, "board 2x1\nnumbers 0..3\n" MOVE "%s", statement);
    definition puzzle = read_right(text.bytes);
    text_buffer found = {0};
    for (uint8_t code = 0; code < 16; code++) {
        const uint8_t position[BOARD_MAX_CELLS] = {code / 4, code % 4};
        if (rules_is_goal(puzzle.rules, position) && !rules_is_avoided(puzzle.rules, position)) {
            text_add(&found, " %d%d", position[0], position[1]);
        }
    }
    expect_text(&found, expected);
    definition_free(&puzzle);
    text_free(&text);
}

TEST(a_condition_matches_just_where_it_holds) {
    expect_goals("goal where b1 = 2", "02 12 22 32");
    expect_goals("goal where a1 = 1 or B1 = 3", "03 10 11 12 13 23 33");
    expect_goals("goal where a1 / b1 = 0", "01 02 03 12 13 23");
    expect_goals("goal where 1\navoid where a1 % b1 = 0 or a1 < 2", "00 10 20 23 30 32");
    expect_goals("goal where a1 = b1\navoid 0?\navoid where 0", "11 22 33");
    expect_moves(PAIR "avoid where a1 >= 0\nmove a1: ?a -> 1\nmove m = b1: ?b -> 1", "x0", "m:x1");
}

TEST(where_needs_no_space_before_a_bracket) {
    expect_same(PAIR "goal where (a1 = 1)\navoid where (b1)\nmove a1: ?a -> 0 where (a > 1)",
                PAIR "goal where(a1 = 1)\navoid where(b1)\nmove a1: ?a -> 0 where(a > 1)");
}

TEST(a_goal_with_a_condition_needs_just_one_position) {
    expect_right("board 2x1\nnumbers 0..3\npositions like 23\ngoal where a1 > b1\nmove (1,2)");
    expect_mistake("board 2x1\nnumbers 0..3\npositions like 23\ngoal where a1 = b1\nmove (1,2)", 4,
                   1, "no position matches");
    expect_mistake(PAIR "goal where a1 > 3\n" MOVE, 4, 1, "no position matches");
    definition puzzle = read_right(PAIR "positions from 00\ngoal where a1 > 1\n" MOVE);
    input_error error;
    assert_true(definition_check_positions(&puzzle, (const uint8_t[]){4, 1}, 1, &error));
    assert_false(definition_check_positions(&puzzle, (const uint8_t[]){2, 1}, 1, &error));
    definition_free(&puzzle);
}

TEST(a_mistake_in_arithmetic_has_its_place) {
    expect_mistake(PAIR "goal where 0 < a1 < 3", 4, 19, "'<' follows another comparison");
    expect_mistake(PAIR "goal where a1 +", 4, 16, "ends too soon");
    expect_mistake(PAIR "goal where a1 * * 2", 4, 17, "'*' is not a value");
    expect_mistake(PAIR "goal where a1 = not b1", 4, 17, "brackets");
    expect_mistake(PAIR "goal where (a1", 4, 15, "expected an operator or ')'");
    expect_mistake(PAIR "goal where a1)", 4, 14, "')' is not an operator");
    expect_mistake(PAIR "goal where min(a1)", 4, 18, "a second value");
    expect_mistake(PAIR "goal where abs(a1, b1)", 4, 18, "',' is not an operator");
    expect_mistake(PAIR "goal where c1", 4, 12, "'c1' is off the board");
    expect_mistake(PAIR "goal where x", 4, 12, "'x' is not a cell");
    expect_mistake(PAIR "move a1: ?a -> ?(b)", 4, 18, "'b' is not bound");
    expect_mistake(PAIR "move a1: ?a -> ?(?a)", 4, 18, "without its '?'");
    expect_mistake(PAIR "move a1: ?a -> ?(a)+1", 4, 20, "a space after");
    expect_mistake(PAIR "move a1: ?a -> 0 where a anywhere", 4, 26, "'where' comes last");
    expect_mistake("board 1x1\nsymbols 0 1\nmove a1: ?a -> ?(a)", 3, 16, "'numbers 0..9'");
    expect_mistake("board 1x1\nsymbols 0 1\ngoal where a1", 3, 6, "'numbers 0..9'");
}

TEST(arithmetic_stays_within_64_bits) {
    expect_mistake(PAIR "goal where 9223372036854775808", 4, 12, "64 bits");
    expect_mistake(PAIR "goal where 9223372036854775807 + a1", 4, 6, "overflows");
    expect_mistake(PAIR "goal where -9223372036854775807 - a1", 4, 6, "overflows");
    expect_mistake(PAIR "goal where -(-9223372036854775807 - 1)", 4, 6, "overflows");
    expect_mistake(PAIR "goal where (-9223372036854775807 - 1) / -1", 4, 6, "overflows");
    expect_mistake(PAIR "move a1: ?a -> ?(a * 4611686018427387904)", 4, 16, "overflows");
    expect_right(PAIR "move a1: ?a -> ?(a * 4611686018427387904) where a < 2");
}

static text_buffer nested(const char *opening, int depth) {
    text_buffer text = {0};
    text_add(&text, PAIR MOVE "goal where ");
    for (int i = 0; i < depth; i++) {
        text_add(&text, "%s", opening);
    }
    text_add(&text, "1");
    for (int i = 0; i < depth && strchr(opening, '(') != NULL; i++) {
        text_add(&text, ")");
    }
    return text;
}

TEST(arithmetic_nests_64_deep) {
    static const char *const openings[] = {"(", "-", "min(1, 1 < 1 + 1 * "};
    for (size_t i = 0; i < COUNT(openings); i++) {
        text_buffer text = nested(openings[i], 64);
        expect_right(text.bytes);
        text_free(&text);
        text = nested(openings[i], 65);
        expect_mistake(text.bytes, 5, 12 + 64 * strlen(openings[i]), "limit of 64");
        text_free(&text);
    }
}

TEST(arithmetic_has_limits_on_choices_moves_and_patterns) {
#define WIDE "board 5x1\nnumbers 0..63\n"
    expect_right(WIDE MOVE "goal where a1 = 1 and b1 = 2 and c1 + d1 = 3");
    expect_mistake(WIDE "goal where a1 + b1 + c1 + d1 + e1 = 0", 3, 1, "limit of 2^24");
    expect_mistake(WIDE "avoid where (a1 + b1 + c1 + d1) % 2", 3, 1, "limit of 262144");
    expect_mistake(WIDE "move a1 b1 c1: ?a ?b ?c -> 0 0 0 where a + b + c", 3, 1, "limit of 65536");
}

#define LINE "board 3x1\nsymbols a b c\n"

TEST(both_ways_reads_a_rewrite_from_right_to_left) {
    expect_same(LINE "move m = a1 b1 c1: ?x=a|b ?y ?y -> ?y ?x ?x\n"
                     "move m' = a1 b1 c1: ?y ?x=a|b ?x -> ?x ?y ?y",
                LINE "move m = a1 b1 c1: ?x=a|b ?y ?y -> ?y ?x ?x both-ways");
    expect_moves(LINE "move a1 b1: a ?x -> ?x b anywhere both-ways", "acb", "a1-b1:cbb b1-c1':aac");
    expect_names(LINE "move m = a1 b1: ?x ?y -> ?y ?x both-ways", "m");
    expect_moves(LINE "move m = a1 b1: ?x=a ?x=b -> c c both-ways", "ccc", "");
    expect_mistake(LINE "move a1 b1: ?x ?y -> ?x ?x both-ways", 3, 16, "'?y' is lost");
    expect_mistake(PAIR "move m = a1: ?a -> ?(a / 2) both-ways", 4, 1, "two moves named 'm''");
}

TEST(every_power_and_reverse_has_the_cost_of_its_statement) {
    expect_moves(LINE "move R = (1 2 3) cost 0 repeated\nmove m = a1: b -> a both-ways cost 255\n"
                      "move step c1",
                 "abc", "R:cab=0 R':bca=0 m':bbc=255 c1:aba");
    expect_same(LINE "move (a1 b1)", LINE "move (a1 b1) cost 1");
    expect_mistake(LINE "move (a1 b1) cost 256", 3, 19, "from 0 to 255");
    expect_mistake(LINE "move (a1 b1) cost -1", 3, 19, "'-1' is not a cost");
    expect_mistake(LINE "move (a1 b1) cost", 3, 18, "ends too soon");
    expect_mistake(LINE "move (a1 b1) cost 2 cost 2", 3, 21, "second 'cost'");
}

TEST(text_that_needs_no_new_word_is_read_without_it) {
    expect_moves("board 5x1\nsymbols l e v\npositions from level\nmove (a1 b1)", "level",
                 "a1-b1:elvel");
    expect_moves("board 5x1\nsymbols w h e r\navoid where\nmove (a1 b1)", "hwere", "");
    expect_moves(
        "board 2x1\nsymbols cost where\nmove cost = a1 b1: where cost -> cost where cost 2",
        "where cost", "cost:cost where=2");
    expect_moves("board 2x1\nsymbols 0 1\nmove a1 b1: ?(a) 0 -> 0 ?(a)", "10", "a1-b1:01");
    expect_moves("board 3x1\nsymbols . A..Z A\npositions from A . A..Z\nmove slide A..Z over .",
                 "A . A..Z", "A..Z-left:A A..Z .");
    expect_names("board 5x1\nsymbols . A over B cost\npositions from A over B cost .\n"
                 "move slide A over B cost over . lengthwise",
                 "A-left A-right over-left over-right B-left B-right cost-left cost-right");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(symbols_come_before_numbers_and_those_before_letters),
        cmocka_unit_test(a_cell_in_a_cycle_may_be_its_number),
        cmocka_unit_test(arithmetic_gives_the_values_that_python_does),
        cmocka_unit_test(arithmetic_stands_for_a_plain_rewrite_for_each_choice_in_order),
        cmocka_unit_test(a_choice_gives_no_move_without_numbers_throughout),
        cmocka_unit_test(a_placement_that_repeats_every_choice_is_dropped),
        cmocka_unit_test(a_condition_matches_just_where_it_holds),
        cmocka_unit_test(where_needs_no_space_before_a_bracket),
        cmocka_unit_test(a_goal_with_a_condition_needs_just_one_position),
        cmocka_unit_test(a_mistake_in_arithmetic_has_its_place),
        cmocka_unit_test(arithmetic_stays_within_64_bits),
        cmocka_unit_test(arithmetic_nests_64_deep),
        cmocka_unit_test(arithmetic_has_limits_on_choices_moves_and_patterns),
        cmocka_unit_test(both_ways_reads_a_rewrite_from_right_to_left),
        cmocka_unit_test(every_power_and_reverse_has_the_cost_of_its_statement),
        cmocka_unit_test(text_that_needs_no_new_word_is_read_without_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
