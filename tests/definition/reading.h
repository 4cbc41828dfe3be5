/* Reads definitions in tests. */
#ifndef FEWEST_TESTS_DEFINITION_READING_H
#define FEWEST_TESTS_DEFINITION_READING_H

#include "support/suite.h"
#include "support/text.h"

#include "definition/definition.h"

#include "format/validate.h"
#include "text/position.h"

#include <string.h>

static inline definition read_right(const char *text) {
    definition puzzle;
    input_error error;
    if (!definition_read(text, strlen(text), NULL, &puzzle, &error)) {
        fail_msg("%.300s\nis refused on line %d: %s", text, (int)error.where.line, error.text);
    }
    assert_true(valid_rules(puzzle.rules, (uint32_t)puzzle.rules_size));
    return puzzle;
}

static inline void expect_right(const char *text) {
    definition puzzle = read_right(text);
    assert_string_equal(puzzle.warning.text, "");
    definition_free(&puzzle);
}

static inline void expect_message(const input_error *error, uint64_t line, uint64_t column,
                                  const char *words) {
    if (error->where.line != line || error->where.column != column ||
        strstr(error->text, words) == NULL) {
        fail_msg("%d:%d: %s\nis not at %d:%d, or lacks \"%s\"", (int)error->where.line,
                 (int)error->where.column, error->text, (int)line, (int)column, words);
    }
}

static inline void expect_mistake(const char *text, uint64_t line, uint64_t column,
                                  const char *words) {
    definition puzzle;
    input_error error;
    if (definition_read(text, strlen(text), NULL, &puzzle, &error)) {
        fail_msg("%.300s\nis accepted", text);
    }
    expect_message(&error, line, column, words);
    assert_non_null(strstr(error.text, "; expected "));
    assert_int_equal(error.cause,
                     strstr(error.text, "the limit of") != NULL ? CAUSE_LIMIT : CAUSE_MISTAKE);
}

static inline void expect_text(text_buffer *found, const char *expected) {
    assert_string_equal(found->size > 0 ? found->bytes + 1 : "", expected);
    text_free(found);
}

/* A run of moves with one name is listed once. */
static inline void expect_names(const char *text, const char *expected) {
    definition puzzle = read_right(text);
    text_buffer names = {0};
    const char *last = "";
    for (uint32_t move = 0; move < rules_move_count(puzzle.rules); move++) {
        const char *const name = move_name(rules_move(puzzle.rules, move));
        if (strcmp(name, last) != 0) {
            text_add(&names, " %s", name);
        }
        last = name;
    }
    expect_text(&names, expected);
    definition_free(&puzzle);
}

/* Each legal move is listed as NAME:POSITION, and then =COST unless that is 1. */
static inline text_buffer list_moves(definition puzzle, const uint8_t *before) {
    text_buffer moves = {0};
    for (uint32_t move = 0; move < rules_move_count(puzzle.rules); move++) {
        uint8_t after[BOARD_MAX_CELLS];
        char spelled[BOARD_TEXT_SIZE];
        if (rules_apply(puzzle.rules, move, before, after)) {
            (void)cells_format(&puzzle.rules->board, after, spelled);
            text_add(&moves, " %s:%s", move_name(rules_move(puzzle.rules, move)), spelled);
            if (rules_move_cost(puzzle.rules, move) != 1) {
                text_add(&moves, "=%u", rules_move_cost(puzzle.rules, move));
            }
        }
    }
    return moves;
}

static inline void expect_moves(const char *text, const char *start, const char *expected) {
    definition puzzle = read_right(text);
    cell_scanner scanner;
    input_error error;
    uint8_t before[BOARD_MAX_CELLS];
    cells_prepare(&scanner, &puzzle.rules->board, false);
    assert_true(position_read_argument(&scanner, start, before, &error));
    text_buffer moves = list_moves(puzzle, before);
    expect_text(&moves, expected);
    definition_free(&puzzle);
}

static inline void expect_same_bytes(const char *text, const char *other, size_t other_size) {
    definition one = read_right(text);
    definition two;
    input_error error;
    if (!definition_read(other, other_size, NULL, &two, &error)) {
        fail_msg("%s\nis refused: %s", other, error.text);
    }
    assert_int_equal(one.rules_size, two.rules_size);
    assert_memory_equal(one.rules, two.rules, one.rules_size);
    definition_free(&one);
    definition_free(&two);
}

static inline void expect_same(const char *text, const char *other) {
    expect_same_bytes(text, other, strlen(other));
}

#endif
