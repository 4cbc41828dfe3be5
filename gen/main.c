/* fewest-gen: finds the puzzle that the command line names, and has its files written. */
#include "builtin/builders.h"
#include "caller.h"
#include "definition/definition.h"
#include "embedded/ballbox_definition.h"
#include "embedded/knights3x3_definition.h"
#include "emit/c_file.h"
#include "emit/message.h"
#include "emit/name.h"
#include "jobs.h"
#include "puzzle.h"

#include "format/header.h"
#include "whole_file.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#ifndef __wasi__
#include <signal.h>
#endif

enum { EXIT_TROUBLE = 2 };

typedef struct {
    const char *name;
    builder *whole;
    builder *one_goal;      /* may be NULL */
    const char *definition; /* likewise */
} built_in;

static const built_in BUILT_IN[] = {
    {"knights3x3", build_knights3x3, NULL, knights3x3_definition},
    {"ballbox", build_ballbox, build_ballbox_for_one_goal, ballbox_definition},
    {"knightpath", build_knightpath, NULL, NULL},
};

static puzzle_text text_of(const built_in *puzzle) {
    return (puzzle_text){puzzle->definition, strlen(puzzle->definition)};
}

static bool write_one_goal(const built_in *puzzle, const build_request *request) {
    if (puzzle->one_goal == NULL) {
        return usage_error("--to does not apply to %s", puzzle->name);
    }
    if (!name_is_identifier(request->name)) {
        return usage_error("--name takes a letter, then up to 63 letters, digits or _, not '%s'",
                           request->name);
    }
    if (name_hides_header(request->name)) {
        return usage_error("--name '%s' would hide a header of the C library", request->name);
    }
    return make_directories(request->directory) && puzzle->one_goal(request);
}

static bool generate_built_in(const gen_options *options, const built_in *puzzle) {
    if (options->levels != NULL) {
        return usage_error("--levels does not apply to %s", puzzle->name);
    }
    if (options->table != NULL || options->checker != NULL) {
        return puzzle->definition != NULL
                   ? puzzle_generate(options, text_of(puzzle))
                   : usage_error("%s does not apply to %s",
                                 options->table != NULL ? "--table" : "--checker", puzzle->name);
    }
    if (options->max_mib != 0 || options->whole || options->patterns) {
        return usage_error("--max-size, --whole and --patterns do not apply to the C source of %s",
                           puzzle->name);
    }
    if ((options->to == NULL) != (options->name == NULL)) {
        return usage_error("--to and --name go together for %s", puzzle->name);
    }
    const build_request request = {.directory = options->out,
                                   .workers = options->jobs,
                                   .goal = options->to,
                                   .name = options->name};
    if (options->to != NULL) {
        return write_one_goal(puzzle, &request);
    }
    return make_directories(options->out) &&
           c_file_is_ours(options->out, file_named(puzzle->name, "_table.c").text) &&
           (puzzle->definition == NULL || puzzle_write_rules(options, text_of(puzzle))) &&
           puzzle->whole(&request);
}

static bool generate_from_file(const gen_options *options) {
    const char *const path = options->puzzle;
    FILE *const file = fopen(path, "rb");
    if (file == NULL && errno == ENOENT && strpbrk(path, "./") == NULL) {
        return usage_error("no such puzzle: '%s'; expected NAME.puzzle, knights3x3, ballbox or "
                           "knightpath",
                           path);
    }
    /* Enough to show a definition to be too long. With --diagram, the file may be a table. */
    const size_t most = options->diagram ? TABLE_MAX_SIZE : DEFINITION_LIMIT + 1;
    vector bytes = {0};
    bool written =
        read_whole(file, most, &bytes) || fail_with("cannot read %s: %s", path, strerror(errno));
    if (written) {
        written = options->diagram && table_refusal(bytes.items, bytes.count) == NULL
                      ? puzzle_generate_again(options, bytes.items)
                      : puzzle_generate(options, (puzzle_text){bytes.items, bytes.count});
    }
    free(bytes.items);
    return written;
}

static bool run(gen_options *options) {
    if (options->printed != NULL) {
        return (fputs(options->printed, stdout) >= 0 && fflush(stdout) == 0) ||
               fail_with("cannot write the output: %s", strerror(errno));
    }
    if (options->for_command) {
        end_with_caller();
    }
    if (options->jobs == 0) {
        options->jobs = cores_available();
    }
    for (size_t i = 0; i < sizeof BUILT_IN / sizeof *BUILT_IN; i++) {
        if (strcmp(options->puzzle, BUILT_IN[i].name) == 0) {
            return generate_built_in(options, &BUILT_IN[i]);
        }
    }
    return generate_from_file(options);
}

int main(int argc, char **argv) {
#ifdef SIGXFSZ
    /* A limit on file size should fail a write, with a message, as a full disk does. */
    (void)signal(SIGXFSZ, SIG_IGN);
#endif
    gen_options options;
    return options_read(argc, argv, &options) && run(&options) ? EXIT_SUCCESS : EXIT_TROUBLE;
}
