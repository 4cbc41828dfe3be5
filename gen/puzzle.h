/* Goes from a definition to the files that the options ask for. Failures get a message. */
#ifndef FEWEST_GEN_PUZZLE_H
#define FEWEST_GEN_PUZZLE_H

#include "options.h"

#include "format/inspect.h"

typedef struct {
    const char *bytes;
    size_t size;
} puzzle_text;

/* Writes a table file, stand-alone C or a checker. */
bool puzzle_generate(const gen_options *options, puzzle_text text);

/* Searches the rules in a table that is intact, for another table of them. */
bool puzzle_generate_again(const gen_options *options, const fewest_table *table);

/* Writes PUZZLE_rules.c, from which the command learns a built-in puzzle's rules. */
bool puzzle_write_rules(const gen_options *options, puzzle_text text);

#endif
