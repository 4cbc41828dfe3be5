/* One knight on a board of any size. */
#ifndef FEWEST_KNIGHTPATH_H
#define FEWEST_KNIGHTPATH_H

#include "status.h"

#include <stdbool.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* As both sides: the board without edges, whose coordinates run from -10^18 to 10^18. */
#define FEWEST_OPEN INT64_MAX

/* Sides run from 1 to 10^18. */
typedef struct {
    int64_t width, height;
} fewest_board;

/* Counted from 0; x runs along the width. */
typedef struct {
    int64_t x, y;
} fewest_square;

/* The fewest moves from start to goal, or FEWEST_UNREACHABLE. FEWEST_INVALID for a bad side, a
 * single open side or a square off the board. Takes the same time on every board. */
int64_t fewest_knightpath_distance(fewest_board board, fewest_square start, fewest_square goal);

/* The distance. If that is above 0, and next is not null, sets *next to the square one move nearer
 * that has the lowest x, then the lowest y. Up to nine lookups.
 * On the open board a shortest way can leave the range of coordinates. So that hints can always be
 * followed, this call takes a start of up to twice that range. */
int64_t fewest_knightpath_hint(fewest_board board, fewest_square start, fewest_square goal,
                               fewest_square *next);

/* Whether the table matches its checksum. Reads all of it. */
bool fewest_knightpath_intact(void);

#ifdef __cplusplus
}
#endif

#endif
