/* Reads the cases of any puzzle: skips prose, keeps the count, and hands each line of data to the
 * puzzle's family. */
#ifndef FEWEST_COMMAND_INPUT_READER_H
#define FEWEST_COMMAND_INPUT_READER_H

#include "command/puzzle.h"

enum { PROSE_QUOTED = 3 };

struct case_reader {
    const case_setup *setup;
    line_reader *lines;
    text_line line;
    void *progress; /* the family's own: progress_size bytes, zero at first */
    uint64_t cases; /* read so far */
    bool begun;     /* a line of data has been taken */
    uint64_t promised;
    place count_place; /* line 0 if there is no count */
    uint64_t prose_lines;
    fault prose; /* quotes the first of them */
    /* Called once, with the source's context, when data follows prose. May be NULL. */
    void (*note_prose)(void *context, const char *quotes);
    void *context;
    fault problem;
};

void reader_open(case_reader *reader, const case_setup *setup, byte_source source);
void reader_close(case_reader *reader);

/* After READ_FAULT, `problem` says why. Never reads beyond the line that ends the case. */
read_result reader_next(case_reader *reader, puzzle_case *next);

/* For families: takes the count of cases from the current line. False, with the problem set, if
 * it is past the limit. */
bool reader_take_count(case_reader *reader, const char *at, uint64_t count);

/* For families: adds to the problem that a line lost or doubled earlier would explain it too. */
void reader_doubt_earlier_cases(case_reader *reader);

#endif
