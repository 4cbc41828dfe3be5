/* The layout of the knights3x3 table.
 *
 * Leaps join the eight outer cells in one ring, on which knights never pass each other. So a
 * distance depends only on the cells occupied at the start, those occupied at the goal, and the
 * shift: the place, among the goal's knights, where the start's first knight ends. Colours only
 * decide which shifts are allowed. A "ring" below is a byte with a bit for each outer cell, in the
 * order of the leaps. Both positions are first rotated so that the start's ring is a necklace: the
 * least of its rotations.
 */
#ifndef FEWEST_TABLES_KNIGHTS3X3_LAYOUT_H
#define FEWEST_TABLES_KNIGHTS3X3_LAYOUT_H

#include "../linkage.h"

#include <stdint.h>

enum {
    KNIGHTS3X3_LAYOUT = 1,
    KNIGHTS3X3_ENTRIES = 6904, /* the sum, over necklaces of k knights, of k * C(8, k) */
    KNIGHTS3X3_NO_WAY = 0xFF
};

typedef struct {
    uint8_t ring[512];      /* by cells: their ring */
    uint8_t rotation[256];  /* by ring: the steps down to its necklace */
    uint8_t knights[256];   /* by ring: its number of bits */
    uint8_t rank[256];      /* by ring: how many lower rings have as many bits */
    uint8_t squeeze[256];   /* by 16 * mask + bits: the bits under the mask, moved together */
    uint8_t first[2 * 256]; /* by ring, 16 bits: where its necklace's distances begin */
    uint8_t distances[KNIGHTS3X3_ENTRIES]; /* by first[start] + rank[goal] * knights + shift */
} knights3x3_table;

extern FEWEST_HIDDEN const knights3x3_table fewest_knights3x3_table;
extern FEWEST_HIDDEN const uint64_t fewest_knights3x3_table_checksum;

#endif
