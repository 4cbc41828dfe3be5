/* The options of the command. */
#ifndef FEWEST_COMMAND_IO_OPTIONS_H
#define FEWEST_COMMAND_IO_OPTIONS_H

#include "command/io/memory.h"

#include "text/arguments.h"

/* clang-format off */
#define COMMAND_OPTIONS(each) \
    each(LIVE, "live", FLAG) \
    each(MOVES, "moves", FLAG) \
    each(ALL, "all", FLAG) \
    each(SHOW, "show", FLAG) \
    each(JSON, "json", FLAG) \
    each(BOARD, "board", VALUE) \
    each(FROM, "from", VALUE) \
    each(BASE, "base", VALUE) \
    each(COUNTED, "counted", FLAG) \
    each(GRID, "grid", FLAG) \
    each(WHITE, "white", VALUE) \
    each(BLACK, "black", VALUE) \
    each(DISTANCE, "distance", VALUE) \
    each(CASES, "cases", VALUE) \
    each(SEED, "seed", VALUE) \
    each(EXHAUSTIVE, "exhaustive", FLAG) \
    each(HELP, "help", FLAG) \
    each(VERSION, "version", FLAG) \
    each(TO, "to", VALUE) \
    each(MAX_SIZE, "max-size", VALUE) \
    each(RECTANGLES, "rectangles", FLAG) \
    each(COUNT_SOLUTIONS, "count-solutions", FLAG) \
    each(SCRAMBLE, "scramble", FLAG) \
    each(MAX_NODES, "max-nodes", VALUE) \
    each(WHOLE, "whole", FLAG) \
    each(PATTERNS, "patterns", FLAG) \
    each(UNIFORM, "uniform", FLAG)
/* clang-format on */

/* The last two cannot be typed; they are only passed on to fewest-gen. */
typedef enum { COMMAND_OPTIONS(OPTION_NUMBER) OPTION_DIAGRAM, OPTION_PRINT_LEVEL } option_id;

#define OPTIONS_OF_ANY_PUZZLE                                                                      \
    (OPTION(LIVE) | OPTION(MOVES) | OPTION(SHOW) | OPTION(JSON) | OPTION(FROM) | OPTION(COUNTED) | \
     OPTION(DISTANCE) | OPTION(CASES) | OPTION(SEED) | OPTION(UNIFORM) | OPTION(EXHAUSTIVE))

#define SIZE_OPTIONS (OPTION(MAX_SIZE) | OPTION(WHOLE) | OPTION(PATTERNS))

/* A call of arguments.h that refuses an option ends the program. */
extern const option_syntax COMMAND_SYNTAX;

extern const char MAIN_HELP[], ANSWER_HELP[], CHECK_HELP[], STATS_HELP[], PICK_HELP[],
    VERIFY_HELP[], TABLE_HELP[], LEVEL_HELP[], FILE_HELP[], PACK_HELP[];

#endif
