/* Black and white balls in a 7x3 box. Bit i of a position is set where cell i is black.
 *
 *      0  1  2  3  4  5  6
 *      7  L  8  M  9  R 10     Moves 0, 1 and 2 turn the balls around L, M and R clockwise.
 *     11 12 13 14 15 16 17
 */
#ifndef FEWEST_BALLBOX_H
#define FEWEST_BALLBOX_H

#include "status.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

enum {
    FEWEST_BALLBOX_MAX_DISTANCE = 22, /* room for any solution */
    FEWEST_BALLBOX_TEXT_SIZE = 21     /* room for any position's text and its terminator */
};

/* The fewest moves from start to goal. FEWEST_UNREACHABLE if they have different numbers of black
 * balls, FEWEST_INVALID for a bit above 17. Reads one block of the table, about 220 bytes. */
int fewest_ballbox_distance(uint32_t start, uint32_t goal);

/* Sets distances[i] to fewest_ballbox_distance(starts[i], goals[i]) for each i below count. Faster
 * than single calls from a few dozen pairs on, since it waits for many blocks at once. */
void fewest_ballbox_distances(const uint32_t *starts, const uint32_t *goals, int8_t *distances,
                              size_t count);

/* The distance. If that is above 0, and move is not null, sets *move to the lowest-numbered move
 * that shortens it. Up to four lookups. */
int fewest_ballbox_hint(uint32_t start, uint32_t goal, int *move);

/* The distance, with as many moves written: the hint at every step. FEWEST_NO_ROOM if they are
 * more than capacity. Up to three lookups a move. */
int fewest_ballbox_solve(uint32_t start, uint32_t goal, int *moves, size_t capacity);

/* Makes a move and returns 0. FEWEST_INVALID, and no change, for a bad position or move. */
int fewest_ballbox_apply(uint32_t *position, int move);

/* Reads text such as "bwwwbww/wwwb/wwbwbww", in either case, and returns 0. FEWEST_INVALID, and
 * no change, for any other text. */
int fewest_ballbox_parse(const char *text, uint32_t *position);

/* Writes that text and returns its length. FEWEST_INVALID for a bad position, FEWEST_NO_ROOM if
 * size is below FEWEST_BALLBOX_TEXT_SIZE. */
int fewest_ballbox_format(uint32_t position, char *text, size_t size);

/* Whether the table matches its checksum. Reads all of it. */
bool fewest_ballbox_intact(void);

#ifdef __cplusplus
}
#endif

#endif
