/* What the generator's search learns about all ballbox pairs. Only the command links it.
 *
 * Swapping colours keeps distances, so it goes up to 9 black balls only.
 */
#ifndef FEWEST_TABLES_BALLBOX_CENSUS_H
#define FEWEST_TABLES_BALLBOX_CENSUS_H

#include "../bytes.h"
#include "../linkage.h"
#include "rules.h"

enum {
    BALLBOX_CENSUS_LAYOUT = 1,
    BALLBOX_DISTANCES = 23,
    BALLBOX_CLASSES = (BALLBOX_HALF + 1) * BALLBOX_DISTANCES,
    BALLBOX_PAIR_IMAGES = 2 * BALLBOX_SYMMETRIES,
    BALLBOX_PAIR_BYTES = 5,
    BALLBOX_LISTED_PAIRS = 40000
};

/* Far pairs that are too rare to find by drawing lots are listed: a class whole or not at all,
 * and of each pair's images only the least. */
typedef struct {
    uint8_t pairs[4 * BALLBOX_CLASSES];       /* by class, 32 bits: how many pairs it has */
    uint8_t first[4 * (BALLBOX_CLASSES + 1)]; /* by class, 32 bits: where its list begins */
    uint8_t listed[BALLBOX_PAIR_BYTES * BALLBOX_LISTED_PAIRS];
} ballbox_census;

static inline uint32_t ballbox_class(uint32_t black, uint32_t distance) {
    return (black <= BALLBOX_HALF ? black : BALLBOX_CELLS - black) * BALLBOX_DISTANCES + distance;
}

static inline uint64_t ballbox_pair(uint32_t start, uint32_t goal) {
    return (uint64_t)start << BALLBOX_CELLS | goal;
}

static inline uint32_t ballbox_pair_start(uint64_t pair) {
    return (uint32_t)(pair >> BALLBOX_CELLS);
}

static inline uint32_t ballbox_pair_goal(uint64_t pair) {
    return (uint32_t)pair & BALLBOX_ALL_BLACK;
}

/* A pair at the same distance: under a symmetry, and for the upper four also played backward. */
static inline uint64_t ballbox_pair_image(uint64_t pair, uint32_t image) {
    const uint32_t start = ballbox_image(ballbox_pair_start(pair), image % BALLBOX_SYMMETRIES);
    const uint32_t goal = ballbox_image(ballbox_pair_goal(pair), image % BALLBOX_SYMMETRIES);
    return image < BALLBOX_SYMMETRIES ? ballbox_pair(start, goal)
                                      : ballbox_pair(ballbox_flip(goal), ballbox_flip(start));
}

static inline uint64_t ballbox_listed_pair(const ballbox_census *census, size_t index) {
    const uint8_t *at = census->listed + BALLBOX_PAIR_BYTES * index;
    return load32(at, 0) | (uint64_t)at[4] << 32;
}

extern FEWEST_HIDDEN const ballbox_census fewest_ballbox_census;
extern FEWEST_HIDDEN const uint64_t fewest_ballbox_census_checksum;

#endif
