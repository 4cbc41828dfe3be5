/* Finds the command and the puzzle that the arguments name, and runs the one on the other. */
#include "command/board/board.h"
#include "command/io/file.h"
#include "command/io/terminal.h"
#include "command/load/levels.h"
#include "command/tools/tools.h"

#include "fewest/fewest.h"
#include "text/digits.h"
#include "text/nearest.h"

#include <inttypes.h>
#include <stdio.h>
#include <unistd.h>

#define TABLE_OPTIONS (OPTION(TO) | SIZE_OPTIONS)
#define CASE_OPTIONS (TABLE_OPTIONS | OPTION(FROM))
#define READING_OPTIONS                                                                            \
    (CASE_OPTIONS | OPTION(LIVE) | OPTION(BOARD) | OPTION(RECTANGLES) | OPTION(BASE) |             \
     OPTION(COUNTED) | OPTION(MOVES) | OPTION(SCRAMBLE) | OPTION(MAX_NODES))
#define CHOOSING_OPTIONS (CASE_OPTIONS | OPTION(WHITE) | OPTION(BLACK))
#define LEVEL_OPTIONS                                                                              \
    (OPTION(MOVES) | OPTION(ALL) | OPTION(SHOW) | OPTION(JSON) | OPTION(COUNT_SOLUTIONS) |         \
     OPTION(LIVE) | OPTION(EXHAUSTIVE))

typedef struct {
    const char *name;
    uint32_t options;
    bool reads_cases;
    tool *run;
    const char *help;
} command;

/* By file_kind. */
static const puzzle_entry FILES[] = {
    {"NAME.puzzle", "a puzzle or a game of your own, from its definition", FILE_HELP,
     BOARD_OPTIONS | OPTION(MAX_NODES) | SIZE_OPTIONS, 0, NULL},
    {"NAME.table", "a puzzle, from the table that fewest-gen made of it", FILE_HELP,
     BOARD_OPTIONS | OPTION(MAX_NODES), 0, NULL},
    {"NAME.pack", "a game's levels, from their tables", PACK_HELP, LEVEL_OPTIONS, 0, NULL}};

/* With `json`, for a program to read, as the Python package does. */
static exit_status report(bool json, const char *cause, place where, const char *message) {
    if (!json) {
        return complain("%s", message);
    }
    put_format("{\"cause\":\"%s\",\"line\":%" PRIu64 ",\"column\":%" PRIu64 ",\"message\":", cause,
               where.line == LINE_OF_TO ? 0 : where.line, where.column);
    put_json(message, true);
    put_text("}\n");
    return EXIT_TROUBLE;
}

/* `path` is empty if the cache has no table. */
static exit_status put_table_path(const char *path, bool json) {
    if (path[0] == '\0') {
        return report(json, "cache", (place){0, 0},
                      "the cache holds no table for this; see 'fewest table --help'");
    }
    if (json) {
        put_text("{\"path\":");
        put_json(path, true);
    }
    put_format("%s\n", json ? "}" : path);
    return EXIT_FINE;
}

static exit_status print_level(any_puzzle *game, const options *given) {
    (void)given;
    return next_level(game->levels, &(loaded_level){0}) == READ_END ? EXIT_FINE : EXIT_TROUBLE;
}

enum { ANSWER, CHECK, STATS, PICK, VERIFY, TABLE, LEVEL, COMMAND_COUNT };

/* In that order. The first has no word of its own. */
static const command COMMANDS[COMMAND_COUNT] = {
    {"answering cases",
     READING_OPTIONS | OPTION(ALL) | OPTION(SHOW) | OPTION(COUNT_SOLUTIONS) | OPTION(JSON) |
         OPTION(GRID),
     true, run_answer, ANSWER_HELP},
    {"check", READING_OPTIONS, true, run_check, CHECK_HELP},
    {"stats", CHOOSING_OPTIONS | OPTION(JSON), false, run_stats, STATS_HELP},
    {"pick",
     CHOOSING_OPTIONS | OPTION(BOARD) | OPTION(BASE) | OPTION(COUNTED) | OPTION(DISTANCE) |
         OPTION(CASES) | OPTION(SEED) | OPTION(UNIFORM),
     false, run_pick, PICK_HELP},
    {"verify", TABLE_OPTIONS | OPTION(EXHAUSTIVE), false, run_verify, VERIFY_HELP},
    {"table", TABLE_OPTIONS | OPTION(JSON), false, NULL, TABLE_HELP},
    {"level", OPTION(TO), true, print_level, LEVEL_HELP}};

