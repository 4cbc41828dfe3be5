/* The family of puzzles whose positions are pictures of three rows, held in 32 bits. */
#ifndef FEWEST_COMMAND_PICTURE_FAMILY_H
#define FEWEST_COMMAND_PICTURE_FAMILY_H

#include "command/puzzle.h"

#include "picture.h"

enum { PICTURE_ROWS = 3 };

struct picture_kind {
    const picture_style *(*style)(void);
    const char *rows[PICTURE_ROWS]; /* as the samples have them, with '#' for a cell */
    bool side_by_side;              /* the goal stands beside the start, not under it */
    const char *cell_names;         /* for messages: what the cells are, */
    const char *cell_contents;      /* what one can hold, */
    const char *cell_letters;       /* and how that is written */
    const char *columns;            /* their labels in a drawing */

    bool (*valid)(uint32_t picture);
    uint32_t (*moves)(uint32_t picture, int *moves, uint32_t *after);
    spelling (*spell_move)(int number);
    uint32_t (*moved_cells)(int number); /* a bit for each */
    puzzle_graph (*graph)(void);
    size_t (*live_size)(void);
    int (*live_distance)(uint32_t start, uint32_t goal, void *scratch, size_t size);
};

extern const puzzle_family PICTURES;

/* For a puzzle's set_row, where the rows are all its graph's numbers. */
bool picture_set_row(uint32_t index, puzzle_case *posed);

/* The cells in the rows above `row`, which may be PICTURE_ROWS. */
uint32_t picture_cells_above(const picture_kind *kind, uint32_t row);

#endif
