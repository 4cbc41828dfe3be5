/* Reads definitions in tests. */
#ifndef FEWEST_TESTS_DEFINITION_READING_H
#define FEWEST_TESTS_DEFINITION_READING_H

#include "support/suite.h"
#include "support/text.h"

#include "definition/definition.h"

#include <string.h>

static inline definition read_right(const char *text) {
    definition puzzle;
    input_error error;
    if (!definition_read(text, strlen(text), NULL, &puzzle, &error)) {
        fail_msg("%.300s\nis refused on line %d: %s", text, (int)error.where.line, error.text);
    }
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

#endif
