/* Runs the command's reader on bytes in memory. */
#ifndef FEWEST_TESTS_MEMORY_H
#define FEWEST_TESTS_MEMORY_H

#include "command/cases/reader.h"

#include "fewest/knightpath.h"

typedef struct {
    const char *bytes;
    size_t left;
    size_t chunk; /* the most that one read gives */
} memory_source;

void feed_memory(line_reader *lines, memory_source *source);

/* The options of a built-in puzzle. */
typedef struct {
    const char *name;
    bool counted, has_board, has_start, rectangles;
    int64_t base;
    fewest_board board;
    fewest_square start;
} case_setup;

static inline case_setup plain_setup(const char *name) {
    return (case_setup){.name = name, .base = 1};
}

any_puzzle *open_setup(const case_setup *setup);

/* A position of a built-in puzzle as its library has it. The member not in use is zero. */
typedef struct {
    uint32_t picture;
    fewest_square square;
} plain_position;

typedef struct {
    const case_setup *setup;
    fewest_board board;
    plain_position start, goal;
    bool in_chess;
} plain_case;

static inline bool same_plain(plain_position a, plain_position b) {
    return a.picture == b.picture && a.square.x == b.square.x && a.square.y == b.square.y;
}

enum { MOST_KEPT = 64 };

typedef struct {
    read_result end;
    size_t count;
    puzzle_case read[MOST_KEPT]; /* the first of them */
    plain_case cases[MOST_KEPT]; /* the same, from read_memory only */
    input_error error;
} file_read;

void read_cases(any_puzzle *puzzle, memory_source source, file_read *result);
void read_memory(const case_setup *setup, memory_source source, file_read *result);

#endif
