/* White and black knights on a 3x3 board.
 *
 *     0 1 2     In a position, a white knight is bit `cell` and a black one bit 9 + `cell`.
 *     3 4 5     A move is 9 * from + to.
 *     6 7 8
 */
#ifndef FEWEST_KNIGHTS3X3_H
#define FEWEST_KNIGHTS3X3_H

#include "status.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

enum {
    FEWEST_KNIGHTS3X3_MAX_DISTANCE = 28, /* room for any solution */
    FEWEST_KNIGHTS3X3_TEXT_SIZE = 12     /* room for any position's text and its terminator */
};

/* The fewest moves from start to goal, or FEWEST_UNREACHABLE. FEWEST_INVALID for a bit above 17 or
 * two knights on a cell. Compares up to eight entries of the table. */
int fewest_knights3x3_distance(uint32_t start, uint32_t goal);

/* The distance. If that is above 0, and move is not null, sets *move to the lowest-numbered move
 * that shortens it. Up to nine lookups. */
int fewest_knights3x3_hint(uint32_t start, uint32_t goal, int *move);

/* The distance, with as many moves written: the hint at every step. FEWEST_NO_ROOM if they are
 * more than capacity. Up to eight lookups a move. */
int fewest_knights3x3_solve(uint32_t start, uint32_t goal, int *moves, size_t capacity);

/* Makes a move and returns 0. FEWEST_INVALID, and no change, for a bad position or a move that is
 * not a knight's leap onto an empty cell. */
int fewest_knights3x3_apply(uint32_t *position, int move);

/* Reads text such as "WBB/W../...", in either case, and returns 0. FEWEST_INVALID, and no change,
 * for any other text. */
int fewest_knights3x3_parse(const char *text, uint32_t *position);

/* Writes that text and returns its length. FEWEST_INVALID for a bad position, FEWEST_NO_ROOM if
 * size is below FEWEST_KNIGHTS3X3_TEXT_SIZE. */
int fewest_knights3x3_format(uint32_t position, char *text, size_t size);

/* Whether the table matches its checksum. Reads all of it. */
bool fewest_knights3x3_intact(void);

#ifdef __cplusplus
}
#endif

#endif
