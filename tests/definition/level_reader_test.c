/* Games, and their files of levels. */
#include "reading.h"

#include "definition/levels.h"

#include <stdlib.h>

#define BOXES                                                                                      \
    "symbols . @ $\npositions like level\nlegend # = gap\nlegend space - _ = .\n"                  \
    "legend . = . -> $\nlegend * = $ -> $\nlegend + = @ -> $\n"                                    \
    "move r = a1 b1: @ . -> . @ anywhere cost 0\nmove R = a1 b1 c1: @ $ . -> . @ $ anywhere\n"     \
    "move U = a1 a2 a3: @ $ . -> . @ $ anywhere\n"
#define CARS                                                                                       \
    "board 3x2\nsymbols o\nletters A..Z\npositions from level\nlegend . = o\ngoal ?AA/???\n"       \
    "move slide A..Z over o lengthwise repeated\n"

typedef struct {
    parsed_definition *game;
    level levels[8];
    size_t count;
    input_error error; /* its text is empty if there is none */
} level_file;

static level_file file;

static void read_bytes(const char *game, const char *bytes, size_t size, size_t at_once) {
    parsed_free(file.game);
    memset(&file, 0, sizeof file);
    input_error error;
    file.game = definition_parse(game, strlen(game), &error);
    if (file.game == NULL) {
        fail_msg("%s\nis refused: %s", game, error.text);
    }
    assert_true(parsed_is_game(file.game));
    level_reader *const reader = levels_open(file.game);
    read_result result = READ_MORE;
    while (result == READ_MORE || result == READ_ONE) {
        assert_true(file.count < COUNT(file.levels));
        result = levels_next(reader, &file.levels[file.count], &error);
        file.count += result == READ_ONE;
        if (result == READ_MORE) {
            const size_t count = size < at_once ? size : at_once;
            assert_true(levels_feed(reader, bytes, count));
            bytes += count;
            size -= count;
        }
    }
    if (result == READ_ERROR) {
        file.error = error;
    }
    levels_close(reader);
}

static void read_levels(const char *game, const char *text) {
    read_bytes(game, text, strlen(text), SIZE_MAX);
}

static void add_cells(text_buffer *list, const puzzle_board *board, const uint8_t *cells) {
    for (uint32_t y = 0; y < board->height; y++) {
        text_add(list, "%c", y == 0 ? ':' : '/');
        for (uint32_t x = 0; x < board->width; x++) {
            if (board->picture[y][x] == BOARD_CELL) {
                text_add(list, "%s", *cells == RULES_ANY ? "?" : board->symbols[*cells]);
                cells++;
            } else {
                text_add(list, "%c", board->picture[y][x]);
            }
        }
    }
}

/* Each is listed as LINE:START, and then :GOAL if its legend gives one. */
static void expect_listed(const char *expected) {
    text_buffer list = {0};
    for (const level *each = file.levels; each < file.levels + file.count; each++) {
        assert_int_equal(each->number, each - file.levels + 1);
        text_add(&list, " %d", (int)each->line);
        if (!each->too_large) {
            add_cells(&list, &each->board, each->start);
        }
        if (!each->too_large && level_has_goal(each)) {
            add_cells(&list, &each->board, each->goal);
        }
    }
    expect_text(&list, expected);
}

static void expect_levels(const char *game, const char *text, const char *expected) {
    read_levels(game, text);
    assert_string_equal(file.error.text, "");
    expect_listed(expected);
}

static void expect_bad_file(const char *game, const char *text, size_t levels, uint64_t line,
                            uint64_t column, const char *words) {
    read_levels(game, text);
    expect_message(&file.error, line, column, words);
    assert_int_equal(file.count, levels);
}

static void expect_bad_level(const char *game, const char *text, failure_cause cause,
                             const char *words) {
    read_levels(game, text);
    definition puzzle;
    input_error error;
    assert_false(level_make(file.game, &file.levels[0], NULL, &puzzle, &error));
    expect_message(&error, file.levels[0].line, 1, words);
    assert_int_equal(error.cause, cause);
    assert_null(level_text(file.game, &file.levels[0], NULL, &error));
}

