/* Ranges of pieces, and slides that go `fully` or `freely` or are `alike`. */
#include "reading.h"

#include "support/random.h"

#define YARD "board oooo/oo-o/oooo\nsymbols . x\nletters A..F\n"
#define START "A.../BB./..x."

TEST(a_range_skips_what_is_not_on_the_board) {
    expect_same(YARD "positions from " START "\nmove slide A B over .",
                YARD "positions from " START "\nmove slide A..Z over .");
    expect_names("board 3x1\nnumbers 0..9\npositions from 305\nmove slide 1..9 over 0",
                 "3-left 3-right 5-left 5-right");
    expect_mistake(YARD "positions from " START "\nmove slide C..F over .", 5, 1, "fits nowhere");
    expect_mistake(YARD "positions from " START "\nmove slide G..Z over .", 5, 12, "not a symbol");
    expect_mistake(YARD "positions from " START "\nmove slide B A..C over .", 5, 14, "'B' is in");
}

TEST(fully_goes_on_until_something_stops_the_piece) {
    const char *const ice = YARD "positions from " START "\nmove slide A B over . fully";
    expect_moves(ice, START, "A-right:...A/BB./..x. B-down:A.../.../BBx.");
    expect_moves(ice, "..../.../Ax.x", "A-up:A.../.../.x.x");
    expect_moves(
        ice, ".x../.../BB.A",
        "A-up:.x.A/.../BB.. A-left:.x../.../BBA. B-up:.x../BB./...A B-right:.x../.../.BBA");
    expect_moves(YARD "positions from " START "\navoid ?A?\?/??\?/????\nmove slide A over . fully",
                 START, "A-right:...A/BB./..x.");
    definition puzzle = read_right(ice);
    assert_false(rules_have(puzzle.rules, RULES_EXTENDED));
    definition_free(&puzzle);
}

TEST(freely_makes_one_move_of_a_journey) {
    expect_moves(YARD "positions from " START "\nmove slide B A over . freely cost 2", START,
                 "B-a1:A.../.../BBx.=2 A-b3:.A../BB./..x.=2 A-c3:..A./BB./..x.=2 "
                 "A-d3:...A/BB./..x.=2 A-d2:..../BBA/..x.=2 A-d1:..../BB./..xA=2");
    expect_moves(YARD "positions from BB../.../....\nmove slide B over . lengthwise freely",
                 "BB../.../....", "B-b3:.BB./.../.... B-c3:..BB/.../....");
}

/* The class of each of A to F. */
static void expect_classes(const char *statements, const char *expected) {
    text_buffer text = {0};
    text_add(&text, "board 4x3\nletters A..F\nsymbols .\npositions from AABB/CDE./C.F.\n%s",
             statements);
    definition puzzle = read_right(text.bytes);
    char found[] = "ABCDEF";
    for (uint32_t piece = 0; rules_have(puzzle.rules, RULES_ALIKE) && piece < 6; piece++) {
        found[piece] = *puzzle.rules->board.symbols[rules_alike(puzzle.rules)[piece + 1]];
    }
    assert_string_equal(found, expected);
    definition_free(&puzzle);
    text_free(&text);
}

#define GOAL "goal .???????????\n"
#define ALIKE "move slide A..F over . alike\n"

TEST(pieces_of_one_shape_are_alike_unless_something_else_names_them) {
    expect_classes(GOAL ALIKE, "AACDDD");
    expect_classes(GOAL "move slide A..F over .", "ABCDEF");
    expect_classes("goal D???????????\n" ALIKE, "AACDEE");
    expect_classes(GOAL "avoid ?B??????????\n" ALIKE, "ABCDDD");
    expect_classes(GOAL ALIKE "move a1 d1: E . -> . E", "AACDED");
    expect_classes(GOAL ALIKE "move a1 d1: ?x . -> . ?x", "AACDDD");
    expect_classes(GOAL ALIKE "move step a1", "ABCDEF");
    expect_classes(GOAL "move slide D E over . alike\nmove slide E F A B over . alike", "AACDEF");
}

