/* Tables hold bytes only. Wider numbers are little-endian on every machine. */
#ifndef FEWEST_TABLES_BYTES_H
#define FEWEST_TABLES_BYTES_H

#include <stddef.h>
#include <stdint.h>

/* On these machines a load is one instruction, which gcc does not foresee when it saves space. */
#if defined(__GNUC__) && (defined(__x86_64__) || defined(__aarch64__))
#define BYTES_INLINE __attribute__((always_inline)) inline
#else
#define BYTES_INLINE inline
#endif

static BYTES_INLINE uint32_t load16(const uint8_t *array, size_t index) {
    const uint8_t *at = array + 2 * index;
    return (uint32_t)at[0] | (uint32_t)at[1] << 8;
}

static BYTES_INLINE uint32_t load32(const uint8_t *array, size_t index) {
    const uint8_t *at = array + 4 * index;
    return (uint32_t)at[0] | (uint32_t)at[1] << 8 | (uint32_t)at[2] << 16 | (uint32_t)at[3] << 24;
}

static BYTES_INLINE uint64_t load64(const uint8_t *array, size_t index) {
    return load32(array, 2 * index) | (uint64_t)load32(array, 2 * index + 1) << 32;
}

/* Whether any of a number's four bytes is at least `limit`, which is at most 128: not 0 if so. */
static BYTES_INLINE uint32_t bytes_not_below(uint32_t bytes, uint32_t limit) {
    return (bytes | (bytes + (128 - limit) * UINT32_C(0x01010101))) & UINT32_C(0x80808080);
}

static inline void store16(uint8_t *array, size_t index, uint32_t value) {
    array[2 * index] = (uint8_t)value;
    array[2 * index + 1] = (uint8_t)(value >> 8);
}

static inline void store32(uint8_t *array, size_t index, uint32_t value) {
    store16(array, 2 * index, value);
    store16(array, 2 * index + 1, value >> 16);
}

static inline void store64(uint8_t *array, size_t index, uint64_t value) {
    store32(array, 2 * index, (uint32_t)value);
    store32(array, 2 * index + 1, (uint32_t)(value >> 32));
}

#endif
