/* Reads knightpath cases. */
#ifndef FEWEST_COMMAND_KNIGHTPATH_READ_H
#define FEWEST_COMMAND_KNIGHTPATH_READ_H

#include "command/puzzle.h"

/* The parts of a case after its board, in order. */
typedef enum { PART_START_X, PART_START_Y, PART_GOAL_X, PART_GOAL_Y, PART_END } part;

typedef struct {
    bool in_case;
    part next;
    uint64_t lines;     /* with numbers on them, so far */
    bool opened_alone;  /* the first held one number, as a count would */
    bool crowded;       /* one held more than one number */
    bool spanned;       /* an earlier case took several lines */
    bool unbroken;      /* an earlier case took one line */
    bool on_chessboard; /* this case named no board */
} knightpath_progress;

line_result knightpath_take_line(case_reader *reader, puzzle_case *draft);
bool knightpath_may_end(case_reader *reader, const puzzle_case *draft);
bool knightpath_holds_data(const text_line *line);
bool knightpath_resembles(const puzzle *game, const text_line *line);
const char *knightpath_layout(const case_setup *setup);

#endif
