/* Says what is wrong with a line of knightpath, and which option might put it right. */
#ifndef FEWEST_COMMAND_KNIGHTPATH_REFUSE_H
#define FEWEST_COMMAND_KNIGHTPATH_REFUSE_H

#include "command/knightpath/read.h"
#include "command/knightpath/tokens.h"

typedef enum {
    SLIP_NONE,
    /* The line has the wrong shape, so its message shows the right one. */
    SLIP_AFTER_CASE,
    SLIP_HALF_SQUARE,
    SLIP_SPLIT_SQUARE,
    SLIP_EMPTY_CELLS,
    SLIP_CHESS_IN_SQUARE,
    SLIP_STRAY_BOARD,
    /* A token is of a kind that cannot stand there. */
    SLIP_CHESS_AFTER_BOARD,
    SLIP_CHESS_ON_OPEN,
    SLIP_BAD_COUNT,
    /* A value is out of range. */
    SLIP_SIDE,
    SLIP_FROM_OFF_BOARD,
    SLIP_OFF_BOARD
} slip_kind;

typedef struct {
    slip_kind kind;
    const token *at;
    int64_t side; /* for SLIP_OFF_BOARD: the one that a number must lie within */
} slip;

/* These set the reader's problem. */
void refuse_slip(case_reader *reader, const puzzle_case *draft, slip found, const token_list *list);
void refuse_flaw(case_reader *reader, token_flaw flaw, const token_list *list);

/* For input that ends inside a case. */
void refuse_end(case_reader *reader, const puzzle_case *draft);

#endif
