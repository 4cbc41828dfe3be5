/* Counts of positions, which may have hundreds of digits. */
#ifndef FEWEST_GEN_PATTERNS_COUNT_H
#define FEWEST_GEN_PATTERNS_COUNT_H

#include "format/pattern_inspect.h"

/* Decimal digits, the lowest first. It holds any count up to 256! times 256. */
typedef struct {
    uint8_t digits[PATTERN_COUNT_SIZE - 1];
} long_count;

static inline long_count count_one(void) {
    return (long_count){{1}};
}

/* Both take a number from 1 to 256. The division must leave nothing. */
void count_multiply(long_count *count, uint32_t factor);
void count_divide(long_count *count, uint32_t divisor);

/* The positions of `any` or `like`. */
long_count count_described(const puzzle_rules *rules);

/* The count, or UINT64_MAX if it is near that or more. */
uint64_t count_value(const long_count *count);

pattern_count count_text(const long_count *count);

#endif
