/* The one puzzle whose board is too large to have rules as data. */
#ifndef FEWEST_COMMAND_KNIGHTPATH_KNIGHTPATH_H
#define FEWEST_COMMAND_KNIGHTPATH_KNIGHTPATH_H

#include "command/knightpath/tokens.h"
#include "command/puzzle.h"

#include "live/bfs.h"
#include "lookup/knightpath/board.h"

/* A position's numbers: the knight's square, its board, and whether the case has chess names. */
enum { AT_X, AT_Y, AT_WIDTH, AT_HEIGHT, AT_CHESS, AT_NUMBERS };

/* The parts of a case, in order. Only --rectangles has a height apart from the width. */
typedef enum { PART_HEIGHT, PART_START_X, PART_START_Y, PART_GOAL_X, PART_GOAL_Y, PART_END } part;

/* How far the reader is in a file. */
typedef struct {
    bool in_case;
    part next;
    fewest_board board;
    fewest_square squares[2]; /* the start and the goal */
    bool in_chess;
    bool on_chessboard; /* this case named no board */
    uint64_t lines;     /* with numbers on them, so far */
    bool opened_alone;  /* the first held one number, as a count would */
    bool crowded;       /* one held more than one number */
    bool spanned;       /* an earlier case took several lines */
    bool unbroken;      /* an earlier case took one line */
} path_progress;

typedef struct {
    any_puzzle base;
    /* What the options say of every case. */
    bool counted, rectangles, has_board, has_start, shown;
    int64_t first_number;
    fewest_board board;
    fewest_square start;

    path_progress progress;
    void *scratch;
    size_t scratch_size;
    live_bfs search;
} knightpath;

static inline const knightpath *knightpath_of(const any_puzzle *puzzle) {
    return (const knightpath *)puzzle;
}

/* The number that stands for coordinate 0. --base has no effect on the open board. */
static inline int64_t base_of(const knightpath *self) {
    return board_is_open(self->board) ? 0 : self->first_number;
}

static inline fewest_square square_at(const any_position *at) {
    return (fewest_square){at->numbers[AT_X], at->numbers[AT_Y]};
}

static inline fewest_board board_at(const any_position *at) {
    return (fewest_board){at->numbers[AT_WIDTH], at->numbers[AT_HEIGHT]};
}

static inline void set_position(any_position *at, fewest_board board, fewest_square square,
                                bool in_chess) {
    at->numbers[AT_X] = square.x;
    at->numbers[AT_Y] = square.y;
    at->numbers[AT_WIDTH] = board.width;
    at->numbers[AT_HEIGHT] = board.height;
    at->numbers[AT_CHESS] = in_chess;
}

/* Reads --board, --from and the like. Quits if they will not do. */
void knightpath_read_options(knightpath *self, const options *given);

/* NULL, or why the board is too large for --show or --live. */
const char *knightpath_too_large(const knightpath *self, fewest_board board);

exit_status knightpath_put_grid(any_puzzle *puzzle, const options *given);

typedef struct {
    case_error_kind kind;
    const token *at;
    int64_t side; /* for CASE_OFF_BOARD: the one that a number must lie within */
} case_error;

/* Sets the error. */
void refuse_case(const knightpath *self, reading *state, case_error found, const token_list *list);

/* Whether the input may end here. */
bool knightpath_may_end(const any_puzzle *puzzle, reading *state);

extern const case_syntax KNIGHTPATH_SYNTAX;
extern const puzzle_notation KNIGHTPATH_NOTATION;
void knightpath_open_space(const options *given, case_space *space);

#endif
