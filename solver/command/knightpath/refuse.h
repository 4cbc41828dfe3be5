/* Says what is wrong with a line of knightpath, and which option might put it right. */
#ifndef FEWEST_COMMAND_KNIGHTPATH_REFUSE_H
#define FEWEST_COMMAND_KNIGHTPATH_REFUSE_H

#include "command/knightpath/knightpath.h"
#include "command/knightpath/tokens.h"

typedef enum {
    CASE_FINE,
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
    case_error_kind kind;
    const token *at;
    int64_t side; /* for CASE_OFF_BOARD: the one that a number must lie within */
} case_error;

/* These set the error. */
void refuse_case(const knightpath *self, reading *state, case_error found, const token_list *list);
void refuse_token(const knightpath *self, reading *state, token_error error,
                  const token_list *list);
/* Whether the input may end here. */
bool knightpath_may_end(const any_puzzle *puzzle, reading *state);

#endif
