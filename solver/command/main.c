/* Finds the command and the puzzle that the arguments name, and runs the one on the other. */
#include "command/commands.h"
#include "command/knightpath/setup.h"
#include "command/nearest.h"

#include "fewest/fewest.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#elif !defined(__wasi__)
#include <signal.h>
#endif

#define READING_OPTIONS                                                                            \
    (OPTION(LIVE) | OPTION(BOARD) | OPTION(FROM) | OPTION(BASE) | OPTION(COUNTED))

typedef struct {
    const char *name;
    uint32_t options;
    bool takes_files, needs_puzzle;
    exit_status (*run)(const request *asked);
    const char *help;
} command;

static const command ANSWER = {"answering cases",
                               READING_OPTIONS | OPTION(MOVES) | OPTION(ALL) | OPTION(SHOW) |
                                   OPTION(JSON) | OPTION(GRID),
                               true,
                               true,
                               run_answer,
                               ANSWER_HELP};

static const command COMMANDS[] = {
    {"check", READING_OPTIONS, true, true, run_check, CHECK_HELP},
    {"stats", OPTION(WHITE) | OPTION(BLACK) | OPTION(JSON), false, true, run_stats, STATS_HELP},
    {"pick",
     OPTION(WHITE) | OPTION(BLACK) | OPTION(BOARD) | OPTION(BASE) | OPTION(DISTANCE) |
         OPTION(CASES) | OPTION(SEED),
     false, true, run_pick, PICK_HELP},
    {"verify", OPTION(EXHAUSTIVE), false, false, run_verify, VERIFY_HELP},
    {NULL, 0, false, false, NULL, NULL}};

static bool take_word(request *asked, const char *name) {
    if (asked->word_count == 0 || strcmp(asked->words[0], name) != 0) {
        return false;
    }
    asked->words++;
    asked->word_count--;
    return true;
}

static const command *take_command(request *asked) {
    for (const command *known = COMMANDS; known->name != NULL; known++) {
        if (take_word(asked, known->name)) {
            return known;
        }
    }
    return &ANSWER;
}

static const puzzle *take_puzzle(request *asked) {
    const puzzle *const *game = PUZZLES;
    while (*game != NULL && !take_word(asked, (*game)->name)) {
        game++;
    }
    return *game;
}

static exit_status refuse_puzzle(const request *asked, const command *chosen) {
    fault known = {.text = ""};
    const char *const word = asked->word_count > 0 ? asked->words[0] : "";
    nearest search = nearest_to(word, strlen(word));
    for (const puzzle *const *game = PUZZLES; *game != NULL; game++) {
        nearest_consider(&search, (*game)->name, false);
        fault_add(&known, "%s%s", game == PUZZLES ? "" : ", ", (*game)->name);
    }
    if (asked->word_count == 0) {
        return complain("no puzzle named; expected one of %s; see 'fewest --help'", known.text);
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

/* A command's name after the puzzle's would otherwise be taken for a missing file. */
static bool has_command_too_late(const request *asked, const puzzle *game) {
    for (const command *known = COMMANDS; asked->word_count > 0 && known->name != NULL; known++) {
        if (strcmp(asked->words[0], known->name) == 0 && access(known->name, F_OK) != 0) {
            (void)complain("there is no file '%s'; did you mean 'fewest %s %s'?", known->name,
                           known->name, game->name);
            return true;
        }
    }
    return false;
}

static void put_help(const command *chosen, const puzzle *game) {
    if (chosen != &ANSWER) {
        put_text(chosen->help);
        return;
    }
    if (game != NULL) {
        put_format("Usage: fewest %s [OPTION...] [FILE...]\n\n", game->name);
        put_text(game->help);
    } else {
        put_text(MAIN_HELP);
        for (const puzzle *const *each = PUZZLES; *each != NULL; each++) {
            put_format("  %-12s%s\n", (*each)->name, (*each)->summary);
        }
    }
    put_text(chosen->help);
}

static exit_status dispatch(request *asked) {
    const command *chosen = take_command(asked);
    const puzzle *game = take_puzzle(asked);
    if (asked->stray != NULL) {
        const uint32_t always = OPTION(HELP) | OPTION(VERSION);
        return request_refuse_stray(asked, chosen->options | always,
                                    game != NULL ? game->options | always : UINT32_MAX);
    }
    if (game == NULL && asked->word_count > 0) {
        return refuse_puzzle(asked, chosen);
    }
    if (has(asked, OPTION(HELP))) {
        put_help(chosen, game);
        return EXIT_FINE;
    }
    if (has(asked, OPTION(VERSION))) {
        put_text("fewest " FEWEST_VERSION "\n");
        return EXIT_FINE;
    }
    if (game == NULL && chosen->needs_puzzle) {
        return refuse_puzzle(asked, chosen);
    }
    if (!chosen->takes_files && asked->word_count > 0) {
        return complain("%s is one argument too many; see 'fewest %s --help'",
                        quote_text(asked->words[0]).text, chosen->name);
    }
    asked->setup.game = game;
    if ((chosen == &ANSWER && has_command_too_late(asked, game)) ||
        !request_excludes(asked, ~chosen->options, "to ", chosen->name) ||
        (game != NULL && !request_excludes(asked, ~game->options, "to ", game->name)) ||
        !read_board_options(asked)) {
        return EXIT_TROUBLE;
    }
    return has(asked, OPTION(GRID)) ? run_grid(asked) : chosen->run(asked);
}

int main(int argc, char **argv) {
#ifdef _WIN32
    (void)_setmode(0, O_BINARY);
    (void)_setmode(1, O_BINARY);
#endif
#ifdef SIGXFSZ
    /* A limit on file size should fail a write, with a message, as a full disk does. */
    (void)signal(SIGXFSZ, SIG_IGN);
#endif
    const char **const words = allocate((size_t)argc, sizeof *words);
    request asked;
    request_parse(&asked, argc, argv, words);
    const exit_status status = dispatch(&asked);
    flush_output();
    free(words);
    return (int)status;
}