static definition make_first(const char *to) {
    definition puzzle;
    input_error error;
    if (!level_make(file.game, &file.levels[0], to, &puzzle, &error)) {
        fail_msg("%s", error.text);
    }
    assert_true(valid_rules(puzzle.rules, (uint32_t)puzzle.rules_size));
    assert_true(rules_have(puzzle.rules, RULES_LEVEL));
    return puzzle;
}

TEST(a_picture_is_the_board_and_its_outside_is_gaps) {
    expect_levels(BOXES, "  ####\n###+ #\n#*$ ##\n#### ",
                  "1:  ####/###@.#/#$$.##/####  :  ####/###$?#/#$??##/####  ");
    expect_levels(BOXES, "--#####_\n###@_.#\n# #####",
                  "1:  ##### /###@..# /# ##### :  ##### /###??$# /# ##### ");
    expect_levels(BOXES, " @$ .   ", "1:.@$..:????$");
    expect_levels("symbols . A\npositions from level\nmove slide A over .", " A. .\n..",
                  "1: A. ./..   ");
}

TEST(blank_lines_and_remarks_part_levels) {
    expect_levels(BOXES,
                  "Boxes, by no one\n\n; 1\n@*\nTitle: 12\n+$\n; $$$\n#*@\n \n------\n\n"
                  "LEVEL 3\n*@\n'Caf\xE9'\n```\n",
                  "4:@$:?$ 6:@$:$? 8:#$@:#$? 13:$@:$?");
    expect_levels(CARS, "LEVEL 3\nlevel 12: Easy\nAAo\nooB\n\n-----\nLevel #4\nAAoooo",
                  "3:AAo/ooB 8:AAo/ooo");
    expect_levels("board 5x1\nletters A..Z\npositions like level\nmove (1,2)", "LEVEL 3\nLEVEL",
                  "2:LEVEL");
    expect_levels(BOXES, "\n \n", "");
    expect_bad_file(BOXES, "\n; 1\nnothing\n", 0, 2, 1, "expected a level");
}

TEST(a_row_with_a_slip_is_an_error_after_the_earlier_levels) {
    expect_bad_file(BOXES, "@*\n\n#####\n#@ S.#\n#####", 1, 4, 4, "'S' is not a character");
    expect_bad_file(BOXES, "#@ S.#", 0, 1, 4, "begins with ';'");
    expect_bad_file(CARS, "TOP\nAAoooo", 0, 2, 1, "expected 3; the level begins on line 1");
    expect_bad_file(CARS, "AAoooo\naaoooo", 1, 2, 1, "'a' is not a character");
    expect_bad_file(CARS, "AAo\noooo", 0, 2, 1, "has 4 cells; expected 3");
    expect_bad_file(CARS, "AAooo", 0, 1, 1, "3 for a row, or 6 for a whole level");
    expect_bad_file(CARS, "7 AAo?oo 9", 0, 1, 6, "'?' is not a character");
    expect_bad_file(CARS, "7 AAooo", 0, 1, 3, "has 5 cells");
    expect_bad_file(CARS, "AAoooo oAAooo", 0, 1, 8, "a second level");
    expect_bad_file(CARS, "AA/oooo", 0, 1, 1, "between the slashes");
    expect_bad_file(CARS, "AAo\nooo\nAAo\n\nooo", 1, 3, 1, "ends after 3 cells");
    expect_bad_file(CARS, "AAo", 0, 1, 1, "ends after 3 cells");
}

TEST(a_long_remark_beside_a_row_does_not_hide_the_row) {
    expect_bad_file(BOXES, "@*\n\n#####\n#@$.# the second one\n#####", 1, 4, 7, "line of its own");
    expect_bad_file(BOXES, "#@$.#\n#   # <- open floor here\n#$ .#", 0, 2, 7, "line of its own");
    expect_bad_file(BOXES, "#@$.# the only row there is", 0, 1, 7, "line of its own");
    expect_bad_file(BOXES, "@$. ; with no walls", 0, 1, 5, "line of its own");
    expect_levels(BOXES,
                  "# # by no one\n@*\n### the second\n*@\n* a third ; last\n-- ; ok then\n+$",
                  "2:@$:?$ 4:$@:$? 7:@$:$?");
}

