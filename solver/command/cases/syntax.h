/* What the reader of cases asks of a puzzle: how a line looks, and what it adds to the case. */
#ifndef FEWEST_COMMAND_CASES_SYNTAX_H
#define FEWEST_COMMAND_CASES_SYNTAX_H

#include "engine/engine.h"
#include "text/lines.h"

/* In a title for a built-in puzzle, these make no word. */
#define COLOUR_LETTERS "WBwb"

typedef struct any_puzzle any_puzzle;

/* What the reader shares with the puzzle that it hands each line to. */
typedef struct {
    text_line line;
    uint64_t gap;   /* the blank lines just before it */
    bool begun;     /* an earlier line of this file has been taken */
    uint64_t cases; /* read so far */
    uint64_t promised;
    bool count_may_be_side; /* of a square board, before one case */
    place count_place;      /* line 0 if there is no count */
    puzzle_case draft;
    input_error error;
    bool out_of_step; /* a line lost or doubled earlier would explain the error too */
} reading;

typedef enum {
    LINE_IGNORED, /* as good as a comment */
    LINE_EMPTY,   /* as good as blank */
    LINE_TAKEN,
    LINE_ENDS_CASE,
    LINE_REFUSED,
    LINE_REFUSED_UNLESS_LAST
} line_result;

/* Bits that say how a line looks to a puzzle. */
enum { READS_AS_CELLS = 1, HOLDS_DATA = 2, COULD_BEGIN_CASE = 4 };

/* A refusal sets the state's error. take_usual_case is a short cut, for a whole case that is next
 * in the layout that `pick` writes; for anything else it is false, and takes nothing. It may be
 * NULL. */
typedef struct {
    uint32_t (*look_at)(const any_puzzle *puzzle, const text_line *line);
    line_result (*take_line)(any_puzzle *puzzle, reading *state);
    bool (*take_usual_case)(any_puzzle *puzzle, line_reader *lines, puzzle_case *draft);
    bool (*may_end)(const any_puzzle *puzzle, reading *state);
} case_syntax;

#endif
