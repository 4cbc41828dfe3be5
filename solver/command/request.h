/* The command line, taken apart. */
#ifndef FEWEST_COMMAND_REQUEST_H
#define FEWEST_COMMAND_REQUEST_H

#include "command/output.h"
#include "command/puzzle.h"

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
    OPTION_COUNT
} option_id;

#define OPTION(name) (UINT32_C(1) << OPTION_##name)

/* The options that apply to every puzzle. */
#define OPTIONS_OF_ANY_PUZZLE                                                                      \
    (OPTION(LIVE) | OPTION(MOVES) | OPTION(SHOW) | OPTION(JSON) | OPTION(DISTANCE) |               \
     OPTION(CASES) | OPTION(SEED) | OPTION(EXHAUSTIVE))

struct request {
    const char *stray; /* the first argument that looks like an option and is none, or NULL */
    uint32_t given;    /* OPTION bits */
    const char *values[OPTION_COUNT];
    const char **words; /* the arguments that are not options, less those already understood */
    size_t word_count;
    case_setup setup;
};

/* `words` has room for argc of them. */
void request_parse(request *asked, int argc, char **argv, const char **words);

/* Complains of the stray argument, and suggests one of `options`, by choice one of `likely`. */
exit_status request_refuse_stray(const request *asked, uint32_t options, uint32_t likely);

static inline bool has(const request *asked, uint32_t options) {
    return (asked->given & options) != 0;
}

/* The calls below complain when they fail. This one does if any of `options` is given, saying
 * "--NAME does not apply " and then `why`. */
bool request_excludes(const request *asked, uint32_t options, const char *why, const char *name);

/* Reads a value from 0 to `most`. Leaves `value` alone if the option is not given. */
bool request_number(const request *asked, option_id option, uint64_t most, uint64_t *value);

/* Complains of an option's value, and returns false. */
bool request_refuse(const request *asked, option_id option, const char *expected);

#endif
