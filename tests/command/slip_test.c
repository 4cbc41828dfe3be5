/* One slip in a clean file gives an error, or the cases that are then written. */
#include "support/memory.h"
#include "support/referee.h"
#include "support/slips.h"
#include "support/suite.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { FILES = SANITIZED ? 2000 : 12000, CASES = 3 };

static bool says_nothing(const char *line) {
    line += strspn(line, " ");
    return line[strspn(line, " -,")] == '\0' || (line[0] == '#' && strchr(" ", line[1]) != NULL);
}

static void add_row(text_buffer *rows, const char *line) {
    for (; *line != '\0'; line++) {
        text_add_bytes(rows, &(char){(char)tolower(*line)}, *line != ' ');
    }
    text_add(rows, "\n");
}

/* A file's rows, a line each, in lower case and without spaces. Its count must be `count`. */
static text_buffer rows_of(const char *file, size_t count) {
    text_buffer copy = {0};
    text_buffer rows = {0};
    text_add(&copy, "%s", file);
    text_add_bytes(&rows, "", 0);
    for (char *rest = copy.bytes, *line; (line = strsep(&rest, "\n")) != NULL;) {
        if (says_nothing(line)) {
            continue;
        }
        if (rows.size == 0 && line[strspn(line, "0123456789 ")] == '\0') {
            assert_number(strtol(line, NULL, 10), count);
            continue;
        }
        add_row(&rows, line);
    }
    text_free(&copy);
    return rows;
}

static void expect_pictures_as_written(referee_game puzzle, const text_buffer *file,
                                       const file_read *read) {
    text_buffer again = {0};
    text_add_bytes(&again, "", 0);
    for (size_t i = 0; i < read->count; i++) {
        referee_write(puzzle, read->cases[i].start.picture, read->cases[i].goal.picture, &again);
    }
    text_buffer written = rows_of(file->bytes, read->count);
    text_buffer understood = rows_of(again.bytes, read->count);
    assert_string_equal(understood.bytes, written.bytes);
    text_free(&again);
    text_free(&written);
    text_free(&understood);
}

/* The C library reads the numbers, as a second opinion. */
static void expect_numbers_as_written(const text_buffer *file, const file_read *read) {
    const char *next = file->bytes;
    for (const plain_case *each = read->cases; each <= read->cases + read->count; each++) {
        for (size_t length = 0; *next != '\0'; next += length + (next[length] != '\0')) {
            char line[64] = "";
            length = strcspn(next, "\n");
            memcpy(line, next, length);
            if (!says_nothing(line)) {
                break;
            }
        }
        if (each == read->cases + read->count) {
            break;
        }
        const int64_t values[] = {each->board.width,        each->board.height,
                                  each->start.square.x + 1, each->start.square.y + 1,
                                  each->goal.square.x + 1,  each->goal.square.y + 1};
        double number = 0;
        for (size_t i = 0; i < COUNT(values); i++) {
            if (i != 1 || *next == 'x') {
                char *end = NULL;
                number = strtod(next + strspn(next, i == 1 ? "x" : " ,\n"), &end);
                next = end;
            }
            assert_true(number == (double)values[i]);
        }
        next += strspn(next, " ,");
        assert_true(*next == '\n' || *next == '\0');
    }
    assert_true(strcmp(next, "") == 0 || strcmp(next, "0\n") == 0);
}

/* A slip may change one case. If it has changed more, the lines have shifted. */
static void expect_warning_after_shifted_cases(const file_read *before, const file_read *after) {
    size_t changed = 0;
    for (size_t i = 0; i < after->count && i < before->count; i++) {
        changed += !same_plain(before->cases[i].goal, after->cases[i].goal);
    }
    assert_true(changed <= 1 || strstr(after->error.text, "out of step") != NULL ||
                strstr(after->error.text, "the count promises") != NULL);
}

TEST(a_slip_is_refused_or_read_as_written) {
    static file_read before;
    static file_read after;
    dice random = {1};
    uint32_t outcomes[3][READ_ERROR + 1] = {{0}};
    for (uint32_t file = 0; file < 3 * FILES; file++) {
        const uint32_t kind = file % 3;
        const case_setup setup = plain_setup(BUILTINS[kind]->name);
        text_buffer clean = {0};
        text_buffer slipped = {0};
        size_t ends[CASES];
        text_add(&clean, "%s", kind <= BALLS && one_in(&random, 2) ? "3\n" : "");
        for (size_t i = 0; i < CASES; i++) {
            add_random_case(&random, kind, &clean);
            ends[i] = clean.size;
        }
        const size_t at = slip(&random, &clean, &slipped);
        read_memory(&setup, (memory_source){clean.bytes, clean.size, SIZE_MAX}, &before);
        read_memory(&setup, (memory_source){slipped.bytes, slipped.size, SIZE_MAX}, &after);
        assert_true(before.end == READ_END && before.count == CASES);
        for (size_t i = 0; i < CASES && ends[i] <= at; i++) {
            assert_true(i < after.count &&
                        same_plain(after.cases[i].start, before.cases[i].start) &&
                        same_plain(after.cases[i].goal, before.cases[i].goal));
        }
        if (after.end == READ_ERROR) {
            assert_true(after.error.where.line > 0 && after.error.where.column > 0);
            expect_warning_after_shifted_cases(&before, &after);
        } else if (kind <= BALLS) {
            expect_pictures_as_written((referee_game)kind, &slipped, &after);
        } else {
            expect_numbers_as_written(&slipped, &after);
        }
        outcomes[kind][after.end]++;
        text_free(&clean);
        text_free(&slipped);
    }
    for (size_t kind = 0; kind < 3; kind++) {
        assert_true(outcomes[kind][READ_END] > FILES / 20);
        assert_true(outcomes[kind][READ_ERROR] > FILES / 20);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_slip_is_refused_or_read_as_written)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
