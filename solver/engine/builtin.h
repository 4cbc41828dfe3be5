/* The built-in puzzles' libraries hold a position in 32 bits: a bit a cell for symbol 1, then as
 * many for symbol 2. A byte that is no symbol makes a position that the library refuses. */
#ifndef FEWEST_ENGINE_BUILTIN_H
#define FEWEST_ENGINE_BUILTIN_H

#include "bytes.h"

#define LOWEST_BITS UINT64_C(0x0101010101010101)

/* Bit i of the result is the lowest bit of byte i. The product moves each into the top byte. */
static inline uint32_t gather_bits(uint64_t bytes) {
    return (uint32_t)((bytes & LOWEST_BITS) * UINT64_C(0x0102040810204080) >> 56);
}

static inline uint32_t pack_ballbox(const uint8_t *cells) {
    const uint64_t first = load64(cells, 0);
    const uint64_t second = load64(cells, 1);
    const uint64_t last = load16(cells, 8);
    return ((first | second | last) & ~LOWEST_BITS) != 0
               ? UINT32_MAX
               : gather_bits(first) | gather_bits(second) << 8 | gather_bits(last) << 16;
}

static inline uint32_t pack_knights3x3(const uint8_t *cells) {
    const uint64_t first = load64(cells, 0);
    const uint32_t last = cells[8];
    const uint32_t white = gather_bits(first) | (last & 1) << 8;
    const uint32_t black = gather_bits(first >> 1) | (last >> 1) << 8;
    return ((first | last) & ~(3 * LOWEST_BITS)) != 0 ? UINT32_MAX : white | black << 9;
}

#endif
