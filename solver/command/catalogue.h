/* The cases that a puzzle offers to `pick`, and their figures for `stats`.
 *
 * The cases at a distance are split among pools, so that a draw can spread over kinds of case. A
 * pool is a box of points, each of which may name a candidate; those with the right distance are
 * its cases. No case is named twice, and a pool's box is empty unless it has a case.
 */
#ifndef FEWEST_COMMAND_CATALOGUE_H
#define FEWEST_COMMAND_CATALOGUE_H

#include "command/request.h"
#include "command/shuffle.h"

enum { ANY_SOLVABLE = -2, MOST_WHEELS = 2, HISTOGRAM_SIZE = 32 };

/* Pools to draw from in turn. The same pool may come more than once. */
typedef struct {
    const uint8_t *pools;
    uint32_t count;
    uint32_t openers; /* the seed chooses one of the first so many to begin with */
} wheel;

/* A distance is ANY_SOLVABLE, -1, or up to the diameter. */
typedef struct {
    int64_t distance;
    uint32_t pool;
} pool_name;

struct catalogue {
    /* Set before open_catalogue. */
    puzzle_case blank; /* which may fill in what all cases share */
    int64_t nearest;   /* the distances that will be asked for */
    int64_t farthest;

    int64_t diameter;                   /* unless only ANY_SOLVABLE will be asked for */
    uint64_t pairs;                     /* where the puzzle has stats */
    uint64_t histogram[HISTOGRAM_SIZE]; /* likewise */

    uint32_t pool_count;
    wheel wheels[MOST_WHEELS]; /* these take turns too */
    uint32_t wheel_count;
    digits (*sides)(const catalogue *listing, pool_name name);
    bool (*candidate)(const catalogue *listing, pool_name name, const digits *point,
                      puzzle_case *found);
    void *contents; /* the puzzle's own, in one allocation */
};

/* False, after a complaint, if the options choose no cases. Release `contents` with free(). */
bool catalogue_open(catalogue *listing, const request *asked, const case_setup *setup,
                    int64_t nearest, int64_t farthest);

/* Finds a pool's next case, counting the points tried in `cursor`. With no `key` they come in
 * order, else shuffled. False when there are no more. */
bool catalogue_next(const catalogue *listing, pool_name name, const uint64_t *key, uint64_t *cursor,
                    puzzle_case *found);

bool catalogue_has(const catalogue *listing, int64_t distance);

/* From the histogram: the pairs at a distance, which may be ANY_SOLVABLE or -1. */
uint64_t catalogue_count(const catalogue *listing, int64_t distance);

#endif
