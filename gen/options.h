/* The command line of fewest-gen. */
#ifndef FEWEST_GEN_OPTIONS_H
#define FEWEST_GEN_OPTIONS_H

#include <stdbool.h>
#include <stdint.h>

/* A text that was not given is NULL, and a number 0. */
typedef struct {
    const char *puzzle; /* a built-in name, or the path of a definition */
    const char *to, *table, *out, *name, *checker;
    uint32_t max_mib, jobs;
    bool counted, rules_only, quiet;
    bool for_command;    /* `fewest` is the caller, and reads records (text/record.h) */
    const char *printed; /* what --help or --version asks for, in place of any work */
} gen_options;

/* Refuses, with a message, what is wrong whichever the puzzle is. */
bool options_read(int argc, char **argv, gen_options *chosen);

#endif
