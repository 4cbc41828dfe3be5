/* Tells a title from a case with a mistake in it. */
#ifndef FEWEST_COMMAND_CASES_PROSE_H
#define FEWEST_COMMAND_CASES_PROSE_H

#include "text/lines.h"

/* A line read as a row of column names, such as "N x1 y1 x2 y2". */
typedef struct {
    bool usual;     /* it has the columns of a case, in their order */
    uint32_t known; /* how many of its words name a column; 0 if one is a number */
    const char *unknown, *unknown_end; /* the first other word, or NULL */
} header_line;

header_line read_header(const text_line *line);

/* Whether it has three letters in a row that are not among `cell_letters`, and no zero byte. */
bool has_a_word(const text_line *line, const char *cell_letters);

/* Whether it is the word END alone. */
bool is_end_word(const text_line *line);

#endif
