/* A board and its symbols, as data. Only bytes, so that it can be read in place from a table.
 *
 * Cells are numbered in reading order, gaps left out. A position is a byte for each cell: the place
 * of its symbol in `symbols`.
 */
#ifndef FEWEST_TABLES_RULES_BOARD_H
#define FEWEST_TABLES_RULES_BOARD_H

#include "../bytes.h"

#include <stdbool.h>

enum {
    BOARD_MAX_SIDE = 26,
    BOARD_MAX_CELLS = 256,
    BOARD_MAX_SYMBOLS = 64,
    BOARD_SYMBOL_SIZE = 9, /* eight characters and a terminator */
    BOARD_TEXT_SIZE = BOARD_MAX_CELLS * BOARD_SYMBOL_SIZE,
    BOARD_CELL = 'o'
};

/* Bits of `flags`. */
enum {
    BOARD_LONG_SYMBOLS = 1, /* a symbol has more than one character, so cells cannot close up */
    BOARD_EXACT_CASE = 2,   /* two symbols differ only in letter case */
    BOARD_SIDE_BY_SIDE = 4  /* a line of a case has a row of the start and that row of the goal */
};

/* Whatever is not in use is zero. */
typedef struct {
    uint8_t width, height;
    uint8_t symbol_count;
    uint8_t flags;
    uint8_t cell_count[2];
    uint8_t row_cells[BOARD_MAX_SIDE]; /* the cells in each row, from the top; may be none */
    /* From the top: BOARD_CELL, a gap as it was drawn ('-' or '#'), or ' ' after a short row. */
    char picture[BOARD_MAX_SIDE][BOARD_MAX_SIDE];
    char symbols[BOARD_MAX_SYMBOLS][BOARD_SYMBOL_SIZE];
} puzzle_board;

static inline uint32_t board_cells(const puzzle_board *board) {
    return load16(board->cell_count, 0);
}

/* A bit for each symbol, of which there is at least one. */
static inline uint64_t all_symbols(const puzzle_board *board) {
    return UINT64_MAX >> (64 - board->symbol_count);
}

/* Whether two positions have the same count of each symbol. */
static inline bool same_symbols(const puzzle_board *board, const uint8_t *one,
                                const uint8_t *other) {
    uint16_t surplus[BOARD_MAX_SYMBOLS];
    for (uint32_t symbol = 0; symbol < BOARD_MAX_SYMBOLS; symbol++) {
        surplus[symbol] = 0;
    }
    for (uint32_t cell = board_cells(board); cell-- > 0;) {
        surplus[one[cell] % BOARD_MAX_SYMBOLS]++;
        surplus[other[cell] % BOARD_MAX_SYMBOLS]--;
    }
    uint32_t any = 0;
    for (uint32_t symbol = 0; symbol < BOARD_MAX_SYMBOLS; symbol++) {
        any |= surplus[symbol];
    }
    return any == 0;
}

#endif
