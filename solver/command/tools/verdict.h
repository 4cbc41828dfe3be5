/* Judges one line of another program's output, which may come in pieces. */
#ifndef FEWEST_COMMAND_TOOLS_VERDICT_H
#define FEWEST_COMMAND_TOOLS_VERDICT_H

#include "command/puzzle.h"

/* All zeros at first, but for the first four. */
typedef struct {
    const any_puzzle *puzzle;
    const puzzle_case *query;
    engine_way way;
    bool needs_moves;
    bool begun;       /* the first piece has been judged */
    bool has_moves;   /* or has the start square, which may stand before them */
    engine_way spent; /* by the moves so far */
    any_position at;
    input_error reason;
} verdict;

/* True while the line may yet prove to hold the distance, alone or with a solution that long; after
 * its last piece, if it does. Else sets the reason. */
bool judge_piece(verdict *judging, const text_line *piece);

/* Makes the moves that `text` spells, from `at`. At one that is not legal, sets the reason. */
bool make_moves(verdict *judging, const text_line *line, const char *text);

#endif
