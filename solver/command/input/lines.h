/* Cuts a stream into lines, in constant memory, and passes over blank lines and comments. */
#ifndef FEWEST_COMMAND_INPUT_LINES_H
#define FEWEST_COMMAND_INPUT_LINES_H

#include "command/fault.h"
#include "command/input/decoder.h"

enum { LINE_LIMIT = 1 << 20 };

typedef enum { READ_ONE, READ_END, READ_FAULT } read_result;

/* Good until the next line is read. */
typedef struct {
    const char *text; /* folded, as by fold_text */
    const char *raw;  /* as it came, in UTF-8 or not */
    size_t raw_size;
    uint64_t number;
    uint64_t gap; /* the blank lines just before it */
} text_line;

typedef struct line_reader line_reader;

/* Release it with free(). */
line_reader *lines_open(byte_source source);

/* Asks the source for more only when no whole line is left. */
read_result lines_next(line_reader *reader, text_line *line, fault *problem);

/* These take pointers into the line's text. */
place place_in(const text_line *line, const char *at);
quotation quote_in(const text_line *line, const char *from, const char *to);
uint32_t code_in(const text_line *line, const char *at);

/* If the line has a control character or a byte that is not UTF-8, sets the problem to that. */
bool line_is_not_text(const text_line *line, fault *problem);

/* The whole line, without the spaces around it. */
quotation quote_line(const text_line *line);

#endif
