#include "command/io/options.h"

static const struct option KNOWN[] = {COMMAND_OPTIONS(OPTION_ROW){0}};

#define OTHER_WORDS(each)                                                                          \
    each(CASES, "count", VALUE) each(TO, "goal", VALUE) each(FROM, "start", VALUE)
static const struct option SYNONYMS[] = {OTHER_WORDS(OPTION_ROW){0}};

static const option_conflict CONFLICTS[] = {
    {OPTION_GRID, OPTION(MOVES) | OPTION(SHOW) | OPTION(JSON) | OPTION(COUNTED)},
    {OPTION_SHOW, OPTION(JSON) | OPTION(ALL)},
    {OPTION_COUNT_SOLUTIONS, OPTION(MOVES) | OPTION(ALL) | OPTION(SHOW)},
    {OPTION_BOARD, OPTION(RECTANGLES)},
    {OPTION_DISTANCE, OPTION(UNIFORM)},
    {OPTION_TO, OPTION(FROM) | OPTION(WHITE) | OPTION(BLACK)},
    {OPTION_FROM, OPTION(WHITE) | OPTION(BLACK)},
    {OPTION_SCRAMBLE, OPTION(FROM)},
    {OPTION_LIVE, OPTION(WHOLE) | OPTION(PATTERNS) | OPTION(MAX_NODES)},
    {OPTION_WHOLE, OPTION(PATTERNS)},
    {0}};

static void complain_of_usage(const char *message) {
    QUIT("%s", message);
}

/* Only a whole name will do: an abbreviation could break when a later release adds an option. */
const option_syntax COMMAND_SYNTAX = {"fewest", KNOWN, SYNONYMS, CONFLICTS,
                                      .complain = complain_of_usage};
