#include "options.h"

#include "emit/message.h"
#include "jobs.h"

#include "text/nearest.h"

#include <getopt.h>
#include <stdlib.h>
#include <string.h>

enum { LARGEST_MAX_MIB = 1 << 20, OPERAND = 1 };

static const char HELP[] =
    "Usage: fewest-gen NAME.puzzle [OPTION...] --table FILE\n"
    "       fewest-gen NAME.puzzle [OPTION...] --out DIR [--name NAME]\n"
    "       fewest-gen NAME.puzzle [OPTION...] --checker SYSTEM --out DIR [--name NAME]\n"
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
    "  --to PATTERN      the goal, in place of any in the definition\n"
    "  --max-size MIB    the largest table to make; by default 256\n"
    "  --rules-only      with --table: leave out the distances, for live search\n"
    "  --jobs N          threads, from 1 to 64; by default one for each core\n"
    "  --quiet           do not report what was made\n"
    "  --help, --version\n";

static const struct option OPTIONS[] = {
    {"to", required_argument, NULL, 't'},
    {"table", required_argument, NULL, 'T'},
    {"out", required_argument, NULL, 'o'},
    {"name", required_argument, NULL, 'n'},
    {"checker", required_argument, NULL, 'c'},
    {"counted", no_argument, NULL, 'C'},
    {"max-size", required_argument, NULL, 'm'},
    {"rules-only", no_argument, NULL, 'r'},
    {"jobs", required_argument, NULL, 'j'},
    {"quiet", no_argument, NULL, 'q'},
    {"help", no_argument, NULL, 'h'},
    {"version", no_argument, NULL, 'v'},
    {"t", required_argument, NULL, 't'}, /* short for --to, though --table begins with it too */
    {NULL, 0, NULL, 0}};

static bool read_number(const char *option, const char *text, long most, uint32_t *value) {
    char *end = NULL;
    const long number = strtol(text, &end, 10);
    *value = (uint32_t)number;
    return (*end == '\0' && number >= 1 && number <= most) ||
           usage_error("%s takes a number from 1 to %ld, not '%s'", option, most, text);
}

static bool take_puzzle(gen_options *options, const char *operand) {
    if (options->puzzle != NULL) {
        return usage_error("name exactly one puzzle, not both '%s' and '%s'", options->puzzle,
                           operand);
    }
    options->puzzle = operand;
    return true;
}

static bool refuse_option(const char *typed) {
    const char *const name = typed + strspn(typed, "-");
    nearest search = nearest_to(name, strcspn(name, "="));
    for (const struct option *each = OPTIONS; strcmp(each->name, "t") != 0; each++) {
        nearest_consider(&search, each->name, false);
    }
    if (!nearest_is_near(&search)) {
        return usage_error("bad option '%s'", typed);
    }
    return usage_error("bad option '%s'; the nearest is --%s", typed, search.name);
}

static bool take_option(gen_options *options, int option, const char *typed) {
    switch (option) {
    case OPERAND:
        return take_puzzle(options, optarg);
    case 't':
        options->to = optarg;
        return true;
    case 'T':
        options->table = optarg;
        return true;
    case 'o':
        options->out = optarg;
        return true;
    case 'n':
        options->name = optarg;
        return true;
    case 'c':
        options->checker = optarg;
        return strcmp(optarg, "testlib") == 0 || strcmp(optarg, "kattis") == 0 ||
               usage_error("--checker takes testlib or kattis, not '%s'", optarg);
    case 'C':
        options->counted = true;
        return true;
    case 'm':
        return read_number("--max-size", optarg, LARGEST_MAX_MIB, &options->max_mib);
    case 'r':
        options->rules_only = true;
        return true;
    case 'j':
        return read_number("--jobs", optarg, THREADS_MAX, &options->jobs);
    case 'q':
        options->quiet = true;
        return true;
    case 'h':
        options->printed = HELP;
        return true;
    case 'v':
        options->printed = "fewest-gen " FEWEST_GEN_VERSION "\n";
        return true;
    case ':':
        return usage_error("%s needs a value", typed);
    default:
        return refuse_option(typed);
    }
}

static bool options_agree(const gen_options *options) {
    const bool table = options->table != NULL;
    const bool checker = options->checker != NULL;
    const struct {
        bool wrong;
        const char *message;
    } rules[] = {
        {options->puzzle == NULL, "name exactly one puzzle"},
        {checker && options->out == NULL, "--checker needs --out DIR"},
        {!table && options->out == NULL, "--out DIR or --table FILE is missing"},
        {table && options->out != NULL, "--table and --out do not go together"},
        {table && options->table[0] == '\0', "--table needs the name of a file"},
        {table && options->name != NULL, "--name applies only with --out"},
        {options->rules_only && !table, "--rules-only applies only with --table"},
        {options->counted && !checker, "--counted applies only with --checker"},
        {options->max_mib != 0 && checker, "--max-size does not apply to --checker"},
        {options->jobs != 0 && checker, "--jobs does not apply to --checker"},
    };
    for (size_t i = 0; i < sizeof rules / sizeof *rules; i++) {
        if (rules[i].wrong) {
            return usage_error("%s", rules[i].message);
        }
    }
    return true;
}

bool options_read(int argc, char **argv, gen_options *options) {
    *options = (gen_options){0};
    opterr = 0;
    while (options->printed == NULL) {
        const char *const typed = argv[optind < argc ? optind : argc];
        /* With "-", operands come in their turn, whatever POSIXLY_CORRECT says. */
        const int option = getopt_long(argc, argv, "-:", OPTIONS, NULL);
        if (option == -1) {
            break;
        }
        if (!take_option(options, option, typed)) {
            return false;
        }
    }
    if (options->printed != NULL) {
        return true;
    }
    for (; optind < argc; optind++) {
        if (!take_puzzle(options, argv[optind])) {
            return false;
        }
    }
    return options_agree(options);
}
