/* The checksum that the generator stores beside a table and `_intact` computes again. */
#ifndef FEWEST_TABLES_CHECKSUM_H
#define FEWEST_TABLES_CHECKSUM_H

#include "bytes.h"

/* One-to-one in both arguments, so a change to a single byte always reaches the result. */
static inline uint64_t checksum_step(uint64_t sum, uint64_t word) {
    sum = (sum ^ word) * UINT64_C(0x9E3779B97F4A7C15);
    return sum ^ sum >> 32;
}

/* Continues `sum`, which is 0 at first, over `size` more bytes. */
static inline uint64_t checksum(uint64_t sum, const void *data, size_t size) {
    const uint8_t *bytes = (const uint8_t *)data;
    sum = checksum_step(sum, size);
    for (; size >= 8; size -= 8, bytes += 8) {
        sum = checksum_step(sum, load64(bytes, 0));
    }
    for (size_t i = 0; i < size; i++) {
        sum = checksum_step(sum, bytes[i]);
    }
    return sum;
}

#endif
