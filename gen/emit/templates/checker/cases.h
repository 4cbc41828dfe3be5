/* Reads the cases of a test, as `fewest pick` writes them. Any error here is the judge's. */
#ifndef FEWEST_GEN_EMIT_TEMPLATES_CHECKER_CASES_H
#define FEWEST_GEN_EMIT_TEMPLATES_CHECKER_CASES_H

#include "verdict.h"

#include "text/cells.h"
#include "text/digits.h"

#include <inttypes.h>

typedef struct {
    const puzzle_rules *rules;
    FILE *file;
    checker_verdict *verdict;
    cell_scanner scanner;
    uint8_t row_lengths[BOARD_MAX_CELLS]; /* by a row's first cell */
    bool must_count;                      /* the first line is a count, even if it could be cells */
    bool begun, has_count;
    uint64_t count, line_number;
    char line[4 * BOARD_TEXT_SIZE];
    uint32_t filled[2];
    uint8_t ends[2][BOARD_MAX_CELLS]; /* the start, and the goal if the rules have none */
} test_reader;

/* The reader is all zeros before. */
static inline void prepare_test(test_reader *test, const puzzle_rules *rules, bool must_count,
                                checker_verdict *verdict) {
    test->rules = rules;
    test->must_count = must_count;
    test->verdict = verdict;
    cells_prepare(&test->scanner, &rules->board, false);
    for (uint32_t y = 0, cell = 0; cell < board_cells(&rules->board); y++) {
        test->row_lengths[cell] = rules->board.row_cells[y];
        cell += rules->board.row_cells[y];
    }
}

static inline bool is_white_space(int character) {
    return character == ' ' || (character >= '\t' && character <= '\r');
}

/* Stands for any byte that is not printable ASCII, so that it matches nothing. */
enum { UNREADABLE = 0x7F };

static inline char readable(int character) {
    return (char)(character < ' ' || character > '~' ? (int)UNREADABLE : character);
}

/* Each run of white space inside it becomes one space. False at the end of the file. */
static inline bool read_line(FILE *file, char *line, size_t size) {
    size_t length = 0;
    bool spaced = false;
    int character = getc(file);
    const bool any = character != EOF;
    for (; character != EOF && character != '\n'; character = getc(file)) {
        if (is_white_space(character)) {
            spaced = length > 0;
        } else if (length + 2 < size) {
            line[length] = ' ';
            length += spaced ? 1 : 0;
            line[length++] = readable(character);
            spaced = false;
        } else {
            line[length - 1] = UNREADABLE;
        }
    }
    line[length] = '\0';
    return any;
}

static inline void fill_end(test_reader *test, uint32_t end, const uint8_t *cells, uint32_t count) {
    memcpy(test->ends[end] + test->filled[end], cells, count);
    test->filled[end] += count;
}

/* False if the line is neither the next row, nor the next two side by side, nor whole positions. */
static inline bool take_cells(test_reader *test, const cell_line *found) {
    const puzzle_board *const board = &test->rules->board;
    const uint32_t cells = board_cells(board);
    const uint32_t end = test->filled[0] == cells ? 1 : 0;
    const uint32_t row = test->row_lengths[test->filled[end]];
    const bool pairs = rules_goal_count(test->rules) == 0 && test->filled[0] == test->filled[1];
    const bool side_by_side = (board->flags & BOARD_SIDE_BY_SIDE) != 0 &&
                              (found->between & CELLS_AFTER_SLASH) == 0 && found->count == 2 * row;
    if (pairs && (side_by_side || (test->filled[0] == 0 && found->count == 2 * cells))) {
        fill_end(test, 0, found->cells, found->count / 2);
        fill_end(test, 1, found->cells + found->count / 2, found->count / 2);
    } else if ((found->count == row && !(pairs && test->filled[0] > 0)) ||
               (test->filled[end] == 0 && found->count == cells)) {
        fill_end(test, end, found->cells, found->count);
    } else {
        return false;
    }
    return true;
}

static inline bool take_line(test_reader *test) {
    cell_line found;
    cells_scan(&test->scanner, test->line, &found);
    const bool is_cells = *found.end == '\0';
    if (is_cells && found.count == 0) {
        return true;
    }
    const bool first = !test->begun;
    test->begun = true;
    if (is_cells && !(first && test->must_count) && take_cells(test, &found)) {
        return true;
    }
    const digit_run number = scan_digits(test->line);
    if (first && *number.end == '\0') {
        test->has_count = true;
        test->count = number.value;
        return true;
    }
    return decide(test->verdict, FAILED, "line %" PRIu64 " of the test, '%.40s', is not %s",
                  test->line_number, test->line,
                  first && test->must_count ? "the count of cases" : "the next row of a case");
}

/* What `positions from` can reach is not known without a table. */
static inline bool is_position(const puzzle_rules *rules, const uint8_t *position) {
    int surplus[BOARD_MAX_SYMBOLS] = {0};
    for (uint32_t cell = 0; cell < board_cells(&rules->board); cell++) {
        surplus[position[cell]]++;
        surplus[rules->sample[cell]]--;
    }
    for (uint32_t symbol = 0; symbol < rules->board.symbol_count; symbol++) {
        if (rules->positions == POSITIONS_LIKE && surplus[symbol] != 0) {
            return false;
        }
    }
    return !rules_is_avoided(rules, position);
}

/* False at the end of the test, or after an error. */
static inline bool read_case(test_reader *test) {
    const uint32_t last = rules_goal_count(test->rules) == 0 ? 1 : 0;
    test->filled[0] = test->filled[1] = 0;
    while (test->filled[last] < board_cells(&test->rules->board)) {
        if (!read_line(test->file, test->line, sizeof test->line)) {
            return test->filled[0] > 0 &&
                   decide(test->verdict, FAILED, "the test ends inside a case%s",
                          test->has_count ? "" : "; if it begins with a count, use --counted");
        }
        test->line_number++;
        if (!take_line(test)) {
            return false;
        }
    }
    return (is_position(test->rules, test->ends[0]) &&
            is_position(test->rules, test->ends[last])) ||
           decide(test->verdict, FAILED,
                  "the case that ends on line %" PRIu64
                  " of the test has a position that is not one of the puzzle's",
                  test->line_number);
}

#endif
