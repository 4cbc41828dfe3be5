/* Random small definitions of the kinds that pattern tables serve. */
#ifndef FEWEST_TESTS_PATTERNS_RANDOM_PIECES_H
#define FEWEST_TESTS_PATTERNS_RANDOM_PIECES_H

#include "support/random.h"
#include "support/text.h"

/* Bits for what a definition was given. */
enum { MADE_ALIKE = 1, MADE_TWISTS = 2, MADE_ONE_WAY = 4 };

/* One gap on a random graph. Both return those bits. */
uint32_t random_gap_puzzle(dice *random, text_buffer *text);

/* Cycles of pieces in one or two orbits, or flips of one stack. */
uint32_t random_cycle_puzzle(dice *random, text_buffer *text);

#endif
