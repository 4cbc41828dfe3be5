/* The cases that a puzzle offers to `pick`, and their figures for `stats`.
 *
 * The cases at a distance are split among strata, so that a sample can spread over kinds of case. A
 * stratum is a box of points, each of which may name a candidate; those with the right distance are
 * its cases. No case is named twice, and a stratum's box is empty unless it has a case.
 */
#ifndef FEWEST_COMMAND_TOOLS_SPACE_H
#define FEWEST_COMMAND_TOOLS_SPACE_H

#include "command/puzzle.h"
#include "command/tools/shuffle.h"

enum { ANY_SOLVABLE = -2, MOST_SCHEDULES = 2 };

/* Strata to draw from in turn. The same one may come more than once. */
typedef struct {
    const uint8_t *strata;
    uint32_t count;
    uint32_t openers; /* the seed chooses one of the first so many to begin with */
} schedule;

/* A distance is ANY_SOLVABLE, -1, or up to the diameter. */
typedef struct {
    int64_t distance;
    uint32_t index;
} stratum;

/* open_space finds the first three set, and one stratum on one schedule. */
struct case_space {
    any_puzzle *puzzle;
    int64_t nearest; /* the distances that will be asked for */
    int64_t farthest;

    bool one_end;     /* a case is one position, not a pair */
    int64_t diameter; /* where there is no histogram, unless only ANY_SOLVABLE is asked for */
    uint64_t pairs, solvable; /* where the puzzle has stats */
    uint64_t *histogram;      /* likewise: RULES_MAX_DISTANCE + 1 counts */

    uint32_t stratum_count;
    schedule schedules[MOST_SCHEDULES]; /* these take turns too */
    uint32_t schedule_count;
    digits (*sides)(const case_space *space, stratum which);
    bool (*candidate)(const case_space *space, stratum which, const digits *point,
                      puzzle_case *found);
    /* NULL, or goes on from the index of a point to the next that may name a case. */
    uint64_t (*skip)(const case_space *space, int64_t distance, const uint64_t *key,
                     uint64_t index);
    void *contents; /* the puzzle's own, or NULL */
    vector lists;   /* of vectors, for the puzzle to sort 32-bit numbers into */
};

/* Quits if the options choose no cases. */
void space_open(case_space *space, any_puzzle *puzzle, const options *given, int64_t nearest,
                int64_t farthest);
void space_close(const case_space *space);

/* Finds a stratum's next case, counting the points tried in `cursor`. With no `key` they come in
 * order, else shuffled. False when there are no more. */
bool space_next(const case_space *space, stratum which, const uint64_t *key, uint64_t *cursor,
                puzzle_case *found);

/* Makes the lists up to this one, which may move them all. */
vector *space_vector(case_space *space, size_t list);

static inline void space_list(case_space *space, size_t list, uint32_t number) {
    *(uint32_t *)extend(space_vector(space, list), sizeof number) = number;
}

static inline uint32_t list_size(const case_space *space, size_t list) {
    return list < space->lists.count ? (uint32_t)((const vector *)space->lists.items)[list].count
                                     : 0;
}

static inline uint32_t space_listed(const case_space *space, size_t list, uint64_t index) {
    return ((const uint32_t *)((const vector *)space->lists.items)[list].items)[index];
}

static inline bool has_distance(int64_t distance, int64_t wanted) {
    return wanted == ANY_SOLVABLE ? distance >= 0 : distance == wanted;
}

bool space_has(const case_space *space, int64_t distance);

/* Adds so many pairs at a distance to the figures, unless it is negative. */
static inline void space_add(case_space *space, int64_t distance, uint64_t pairs) {
    if (distance >= 0 && pairs > 0) {
        space->histogram[distance] += pairs;
        space->solvable += pairs;
        space->diameter = distance > space->diameter ? distance : space->diameter;
    }
}

/* From the histogram: the pairs at a distance, which may be ANY_SOLVABLE or -1. */
uint64_t space_count(const case_space *space, int64_t distance);

/* Writes a case as `pick` does, after `written` others. */
void put_picked(const case_space *space, const puzzle_case *picked, uint64_t written);

/* Writes the cases at a distance in order, and counts them, until `written` is `most`. */
void put_cases_at(const case_space *space, int64_t distance, uint64_t *written, uint64_t most);

/* Writes `count` cases at random: evenly over distances and strata, and each case once before any
 * comes again. Some distance from the space's nearest to its farthest must have one. */
void put_sample(const case_space *space, uint64_t seed, uint64_t count);

#endif
