#include "text/position.h"

#include "text/glyph.h"
#include "text/labels.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_LISTED = 12 };

symbol_list list_symbols(const puzzle_board *board) {
    symbol_list list = {""};
    for (uint32_t symbol = 0; symbol < board->symbol_count; symbol++) {
        const bool last = symbol + 1 == board->symbol_count;
        const size_t used = strlen(list.text);
        if (symbol <= MOST_LISTED || last) {
            const char *const before = last ? " or " : ", ";
            (void)snprintf(list.text + used, sizeof list.text - used, "%s%s",
                           symbol == 0 ? "" : before,
                           symbol < MOST_LISTED || last ? board->symbols[symbol] : "...");
        }
    }
    return list;
}

void refuse_cell(const cell_scanner *scanner, const text_line *line, const char *at,
                 input_error *error) {
    const char *end = at + 1;
    while ((scanner->board->flags & BOARD_LONG_SYMBOLS) != 0 && *end != '\0' &&
           scanner->meanings[(uint8_t)*end] == CELLS_OTHER) {
        end++;
    }
    error_set(error, place_in(line, at), "%s is not a symbol of this puzzle; expected %s",
              quote_in(line, at, end).text, list_symbols(scanner->board).text);
}

void refuse_slashes(const puzzle_board *board, place where, input_error *error) {
    error_set(error, where, "a row between the slashes has the wrong length; expected rows of");
    const char *before = " ";
    for (uint32_t row = 0; row < board->height; row++) {
        if (board->row_cells[row] > 0) {
            error_add(error, "%s%d", before, board->row_cells[row]);
            before = "/";
        }
    }
    error_add(error, " cells");
}

bool gaps_fit(const puzzle_board *board, uint32_t first_row, uint32_t rows, const cell_line *line,
              place where, input_error *error) {
    uint32_t cell = 0;
    uint32_t gaps = 0;
    for (uint32_t x = 0, y = 0; cell < line->count || x + y > 0;) {
        const bool gap = board->picture[first_row + y][x] != BOARD_CELL;
        if (++x == board->width) {
            x = 0;
            y = y + 1 < rows ? y + 1 : 0;
        }
        if (gap) {
            gaps++;
        } else if (line->before[cell] / CELLS_ONE_GAP > gaps) {
            break;
        } else {
            cell++;
            gaps = 0;
        }
    }
    const bool fit = line->before[cell] / CELLS_ONE_GAP <= gaps;
    if (!fit) {
        error_set(error, where,
                  "this line draws a gap where the board has none, after %" PRIu32
                  " of its cells; expected the gaps of the puzzle's 'board'",
                  cell);
    }
    return fit;
}

bool positions_fit(const puzzle_board *board, const text_line *line, const char *from,
                   const cell_line *found, input_error *error) {
    if (!cells_fit_rows(board, found, 0) ||
        !cells_fit_rows(board, found, found->count - board_cells(board))) {
        refuse_slashes(board, place_in(line, from), error);
        return false;
    }
    return (found->between & CELLS_AFTER_GAP) == 0 ||
           gaps_fit(board, 0, board->height, found, place_in(line, from), error);
}

static bool read_line(const cell_scanner *scanner, const text_line *line, uint8_t *position,
                      input_error *error) {
    const uint32_t cells = board_cells(scanner->board);
    cell_line found = {0};
    const char *const from = skip_spaces(line->text);
    cells_scan(scanner, from, &found);
    if (*found.end != '\0') {
        refuse_cell(scanner, line, found.end, error);
    } else if (found.count != cells) {
        error_set(error, place_in(line, from), "%s has %" PRIu32 " cell%s; expected %" PRIu32,
                  quote_in(line, from, found.end).text, found.count, found.count == 1 ? "" : "s",
                  cells);
    } else if (positions_fit(scanner->board, line, from, &found, error)) {
        memcpy(position, found.cells, cells);
        return true;
    }
    return false;
}

bool position_read_argument(const cell_scanner *scanner, const char *argument, uint8_t *position,
                            input_error *error) {
    const size_t size = strlen(argument);
    char *const folded = malloc(size + 1);
    if (folded == NULL) {
        error_set(error, (place){1, 1}, "out of memory");
        return false;
    }
    fold_text(argument, size, folded);
    text_line line = {folded, argument, size, 1, LINE_TEXT, false};
    stripped_text room;
    cell_line found;
    bool read = scan_stripped(scanner, END_EITHER, &line, &room, &found, error) != STRIP_REFUSED;
    /* Otherwise "where a1 + b1 = 10" would pass for the position 10, with a label. */
    if (line.text != folded && strncmp(folded, "where ", strlen("where ")) == 0) {
        error_set(error, (place){1, 1},
                  "%s is a condition; expected a position, or 'goal where' in the definition",
                  quote_text(folded).text);
        read = false;
    }
    read = read && read_line(scanner, &line, position, error);
    free(folded);
    return read;
}

bool position_obeys(const puzzle_rules *rules, const uint8_t *position, place where,
                    input_error *error) {
    const puzzle_board *const board = &rules->board;
    uint32_t found[BOARD_MAX_SYMBOLS] = {0};
    uint32_t expected[BOARD_MAX_SYMBOLS] = {0};
    for (uint32_t cell = 0; rules->positions == POSITIONS_LIKE && cell < board_cells(board);
         cell++) {
        found[position[cell]]++;
        expected[rules->sample[cell]]++;
    }
    uint32_t symbol = 0;
    while (symbol < board->symbol_count && found[symbol] <= expected[symbol]) {
        symbol++;
    }
    if (symbol == board->symbol_count && !rules_is_avoided(rules, position)) {
        return true;
    }
    char text[BOARD_TEXT_SIZE];
    (void)cells_format(board, position, text);
    error_set(error, where, "%s is not a position of this puzzle: ", quote_text(text).text);
    if (symbol == board->symbol_count) {
        error_add(error, "it matches an 'avoid'; expected one that does not");
    } else {
        error_add(error, "it has %" PRIu32 " of '%s'; expected %" PRIu32 ", as in 'positions like'",
                  found[symbol], board->symbols[symbol], expected[symbol]);
    }
    return false;
}