TEST(with_a_board_a_level_is_typed_as_a_position) {
    expect_levels(CARS, "AA./..B\nA A o\n. . O\n60 oAAoBo 2332\n[[A,A,o],[o,o,o]]\n3,\"AAoCoo\",17",
                  "1:AAo/ooB 2:AAo/ooO 4:oAA/oBo 5:AAo/ooo 6:AAo/Coo");
    expect_levels("board #oo/###/oo#\nnumbers 8..12\npositions like level\nlegend # % = gap\n"
                  "legend _ = 8 -> 12\nmove (1,2)",
                  "% 10 _\n###\n9 12 #\n_ 11/12 _",
                  "1:#108/###/912#:#?12/###/??# 4:#811/###/128#:#12?/###/?12#");
    expect_levels("board 3x2\nsymbols . x\npositions like level\nlegend space = .\nmove (1,2)",
                  " x\nx       \n", "1:.x./x..");
    expect_bad_file("board 2x1\nsymbols . x\npositions like level\nlegend # = gap\nmove (1,2)",
                    ".#x", 0, 1, 1, "draws a gap");
}

TEST(a_file_gives_the_same_levels_however_it_was_saved) {
    static const char *const line_ends[] = {"\n", "\r\n", "\r", "  \t\n", "\xC2\xA0\r\n"};
    for (size_t i = 0; i < 2 * COUNT(line_ends); i++) {
        const char *const end = line_ends[i / 2];
        text_buffer text = {0};
        text_add(&text, "%s; 1%s @$%s# .%s%s+*%s", i % 2 == 0 ? "" : "\xEF\xBB\xBF", end, end, end,
                 end, i % 3 == 0 ? "\x1A" : "");
        for (size_t at_once = 1; at_once < 9; at_once++) {
            read_bytes(BOXES, text.bytes, text.size, at_once);
            expect_listed("2:.@$/#..:??\?/#?$ 5:@$:$$");
        }
        text_free(&text);
    }
    static const char wide[] = "\xFF\xFE@\0*\0\r\0\n\0";
    read_bytes(BOXES, wide, sizeof wide - 1, 3);
    expect_listed("1:@$:?$");
}

TEST(a_level_past_a_limit_is_refused_alone) {
    text_buffer text = {0};
    text_add(&text, "@%26s\n\n", "*");
    for (int row = 0; row < 27; row++) {
        text_add(&text, "*\n");
    }
    for (int row = 0; row < 10; row++) {
        text_add(&text, "%s%26s", row == 0 ? "\n" : "", "*");
        text_add(&text, "\n");
    }
    text_add(&text, "\n@*");
    expect_levels(BOXES, text.bytes, "1 3 31 42:@$:?$");
    expect_bad_level(BOXES, text.bytes, CAUSE_LIMIT, "26x26, and 256 cells");
    text_free(&text);
}

TEST(a_bad_level_is_refused_at_its_line) {
    expect_bad_level(BOXES, "\n#@$ #", CAUSE_MISTAKE, "no goal");
    expect_bad_level(BOXES, "###\n# #\n###", CAUSE_MISTAKE, "no goal");
    expect_bad_level(CARS "avoid B?????", "BAAooo", CAUSE_MISTAKE,
                     "in this level matches an 'avoid'");
    expect_bad_level(BOXES, "; 1\n@ @ *", CAUSE_MISTAKE, "two moves named 'r'");
    expect_bad_level(BOXES, "@ @ *", CAUSE_MISTAKE, "or a level in which only one can be made");
    expect_bad_level(BOXES "move a1: $ -> .", "@ *", CAUSE_MISTAKE, "(on line 11 of the game)");
}

