/* Says what is wrong with a line of knightpath, and which option might put it right. */
#ifndef FEWEST_COMMAND_KNIGHTPATH_REFUSE_H
#define FEWEST_COMMAND_KNIGHTPATH_REFUSE_H

#include "command/knightpath/knightpath.h"
#include "command/knightpath/tokens.h"

typedef struct {
    case_error_kind kind;
    const token *at;
    int64_t side; /* for CASE_OFF_BOARD: the one that a number must lie within */
} case_error;

/* Sets the error. */
void refuse_case(const knightpath *self, reading *state, case_error found, const token_list *list);

/* Whether the input may end here. */
bool knightpath_may_end(const any_puzzle *puzzle, reading *state);

#endif
