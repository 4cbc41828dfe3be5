/* Finds the command and the puzzle that the arguments name, and runs the one on the other. */
#include "command/board/board.h"
#include "command/io/file.h"
#include "command/io/terminal.h"
#include "command/load/load.h"
#include "command/tools/tools.h"

#include "fewest/fewest.h"
#include "text/nearest.h"

#include <inttypes.h>
#include <stdio.h>
#include <unistd.h>

#define TABLE_OPTIONS (OPTION(TO) | OPTION(MAX_SIZE))
#define CASE_OPTIONS (TABLE_OPTIONS | OPTION(FROM))
#define READING_OPTIONS                                                                            \
    (CASE_OPTIONS | OPTION(LIVE) | OPTION(BOARD) | OPTION(RECTANGLES) | OPTION(BASE) |             \
     OPTION(COUNTED) | OPTION(MOVES))
#define CHOOSING_OPTIONS (CASE_OPTIONS | OPTION(WHITE) | OPTION(BLACK))

typedef struct {
    const char *name;
    uint32_t options;
    bool reads_cases;
    tool *run;
    const char *help;
} command;

static const char FILE_HELP[] =
    "A case is a start and a goal, or only a start if the definition has a goal. A position\n"
    "is its rows on a line each, or one line such as 123/456/780. A count may come first.\n"
    "  --max-size MIB   NAME.puzzle: the largest table to make (by default 256)\n"
    "The table of a NAME.puzzle is made once, and kept under ~/.cache/fewest.\n";

/* By file_kind. */
static const puzzle_entry FILES[] = {{"NAME.puzzle", "a puzzle of your own, from its definition",
                                      FILE_HELP, BOARD_OPTIONS | OPTION(MAX_SIZE), 0, NULL},
                                     {"NAME.table",
                                      "the same, from the table that fewest-gen made of it",
                                      FILE_HELP, BOARD_OPTIONS, 0, NULL}};

/* For a program to read, as the Python package does. */
static exit_status put_failure(const char *cause, place where, const char *message) {
    put_format("{\"cause\":\"%s\",\"line\":%" PRIu64 ",\"column\":%" PRIu64 ",\"message\":", cause,
               where.line == LINE_OF_TO ? 0 : where.line, where.column);
    put_json_path(message);
    put_text("}\n");
    return EXIT_TROUBLE;
}

static exit_status run_table(any_puzzle *puzzle, const options *given) {
    static const char not_kept[] = "the cache holds no table for this; see 'fewest table --help'";
    const bool json = has(given, OPTION(JSON));
    if (puzzle->stored_at == NULL) {
        return json ? put_failure("cache", (place){0, 0}, not_kept) : complain("%s", not_kept);
    }
    put_text(json ? "{\"path\":" : "");
    (json ? put_json_path : put_text)(puzzle->stored_at);
    put_text(json ? "}\n" : "\n");
    return EXIT_FINE;
}

static const command ANSWER = {"answering cases",
                               READING_OPTIONS | OPTION(ALL) | OPTION(SHOW) |
                                   OPTION(COUNT_SOLUTIONS) | OPTION(JSON) | OPTION(GRID),
                               true, run_answer, ANSWER_HELP};

static const command COMMANDS[] = {
    {"check", READING_OPTIONS, true, run_check, CHECK_HELP},
    {"stats", CHOOSING_OPTIONS | OPTION(JSON), false, run_stats, STATS_HELP},
    {"pick",
     CHOOSING_OPTIONS | OPTION(BOARD) | OPTION(BASE) | OPTION(COUNTED) | OPTION(DISTANCE) |
         OPTION(CASES) | OPTION(SEED) | OPTION(UNIFORM),
     false, run_pick, PICK_HELP},
    {"verify", TABLE_OPTIONS | OPTION(EXHAUSTIVE), false, run_verify, VERIFY_HELP},
    {"table", TABLE_OPTIONS | OPTION(JSON), false, run_table, TABLE_HELP},
    {NULL, 0, false, NULL, NULL}};