TEST(alike_needs_a_goal_and_heeds_that_of_to) {
    const char text[] = "board 3x1\nsymbols . A B\npositions from AB.\nmove slide A B over . alike";
    expect_mistake(text, 4, 1, "expected a 'goal', or --to");
    definition puzzle;
    input_error error;
    assert_true(definition_read(text, strlen(text), ".??", &puzzle, &error));
    assert_true(rules_have(puzzle.rules, RULES_ALIKE));
    definition_free(&puzzle);
    assert_true(definition_read(text, strlen(text), "?A?", &puzzle, &error));
    assert_false(rules_have(puzzle.rules, RULES_ALIKE));
    definition_free(&puzzle);
}

TEST(slide_moves_of_one_name_may_not_part_ways) {
    definition puzzle = read_right("board 3x1\nsymbols . A\npositions from A..\ngoal ??A\n"
                                   "move slide A over . alike\nmove slide A over . fully alike");
    input_error error;
    assert_false(definition_check_positions(&puzzle, (const uint8_t[]){0, 0, 1}, 1, &error));
    expect_message(&error, 6, 1, "two moves named 'A-left'");
    definition_free(&puzzle);
}

static text_buffer random_slides(dice *random) {
    static const char *const adverbs[] = {"", "repeated", "fully", "fully lengthwise"};
    char board[] = "ooooo/ooooo/ooooo/ooooo";
    text_buffer start = {0};
    for (char *square = board; *square != '\0'; square++) {
        if (*square == 'o' && square > board && one_in(random, 10)) {
            *square = '-';
        } else if (*square == 'o') {
            text_add(&start, "%c", square == board ? 'C' : "AB........"[roll32(random, 10)]);
        }
    }
    text_buffer text = {0};
    text_add(&text, "board %s\nsymbols . A B C\npositions from %s\ngoal %s\n%s", board, start.bytes,
             start.bytes,
             one_in(random, 4) ? "move m = a4 b4: ?x ?y -> ?y ?x turned anywhere cost 3\n" : "");
    text_add(&text, "move slide A..C over . %s", adverbs[roll32(random, COUNT(adverbs))]);
    text_free(&start);
    return text;
}

static void walk_together(dice *random, definition plain, definition sliding) {
    uint8_t position[BOARD_MAX_CELLS];
    memcpy(position, plain.rules->sample, sizeof position);
    for (int step = 0; step < 12; step++) {
        text_buffer one = list_moves(plain, position);
        text_buffer other = list_moves(sliding, position);
        expect_text(&other, one.size > 0 ? one.bytes + 1 : "");
        text_free(&one);
        const uint32_t count = rules_move_count(plain.rules);
        const uint32_t first = roll32(random, count);
        uint8_t after[BOARD_MAX_CELLS];
        for (uint32_t i = 0; i < count; i++) {
            if (rules_apply(plain.rules, (first + i) % count, position, after)) {
                memcpy(position, after, board_cells(&plain.rules->board));
                break;
            }
        }
    }
}

/* The pieces are scattered cells, so that they have holes and catch on each other. */
TEST(alike_changes_no_move) {
    dice random = {19};
    int with_slide_moves = 0;
    for (int i = 0; i < 600; i++) {
        text_buffer text = random_slides(&random);
        definition plain;
        input_error error;
        if (definition_read(text.bytes, text.size, NULL, &plain, &error)) {
            text_add(&text, " alike");
            definition sliding = read_right(text.bytes);
            with_slide_moves += rules_have(sliding.rules, RULES_SLIDES);
            walk_together(&random, plain, sliding);
            definition_free(&plain);
            definition_free(&sliding);
        }
        text_free(&text);
    }
    assert_true(with_slide_moves > 300);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_range_skips_what_is_not_on_the_board),
        cmocka_unit_test(fully_goes_on_until_something_stops_the_piece),
        cmocka_unit_test(freely_makes_one_move_of_a_journey),
        cmocka_unit_test(pieces_of_one_shape_are_alike_unless_something_else_names_them),
        cmocka_unit_test(alike_needs_a_goal_and_heeds_that_of_to),
        cmocka_unit_test(slide_moves_of_one_name_may_not_part_ways),
        cmocka_unit_test(alike_changes_no_move),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
