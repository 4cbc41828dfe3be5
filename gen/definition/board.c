#include "definition/board.h"

#include "text/digits.h"
#include "text/position.h"

#include <inttypes.h>

/* A shape's cells need not exist, so its ranks run from 0 to this. */
enum { GREATEST_RANK = 99 };

static bool refuse_size(const statement *words, token text) {
    return error_fail(
        words->error, CAUSE_LIMIT, word_place(text),
        "%s makes the 'board' too large; expected at most the limit of 26x26, and 256 cells",
        quote_word(text).text);
}

static bool read_rectangle(statement *words, token size, puzzle_board *board) {
    const digit_run width = scan_digits(size.from);
    const char *const times = skip_spaces(width.end);
    const digit_run height = scan_digits(lower_case(*times) == 'x' ? skip_spaces(times + 1) : "");
    if (width.value == 0 || height.value == 0 || (*height.end != ' ' && *height.end != '\0')) {
        return refuse_word(words, size, "a size for 'board'", "a width and a height, as in 4x3");
    }
    words->at = size.to = height.end;
    if (width.value > BOARD_MAX_SIDE || height.value > BOARD_MAX_SIDE ||
        width.value * height.value > BOARD_MAX_CELLS) {
        return refuse_size(words, size);
    }
    board->width = (uint8_t)width.value;
    board->height = (uint8_t)height.value;
    for (uint32_t y = 0; y < board->height; y++) {
        memset(board->picture[y], BOARD_CELL, board->width);
    }
    return expect_end(words);
}

static bool add_row(const statement *words, token row, puzzle_board *board, uint32_t *cells) {
    for (const char *at = row.from; at < row.to; at++) {
        if (*at == ' ') {
            error_set(words->error, place_in(row.line, at),
                      "the 'board' row %s has a space inside; expected 'o' for a cell, and '-' or "
                      "'#' for a gap",
                      quote_word(row).text);
            return false;
        }
        if (strchr("oO-#", *at) == NULL) {
            return refuse_word(words, (token){row.line, at, at + 1}, "part of a 'board' picture",
                               "'o' for a cell, and '-' or '#' for a gap");
        }
        *cells += lower_case(*at) == BOARD_CELL;
    }
    const size_t length = word_length(row);
    if (length > BOARD_MAX_SIDE || board->height == BOARD_MAX_SIDE || *cells > BOARD_MAX_CELLS) {
        return refuse_size(words, row);
    }
    for (size_t x = 0; x < length; x++) {
        board->picture[board->height][x] = lower_case(row.from[x]);
    }
    board->height++;
    board->width = length > board->width ? (uint8_t)length : board->width;
    return true;
}

static bool read_picture(statement *words, puzzle_board *board) {
    uint32_t cells = 0;
    ptrdiff_t indentation = 0;
    bool after_row = false;
    for (token row = next_row(words); !is_end(row); row = next_row(words)) {
        if (after_row && *row.from == '/') {
            after_row = false;
            continue;
        }
        if (row.from == skip_spaces(row.line->text)) {
            if (indentation != 0 && indentation != row.from - row.line->text) {
                error_set(words->error, word_place(row),
                          "the 'board' row %s is not indented as the one above; expected equal "
                          "indentation, and '-' for a gap",
                          quote_word(row).text);
                return false;
            }
            indentation = row.from - row.line->text;
        }
        if (!add_row(words, row, board, &cells)) {
            return false;
        }
        after_row = true;
    }
    if (cells == 0) {
        error_set(words->error, word_place(words->keyword),
                  "this 'board' has no cell; expected a size such as 4x3, or rows with an 'o' for "
                  "each cell");
    }
    return cells > 0;
}

void count_cells(puzzle_board *board) {
    uint32_t cells = 0;
    for (uint32_t y = 0; y < board->height; cells += board->row_cells[y++]) {
        for (char *square = board->picture[y]; square < board->picture[y] + board->width;
             square++) {
            if (*square == BOARD_CELL) {
                board->row_cells[y]++;
            } else if (*square == '\0') {
                *square = ' ';
            }
        }
    }
    store16(board->cell_count, 0, cells);
}

void locate_cells(const puzzle_board *board, cell_grid *grid) {
    memset(grid->cells, -1, sizeof grid->cells);
    memset(grid->rows, 0, sizeof grid->rows);
    int16_t cell = 0;
    for (int y = 0; y < board->height; y++) {
        for (int x = 0; x < board->width; x++) {
            if (board->picture[y][x] == BOARD_CELL) {
                grid->cells[y][x] = cell;
                grid->rows[y] |= UINT32_C(1) << x;
                grid->points[cell++] = (point){x, y};
            }
        }
    }
}

