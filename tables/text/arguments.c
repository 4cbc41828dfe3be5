#include "text/arguments.h"

#include "bits.h"
#include "text/ascii.h"
#include "text/digits.h"
#include "text/nearest.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { WORD_FOUND = 1, LONGEST_SHORT_NAME = 4 };

static uint32_t number_of(const struct option *option) {
    return (uint32_t)(option->val - FIRST_OPTION_CODE);
}

/* The option that has this whole name, or NULL. */
static const struct option *named(const struct option *list, const char *argument) {
    const size_t length = strcspn(argument, "=");
    for (; list != NULL && list->name != NULL; list++) {
        if (strncmp(argument, "--", 2) == 0 && length - 2 == strlen(list->name) &&
            strncmp(argument + 2, list->name, length - 2) == 0) {
            return list;
        }
    }
    return NULL;
}

options options_parse(const option_syntax *syntax, int argc, char **argv) {
    options given = {.syntax = syntax, .program = argv[0], .words = argv + 1};
    opterr = 0;
    while (!has(&given, syntax->last)) {
        /* The leading '-' keeps the arguments in order, so this is the one about to be read. */
        const char *const argument = argv[optind < argc ? optind : argc];
        optarg = NULL;
        const int found = getopt_long(argc, argv, "-:", syntax->known, NULL);
        if (found == -1) {
            break;
        }
        if (found == WORD_FOUND) {
            given.words[given.word_count++] = optarg;
        } else if (found >= FIRST_OPTION_CODE &&
                   (syntax->lenient || named(syntax->known, argument) != NULL)) {
            given.bits |= UINT32_C(1) << (found - FIRST_OPTION_CODE);
            given.values[found - FIRST_OPTION_CODE] = optarg;
        } else if (given.stray == NULL) {
            given.stray = argument;
        }
    }
    while (optind < argc) {
        given.words[given.word_count++] = argv[optind++];
    }
    return given;
}

const char *option_name(const options *given, uint32_t option) {
    const struct option *row = given->syntax->known;
    while (number_of(row) != option) {
        row++;
    }
    return row->name;
}

static bool refuse(const options *given, const input_error *error) {
    given->syntax->complain(error->text);
    return false;
}

bool usage_refuse(const options *given, const char *format, ...) {
    input_error error;
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(error.text, sizeof error.text, format, arguments);
    va_end(arguments);
    error_add(&error, "; see '%s --help'", given->syntax->program);
    return refuse(given, &error);
}

bool option_refuse(const options *given, uint32_t option, const char *expected) {
    input_error error;
    error_set(&error, (place){0, 0}, "--%s cannot be %s; expected %s", option_name(given, option),
              quote_text(given->values[option]).text, expected);
    return refuse(given, &error);
}

/* NULL if none is near. */
static const char *nearest_option(const options *given, uint32_t applying) {
    for (const option_conflict *each = given->syntax->conflicts; each->excluded != 0; each++) {
        const uint32_t bit = UINT32_C(1) << each->option;
        applying &=
            ~((has(given, bit) ? each->excluded : 0) | (has(given, each->excluded) ? bit : 0));
    }
    const struct option *const synonym = named(given->syntax->synonyms, given->stray);
    if (synonym != NULL && (applying >> number_of(synonym) & 1) != 0) {
        return option_name(given, number_of(synonym));
    }
    const char *const typed = given->stray + strspn(given->stray, "-");
    nearest search = nearest_to(typed, strcspn(typed, "="));
    for (const struct option *each = given->syntax->known; each->name != NULL; each++) {
        /* Two short words with different beginnings are near only by chance. */
        if ((applying >> number_of(each) & 1) != 0 &&
            (search.length > LONGEST_SHORT_NAME || lower_case(*typed) == *each->name)) {
            nearest_consider(&search, option_name(given, number_of(each)), false);
        }
    }
    return nearest_is_near(&search) ? search.name : NULL;
}

bool options_refuse_stray(const options *given, uint32_t applying) {
    const struct option *const known = named(given->syntax->known, given->stray);
    if (known != NULL) {
        return usage_refuse(given, "--%s %s", known->name,
                            known->has_arg ? "needs a value" : "takes no value");
    }
    const char *const meant = nearest_option(given, applying);
    if (meant == NULL) {
        return usage_refuse(given, "unknown option %s", quote_text(given->stray).text);
    }
    input_error error;
    error_set(&error, (place){0, 0}, "unknown option %s; did you mean --%s?",
              quote_text(given->stray).text, meant);
    return refuse(given, &error);
}

bool options_exclude(const options *given, uint32_t bits, const char *why, const char *name) {
    return !has(given, bits) ||
           usage_refuse(given, "--%s does not apply %s%s",
                        option_name(given, lowest_bit(given->bits & bits)), why, name);
}

bool options_compatible(const options *given) {
    for (const option_conflict *each = given->syntax->conflicts; each->excluded != 0; each++) {
        if (has(given, UINT32_C(1) << each->option) &&
            !options_exclude(given, each->excluded, "with --", option_name(given, each->option))) {
            return false;
        }
    }
    return true;
}

bool option_between(const options *given, uint32_t option, uint64_t least, uint64_t most,
                    uint64_t *value) {
    const char *text = given->values[option];
    if (text == NULL) {
        return true;
    }
    if (given->syntax->lenient) {
        text += strspn(text, " \t\n\v\f\r");
        text += *text == '+';
    }
    const digit_run run = scan_digits(text);
    if (run.end == text || *run.end != '\0' || run.overflowed || run.value < least ||
        run.value > most) {
        char expected[32 + 2 * NUMBER_TEXT_SIZE];
        (void)snprintf(expected, sizeof expected, "a whole number from %" PRIu64 " to %" PRIu64,
                       least, most);
        return option_refuse(given, option, expected);
    }
    *value = run.value;
    return true;
}
