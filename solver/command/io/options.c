#include "command/io/options.h"

static const struct option KNOWN[] = {FLAG_OPTION(LIVE, "live"),
                                      FLAG_OPTION(MOVES, "moves"),
                                      FLAG_OPTION(ALL, "all"),
                                      FLAG_OPTION(SHOW, "show"),
                                      FLAG_OPTION(JSON, "json"),
                                      VALUE_OPTION(BOARD, "board"),
                                      VALUE_OPTION(FROM, "from"),
                                      VALUE_OPTION(BASE, "base"),
                                      FLAG_OPTION(COUNTED, "counted"),
                                      FLAG_OPTION(GRID, "grid"),
                                      VALUE_OPTION(WHITE, "white"),
                                      VALUE_OPTION(BLACK, "black"),
                                      VALUE_OPTION(DISTANCE, "distance"),
                                      VALUE_OPTION(CASES, "cases"),
                                      VALUE_OPTION(SEED, "seed"),
                                      FLAG_OPTION(EXHAUSTIVE, "exhaustive"),
                                      FLAG_OPTION(HELP, "help"),
                                      FLAG_OPTION(VERSION, "version"),
                                      VALUE_OPTION(TO, "to"),
                                      VALUE_OPTION(MAX_SIZE, "max-size"),
                                      FLAG_OPTION(RECTANGLES, "rectangles"),
                                      FLAG_OPTION(COUNT_SOLUTIONS, "count-solutions"),
                                      FLAG_OPTION(UNIFORM, "uniform"),
                                      {NULL, 0, NULL, 0}};

static const struct option SYNONYMS[] = {VALUE_OPTION(CASES, "count"),
                                         VALUE_OPTION(TO, "goal"),
                                         VALUE_OPTION(FROM, "start"),
                                         {NULL, 0, NULL, 0}};

static void complain_of_usage(const char *message) {
    (void)complain("%s", message);
}

/* Only a whole name will do: an abbreviation could break when a later release adds an option. */
const option_syntax COMMAND_SYNTAX = {
    .program = "fewest", .known = KNOWN, .synonyms = SYNONYMS, .complain = complain_of_usage};