static bool is(const command *chosen, size_t which) {
    return chosen == &COMMANDS[which];
}

static const char *first_word(const options *given) {
    return given->word_count > 0 ? given->words[0] : "";
}

static void take_word(options *given) {
    given->words++;
    given->word_count--;
}

static const command *find_command(const char *word) {
    size_t which = COMMAND_COUNT - 1;
    while (which > ANSWER && strcmp(word, COMMANDS[which].name) != 0) {
        which--;
    }
    return &COMMANDS[which];
}

static const puzzle_entry *find_puzzle(const char *word) {
    const puzzle_entry *const *entry = BUILTINS;
    while (*entry != NULL && strcmp(word, (*entry)->name) != 0) {
        entry++;
    }
    return kind_of_file(word) != FILE_OTHER ? &FILES[kind_of_file(word)] : *entry;
}

/* Quits if a file has this name with this ending after it. */
static void suggest_ending(const char *word, const char *ending) {
    file_name longer;
    (void)snprintf(longer.text, sizeof longer.text, "%s%s", word, ending);
    if (access(longer.text, F_OK) == 0) {
        QUIT("%s is no puzzle; did you mean %s?", quote_text(word).text, name_of(longer.text).text);
    }
}

static exit_status refuse_puzzle(const options *given, const command *chosen) {
    input_error known = {.text = ""};
    const char *const word = first_word(given);
    nearest search = nearest_to(word, strlen(word));
    for (const puzzle_entry *const *entry = BUILTINS; *entry != NULL; entry++) {
        nearest_consider(&search, (*entry)->name, false);
        error_add(&known, "%s, ", (*entry)->name);
    }
    error_add(&known, "NAME.puzzle, NAME.table, NAME.pack");
    if (given->word_count == 0) {
        return complain("no puzzle named; expected one of %s; see 'fewest --help'", known.text);
    }
    if (is(chosen, ANSWER)) {
        for (size_t other = ANSWER + 1; other < COMMAND_COUNT; other++) {
            nearest_consider(&search, COMMANDS[other].name, false);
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
    if (is(chosen, ANSWER) && entry != NULL) {
        put_format("Usage: fewest %s [OPTION...] [FILE...]\n\n%s", entry->name, entry->help);
    } else if (is(chosen, ANSWER)) {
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
    if (is(chosen, VERIFY) && entry != &FILES[FILE_DEFINITION]) {
        return chosen->options & ~TABLE_OPTIONS;
    }
    return chosen->options & ~(chosen->reads_cases || entry == NULL ? 0 : entry->reading_only);
}

static exit_status run_on(const command *chosen, any_puzzle *puzzle, const options *given) {
    const exit_status status = chosen->run(puzzle, given);
    puzzle_close(puzzle);
    return status;
}

/* Names only the cures that the chosen command can use. */
static exit_status refuse_file(const command *chosen, loaded_table *loaded, const options *given) {
    static const char *const causes[] = {"mistake", "size",   "limit", "memory",
                                         "damage",  "system", "fault"};
    input_error *const error = &loaded->error;
    const bool needs_whole =
        is(chosen, STATS) || has(given, OPTION(DISTANCE) | OPTION(ALL) | OPTION(COUNT_SOLUTIONS));
    error_advise(error, CURES_ALL - (chosen->reads_cases ? 0U : CURE_LIVE) -
                            (needs_whole ? CURE_PATTERNS : 0U));
    return report(is(chosen, TABLE) && has(given, OPTION(JSON)), causes[error->cause], error->where,
                  error_locate(error, loaded->path, "").text);
}

static exit_status run_on_levels(const command *chosen, loaded_table *loaded, options given) {
    const bool pack = kind_of_file(loaded->path) == FILE_PACK;
    if ((!chosen->reads_cases && !is(chosen, VERIFY)) ||
        (pack && (given.word_count > 0 || is(chosen, CHECK)))) {
        return complain(
            "a pack holds its levels; expected 'fewest [verify] NAME.pack' and no file");
    }
    /* A game's levels are searched, and their rules have the goal of --to already. */
    given.bits = (given.bits | (pack ? 0 : OPTION(LIVE))) & ~OPTION(TO);
    (void)options_exclude(&given, ~LEVEL_OPTIONS, "to a game's levels", "");
    return chosen->run(&(any_puzzle){.name = loaded->name, .levels = loaded}, &given);
}

static exit_status run_on_table(const command *chosen, const loaded_table *loaded,
                                const options *given) {
    const char *const path = loaded->path;
    const bool stored = kind_of_file(path) == FILE_TABLE;
    if (stored && is(chosen, CHECK) && !fewest_table_intact(loaded->table)) {
        return complain("%s: it is damaged: it does not match its checksum", name_of(path).text);
    }
    if (stored && rules_goal_count(table_rules(loaded->table)) > 0) {
        (void)options_exclude(given, OPTION(TO), "to a table with a goal", "");
    }
    return is(chosen, TABLE)
               ? put_table_path(loaded->stored_at.text, has(given, OPTION(JSON)))
               : run_on(chosen, board_open(loaded->table, loaded->name, given), given);
}

static exit_status run_on_file(const command *chosen, const char *path, const options *given) {
    /* Should the definition be a game's, the files of cases hold levels instead. */
    options asked = *given;
    char **const standard_input = (char *[]){(char[]){"-"}};
    asked.words = given->word_count > 0 ? given->words : standard_input;
    asked.word_count =
        is(chosen, ANSWER) && given->word_count > 0 ? given->word_count : chosen->reads_cases;
    if (is(chosen, LEVEL)) {
        asked.bits |= OPTION(PRINT_LEVEL);
        asked.values[OPTION_PRINT_LEVEL] = given->words[1];
    }
    loaded_table loaded;
    bool opened = load_table(&loaded, path, &asked);
    /* Seeded picks, and the hardest case of `stats`, follow the ranks of release 1.1. */
    if (opened && (is(chosen, PICK) || (is(chosen, STATS) && !has(given, OPTION(JSON)))) &&
        loaded.table != NULL && table_has_other_ranks(loaded.table) &&
        fewest_table_intact(loaded.table)) {
        load_close(&loaded);
        asked.bits |= OPTION(DIAGRAM);
        opened = load_table(&loaded, path, &asked);
    }
    exit_status status = opened ? EXIT_FINE : refuse_file(chosen, &loaded, given);
    if (opened) {
        status = loaded.table != NULL ? run_on_table(chosen, &loaded, given)
                                      : run_on_levels(chosen, &loaded, *given);
    }
    load_close(&loaded);
    return status;
}

static exit_status run(const command *chosen, const puzzle_entry *entry, const char *name,
                       const options *given) {
    static const char *const files[] = {"a definition", "a table", "a pack"};
    (void)options_exclude(given, ~options_of(chosen, entry), "to ", chosen->name);
    (void)options_exclude(given, ~entry->options, "to ",
                          entry->open == NULL ? files[entry - FILES] : name);
    (void)options_compatible(given);
    const digit_run level = scan_digits(given->word_count == 2 ? given->words[1] : "");
    if (is(chosen, LEVEL) && (entry != &FILES[FILE_DEFINITION] || level.value == 0 ||
                              level.overflowed || *level.end != '\0')) {
        (void)usage_refuse(given, "expected 'fewest level GAME.puzzle FILE N', with N from 1");
    }
    if (entry->open == NULL) {
        return run_on_file(chosen, name, given);
    }
    return is(chosen, TABLE) ? put_table_path("", has(given, OPTION(JSON)))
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
    if (!is(chosen, ANSWER)) {
        take_word(given);
    }
    const char *const name = first_word(given);
    const puzzle_entry *entry = find_puzzle(name);
    if (given->stray != NULL) {
        const uint32_t applying =
            options_of(chosen, entry) & (entry != NULL ? entry->options : ~0U);
        (void)options_refuse_stray(given, applying | OPTION(HELP) | OPTION(VERSION));
    }
    if (entry == NULL && given->word_count > 0) {
        suggest_ending(name, ".puzzle");
        return refuse_puzzle(given, chosen);
    }
    if (entry == &FILES[FILE_DEFINITION] && access(name, F_OK) != 0) {
        suggest_ending(name, ".txt");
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
        return is(chosen, VERIFY) ? run_on_every_builtin(chosen, given)
                                  : refuse_puzzle(given, chosen);
    }
    take_word(given);
    if (!chosen->reads_cases && given->word_count > 0) {
        return complain("%s is one argument too many; see 'fewest %s --help'",
                        quote_text(given->words[0]).text, chosen->name);
    }
    /* A command's name after the puzzle's would otherwise be taken for a missing file. */
    const command *late = find_command(first_word(given));
    if (is(chosen, ANSWER) && !is(late, ANSWER) && access(late->name, F_OK) != 0) {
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
