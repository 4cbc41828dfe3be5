/* Splits folded text into numbers, boards and chess squares. */
#ifndef FEWEST_COMMAND_KNIGHTPATH_TOKENS_H
#define FEWEST_COMMAND_KNIGHTPATH_TOKENS_H

#include <stdbool.h>
#include <stdint.h>

/* One more than a line can use: a count, a board and four numbers. */
enum { MOST_TOKENS = 7 };

typedef enum { TOKEN_NUMBER, TOKEN_BOARD, TOKEN_CHESS } token_kind;

typedef struct {
    token_kind kind;
    const char *from, *to;
    int64_t x, y; /* a number twice, a width and a height, or a file and a rank counted from 0 */
} token;

typedef enum {
    FLAW_NONE,
    FLAW_NOT_A_NUMBER,
    FLAW_FRACTION,
    FLAW_THOUSANDS,
    FLAW_PAST_LIMIT,
    FLAW_EMPTY_CELL
} token_flaw;

typedef struct {
    uint32_t count;
    bool padded;               /* empty cells come before or after the tokens */
    token tokens[MOST_TOKENS]; /* after a flaw, tokens[count] spans the text at fault */
} token_list;

/* Stops at a flaw, or when the list is full. Unless `boards` are expected, "4 x8" is a number and
 * a chess square. */
token_flaw split_tokens(const char *text, bool boards, token_list *list);

/* What follows the text at fault in a message. */
const char *describe_flaw(token_flaw flaw);

#endif
