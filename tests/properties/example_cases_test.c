/* The cases of tests/cases/puzzles, through the library and by live search.
 *
 * Under the sanitizers, only the quick ones run. */
#include "examples.h"

#include "layout/build.h"
#include "live/rules_search.h"
#include "support/suite.h"
#include "text/cells.h"

#include <fewest/table.h>

#include <stdlib.h>
#include <string.h>

typedef struct {
    const char *name;
    table_layout layout;
    bool quick_table, quick_search;
} example;

static const example examples[] = {
    {"bridge", LAYOUT_ONE_ROW, true, true},
    {"clocks", LAYOUT_TRANSLATION, true, false},
    {"eight", LAYOUT_RELABELLING, true, false},
    {"guarini", LAYOUT_FLAT, true, true},
    {"hanoi", LAYOUT_LABELS, false, true},
    {"jugs", LAYOUT_ONE_ROW, true, true},
    {"klotski", LAYOUT_LABELS, false, true},
    {"klotski-classic", LAYOUT_ONE_ROW, false, false},
    {"knights3x4", LAYOUT_LABELS, false, true},
    {"knights5x5", LAYOUT_ONE_ROW, false, false},
    {"lights-out", LAYOUT_TRANSLATION, false, false},
    {"magic-squares", LAYOUT_RELABELLING, true, true},
    {"missionaries", LAYOUT_ONE_ROW, true, true},
    {"pancakes", LAYOUT_RELABELLING, false, true},
    {"pegs", LAYOUT_LABELS, false, true},
    {"pocket-cube", LAYOUT_ONE_ROW, false, true},
    {"primes", LAYOUT_ONE_ROW, true, false},
    {"rings", LAYOUT_RULES_ONLY, false, true},
    {"river", LAYOUT_ONE_ROW, true, true},
    {"rush-hour", LAYOUT_ONE_ROW, true, true},
    {"sokoban", LAYOUT_ONE_ROW, true, true},
    {"swap-game", LAYOUT_ONE_ROW, true, true},
};

enum { MOST_CASES = 20 };

typedef struct {
    text_buffer text;
    definition puzzle;
    size_t count;
    whole_position positions[MOST_CASES][2]; /* a start and a goal */
    long answers[MOST_CASES];
} example_cases;

static text_buffer read_case_file(const char *name, const char *ending) {
    text_buffer path = {0};
    text_buffer text = {0};
    text_add(&path, "%s/puzzles/%s.%s", CASES_DIR, name, ending);
    text_add_file(&text, path.bytes);
    text_free(&path);
    return text;
}

/* These files hold nothing but cells, so a case ends where it has them all. */
static void read_positions(char *text, example_cases *cases) {
    const puzzle_board *const board = &cases->puzzle.rules->board;
    const uint32_t cells = board_cells(board);
    const uint32_t in_case = rules_goal_count(cases->puzzle.rules) > 0 ? cells : 2 * cells;
    cell_scanner scanner;
    cells_prepare(&scanner, board, false);
    uint32_t filled[2] = {0, 0};
    for (const char *next = strtok(text, "\n"); next != NULL; next = strtok(NULL, "\n")) {
        cell_line line;
        cells_scan(&scanner, next, &line);
        assert_int_equal(*line.end, '\0');
        assert_true(cases->count < MOST_CASES);
        for (uint32_t i = 0; i < line.count; i++) {
            const bool in_goal =
                (board->flags & BOARD_SIDE_BY_SIDE) != 0 ? 2 * i >= line.count : filled[0] == cells;
            cases->positions[cases->count][in_goal].cells[filled[in_goal]++] = line.cells[i];
        }
        if (filled[0] + filled[1] == in_case) {
            filled[0] = filled[1] = 0;
            cases->count++;
        }
    }
}

static void read_cases(const char *name, example_cases *cases) {
    *cases = (example_cases){0};
    add_example(&cases->text, name);
    cases->puzzle = read_definition(cases->text.bytes);
    text_buffer positions = read_case_file(name, "txt");
    text_buffer answers = read_case_file(name, "out");
    read_positions(positions.bytes, cases);
    char *next = answers.bytes;
    for (size_t i = 0; i < cases->count; i++) {
        cases->answers[i] = strtol(next, &next, 10);
    }
    assert_string_equal(next, "\n");
    text_free(&positions);
    text_free(&answers);
}

static const uint8_t *goal_of(const example_cases *cases, size_t i) {
    return rules_goal_count(cases->puzzle.rules) > 0 ? NULL : cases->positions[i][1].cells;
}

static void free_cases(example_cases *cases) {
    definition_free(&cases->puzzle);
    text_free(&cases->text);
}

static void check_answer(const example *each, const example_cases *cases, size_t i, long actual) {
    if (actual != cases->answers[i]) {
        fail_msg("%s, case %zu: %ld, not %ld", each->name, i + 1, actual, cases->answers[i]);
    }
}

static bool is_wanted(bool quick) {
    return quick || !SANITIZED;
}

static void check_by_table(const example *each) {
    example_cases cases;
    read_cases(each->name, &cases);
    const table_options options = {.max_bytes = (uint64_t)DEFAULT_MAX_MIB << 20, .workers = 2};
    built_table built;
    input_error error;
    if (!table_build(&cases.puzzle, &options, &built, &error)) {
        fail_msg("%s: %s", each->name, error.text);
    }
    const fewest_table *const table = fewest_table_open(built.bytes, built.size);
    assert_non_null(table);
    assert_string_equal(layout_name(table_layout_of(table)), layout_name(each->layout));
    for (size_t i = 0; i < cases.count; i++) {
        check_answer(each, &cases, i,
                     fewest_table_distance(table, cases.positions[i][0].cells, goal_of(&cases, i)));
    }
    free(built.bytes);
    free_cases(&cases);
}

TEST(tables_answer_the_example_cases) {
    for (const example *each = examples; each < examples + COUNT(examples); each++) {
        if (each->layout != LAYOUT_RULES_ONLY && is_wanted(each->quick_table)) {
            check_by_table(each);
        }
    }
}

static void check_by_search(const example *each) {
    example_cases cases;
    read_cases(each->name, &cases);
    rules_search *const search = rules_search_open(cases.puzzle.rules);
    assert_non_null(search);
    for (size_t i = 0; i < cases.count; i++) {
        /* To prove that there is no way takes millions of positions here, so the table does it. */
        if (!each->quick_search && !each->quick_table && cases.answers[i] < 0) {
            continue;
        }
        check_answer(each, &cases, i,
                     rules_search_run(search, cases.positions[i][0].cells, goal_of(&cases, i),
                                      RULES_SEARCH_MAX_POSITIONS));
    }
    rules_search_close(search);
    free_cases(&cases);
}

TEST(live_search_answers_the_example_cases) {
    for (const example *each = examples; each < examples + COUNT(examples); each++) {
        if (is_wanted(each->quick_search)) {
            check_by_search(each);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(tables_answer_the_example_cases),
                                       cmocka_unit_test(live_search_answers_the_example_cases)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
