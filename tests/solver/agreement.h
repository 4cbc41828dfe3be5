/* A seeded sample of every lookup against live search, for threads and for other machines. */
#ifndef FEWEST_TESTS_AGREEMENT_H
#define FEWEST_TESTS_AGREEMENT_H

#include <stdint.h>

/* How many of `rounds` rounds, each with a pair of every puzzle, found a disagreement. */
uint32_t count_disagreements(uint64_t seed, uint32_t rounds);

#endif
