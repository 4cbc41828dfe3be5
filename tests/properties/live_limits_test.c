/* Live search at its limits, and on what small random puzzles cannot reach. */
#include "examples.h"

#include "live/rules_search.h"
#include "moves/neighbours.h"
#include "support/suite.h"

static int32_t distance(const char *text, const char *start, const char *goal, uint32_t room) {
    definition puzzle = read_definition(text);
    const whole_position from = parse_position(&puzzle, start);
    const whole_position to = parse_position(&puzzle, goal != NULL ? goal : start);
    rules_search *const search = rules_search_open(puzzle.rules);
    assert_non_null(search);
    const int32_t found =
        rules_search_run(search, from.cells, goal != NULL ? to.cells : NULL, room);
    assert_number(rules_search_solutions(search), found);
    assert_number(rules_search_way_left(search, from.cells).moves, found >= 0 ? found : -1);
    rules_search_close(search);
    definition_free(&puzzle);
    return found;
}

/* Sixteen bits, the lowest first, and moves that add 1. The last number has no move. */
static text_buffer counter(void) {
    text_buffer text = {0};
    text_add(&text, "board 16x1\nsymbols 0 1\n");
    for (int carried = 0; carried < 16; carried++) {
        text_add(&text, "move");
        for (int cell = 0; cell <= carried; cell++) {
            text_add(&text, " %c1", 'a' + cell);
        }
        text_add(&text, ": %.*s0 -> %.*s1\n", 2 * carried, "1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 ",
                 2 * carried, "0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 ");
    }
    return text;
}

TEST(the_greatest_distance_is_found_and_the_next_refused) {
    text_buffer text = counter();
    const char *const zero = "0000000000000000";
    assert_number(distance(text.bytes, zero, "1111111111111110", UINT32_MAX), 32767);
    assert_number(distance(text.bytes, zero, "0000000000000001", UINT32_MAX), RULES_SEARCH_TOO_FAR);
    text_free(&text);
}

TEST(a_long_dead_end_is_unreachable_rather_than_too_far) {
    text_buffer text = counter();
    assert_number(distance(text.bytes, "0100000000000000", "1000000000000000", UINT32_MAX), -1);
    text_free(&text);
}

TEST(it_gives_up_just_where_forward_search_runs_out_of_room) {
    text_buffer text = counter();
    const char *const zero = "0000000000000000";
    assert_number(distance(text.bytes, zero, "0000000100000000", 128), 128);
    assert_number(distance(text.bytes, zero, "0000000100000000", 127), RULES_SEARCH_TOO_MANY);
    text_free(&text);
}

TEST(both_ends_need_far_less_room_than_one) {
    text_buffer text = {0};
    add_example(&text, "eight");
    assert_number(distance(text.bytes, "867/254/301", "123/456/780", 20000), 31);
    text_add(&text, "goal 123/456/7??\n");
    assert_number(distance(text.bytes, "867/254/301", NULL, 20000), 30);
    text_free(&text);
}

TEST(a_move_with_countless_predecessors_is_only_made_forward) {
    const char *const text = "board 12x1\nsymbols 0 1 2 3 4 5 6 7 8 9\n"
                             "move step a1 both-ways\n"
                             "move a1 b1 c1 d1 e1 f1 g1 h1 i1 j1 k1 l1:\n"
                             "  5 ?b ?c ?d ?e ?f ?g ?h ?i ?j ?k ?l -> 0 0 0 0 0 0 0 0 0 0 0 0\n";
    assert_number(distance(text, "123456789012", "000000000000", UINT32_MAX), 5);
    assert_number(distance(text, "123456789012", "000000000001", UINT32_MAX), -1);
}

TEST(the_largest_board_and_the_most_symbols_fit) {
    text_buffer text = {0};
    text_buffer start = {0};
    text_buffer goal = {0};
    text_add(&text, "board 16x16\nmove a1 b1: 63 0 -> 0 63 anywhere turned\nsymbols");
    for (int symbol = 0; symbol < BOARD_MAX_SYMBOLS; symbol++) {
        text_add(&text, " %d", symbol);
    }
    for (int cell = 0; cell < BOARD_MAX_CELLS; cell++) {
        text_add(&start, " %d", cell == 0 ? 63 : 0);
        text_add(&goal, " %d", cell == BOARD_MAX_CELLS - 1 ? 63 : 0);
    }
    assert_number(distance(text.bytes, start.bytes, goal.bytes, UINT32_MAX), 30);
    text_free(&text);
    text_free(&start);
    text_free(&goal);
}

TEST(the_greatest_cost_is_found_and_the_next_refused) {
    const char *const text = "board 3x1\nnumbers 0..9\n"
                             "move a1 b1 c1: ?a ?b ?c -> ?a ?b ?(c + 1) cost 217\n"
                             "move a1 b1 c1: ?a ?b 9 -> ?a ?(b + 1) 0 cost 217\n"
                             "move a1 b1 c1: ?a 9 9 -> ?(a + 1) 0 0 cost 217\n";
    definition puzzle = read_definition(text);
    rules_search *const search = rules_search_open(puzzle.rules);
    assert_non_null(search);
    const uint8_t *const zero = (const uint8_t[]){0, 0, 0};
    const uint8_t *const last = (const uint8_t[]){1, 5, 1};
    const uint8_t *const past = (const uint8_t[]){1, 5, 2};
    assert_number(rules_search_run(search, zero, last, UINT32_MAX), 32767);
    assert_number(rules_search_solutions(search), 151);
    assert_number(rules_search_run(search, zero, past, UINT32_MAX), RULES_SEARCH_TOO_FAR);
    assert_number(rules_search_solutions(search), RULES_SEARCH_TOO_FAR);
    assert_number(rules_search_run(search, past, last, UINT32_MAX), -1);
    assert_number(rules_search_run(search, zero, last, 100), RULES_SEARCH_TOO_MANY);
    rules_search_close(search);
    definition_free(&puzzle);
}

TEST(no_power_of_a_move_is_tried_after_another) {
    definition puzzle = read_definition("board 6x1\nsymbols 0 1 2 3 4 5\n"
                                        "move t = (a1 b1)(c1 d1 e1) repeated\nmove s = (e1 f1)\n");
    key_packing packing;
    packed_moves moves;
    neighbour_list list = {0};
    uint64_t key[KEY_MAX_WORDS];
    packing_prepare(&packing, puzzle.rules, NULL);
    key_pack(&packing, parse_position(&puzzle, "012345").cells, key);
    assert_true(packed_moves_prepare(&moves, puzzle.rules, &packing, FORWARD));
    for (uint32_t last = 0; last < 6; last++) {
        list.count = 0;
        assert_true(neighbours_add(&list, &moves, key, last));
        assert_true(last < 5 ? list.count == 1 && list.moves[0] == 5 : list.count >= 4);
    }
    neighbours_free(&list);
    packed_moves_free(&moves);
    definition_free(&puzzle);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_greatest_distance_is_found_and_the_next_refused),
        cmocka_unit_test(the_greatest_cost_is_found_and_the_next_refused),
        cmocka_unit_test(no_power_of_a_move_is_tried_after_another),
        cmocka_unit_test(a_long_dead_end_is_unreachable_rather_than_too_far),
        cmocka_unit_test(it_gives_up_just_where_forward_search_runs_out_of_room),
        cmocka_unit_test(both_ends_need_far_less_room_than_one),
        cmocka_unit_test(a_move_with_countless_predecessors_is_only_made_forward),
        cmocka_unit_test(the_largest_board_and_the_most_symbols_fit)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
