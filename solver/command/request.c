#include "command/request.h"

#include "command/digits.h"
#include "command/nearest.h"

#include "bits.h"

#include <getopt.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum { WORD_FOUND = 1, OPTION_FOUND = 0 };

static const struct option OPTIONS[OPTION_COUNT + 1] = {
    [OPTION_LIVE] = {.name = "live"},
    [OPTION_MOVES] = {.name = "moves"},
    [OPTION_ALL] = {.name = "all"},
    [OPTION_SHOW] = {.name = "show"},
    [OPTION_JSON] = {.name = "json"},
    [OPTION_BOARD] = {.name = "board", .has_arg = required_argument},
    [OPTION_FROM] = {.name = "from", .has_arg = required_argument},
    [OPTION_BASE] = {.name = "base", .has_arg = required_argument},
    [OPTION_COUNTED] = {.name = "counted"},
    [OPTION_GRID] = {.name = "grid"},
    [OPTION_WHITE] = {.name = "white", .has_arg = required_argument},
    [OPTION_BLACK] = {.name = "black", .has_arg = required_argument},
    [OPTION_DISTANCE] = {.name = "distance", .has_arg = required_argument},
    [OPTION_CASES] = {.name = "cases", .has_arg = required_argument},
    [OPTION_SEED] = {.name = "seed", .has_arg = required_argument},
    [OPTION_EXHAUSTIVE] = {.name = "exhaustive"},
    [OPTION_HELP] = {.name = "help"},
    [OPTION_VERSION] = {.name = "version"},
};

/* Only a whole name will do: an abbreviation could break when a later release adds an option. */
static bool names(const char *argument, const struct option *option) {
    const size_t length = strcspn(argument, "=");
    return strncmp(argument, "--", 2) == 0 && length - 2 == strlen(option->name) &&
           strncmp(argument + 2, option->name, length - 2) == 0;
}

exit_status request_refuse_stray(const request *asked, uint32_t options, uint32_t likely) {
    const char *const typed = asked->stray + strspn(asked->stray, "-");
    nearest search = nearest_to(typed, strcspn(typed, "="));
    for (uint32_t i = 0; i < OPTION_COUNT; i++) {
        if (names(asked->stray, &OPTIONS[i])) {
            return complain("--%s %s; see 'fewest --help'", OPTIONS[i].name,
                            OPTIONS[i].has_arg ? "needs a value" : "takes no value");
        }
        if ((options >> i & 1) != 0) {
            nearest_consider(&search, OPTIONS[i].name, (likely >> i & 1) == 0);
        }
    }
    return complain("unknown option %s; did you mean --%s?", quote_text(asked->stray).text,
                    search.name);
}

void request_parse(request *asked, int argc, char **argv, const char **words) {
    *asked = (request){.words = words};
    opterr = 0;
    for (;;) {
        /* The leading '-' keeps the arguments in order, so this is the one about to be read. */
        const char *const argument = argv[optind];
        int index = 0;
        const int found = getopt_long(argc, argv, "-:", OPTIONS, &index);
        if (found == -1) {
            break;
        }
        if (found == WORD_FOUND) {
            words[asked->word_count++] = optarg;
        } else if (found == OPTION_FOUND && names(argument, &OPTIONS[index])) {
            asked->given |= UINT32_C(1) << index;
            asked->values[index] = optarg;
        } else if (asked->stray == NULL) {
            asked->stray = argument;
        }
    }
    while (optind < argc) {
        words[asked->word_count++] = argv[optind++];
    }
}

bool request_excludes(const request *asked, uint32_t options, const char *why, const char *name) {
    if (has(asked, options)) {
        (void)complain("--%s does not apply %s%s; see 'fewest --help'",
                       OPTIONS[lowest_bit(asked->given & options)].name, why, name);
    }
    return !has(asked, options);
}

bool request_refuse(const request *asked, option_id option, const char *expected) {
    (void)complain("--%s cannot be %s; expected %s", OPTIONS[option].name,
                   quote_text(asked->values[option]).text, expected);
    return false;
}

bool request_number(const request *asked, option_id option, uint64_t most, uint64_t *value) {
    const char *const text = asked->values[option];
    if (text == NULL) {
        return true;
    }
    const digit_run run = scan_digits(text);
    if (run.end == text || *run.end != '\0' || run.overflowed || run.value > most) {
        char expected[64];
        (void)snprintf(expected, sizeof expected, "a whole number from 0 to %" PRIu64, most);
        return request_refuse(asked, option, expected);
    }
    *value = run.value;
    return true;
}
