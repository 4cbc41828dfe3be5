/* Reads the cases of any puzzle: passes over blank lines, comments and prose, checks the count, and
 * hands every other line to the puzzle. */
#ifndef FEWEST_COMMAND_IO_READER_H
#define FEWEST_COMMAND_IO_READER_H

#include "command/cases/prose.h"
#include "command/io/file.h"
#include "command/puzzle.h"

/* All zeros at first, but for the first three. */
typedef struct {
    any_puzzle *puzzle;
    line_reader *lines;
    const char *path; /* for the note on prose; NULL for no note */
    reading state;
    uint64_t prose_lines;
    input_error prose; /* quotes the first of them */
    bool ended;        /* the last line was one that can only end the input */
} case_reader;

/* READ_ONE puts a case in state.draft, and READ_ERROR sets state.error. Never reads beyond the line
 * that ends a case. */
read_result reader_next(case_reader *reader);

#endif
