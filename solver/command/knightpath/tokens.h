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

typedef enum {
    TOKENS_FINE,
    TOKEN_NOT_A_NUMBER,
    TOKEN_FRACTION,
    TOKEN_THOUSANDS,
    TOKEN_PAST_LIMIT,
    TOKEN_EMPTY_CELL
} token_error;

typedef struct {
    uint32_t count;
    bool padded;               /* empty cells come before or after the tokens */
    token tokens[MOST_TOKENS]; /* after an error, tokens[count] spans the wrong text */
} token_list;

/* Stops at an error, or when the list is full. Unless `boards` are expected, "4 x8" is a number and
 * a chess square. */
token_error split_tokens(const char *text, bool boards, token_list *list);

#endif
