/* Seeded random numbers, the same on every platform. */
#ifndef FEWEST_TESTS_RANDOM_H
#define FEWEST_TESTS_RANDOM_H

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    uint64_t state;
} dice;

/* From 0 up to, but not including, `sides`. */
static inline uint64_t roll(dice *random, uint64_t sides) {
    random->state = random->state * UINT64_C(6364136223846793005) + UINT64_C(1442695040888963407);
    const uint64_t mixed = (random->state ^ random->state >> 33) * UINT64_C(0xD6E8FEB86659FD93);
    return (mixed ^ mixed >> 32) % sides;
}

static inline uint32_t roll32(dice *random, uint32_t sides) {
    return (uint32_t)roll(random, sides);
}

static inline bool one_in(dice *random, uint64_t sides) {
    return roll(random, sides) == 0;
}

static inline void shuffle(dice *random, uint8_t *items, uint32_t count) {
    for (uint32_t i = 1; i < count; i++) {
        const uint32_t other = roll32(random, i + 1);
        const uint8_t kept = items[i];
        items[i] = items[other];
        items[other] = kept;
    }
}

/* A ball box with this many black balls. */
static inline uint32_t roll_balls(dice *random, uint32_t black) {
    uint32_t position = 0;
    for (uint32_t cells = 18; cells > 0; cells--) {
        const bool is_black = roll(random, cells) < black;
        position = position << 1 | is_black;
        black -= is_black;
    }
    return position;
}

/* Any mix of knights. */
static inline uint32_t roll_knights(dice *random) {
    uint32_t position = 0;
    for (uint32_t cell = 0; cell < 9; cell++) {
        const uint32_t content = roll32(random, 3);
        position |= (content == 2 ? 512 : content) << cell;
    }
    return position;
}

#endif
