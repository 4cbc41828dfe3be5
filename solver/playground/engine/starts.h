/* The starts for one goal, by their distance from it. `goal` is NULL where the table has its own.
 *
 * Starts are numbered entries. There may be millions, so the page goes through them in slices. */
#ifndef FEWEST_PLAYGROUND_STARTS_H
#define FEWEST_PLAYGROUND_STARTS_H

#include <fewest/table.h>

#pragma GCC visibility push(default)

uint32_t starts_entry_count(const fewest_table *table);

/* As table_rank. The page asks for no table of more than 2^28 positions. */
int32_t starts_rank(const fewest_table *table, const uint8_t *start);

/* Where every goal has the same histogram, fills it in up to the diameter and returns true. */
bool starts_known_histogram(const fewest_table *table, uint32_t *counts);

/* Adds the entries from `first` up to `end` to a histogram. */
void starts_count(const fewest_table *table, const uint8_t *goal, uint32_t first, uint32_t end,
                  uint32_t *counts);

/* Tries entry, entry + stride and so on, going round. Returns the rank of the first start at this
 * distance whose rank is not `unwanted`, or -1. */
int32_t starts_find(const fewest_table *table, const uint8_t *goal, int distance, int32_t unwanted,
                    uint32_t entry, uint32_t stride, uint32_t tries);

#pragma GCC visibility pop

#endif
