/* The layout of the ballbox table; docs/tables.md tells why it is exact.
 *
 * The table holds D(s, u) = d(s, flip u), which is symmetric. L and R commute, so the positions
 * that they alone connect form a torus. For a pair of tori, a block lists the sinks: the points
 * where no L or R on either side lowers D. Then
 *
 *     D(query) = the least, over the block's sinks, of D(sink) + the turns from query to sink.
 *
 * A small guide leads from two positions to their block. The rest is one stream of bytes:
 *
 *     bases     32 bits for every 32nd block: its address in the stream
 *     offsets   16 bits for every block, and for the end: the low bits of its address
 *     blocks    each a header byte, then its sinks
 *
 * A point is four octal digits, the phases of the left and right rings of s and of u, lowest first.
 * A sink's key is (its distance - the block's least) << 12 | its point. Keys ascend from 0, and
 * each byte adds to the key. Up to BALLBOX_LONGEST_STEP, it adds its value and lands on a sink;
 * above that it is a skip, which adds more and lands on nothing.
 */
#ifndef FEWEST_TABLES_BALLBOX_LAYOUT_H
#define FEWEST_TABLES_BALLBOX_LAYOUT_H

#include "../bytes.h"
#include "../linkage.h"
#include "rules.h"

enum {
    BALLBOX_LAYOUT = 1,
    BALLBOX_NECKLACES = 36,
    BALLBOX_TORI = BALLBOX_NECKLACES * BALLBOX_NECKLACES * 4,
    BALLBOX_ORBITS = 1332,
    BALLBOX_BLOCKS = 422986, /* those that a symmetry makes needless are empty */
    BALLBOX_BLOCKS_PER_BASE = 32,
    BALLBOX_OFFSETS_AT = 4 * (BALLBOX_BLOCKS / BALLBOX_BLOCKS_PER_BASE + 1),
    BALLBOX_BLOCKS_AT = BALLBOX_OFFSETS_AT + 2 * (BALLBOX_BLOCKS + 1)
};

/* The stream is cut into shards, a C file each, made of rows that fit a string literal. A shard
 * ends with one row more, a copy of what follows it, so that a block that begins in a shard can be
 * read there to its end, and BALLBOX_OVERREAD bytes beyond. The build reads BALLBOX_SHARDS here. */
enum {
    BALLBOX_SHARDS = 18,
    BALLBOX_SHARD_BYTES = 1 << 22,
    BALLBOX_ROW_BYTES = 2048,
    BALLBOX_OVERREAD = 32
};

/* A block's header. */
enum {
    BALLBOX_LEAST_MASK = 0x1F,  /* the distance of its nearest sink */
    BALLBOX_ROTATION_SHIFT = 5, /* 2 bits: ballbox_rotate_point has been applied to its points */
    BALLBOX_WIDE = 0x80         /* its keys do not fit 16 bits */
};

enum { BALLBOX_POINT_BITS = 12, BALLBOX_POINT_MASK = 0xFFF, BALLBOX_LONGEST_STEP = 239 };

/* What a byte of a block adds to the key: skips add 240, 497, 754 and so on up to 4095. */
static inline uint32_t ballbox_stride(uint32_t byte) {
    return byte > BALLBOX_LONGEST_STEP ? byte + ((byte - BALLBOX_LONGEST_STEP - 1) << 8) : byte;
}

/* Each block takes the order of digits, out of four, that needs the fewest skips. */
static inline uint32_t ballbox_rotate_point(uint32_t point, uint32_t rotation) {
    return (point << BALLBOX_POINT_BITS | point) >> 3 * rotation & BALLBOX_POINT_MASK;
}

/* A position's "rings" are its cells in another order, and their count:
 *
 *     bits 0-7 around L,  8-15 around R,  16 and 17 the other two cells,  24-28 the black balls
 *
 * A torus's "entry" says which orbit it is in, under the symmetries:
 *
 *     bits 0-1 a symmetry that takes it to its orbit's first torus,
 *     2-4 which of symmetries 1 to 3 take it to itself,  5-15 the orbit
 */
enum { BALLBOX_BLACK_SHIFT = 24, BALLBOX_SELF_SHIFT = 2, BALLBOX_ORBIT_SHIFT = 5 };

typedef struct {
    uint8_t rings_low[4 * 512];        /* by cells 0-8, 32 bits: their share of the rings */
    uint8_t rings_high[4 * 512];       /* by cells 9-17, likewise */
    uint8_t necklace[256];             /* by ring: the number of its class under rotation */
    uint8_t phase[4 * 256];            /* by ring, 32 bits: (period - 1) << 16 | turns to phase 0 */
    uint8_t entry[2 * BALLBOX_TORI];   /* by torus, 16 bits */
    uint8_t fold[256];                 /* see ballbox_choose_block */
    uint8_t first[4 * BALLBOX_ORBITS]; /* by orbit, 32 bits: its block with an orbit numbered 0 */
    uint8_t stream_bytes[4];           /* 32 bits: the stream's length, in whole rows */
} ballbox_guide;

static inline uint32_t ballbox_rings(const ballbox_guide *guide, uint32_t position) {
    return load32(guide->rings_low, position & 0x1FF) + load32(guide->rings_high, position >> 9);
}

static inline uint32_t ballbox_torus(const ballbox_guide *guide, uint32_t rings) {
    const uint32_t left = guide->necklace[rings & 0xFF];
    const uint32_t right = guide->necklace[rings >> 8 & 0xFF];
    return (left * BALLBOX_NECKLACES + right) * 4 + (rings >> 16 & 3);
}

/* Two orbits share a block for each symmetry that keeps their number of black balls. */
static inline uint32_t ballbox_blocks_per_pair(uint32_t black) {
    return black == BALLBOX_HALF ? BALLBOX_SYMMETRIES : BALLBOX_SYMMETRIES / 2;
}

typedef struct {
    uint32_t block;
    uint32_t symmetry; /* takes both positions to the tori that the block describes */
} ballbox_choice;

/* The block for two tori with equal numbers of black balls, the higher entry first. Where a torus
 * is its own image, two blocks would say the same; `fold` then names the lower one in bits 0-1,
 * and the further symmetry that leads to it in bits 2-3. */
static inline ballbox_choice ballbox_choose_block(const ballbox_guide *guide, uint32_t high,
                                                  uint32_t low, uint32_t black) {
    const uint32_t fold = guide->fold[(high & 0x1C) << 3 | (low & 0x1C) | ((high ^ low) & 3)];
    const ballbox_choice choice = {
        load32(guide->first, high >> BALLBOX_ORBIT_SHIFT) +
            (low >> BALLBOX_ORBIT_SHIFT) * ballbox_blocks_per_pair(black) + (fold & 3),
        (high & 3) ^ fold >> 2};
    return choice;
}

/* The bytes in a shard, its last row included. */
static inline uint32_t ballbox_shard_size(const ballbox_guide *guide, uint32_t shard) {
    const uint32_t left = load32(guide->stream_bytes, 0) - shard * BALLBOX_SHARD_BYTES;
    return (left < BALLBOX_SHARD_BYTES ? left : BALLBOX_SHARD_BYTES) + BALLBOX_ROW_BYTES;
}

extern FEWEST_HIDDEN const ballbox_guide fewest_ballbox_guide;
extern FEWEST_HIDDEN const uint64_t fewest_ballbox_guide_checksum;
extern FEWEST_HIDDEN const uint8_t *const fewest_ballbox_shards[BALLBOX_SHARDS];
extern FEWEST_HIDDEN const uint64_t fewest_ballbox_shards_checksum;

#endif
