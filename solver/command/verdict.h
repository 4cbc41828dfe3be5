/* Judges one line of another program's output. */
#ifndef FEWEST_COMMAND_VERDICT_H
#define FEWEST_COMMAND_VERDICT_H

#include "command/puzzle.h"

/* True if the line holds `distance`, alone or with a solution that long. Else sets the reason. */
bool answer_is_right(const puzzle_case *posed, int64_t distance, const text_line *line,
                     fault *reason);

#endif
