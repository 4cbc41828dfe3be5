#include "options.h"

#include "emit/message.h"
#include "jobs.h"

#include "text/arguments.h"

#include <string.h>

enum { LARGEST_MAX_MIB = 1 << 20 };

static const char HELP[] =
    "Usage: fewest-gen NAME.puzzle [OPTION...] --table FILE\n"
    "       fewest-gen NAME.puzzle [OPTION...] --out DIR [--name NAME]\n"
    "       fewest-gen NAME.puzzle [OPTION...] --checker SYSTEM --out DIR [--name NAME]\n"
    "       fewest-gen GAME.puzzle --levels FILE [OPTION...] --pack FILE | --out DIR\n"
    "       fewest-gen ballbox --to POSITION --out DIR --name NAME\n"
    "       fewest-gen knights3x3|ballbox|knightpath --out DIR\n"
    "\n"
    "Searches a puzzle and writes its distances. The last form is the build's own step.\n"
    "\n"
    "  --table FILE      write a table file; - is standard output\n"
    "  --out DIR         write DIR/NAME.h and DIR/NAME.c, which stand alone\n"
    "  --name NAME       by default the definition's name, with _ for -\n"
    "  --checker SYSTEM  write DIR/NAME_checker.c instead, for testlib or kattis;\n"
    "                    knights3x3 and ballbox take this too\n"
    "  --counted         with --checker: a test begins with its count of cases\n"
    "  --levels FILE     a game's levels; - is standard input\n"
    "  --pack FILE       write one file with a table for each level\n"
    "  --skip-large      with --levels: leave a level that is too large empty\n"
    "  --to PATTERN      the goal, in place of any in the definition\n"
    "  --max-size MIB    the largest table to make; by default 256, or 64 of patterns\n"
    "  --whole           make a whole table even past 2^28 positions\n"
    "  --patterns        make pattern tables, which guide a search, even below that\n"
    "  --rules-only      with --table: leave out the distances, for live search\n"
    "  --jobs N          threads, from 1 to 64; by default one for each core\n"
    "  --quiet           do not report what was made\n"
    "  --help, --version\n";

/* Names may be cut short, so a new one must not begin as an older one does. */
/* clang-format off */
#define GEN_OPTIONS(each) \
    each(TO, "to", VALUE) \
    each(TABLE, "table", VALUE) \
    each(OUT, "out", VALUE) \
    each(NAME, "name", VALUE) \
    each(CHECKER, "checker", VALUE) \
    each(COUNTED, "counted", FLAG) \
    each(MAX_SIZE, "max-size", VALUE) \
    each(RULES_ONLY, "rules-only", FLAG) \
    each(JOBS, "jobs", VALUE) \
    each(QUIET, "quiet", FLAG) \
    each(WHOLE, "whole", FLAG) \
    each(PATTERNS, "patterns", FLAG) \
    each(LEVELS, "levels", VALUE) \
    each(PACK, "pack", VALUE) \
    each(SKIP_LARGE, "skip-large", FLAG) \
    each(DIAGRAM, "diagram", FLAG) \
    each(PRINT_LEVEL, "print-level", VALUE) \
    each(FOR_COMMAND, "for-command", FLAG) \
    each(HELP, "help", FLAG) \
    each(VERSION, "version", FLAG)
/* clang-format on */

enum { GEN_OPTIONS(OPTION_NUMBER) };

/* --t is short for --to, though --table begins with it too. */
static const struct option KNOWN[] = {GEN_OPTIONS(OPTION_ROW) OPTION_ROW(TO, "t", VALUE){0}};

#define COMMAND_ONLY (OPTION(FOR_COMMAND) | OPTION(PRINT_LEVEL) | OPTION(DIAGRAM))
#define SIZE_OPTIONS (OPTION(WHOLE) | OPTION(PATTERNS))

static const option_conflict CONFLICTS[] = {
    {OPTION_TABLE, OPTION(OUT) | OPTION(PACK)},
    {OPTION_PACK, OPTION(OUT)},
    {OPTION_LEVELS, OPTION(TABLE) | OPTION(CHECKER) | OPTION(PATTERNS)},
    {OPTION_CHECKER, OPTION(MAX_SIZE) | OPTION(JOBS) | SIZE_OPTIONS},
    {OPTION_RULES_ONLY, SIZE_OPTIONS},
    {OPTION_WHOLE, OPTION(PATTERNS)},
    {0}};

static const option_syntax SYNTAX = {.program = "fewest-gen",
                                     .known = KNOWN,
                                     .conflicts = CONFLICTS,
                                     .last = OPTION(HELP) | OPTION(VERSION),
                                     .lenient = true,
                                     .complain = say_mistake};

