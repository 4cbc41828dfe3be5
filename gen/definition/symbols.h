/* Reads the statements that say what a cell can hold: `symbols`, `numbers` and `letters`. */
#ifndef FEWEST_GEN_DEFINITION_SYMBOLS_H
#define FEWEST_GEN_DEFINITION_SYMBOLS_H

#include "definition/words.h"

enum { GREATEST_NUMBER = 9999 };

/* Which symbols `numbers` declared. */
typedef struct {
    uint64_t symbols;                   /* a bit for each */
    uint16_t values[BOARD_MAX_SYMBOLS]; /* by symbol */
} number_set;

/* Such as "0..15" or "A..Z", or just one number or letter. */
typedef struct {
    bool of_letters;
    uint32_t first, last;
} symbol_range;

/* False if the word is none, or runs backwards. */
bool scan_range(token text, symbol_range *range);

/* The symbol that is spelled exactly as a member of a range, or -1. */
int find_member(const symbol_range *range, uint32_t member, const puzzle_board *board);

/* Each adds to the board's symbols. */
bool read_symbols(statement *words, puzzle_board *board, input_error *warning);
bool read_numbers(statement *words, puzzle_board *board, number_set *numbers);
bool read_letters(statement *words, puzzle_board *board);

#endif
