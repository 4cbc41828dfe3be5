/* Runs the command's reader on bytes in memory. */
#ifndef FEWEST_TESTS_MEMORY_H
#define FEWEST_TESTS_MEMORY_H

#include "command/input/reader.h"

typedef struct {
    const char *bytes;
    size_t left;
    size_t chunk; /* the most that one read gives */
} memory_source;

byte_source memory_bytes(memory_source *source);

enum { MOST_KEPT = 64 };

typedef struct {
    read_result end;
    size_t count;
    puzzle_case cases[MOST_KEPT]; /* the first of them */
    fault problem;
} reading;

void read_memory(const case_setup *setup, memory_source source, reading *result);

/* The setup with no options. */
case_setup plain_setup(const char *puzzle_name);

#endif