static const char *first_word(const options *given) {
    return given->word_count > 0 ? given->words[0] : "";
}

static void take_word(options *given) {
    given->words++;
    given->word_count--;
}

static const command *find_command(const char *word) {
    for (const command *known = COMMANDS; known->name != NULL; known++) {
        if (strcmp(word, known->name) == 0) {
            return known;
        }
    }
    return &ANSWER;
}

static const puzzle_entry *find_puzzle(const char *word) {
    const puzzle_entry *const *entry = BUILTINS;
    while (*entry != NULL && strcmp(word, (*entry)->name) != 0) {
        entry++;
    }
    return kind_of_file(word) != FILE_OTHER ? &FILES[kind_of_file(word)] : *entry;
}

static exit_status refuse_puzzle(const options *given, const command *chosen) {
    input_error known = {.text = ""};
    const char *const word = first_word(given);
    nearest search = nearest_to(word, strlen(word));
    for (const puzzle_entry *const *entry = BUILTINS; *entry != NULL; entry++) {
        nearest_consider(&search, (*entry)->name, false);
        error_add(&known, "%s, ", (*entry)->name);
    }
    error_add(&known, "NAME.puzzle, NAME.table");
    if (given->word_count == 0) {
        return complain("no puzzle named; expected one of %s; see 'fewest --help'", known.text);
    }
    file_name definition;
    (void)snprintf(definition.text, sizeof definition.text, "%s.puzzle", word);
    if (access(definition.text, F_OK) == 0) {
        return complain("%s is no puzzle; did you mean %s?", quote_text(word).text,
                        name_of(definition.text).text);
    }
    if (chosen == &ANSWER) {
        for (const command *other = COMMANDS; other->name != NULL; other++) {
            nearest_consider(&search, other->name, false);
        }
        nearest_consider(&search, "--help", false);
        nearest_consider(&search, "--version", false);
    }
    if (nearest_is_near(&search)) {
        return complain("%s is no puzzle; did you mean %s?", quote_text(word).text, search.name);
    }
    return complain("%s is no puzzle; expected one of %s", quote_text(word).text, known.text);
}

static void put_help(const command *chosen, const puzzle_entry *entry) {
    if (chosen == &ANSWER && entry != NULL) {
        put_format("Usage: fewest %s [OPTION...] [FILE...]\n\n%s", entry->name, entry->help);
    } else if (chosen == &ANSWER) {
        put_text(MAIN_HELP);
        for (const puzzle_entry *const *each = BUILTINS; *each != NULL; each++) {
            put_format("  %-13s%s\n", (*each)->name, (*each)->summary);
        }
        for (size_t i = 0; i < FILE_OTHER; i++) {
            put_format("  %-13s%s\n", FILES[i].name, FILES[i].summary);
        }
    }
    put_text(chosen->help);
}

static uint32_t options_of(const command *chosen, const puzzle_entry *entry) {
    if (chosen->run == run_verify && entry != &FILES[FILE_DEFINITION]) {
        return chosen->options & ~TABLE_OPTIONS;
    }
    return chosen->options & ~(chosen->reads_cases || entry == NULL ? 0 : entry->reading_only);
}

static exit_status run_on(const command *chosen, any_puzzle *puzzle, const options *given) {
    if (puzzle == NULL) {
        return EXIT_TROUBLE;
    }
    const exit_status status = chosen->run(puzzle, given);
    puzzle_close(puzzle);
    return status;
}

/* Names only the cures that the chosen command can use. */
static exit_status refuse_file(const command *chosen, const char *path, input_error *error,
                               const options *given) {
    static const char *const causes[] = {"mistake", "size",   "limit", "memory",
                                         "damage",  "system", "fault"};
    error_advise(error, (chosen->options & OPTION(LIVE)) != 0 ? CURES_ALL : CURES_ALL - CURE_LIVE);
    const located_error message = error_locate(error, path, "");
    return chosen->run == run_table && has(given, OPTION(JSON))
               ? put_failure(causes[error->cause], error->where, message.text)
               : complain("%s", message.text);
}

