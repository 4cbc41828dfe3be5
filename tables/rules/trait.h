/* What a move has beyond its conditions and writes: a cost, and perhaps a piece to slide. */
#ifndef FEWEST_TABLES_RULES_TRAIT_H
#define FEWEST_TABLES_RULES_TRAIT_H

#include <stdint.h>

typedef enum {
    SLIDE_NONE,  /* a plain move */
    SLIDE_BY,    /* `extent` cells, one way */
    SLIDE_FULLY, /* one way, until something stops it */
    SLIDE_TO     /* by any run of steps, until its first cell in reading order is cell `extent` */
} slide_kind;

/* Bits of `ways`, in the order of the moves. */
enum { WAY_UP = 1, WAY_LEFT = 2, WAY_RIGHT = 4, WAY_DOWN = 8, WAYS_ALL = 15 };

/* A slide moves all the cells that hold `piece` together, wherever they are, a step at a time and
 * only onto cells that hold `over`. Its move has no conditions and no writes. In a plain move's
 * trait, all but the cost is zero. */
typedef struct {
    uint8_t cost;
    uint8_t kind; /* a slide_kind */
    uint8_t piece, over;
    uint8_t ways; /* in which it may step; just one, but for SLIDE_TO */
    uint8_t extent;
} move_trait;

/* For a single way. The y of the top row is 0. */
static inline int32_t way_x(uint32_t way) {
    return (way == WAY_RIGHT) - (way == WAY_LEFT);
}

static inline int32_t way_y(uint32_t way) {
    return (way == WAY_DOWN) - (way == WAY_UP);
}

#endif
