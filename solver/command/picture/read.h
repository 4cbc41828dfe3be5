/* Reads cases that are pictures. */
#ifndef FEWEST_COMMAND_PICTURE_READ_H
#define FEWEST_COMMAND_PICTURE_READ_H

#include "command/picture/family.h"

typedef struct {
    uint8_t letters[128];             /* by character: 1 + its index in the style, or 0 */
    uint32_t bits[4];                 /* by that number */
    uint32_t above[PICTURE_ROWS + 1]; /* as picture_cells_above */
    uint32_t row;                     /* the next, counting on through the goal's */
    uint64_t gap;                     /* between the first two rows of this picture */
} picture_progress;

line_result picture_take_line(case_reader *reader, puzzle_case *draft);
bool picture_may_end(case_reader *reader, const puzzle_case *draft);
bool picture_holds_data(const text_line *line);
bool picture_resembles(const puzzle *game, const text_line *line);

#endif
