/* Takes each level of a game or a pack as a puzzle with one case. */
#ifndef FEWEST_COMMAND_TOOLS_LEVELS_H
#define FEWEST_COMMAND_TOOLS_LEVELS_H

#include "command/load/levels.h"
#include "command/puzzle.h"

/* All zeros at first, but for the first two. */
typedef struct {
    loaded_table *source;
    const options *given;
    loaded_level level;
    any_puzzle
        *puzzle; /* for a level with no table, `unknown`, which has only a name and a number */
    any_puzzle unknown;
    puzzle_case query;
    read_result found; /* READ_ERROR after a complaint */
} level_cursor;

/* Closes the level at hand, and opens the next. False if there is none. */
bool open_next_level(level_cursor *cursor);

#endif
