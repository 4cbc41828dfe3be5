/* The layout of the knightpath table, which holds the squares at most 3 apart on both axes.
 *
 * Only there can an edge lengthen the way on a board at least 3 wide. Each axis is mirrored so that
 * the goal does not come before the start, and is then told by three numbers:
 *
 *     | . . S . . G . |     before = 2, offset = 3, after = 1
 *
 * Room beyond 2 squares changes nothing.
 */
#ifndef FEWEST_TABLES_KNIGHTPATH_LAYOUT_H
#define FEWEST_TABLES_KNIGHTPATH_LAYOUT_H

#include "../linkage.h"

#include <stdint.h>

enum {
    KNIGHTPATH_LAYOUT = 1,
    KNIGHTPATH_NEAR = 3,
    KNIGHTPATH_ROOM = 2,
    KNIGHTPATH_AXES = (KNIGHTPATH_NEAR + 1) * (KNIGHTPATH_ROOM + 1) * (KNIGHTPATH_ROOM + 1)
};

typedef struct {
    /* By knightpath_entry: the distance plus one, so that 0 is no way. */
    uint8_t distances[KNIGHTPATH_AXES * KNIGHTPATH_AXES];
} knightpath_table;

static inline uint32_t knightpath_axis(uint32_t before, uint32_t offset, uint32_t after) {
    return (offset * (KNIGHTPATH_ROOM + 1) + before) * (KNIGHTPATH_ROOM + 1) + after;
}

static inline uint32_t knightpath_entry(uint32_t x_axis, uint32_t y_axis) {
    return x_axis * KNIGHTPATH_AXES + y_axis;
}

extern FEWEST_HIDDEN const knightpath_table fewest_knightpath_table;
extern FEWEST_HIDDEN const uint64_t fewest_knightpath_table_checksum;

#endif