static exit_status run_on_file(const command *chosen, const char *path, const options *given) {
    loaded_table loaded;
    exit_status status = EXIT_TROUBLE;
    if (!load_table(path, given, &loaded)) {
        status = refuse_file(chosen, path, &loaded.error, given);
    } else if (kind_of_file(path) != FILE_TABLE ||
               rules_goal_count(table_rules(loaded.table)) == 0 ||
               options_exclude(given, OPTION(TO), "to a table with a goal", "")) {
        status =
            run_on(chosen, board_open(loaded.table, loaded.name, loaded.stored_at, given), given);
    }
    contents_free(&loaded.contents);
    return status;
}

static exit_status run(const command *chosen, const puzzle_entry *entry, const char *name,
                       const options *given) {
    const char *const shown = entry == &FILES[FILE_TABLE] ? "a table" : "a definition";
    uint64_t mebibytes = 0;
    if (!options_exclude(given, ~options_of(chosen, entry), "to ", chosen->name) ||
        !options_exclude(given, ~entry->options, "to ", entry->open == NULL ? shown : name) ||
        !options_compatible(given) ||
        !option_number(given, OPTION_MAX_SIZE, UINT32_MAX, &mebibytes)) {
        return EXIT_TROUBLE;
    }
    return entry->open == NULL ? run_on_file(chosen, name, given)
                               : run_on(chosen, entry->open(given, name), given);
}

static exit_status run_on_every_builtin(const command *chosen, const options *given) {
    exit_status worst = EXIT_FINE;
    for (const puzzle_entry *const *each = BUILTINS; *each != NULL && worst != EXIT_TROUBLE;
         each++) {
        const exit_status status = run(chosen, *each, (*each)->name, given);
        worst = status > worst ? status : worst;
    }
    return worst;
}

static exit_status dispatch(options *given) {
    const command *chosen = find_command(first_word(given));
    if (chosen != &ANSWER) {
        take_word(given);
    }
    const char *const name = first_word(given);
    const puzzle_entry *entry = find_puzzle(name);
    if (given->stray != NULL) {
        const uint32_t applying =
            options_of(chosen, entry) & (entry != NULL ? entry->options : ~0U);
        (void)options_refuse_stray(given, applying | OPTION(HELP) | OPTION(VERSION));
        return EXIT_TROUBLE;
    }
    if (entry == NULL && given->word_count > 0) {
        return refuse_puzzle(given, chosen);
    }
    if (has(given, OPTION(HELP))) {
        put_help(chosen, entry);
        return EXIT_FINE;
    }
    if (has(given, OPTION(VERSION))) {
        put_text("fewest " FEWEST_VERSION "\n");
        return EXIT_FINE;
    }
    if (entry == NULL) {
        return chosen->run == run_verify ? run_on_every_builtin(chosen, given)
                                         : refuse_puzzle(given, chosen);
    }
    take_word(given);
    if (!chosen->reads_cases && given->word_count > 0) {
        return complain("%s is one argument too many; see 'fewest %s --help'",
                        quote_text(given->words[0]).text, chosen->name);
    }
    /* A command's name after the puzzle's would otherwise be taken for a missing file. */
    const command *late = find_command(first_word(given));
    if (chosen == &ANSWER && late != &ANSWER && access(late->name, F_OK) != 0) {
        return complain("there is no file '%s'; did you mean 'fewest %s %s'?", late->name,
                        late->name, name_of(name).text);
    }
    return run(chosen, entry, name, given);
}

int main(int argc, char **argv) {
    prepare_streams();
    options given = options_parse(&COMMAND_SYNTAX, argc, argv);
    const exit_status status = dispatch(&given);
    flush_output();
    return (int)status;
}
