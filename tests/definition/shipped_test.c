/* The games and the large puzzles of docs/puzzles. The others are in tests/properties. */
#include "reading.h"

#include "definition/levels.h"
#include "layout/build.h"

#include <fewest/table.h>

#include <stdlib.h>

static text_buffer read_file(const char *folder, const char *name, const char *ending) {
    text_buffer path = {0};
    text_buffer text = {0};
    text_add(&path, "%s/%s.%s", folder, name, ending);
    text_add_file(&text, path.bytes);
    text_free(&path);
    return text;
}

/* The distance from the sample to the goal. Frees the definition. */
static int answer_of(definition *puzzle, size_t *table_size) {
    const table_options options = {.max_bytes = (uint64_t)DEFAULT_MAX_MIB << 20, .workers = 2};
    built_table built;
    input_error error;
    if (!table_build(puzzle, &options, &built, &error)) {
        fail_msg("%s", error.text);
    }
    const int answer = fewest_table_distance(fewest_table_open(built.bytes, built.size),
                                             puzzle->rules->sample, NULL);
    *table_size = built.size;
    free(built.bytes);
    definition_free(puzzle);
    return answer;
}

static int answer_of_level(const parsed_definition *game, const level *chosen) {
    definition puzzle;
    input_error error;
    size_t size = 0;
    assert_true(level_make(game, chosen, NULL, &puzzle, &error));
    const int answer = answer_of(&puzzle, &size);
    if (answer >= 0) {
        char *const text = level_text(game, chosen, NULL, &error);
        puzzle = read_right(text);
        assert_number(answer_of(&puzzle, &size), answer);
        free(text);
    }
    return answer;
}

/* Leaves out the first few levels, where their tables take long. */
static void expect_answers(const char *name, uint64_t first) {
    text_buffer text = read_file(PUZZLES_DIR "/games", name, "puzzle");
    text_buffer levels = read_file(PUZZLES_DIR "/games", name, "txt");
    text_buffer expected = read_file(CASES_DIR "/puzzles/games", name, "out");
    input_error error;
    parsed_definition *const game = definition_parse(text.bytes, text.size, &error);
    assert_non_null(game);
    level_reader *const reader = levels_open(game);
    assert_true(levels_feed(reader, levels.bytes, levels.size) && levels_feed(reader, "", 0));
    char *next = expected.bytes;
    level each;
    while (levels_next(reader, &each, &error) == READ_ONE) {
        const long answer = strtol(next, &next, 10);
        if (each.number >= first) {
            assert_number(answer_of_level(game, &each), answer);
        }
    }
    assert_string_equal(next, "\n");
    levels_close(reader);
    parsed_free(game);
    text_free(&text);
    text_free(&levels);
    text_free(&expected);
}

TEST(each_level_and_its_plain_definition_get_the_levels_answer) {
    expect_answers("sokoban", 1);
    expect_answers("rush-hour", 6);
    expect_answers("ice", 1);
    expect_answers("klotski", 3);
}

TEST(classic_klotski_takes_81_journeys_in_a_small_table) {
    text_buffer text = read_file(PUZZLES_DIR, "klotski-classic", "puzzle");
    definition puzzle = read_right(text.bytes);
    size_t size = 0;
    assert_number(answer_of(&puzzle, &size), 81);
    assert_true(size <= (size_t)256 << 10);
    text_free(&text);
    puzzle =
        read_right("board 4x5\nsymbols .\nletters A..J\npositions from BAAC/BAAC/DEEF/D..F/I...\n"
                   "goal ?????????????AA??AA?\nmove slide A..J over . freely alike");
    assert_number(answer_of(&puzzle, &size), 9);
}

TEST(the_large_puzzles_have_their_moves) {
    static const struct {
        const char *name;
        uint32_t moves;
    } puzzles[] = {{"eleven", 2 * 17},   {"fifteen", 2 * 24}, {"pancakes12", 11},
                   {"pancakes20", 19},   {"cube", 18},        {"cube-corners", 18},
                   {"cube-two-faces", 4}};
    for (size_t i = 0; i < COUNT(puzzles); i++) {
        text_buffer text = read_file(PUZZLES_DIR "/large", puzzles[i].name, "puzzle");
        definition puzzle = read_right(text.bytes);
        assert_int_equal(rules_move_count(puzzle.rules), puzzles[i].moves);
        assert_true(rules_is_goal(puzzle.rules, puzzle.rules->sample));
        definition_free(&puzzle);
        text_free(&text);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_level_and_its_plain_definition_get_the_levels_answer),
        cmocka_unit_test(classic_klotski_takes_81_journeys_in_a_small_table),
        cmocka_unit_test(the_large_puzzles_have_their_moves),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
