/* Translation. Every move adds a constant to each cell, modulo the count of symbols, so only the
 * difference of two positions matters. The relative position is start - goal + standard goal, and
 * there is one row.
 *
 *     the count of symbols, in a byte
 *     the standard goal
 */
#ifndef FEWEST_TABLES_FORMAT_RELATIVE_TRANSLATION_H
#define FEWEST_TABLES_FORMAT_RELATIVE_TRANSLATION_H

#include "../bytes.h"

/* Cells are worked on four at a time, each in a byte of one number. */
#define TRANSLATION_ONES UINT32_C(0x01010101)

/* 1 in each byte that is at least `symbols`. None may exceed that by more than 127. */
static inline uint32_t translation_at_least(uint32_t bytes, uint32_t symbols) {
    return (bytes + (128 - symbols) * TRANSLATION_ONES) >> 7 & TRANSLATION_ONES;
}

/* Sets some bit of `strange` where the start has what is no symbol. */
static BYTES_INLINE uint32_t translation_shift(uint32_t start, uint32_t goal, uint32_t standard,
                                               uint32_t symbols, uint32_t *strange) {
    *strange |= bytes_not_below(start, symbols);
    uint32_t sums = start + symbols * TRANSLATION_ONES - goal + standard;
    sums -= translation_at_least(sums, symbols) * symbols;
    return sums - translation_at_least(sums, symbols) * symbols;
}

static inline int32_t translation_relate(const uint8_t *section, size_t size, uint32_t cells,
                                         const uint8_t *start, const uint8_t *goal,
                                         uint8_t *relative) {
    if (size <= cells) {
        return -1;
    }
    const uint32_t symbols = section[0];
    const uint8_t *const standard = section + 1;
    uint32_t strange = 0;
    size_t cell = 0;
    for (; cell + 4 <= cells; cell += 4) {
        store32(relative + cell, 0,
                translation_shift(load32(start + cell, 0), load32(goal + cell, 0),
                                  load32(standard + cell, 0), symbols, &strange));
    }
    for (; cell < cells; cell++) {
        relative[cell] =
            (uint8_t)translation_shift(start[cell], goal[cell], standard[cell], symbols, &strange);
    }
    return strange == 0 ? 0 : -1;
}

#endif