static bool is_empty(const options *given, uint32_t option) {
    return given->values[option] != NULL && given->values[option][0] == '\0';
}

static bool options_agree(const options *given) {
    const bool table = has(given, OPTION(TABLE));
    const bool levels = has(given, OPTION(LEVELS));
    const bool out = has(given, OPTION(OUT));
    const char *const checker = given->values[OPTION_CHECKER];
    const struct {
        bool wrong;
        const char *message;
    } rules[] = {
        {checker != NULL && !out, "--checker needs --out DIR"},
        {!levels && has(given, OPTION(PACK)), "--pack needs --levels FILE"},
        {levels && !out && !has(given, OPTION(PACK)), "--out DIR or --pack FILE is missing"},
        {!levels && !table && !out, "--out DIR or --table FILE is missing"},
        {is_empty(given, OPTION_TABLE), "--table needs the name of a file"},
        {is_empty(given, OPTION_PACK), "--pack needs the name of a file"},
        {!levels && has(given, OPTION(SKIP_LARGE)), "--skip-large applies only with --levels"},
        {!out && has(given, OPTION(NAME)), "--name applies only with --out"},
        {!table && has(given, OPTION(RULES_ONLY)), "--rules-only applies only with --table"},
        {checker == NULL && has(given, OPTION(COUNTED)), "--counted applies only with --checker"},
    };
    if (checker != NULL && strcmp(checker, "testlib") != 0 && strcmp(checker, "kattis") != 0) {
        return option_refuse(given, OPTION_CHECKER, "testlib or kattis");
    }
    for (size_t i = 0; i < sizeof rules / sizeof *rules; i++) {
        if (rules[i].wrong) {
            return usage_refuse(given, "%s", rules[i].message);
        }
    }
    return (has(given, OPTION(FOR_COMMAND)) ||
            options_exclude(given, COMMAND_ONLY, "unless 'fewest' is the caller", "")) &&
           options_compatible(given);
}

static bool names_one_puzzle(const options *given) {
    if (given->word_count > 1 && !has(given, OPTION(FOR_COMMAND))) {
        return usage_refuse(given, "name exactly one puzzle, not both %s and %s",
                            quote_text(given->words[0]).text, quote_text(given->words[1]).text);
    }
    return given->word_count > 0 || usage_refuse(given, "name exactly one puzzle");
}

bool options_read(int argc, char **argv, gen_options *chosen) {
    const options given = options_parse(&SYNTAX, argc, argv);
    *chosen = (gen_options){.puzzle = given.word_count > 0 ? given.words[0] : NULL,
                            .to = given.values[OPTION_TO],
                            .table = given.values[OPTION_TABLE],
                            .out = given.values[OPTION_OUT],
                            .name = given.values[OPTION_NAME],
                            .checker = given.values[OPTION_CHECKER],
                            .levels = given.values[OPTION_LEVELS],
                            .pack = given.values[OPTION_PACK],
                            .whole = has(&given, OPTION(WHOLE)),
                            .patterns = has(&given, OPTION(PATTERNS)),
                            .skip_large = has(&given, OPTION(SKIP_LARGE)),
                            .diagram = has(&given, OPTION(DIAGRAM)),
                            .counted = has(&given, OPTION(COUNTED)),
                            .rules_only = has(&given, OPTION(RULES_ONLY)),
                            .quiet = has(&given, OPTION(QUIET) | OPTION(FOR_COMMAND)),
                            .for_command = has(&given, OPTION(FOR_COMMAND))};
    if (chosen->for_command) {
        say_in_records();
    }
    if (given.stray != NULL) {
        return options_refuse_stray(&given, ~COMMAND_ONLY);
    }
    if (has(&given, SYNTAX.last)) {
        chosen->printed = has(&given, OPTION(HELP)) ? HELP : "fewest-gen " FEWEST_GEN_VERSION "\n";
        return true;
    }
    uint64_t max_mib = 0;
    uint64_t jobs = 0;
    const bool fine =
        option_between(&given, OPTION_MAX_SIZE, 1, LARGEST_MAX_MIB, &max_mib) &&
        option_between(&given, OPTION_JOBS, 1, THREADS_MAX, &jobs) &&
        option_between(&given, OPTION_PRINT_LEVEL, 1, UINT64_MAX, &chosen->print_level) &&
        names_one_puzzle(&given) && options_agree(&given);
    chosen->max_mib = (uint32_t)max_mib;
    chosen->jobs = (uint32_t)jobs;
    chosen->level_files = given.words + 1;
    chosen->level_file_count = fine ? given.word_count - 1 : 0;
    return fine;
}
