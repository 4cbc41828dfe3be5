/* The options of the command. */
#ifndef FEWEST_COMMAND_IO_OPTIONS_H
#define FEWEST_COMMAND_IO_OPTIONS_H

#include "command/io/memory.h"

#include "text/arguments.h"

typedef enum {
    OPTION_LIVE,
    OPTION_MOVES,
    OPTION_ALL,
    OPTION_SHOW,
    OPTION_JSON,
    OPTION_BOARD,
    OPTION_FROM,
    OPTION_BASE,
    OPTION_COUNTED,
    OPTION_GRID,
    OPTION_WHITE,
    OPTION_BLACK,
    OPTION_DISTANCE,
    OPTION_CASES,
    OPTION_SEED,
    OPTION_EXHAUSTIVE,
    OPTION_HELP,
    OPTION_VERSION,
    OPTION_TO,
    OPTION_MAX_SIZE,
    OPTION_RECTANGLES,
    OPTION_COUNT_SOLUTIONS,
    OPTION_UNIFORM
} option_id;

#define OPTIONS_OF_ANY_PUZZLE                                                                      \
    (OPTION(LIVE) | OPTION(MOVES) | OPTION(SHOW) | OPTION(JSON) | OPTION(FROM) | OPTION(COUNTED) | \
     OPTION(DISTANCE) | OPTION(CASES) | OPTION(SEED) | OPTION(UNIFORM) | OPTION(EXHAUSTIVE))

extern const option_syntax COMMAND_SYNTAX;

#endif