TEST(a_goal_that_nothing_matches_and_a_move_that_fits_nowhere_are_no_mistakes) {
    read_levels(BOXES "move (c1 d1)\nmove s = step b2 a1", "+");
    definition puzzle = make_first(NULL);
    input_error error;
    assert_true(definition_check_positions(&puzzle, puzzle.rules->sample, 1, &error));
    text_buffer moves = list_moves(puzzle, puzzle.rules->sample);
    expect_text(&moves, "");
    definition_free(&puzzle);
}

TEST(a_levels_goal_joins_those_of_the_game_and_to_replaces_both) {
    read_levels(CARS "legend * = o -> B", "AAoBo*");
    definition puzzle = make_first(NULL);
    assert_int_equal(rules_goal_count(puzzle.rules), 2);
    assert_memory_equal(rules_pattern(puzzle.rules, 1), "\xFF\xFF\xFF\xFF\xFF\x02", 6);
    definition_free(&puzzle);
    puzzle = make_first("B?????");
    assert_int_equal(rules_goal_count(puzzle.rules), 1);
    assert_int_equal(*rules_pattern(puzzle.rules, 0), 2);
    definition_free(&puzzle);
}

TEST(a_level_has_one_slide_move_for_each_name) {
    read_levels(CARS, "AAoooB");
    definition puzzle = make_first(NULL);
    assert_true(rules_have(puzzle.rules, RULES_SLIDES));
    assert_int_equal(rules_move_count(puzzle.rules), 2 + 6);
    text_buffer moves = list_moves(puzzle, puzzle.rules->sample);
    expect_text(&moves, "A-right:oAA/ooB B-up:AAB/ooo B-left:AAo/oBo B-left2:AAo/Boo");
    definition_free(&puzzle);
}

/* With no `expected`, checks only that the text has the level's start, goals and moves. */
static void expect_plain(const char *game, const char *text, const char *to, const char *expected) {
    read_levels(game, text);
    input_error error;
    char *const written = level_text(file.game, &file.levels[0], to, &error);
    assert_non_null(written);
    if (expected != NULL) {
        assert_string_equal(written, expected);
    }
    definition made = make_first(to);
    definition plain = read_right(written);
    assert_memory_equal(plain.rules->sample, made.rules->sample, BOARD_MAX_CELLS);
    assert_int_equal(rules_goal_count(plain.rules), rules_goal_count(made.rules));
    assert_int_equal(rules_avoid_count(plain.rules), rules_avoid_count(made.rules));
    assert_memory_equal(plain.rules + 1, made.rules + 1,
                        (size_t)(rules_move_offsets(made.rules) - rules_pattern(made.rules, 0)));
    text_buffer one = list_moves(made, made.rules->sample);
    text_buffer other = list_moves(plain, made.rules->sample);
    expect_text(&other, one.size > 0 ? one.bytes + 1 : "");
    text_free(&one);
    definition_free(&made);
    definition_free(&plain);
    free(written);
}

TEST(a_level_can_be_written_as_a_plain_definition) {
    expect_plain(BOXES, " #####\n #@$.#\n ####", NULL,
                 "# Level 1\nboard\n  -#####\n  -#ooo#\n  -####\nsymbols . @ $\n"
                 "positions like\n  -#####\n  -#@$.#\n  -####\ngoal\n  -#####\n  -#??$#\n  -####\n"
                 "move r = a1 b1: @ . -> . @ anywhere cost 0\n"
                 "move R = a1 b1 c1: @ $ . -> . @ $ anywhere\n");
    expect_plain(CARS, "AA.Z..", NULL,
                 "# Level 1\nboard 3x2\nsymbols o\nletters A..Z\npositions from\n  AAo\n  Zoo\n"
                 "goal ?AA/???\nmove slide A Z over o lengthwise repeated\n");
    expect_plain(CARS "avoid ?????Z # never\n", "AA.Z..", "Z?????", NULL);
    expect_plain(BOXES, "*", NULL, NULL);
    expect_plain("symbols - #\npositions like level\nlegend X = gap\nlegend * = - -> #\n"
                 "move (a1 b1) anywhere turned",
                 "XXX\n#X*\n--- ", NULL, NULL);
    expect_plain("board oo-o\nnumbers 9..11\npositions from level\ngoal where a1 > b1\n"
                 "move a1: ?a -> ?(a + 1) # up\n anywhere where a >= 9",
                 "9 10 9", NULL, NULL);
}

