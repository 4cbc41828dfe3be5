/* The command line of fewest-gen. */
#ifndef FEWEST_GEN_OPTIONS_H
#define FEWEST_GEN_OPTIONS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* A text that was not given is NULL, and a number 0. */
typedef struct {
    const char *puzzle; /* a built-in name, or the path of a definition */
    const char *to, *table, *out, *name, *checker, *levels, *pack;
    uint32_t max_mib, jobs;
    bool counted, rules_only, quiet, whole, patterns, skip_large;
    const char *printed; /* what --help or --version asks for, in place of any work */

    /* Where `fewest` is the caller, and reads records (text/record.h). If the definition turns out
     * to be a game, it wants the levels in these files, or only the text of `print_level`. */
    bool for_command;
    bool diagram; /* positions are to have the ranks that seeded picks follow */
    char **level_files;
    size_t level_file_count;
    uint64_t print_level;
} gen_options;

/* Refuses, with a message, what is wrong whichever the puzzle is. */
bool options_read(int argc, char **argv, gen_options *chosen);

#endif
