/* Reads the statements that draw things: the board, and positions on it. */
#ifndef FEWEST_GEN_DEFINITION_BOARD_H
#define FEWEST_GEN_DEFINITION_BOARD_H

#include "definition/words.h"

/* From the top left corner. */
typedef struct {
    int x, y;
} point;

/* Where a board's cells lie. */
typedef struct {
    int16_t cells[BOARD_MAX_SIDE][BOARD_MAX_SIDE]; /* by y and x; -1 where there is none */
    point points[BOARD_MAX_CELLS];
    uint32_t rows[BOARD_MAX_SIDE]; /* by y, a bit for each x that is a cell */
} cell_grid;

/* -1 in a gap or beyond the edge. */
static inline int cell_at(const cell_grid *grid, int x, int y) {
    return x >= 0 && x < BOARD_MAX_SIDE && y >= 0 && y < BOARD_MAX_SIDE ? grid->cells[y][x] : -1;
}

/* Whether a set of symbols has fewer than two. */
static inline bool is_single(uint64_t symbols) {
    return (symbols & (symbols - 1)) == 0;
}

/* Completes a board of which only the size and the picture are set. */
void count_cells(puzzle_board *board);

void locate_cells(const puzzle_board *board, cell_grid *grid);

/* Fills in a board that was all zeros. */
bool read_board(statement *words, puzzle_board *board);

bool is_cell_name(token text);

/* Reads a name such as b3, on the board or not. The y that it gives is minus the rank. */
bool read_cell_name(const statement *words, token name, const puzzle_board *board, point *where);

/* Sets the error for the cell of this name, which would be `at`, and returns false. */
bool refuse_off_board(const statement *words, token name, const puzzle_board *board, point at);

/* Writes a cell's name, with no terminator, and returns its end. */
char *spell_cell(char *text, const puzzle_board *board, point at);

/* Reads the rest of a statement as a position, in which '?' may stand if it is a `pattern`. */
bool read_position(statement *words, const puzzle_board *board, bool pattern, uint8_t *position);

quotation quote_position(const puzzle_board *board, const uint8_t *position);

#endif