#define GAME "symbols . x =\npositions like level\n"

TEST(a_legend_may_have_any_character_once) {
    expect_levels(GAME "legend = # = x # walls\nlegend ! = = -> .\nlegend - = =\nmove (a1 b1)",
                  "=#!-.", "1:xx==.:??.??");
    expect_mistake(GAME "legend ab = x", 3, 8, "'ab' is not a character");
    expect_mistake(GAME "legend a ## = x", 3, 10, "'##' is not a character");
    expect_mistake(GAME "legend a", 3, 9, "ends too soon");
    expect_mistake(GAME "legend a = y", 3, 12, "or 'gap'");
    expect_mistake(GAME "legend a = x -> y", 3, 17, "'y' is not a symbol");
    expect_mistake(GAME "legend a = gap -> x", 3, 16, "'->' is not part of 'legend'");
    expect_mistake(GAME "legend a = x\nlegend space a = .", 4, 14, "'legend' on line 3");
    expect_mistake("board 1x1\nnumbers 9..10\npositions like level\nlegend 1 = 9", 4, 8,
                   "a longer symbol");
    expect_mistake("board 1x1\nsymbols x\nlegend a = x", 3, 1, "'positions like level'");
}

TEST(a_game_needs_a_level_and_a_board_for_what_lies_on_one) {
    expect_mistake(BOXES, 2, 1, "this is a game");
    expect_mistake(GAME "goal x.", 3, 1, "no 'board'");
    expect_mistake(GAME "move (1,2)", 3, 7, "no 'board'");
    expect_mistake("symbols x\npositions like level x", 2, 22, "not part of 'positions'");
    expect_mistake("symbols x\npositions like x", 1, 1, "no 'board'");
}

static void tab_is_refused_where_its_width_would_matter(void **state) {
    (void)state;
    expect_levels(BOXES, "\t#@$\t\n\t#.#\n\n#@*\nTitle:\tx\n", "1: #@$/ #.#: #?\?/ #$# 4:#@$:#?$");
    expect_bad_file(BOXES, "#@*\n\n#@\t$.#\n", 1, 3, 3, "a tab");
    expect_bad_file(BOXES, "\t#.#\n       ##$#\n", 0, 2, 1, "tabs");
    expect_bad_file(BOXES, "       ##.#\n\t#$#\n", 0, 2, 1, "tabs");
    expect_levels(CARS, "7\tAAoooo\t1\nA\tA\to\no\to\to\n", "1:AAo/ooo 2:AAo/ooo");
    expect_bad_file(CARS "legend space = o\n", "\tAA\nooo\n", 0, 1, 1, "a tab");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_picture_is_the_board_and_its_outside_is_gaps),
        cmocka_unit_test(blank_lines_and_remarks_part_levels),
        cmocka_unit_test(a_row_with_a_slip_is_an_error_after_the_earlier_levels),
        cmocka_unit_test(a_long_remark_beside_a_row_does_not_hide_the_row),
        cmocka_unit_test(with_a_board_a_level_is_typed_as_a_position),
        cmocka_unit_test(a_file_gives_the_same_levels_however_it_was_saved),
        cmocka_unit_test(a_level_past_a_limit_is_refused_alone),
        cmocka_unit_test(a_bad_level_is_refused_at_its_line),
        cmocka_unit_test(a_goal_that_nothing_matches_and_a_move_that_fits_nowhere_are_no_mistakes),
        cmocka_unit_test(a_levels_goal_joins_those_of_the_game_and_to_replaces_both),
        cmocka_unit_test(a_level_has_one_slide_move_for_each_name),
        cmocka_unit_test(a_level_can_be_written_as_a_plain_definition),
        cmocka_unit_test(a_legend_may_have_any_character_once),
        cmocka_unit_test(tab_is_refused_where_its_width_would_matter),
        cmocka_unit_test(a_game_needs_a_level_and_a_board_for_what_lies_on_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
