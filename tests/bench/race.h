/* Times engines on the same pairs, once they have been seen to agree. */
#ifndef FEWEST_BENCH_RACE_H
#define FEWEST_BENCH_RACE_H

#include "engines.h"

enum { RACE_PAIRS = 1 << 21, RACE_ROUNDS = 16, MOST_RUNNERS = 12 };
enum { SHARE = RACE_PAIRS / RACE_ROUNDS };

typedef struct {
    char name[32];
    uint32_t pairs; /* in each round: the first so many of the round's share */
    single_engine *single;
    void (*batch)(const uint32_t *starts, const uint32_t *goals, int8_t *distances, size_t count);
    bool answers; /* false for the floor, which only reads memory */
} runner;

typedef struct {
    const char *puzzle;
    uint32_t starts[RACE_PAIRS], goals[RACE_PAIRS];
    size_t count;
    runner runners[MOST_RUNNERS]; /* the first is the plain search */
} race;

/* Prints a line for each runner: puzzle, name, nanoseconds a query, and its lead over the first.
 * False if two disagree. */
bool run_race(const race *contest, bool timed);

#endif
