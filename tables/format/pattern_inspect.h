/* What our own programs may ask of a table of LAYOUT_PATTERNS. In the library fewest_shared.
 * Damage past the header may make the results wrong, but never out of range. */
#ifndef FEWEST_TABLES_FORMAT_PATTERN_INSPECT_H
#define FEWEST_TABLES_FORMAT_PATTERN_INSPECT_H

#include "inspect.h"

/* 256! has 507 digits. */
enum { PATTERN_COUNT_SIZE = 512 };

typedef struct {
    char digits[PATTERN_COUNT_SIZE];
} pattern_count;

/* How many positions the puzzle has, solvable or not, in decimal. */
pattern_count patterns_positions(const fewest_table *table);

/* Whether they are fewer than 2^32, as --whole needs. */
bool patterns_allow_whole(const fewest_table *table);

/* Gives a number below `limit`, each as likely as the next. */
typedef uint32_t draw_function(void *context, uint32_t limit);

/* Draws a start evenly from those that reach the goal. Where the table has no goal, it first draws
 * `goal` evenly from the positions; otherwise that is not written, and may be NULL. False if the
 * table is damaged. */
bool patterns_draw(const fewest_table *table, draw_function *draw, void *context, uint8_t *start,
                   uint8_t *goal);

typedef enum { PATTERNS_SOUND, PATTERNS_UNSOUND, PATTERNS_OUT_OF_MEMORY } patterns_verdict;

/* Whether the tables are consistent: each entry is 0 at a goal, and no move lowers it by more than
 * 1, so that none is ever too high. Reads every entry, and counts them in `entries`. */
patterns_verdict patterns_check(const fewest_table *table, uint32_t workers, uint64_t *entries);

#endif
