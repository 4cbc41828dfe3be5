/* Reads a whole position or pattern from one line, and says what is wrong if it cannot. */
#ifndef FEWEST_TABLES_TEXT_POSITION_H
#define FEWEST_TABLES_TEXT_POSITION_H

#include "text/cells.h"
#include "text/lines.h"

typedef struct {
    char text[160];
} symbol_list;

/* The symbols for a message, as in "W, B or .". A long list is cut short. */
symbol_list list_symbols(const puzzle_board *board);

/* Sets the error for what cells_scan stopped at. */
void refuse_cell(const cell_scanner *scanner, const text_line *line, const char *at,
                 input_error *error);

/* Sets the error for a line whose slashes fail cells_fit_rows. */
void refuse_slashes(const puzzle_board *board, place where, input_error *error);

/* Whether a line that holds these rows, once or twice, draws gaps only where the board has them. If
 * not, sets the error: such a line is of another board. */
bool gaps_fit(const puzzle_board *board, uint32_t first_row, uint32_t rows, const cell_line *line,
              place where, input_error *error);

/* Both of those tests, for a line whose text from `from` on holds one whole position or two. */
bool positions_fit(const puzzle_board *board, const text_line *line, const char *from,
                   const cell_line *found, input_error *error);

/* Reads one position from an option's value, which is not yet folded, and may have what labels.h
 * lists. An error's line is 1. */
bool position_read_argument(const cell_scanner *scanner, const char *argument, uint8_t *position,
                            input_error *error);

/* Whether a position has the symbols that `positions like` or `avoid` ask for. If not, sets the
 * error. What `positions from` can reach, only a table's index knows. */
bool position_obeys(const puzzle_rules *rules, const uint8_t *position, place where,
                    input_error *error);

#endif
