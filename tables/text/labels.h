/* What people write around the cells of a position, and mean nothing by:
 *
 *     Input: board = [[4,1,2],[5,0,3],[7,8,6]]     labels, which end in ':' or '='
 *     3x3:4,1,2,5,0,3,7,8,6                        a label that is the board's size
 *     412/503/786  # easy                          a remark
 *     412|503|786    or    | 4 | 1 | 2 |           bars between rows, or between cells
 *     +---+---+---+                                a rule
 *
 * A character that is a symbol has none of these meanings. */
#ifndef FEWEST_TABLES_TEXT_LABELS_H
#define FEWEST_TABLES_TEXT_LABELS_H

#include "text/cells.h"
#include "text/lines.h"

/* The end of a case that a label names, or that a line must begin with. */
typedef enum { END_EITHER, END_START, END_GOAL } case_end;

typedef struct {
    char text[1 << 14];
} stripped_text;

typedef enum {
    STRIPPED,
    STRIPPED_TO_NOTHING, /* a rule, or labels alone */
    STRIP_REFUSED        /* a label names another size or the other end */
} strip_result;

/* Scans the line's cells. If anything else stands among them, first points the line's text to a
 * copy in `room` that has spaces for what is listed above, so that every place stays the same. */
strip_result scan_stripped(const cell_scanner *scanner, case_end due, text_line *line,
                           stripped_text *room, cell_line *found, input_error *error);

/* Whether a line that looks like a comment or a title holds cells all the same: a row or a whole
 * position that begins with the symbol '#', or a whole position with a label or a remark. */
bool hides_a_position(const cell_scanner *scanner, const text_line *line);

/* The '#' that begins a remark after other text: a space is before it, and a space or the end of
 * the line after it. NULL if there is none. */
const char *find_remark(const char *text);

#endif
