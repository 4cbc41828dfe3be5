/* Takes a command line apart, for both programs. Options may stand anywhere before `--`. */
#ifndef FEWEST_TABLES_TEXT_ARGUMENTS_H
#define FEWEST_TABLES_TEXT_ARGUMENTS_H

#include "text/error.h"

#include <getopt.h>

/* A program lists its options once, in a macro that calls its argument with (ID, name, FLAG or
 * VALUE) for each. These two make of that an enum of OPTION_ID, and the rows of getopt_long. */
#define OPTION_NUMBER(id, name, takes) OPTION_##id,
#define OPTION_ROW(id, name, takes) {name, TAKES_##takes, NULL, FIRST_OPTION_CODE + OPTION_##id},

/* A set of options has a bit for each. */
#define OPTION(id) (UINT32_C(1) << OPTION_##id)

enum { TAKES_FLAG = no_argument, TAKES_VALUE = required_argument };
enum { MOST_OPTIONS = 32, FIRST_OPTION_CODE = 256 };

/* An option that rules others out. */
typedef struct {
    uint32_t option, excluded;
} option_conflict;

typedef struct {
    const char *program;
    const struct option *known;    /* a row of zeros ends each list */
    const struct option *synonyms; /* refused, but the option that they stand for is suggested */
    const option_conflict *conflicts;
    uint32_t last; /* nothing after one of these options is read */
    bool lenient;  /* a name may be cut short, and a number may have a plus */
    void (*complain)(const char *message);
} option_syntax;

typedef struct {
    const option_syntax *syntax;
    const char *program; /* as it was called */
    const char *stray;   /* the first argument that looks like an option and is none, or NULL */
    uint32_t bits;       /* the options that were given */
    const char *values[MOST_OPTIONS];
    char **words; /* the arguments that are not options, less those already understood */
    size_t word_count;
} options;

/* Gathers the words at the front of argv. */
options options_parse(const option_syntax *syntax, int argc, char **argv);

static inline bool has(const options *given, uint32_t bits) {
    return (given->bits & bits) != 0;
}

/* Without its hyphens. */
const char *option_name(const options *given, uint32_t option);

/* The calls below complain, and return false, when they fail. These first three always do. */

/* Ends the message by pointing to --help. */
PRINTF_LIKE(2) bool usage_refuse(const options *given, const char *format, ...);

bool option_refuse(const options *given, uint32_t option, const char *expected);

/* Suggests one of `applying` for the stray argument, if it is near and would be in no conflict. */
bool options_refuse_stray(const options *given, uint32_t applying);

/* Fails if any of `bits` is given, saying "--NAME does not apply " and then `why` and `name`. */
bool options_exclude(const options *given, uint32_t bits, const char *why, const char *name);

/* Likewise for the conflicts of the syntax. */
bool options_compatible(const options *given);

/* Reads a value from `least` to `most`. Leaves `value` alone if the option is not given. */
bool option_between(const options *given, uint32_t option, uint64_t least, uint64_t most,
                    uint64_t *value);

static inline bool option_number(const options *given, uint32_t option, uint64_t most,
                                 uint64_t *value) {
    return option_between(given, option, 0, most, value);
}

#endif
