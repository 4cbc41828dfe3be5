/* What tests/bench/tables.sh measures on a table. Each prints its result, or says why it failed. */
#ifndef FEWEST_BENCH_TABLES_MEASURES_H
#define FEWEST_BENCH_TABLES_MEASURES_H

#include "format/inspect.h"

#include <fewest/table.h>

/* Nanoseconds for a solvable case: singly, in a chain where each waits for the one before, and in a
 * batch; then for one random read of 64 MiB in such a chain. */
bool time_lookups(const fewest_table *table, size_t table_bytes);

/* Seconds for plain search of all that one position reaches, whose distances the table must share.
 * That position is the one after `like` or `from`, or else the first. */
bool time_plain_search(const fewest_table *table);

/* A line for each distance that occurs between these starts and goals, with how often. Each is a
 * position or a shell pattern for their text; the goal is "-" where the table has its own, or
 * "row" to count all the entries of its row, which is quicker. */
bool print_histogram(const fewest_table *table, const char *starts, const char *goals);

/* Zeroed memory. Ends the program if there is none. */
void *must_allocate(size_t count, size_t size);

/* The processor time used so far, which other programs disturb less than they do the clock. */
double seconds_now(void);

#endif