bool read_board(statement *words, puzzle_board *board) {
    statement ahead = *words;
    const token first = next_word(&ahead);
    const bool good =
        is_digit(*first.from) ? read_rectangle(&ahead, first, board) : read_picture(words, board);
    count_cells(board);
    return good;
}

bool is_cell_name(token text) {
    return word_length(text) > 1 && is_latin_letter(*text.from) &&
           scan_digits(text.from + 1).end == text.to;
}

bool read_cell_name(const statement *words, token name, const puzzle_board *board, point *where) {
    if (!is_cell_name(name)) {
        return refuse_word(words, name, "a cell", "a file and a rank, as in a1");
    }
    const uint64_t rank = scan_digits(name.from + 1).value;
    if (rank > GREATEST_RANK) {
        return board_cells(board) > 0 ? refuse_off_board(words, name, board, (point){0, -1})
                                      : refuse_word(words, name, "a cell", "a rank from 0 to 99");
    }
    *where = (point){lower_case(*name.from) - 'a', -(int)rank};
    return true;
}

bool refuse_off_board(const statement *words, token name, const puzzle_board *board, point at) {
    const bool is_gap = at.x < board->width && at.y >= 0 && at.y < board->height;
    error_set(words->error, word_place(name),
              "%s is %soff the board; expected a cell, not a gap, from a1 to %c%d",
              quote_word(name).text, is_gap ? "a gap, and so " : "", 'a' + board->width - 1,
              board->height);
    return false;
}

char *spell_cell(char *text, const puzzle_board *board, point at) {
    *text = (char)('a' + at.x);
    return spell_number(text + 1, board->height - at.y);
}

static bool scan_row(const statement *words, const cell_scanner *scanner, token row,
                     cell_line *found) {
    char *const text = calloc(word_length(row) + 1, 1);
    if (text == NULL) {
        (void)error_out_of_memory(words->error);
        return false;
    }
    cells_scan(scanner, memcpy(text, row.from, word_length(row)), found);
    const char *const end = row.from + (found->end - text);
    free(text);
    if (end != row.to) {
        refuse_cell(scanner, row.line, end, words->error);
    }
    return end == row.to;
}

static bool refuse_length(const statement *words, token row, uint32_t found, uint32_t expected) {
    error_set(words->error, word_place(row), "%s in this %s has %" PRIu32 " cell%s; expected ",
              quote_word(row).text, quote_word(words->keyword).text, found, found == 1 ? "" : "s");
    if (expected == 0) {
        error_add(words->error, "no more rows");
    } else {
        error_add(words->error, "%" PRIu32, expected);
    }
    return false;
}

/* The length of the row that follows so many cells; 0 after the last. */
static uint32_t row_after(const puzzle_board *board, uint32_t cells) {
    uint32_t passed = 0;
    for (uint32_t y = 0; y < board->height; passed += board->row_cells[y++]) {
        if (passed == cells && board->row_cells[y] > 0) {
            return board->row_cells[y];
        }
    }
    return 0;
}

bool read_position(statement *words, const puzzle_board *board, bool pattern, uint8_t *position) {
    cell_scanner scanner;
    cells_prepare(&scanner, board, pattern);
    const uint32_t cells = board_cells(board);
    uint32_t filled = 0;
    token row = next_row(words);
    while (!is_end(row)) {
        cell_line found;
        if (!scan_row(words, &scanner, row, &found)) {
            return false;
        }
        const token next = next_row(words);
        const bool whole = filled == 0 && (found.count == cells || is_end(next));
        const uint32_t expected = whole ? cells : row_after(board, filled);
        if (found.count != 0 && found.count != expected) {
            return refuse_length(words, row, found.count, expected);
        }
        memcpy(position + filled, found.cells, found.count);
        filled += found.count;
        row = next;
    }
    if (filled < cells) {
        error_set(words->error, word_place(row),
                  "this %s ends after %" PRIu32 " cell%s; expected %" PRIu32,
                  quote_word(words->keyword).text, filled, filled == 1 ? "" : "s", cells);
    }
    return filled == cells;
}

quotation quote_position(const puzzle_board *board, const uint8_t *position) {
    char text[BOARD_TEXT_SIZE];
    (void)cells_format(board, position, text);
    return quote_text(text);
}
