/* Tells a title from a case with a slip in it. */
#ifndef FEWEST_COMMAND_INPUT_PROSE_H
#define FEWEST_COMMAND_INPUT_PROSE_H

#include "command/input/lines.h"

/* Whether it is a row of column names, such as "N x1 y1 x2 y2". */
bool is_header(const text_line *line);

/* Whether it has three letters in a row other than W and B, and no zero byte. */
bool has_a_word(const text_line *line);

#endif
