/* Finds a symmetry of the rules that turns any start and goal into one position and one of a few
 * standard goals, so that a row of distances for each of those answers all pairs.
 * format/relative.h reads what it writes. */
#ifndef FEWEST_GEN_LAYOUT_SYMMETRY_H
#define FEWEST_GEN_LAYOUT_SYMMETRY_H

#include "format/inspect.h"

typedef struct {
    uint8_t *bytes; /* the table's section for the symmetry */
    size_t size;
    uint32_t rows;
    uint8_t *goals; /* the standard goal of each row, end to end: positions of the puzzle */
} symmetry;

void symmetry_release(symmetry *relation);

typedef enum { SYMMETRY_FOUND, SYMMETRY_NONE, SYMMETRY_OUT_OF_MEMORY } symmetry_result;

/* Tests for LAYOUT_RELABELLING, LAYOUT_TRANSLATION or LAYOUT_PIECES, on the rules alone.
 * For `positions from`, it also gets all the positions, laid end to end, to choose goals among.
 *
 * Where it is found, each goal has a one-to-one map of the puzzle's positions onto themselves that
 * keeps every distance and takes that goal to its row's. A start's image is its relative position.
 * There are 1 to 256 rows, and each stands for equally many goals. */
symmetry_result symmetry_find(const puzzle_rules *rules, const uint8_t *positions, size_t count,
                              table_layout layout, symmetry *found);

#endif
