/* Deals a catalogue's cases at random: evenly over distances and pools, and each case once before
 * any comes again. */
#ifndef FEWEST_COMMAND_DEALER_H
#define FEWEST_COMMAND_DEALER_H

#include "command/catalogue.h"

/* Calls `take` for each of `count` cases. Every distance from the catalogue's nearest to its
 * farthest must have one. */
void deal_cases(const catalogue *listing, uint64_t seed, uint64_t count,
                void (*take)(const puzzle_case *posed, void *context), void *context);

#endif
