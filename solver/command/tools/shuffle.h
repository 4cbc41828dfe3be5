/* Seeded shuffles of sets too large to list, the same on every platform. */
#ifndef FEWEST_COMMAND_TOOLS_SHUFFLE_H
#define FEWEST_COMMAND_TOOLS_SHUFFLE_H

#include "engine/engine.h"

enum { DIGITS = 4 };

/* Either a point of a box, or the box's sides: each digit is below its side, and 2^63. */
typedef struct {
    uint64_t digit[DIGITS];
} digits;

/* Mixes two numbers into one that looks random. */
uint64_t scramble(uint64_t key, uint64_t value);

/* The point with this index, the last digit counting fastest. False past the box's end. */
bool point_at(const digits *sides, uint64_t index, digits *point);

/* Moves a point elsewhere in the box. Under one key, no two points land together; with none, it
 * stays. `undo` moves it back. */
void shuffle_point(const digits *sides, const uint64_t *key, bool undo, digits *point);

void walk_at_random(const puzzle_engine *engine, uint64_t key, uint64_t steps, any_position *at);

#endif
