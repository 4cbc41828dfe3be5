/* Bit arithmetic in plain C, so that it needs no helper from a compiler's runtime. */
#ifndef FEWEST_TABLES_BITS_H
#define FEWEST_TABLES_BITS_H

#include <stdint.h>

static inline uint32_t count_bits(uint64_t bits) {
    bits -= bits >> 1 & UINT64_C(0x5555555555555555);
    bits = (bits & UINT64_C(0x3333333333333333)) + (bits >> 2 & UINT64_C(0x3333333333333333));
    bits = (bits + (bits >> 4)) & UINT64_C(0x0F0F0F0F0F0F0F0F);
    return (uint32_t)(bits * UINT64_C(0x0101010101010101) >> 56);
}

/* The index of the lowest set bit, which must exist. */
static inline uint32_t lowest_bit(uint64_t bits) {
#ifdef __GNUC__
    return (uint32_t)__builtin_ctzll(bits);
#else
    return count_bits(~bits & (bits - 1));
#endif
}

/* The bits that it takes to write a number, and at least one. */
static inline uint32_t bits_for(uint32_t greatest) {
    uint32_t bits = 1;
    while (greatest >> bits != 0) {
        bits++;
    }
    return bits;
}

/* Rotates a byte toward bit 0 by 0 to 8 steps. */
static inline uint32_t rotate_down(uint32_t byte, uint32_t steps) {
    return byte * 0x101U >> steps & 0xFFU;
}

/* The fewest steps of rotate_down that make a byte as small as it gets. */
static inline uint32_t steps_to_necklace(uint32_t byte) {
    uint32_t best = 0;
    for (uint32_t steps = 1; steps < 8; steps++) {
        if (rotate_down(byte, steps) < rotate_down(byte, best)) {
            best = steps;
        }
    }
    return best;
}

#endif
