/* Splits folded text into numbers, boards and chess squares. */
#ifndef FEWEST_COMMAND_KNIGHTPATH_TOKENS_H
#define FEWEST_COMMAND_KNIGHTPATH_TOKENS_H

#include <stdbool.h>
#include <stdint.h>

/* One more than a line can use: a count, two sides and four numbers. */
enum { MOST_TOKENS = 8 };

typedef enum { TOKEN_NUMBER, TOKEN_BOARD, TOKEN_CHESS } token_kind;

typedef struct {
    token_kind kind;
    const char *from, *to;
    int64_t x, y; /* a number twice, a width and a height, or a file and a rank counted from 0 */
} token;

/* What may be wrong with a line of knightpath. */
typedef enum {
    CASE_FINE,
    /* A token is no number. */
    CASE_NOT_A_NUMBER,
    CASE_FRACTION,
    CASE_THOUSANDS,
    CASE_PAST_LIMIT,
    CASE_EMPTY_CELL,
    /* The line has the wrong shape, so its message shows the right one. */
    CASE_AFTER_CASE,
    CASE_HALF_SQUARE,
    CASE_SPLIT_SQUARE,
    CASE_EMPTY_CELLS,
    CASE_CHESS_IN_SQUARE,
    CASE_STRAY_BOARD,
    /* A token is of a kind that cannot stand there. */
    CASE_CHESS_AFTER_BOARD,
    CASE_CHESS_ON_OPEN,
    CASE_BAD_COUNT,
    /* A value is out of range. */
    CASE_SIDE,
    CASE_FROM_OFF_BOARD,
    CASE_OFF_BOARD
} case_error_kind;

typedef struct {
    uint32_t count;
    bool padded;               /* empty cells come before or after the tokens */
    token tokens[MOST_TOKENS]; /* after an error, tokens[count] spans the wrong text */
} token_list;

/* Stops at an error, or when the list is full. Unless `boards` are expected, "4 x8" is a number and
 * a chess square. */
case_error_kind split_tokens(const char *text, bool boards, token_list *list);

#endif
