#include "agreement.h"

#include "../support/random.h"

#include "fewest/fewest.h"

#include <stdlib.h>

enum { SCRATCH_SIZE = 1 << 19 };

static bool ballbox_agrees(dice *random, void *scratch) {
    const uint32_t black = roll32(random, 19);
    uint32_t start = roll_balls(random, black);
    const uint32_t goal = roll_balls(random, black);
    const int distance = fewest_ballbox_live_distance(start, goal, scratch, SCRATCH_SIZE);
    int moves[FEWEST_BALLBOX_MAX_DISTANCE];
    int8_t batched = 0;
    fewest_ballbox_distances(&start, &goal, &batched, 1);
    if (batched != distance ||
        fewest_ballbox_solve(start, goal, moves, FEWEST_BALLBOX_MAX_DISTANCE) != distance) {
        return false;
    }
    for (int step = 0; step < distance; step++) {
        (void)fewest_ballbox_apply(&start, moves[step]);
    }
    return start == goal;
}

static bool knights_agree(dice *random, void *scratch) {
    const uint32_t start = roll_knights(random);
    uint32_t goal = start;
    for (int tries = 0; tries < 300; tries++) {
        (void)fewest_knights3x3_apply(&goal, (int)roll(random, 81));
    }
    return fewest_knights3x3_distance(start, goal) ==
           fewest_knights3x3_live_distance(start, goal, scratch, SCRATCH_SIZE);
}

static bool knightpath_agrees(dice *random, void *scratch) {
    const uint32_t width = 1 + roll32(random, 12);
    const uint32_t height = 1 + roll32(random, 30);
    const fewest_board board = {width, height};
    const fewest_square start = {roll32(random, width), roll32(random, height)};
    const fewest_square goal = {roll32(random, width), roll32(random, height)};
    return fewest_knightpath_distance(board, start, goal) ==
           fewest_knightpath_live_distance(board, start, goal, scratch, SCRATCH_SIZE);
}

uint32_t count_disagreements(uint64_t seed, uint32_t rounds) {
    void *const scratch = malloc(SCRATCH_SIZE);
    dice random = {seed};
    uint32_t count = 0;
    for (uint32_t round = 0; round < rounds; round++) {
        count += !ballbox_agrees(&random, scratch) || !knights_agree(&random, scratch) ||
                 !knightpath_agrees(&random, scratch);
    }
    free(scratch);
    return count;
}
