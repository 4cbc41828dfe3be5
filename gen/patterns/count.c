#include "patterns/count.h"

void count_multiply(long_count *count, uint32_t factor) {
    uint32_t carry = 0;
    for (size_t i = 0; i < sizeof count->digits; i++) {
        carry += count->digits[i] * factor;
        count->digits[i] = (uint8_t)(carry % 10);
        carry /= 10;
    }
}

void count_divide(long_count *count, uint32_t divisor) {
    uint32_t rest = 0;
    for (size_t i = sizeof count->digits; i-- > 0;) {
        rest = 10 * rest + count->digits[i];
        count->digits[i] = (uint8_t)(rest / divisor);
        rest %= divisor;
    }
}

long_count count_described(const puzzle_rules *rules) {
    long_count count = count_one();
    uint32_t seen[BOARD_MAX_SYMBOLS] = {0};
    for (uint32_t cell = 0; cell < board_cells(&rules->board); cell++) {
        if (rules->positions == POSITIONS_ANY) {
            count_multiply(&count, rules->board.symbol_count);
        } else {
            count_multiply(&count, cell + 1);
            count_divide(&count, ++seen[rules->sample[cell]]);
        }
    }
    return count;
}

uint64_t count_value(const long_count *count) {
    uint64_t value = 0;
    for (size_t i = sizeof count->digits; i-- > 0;) {
        value = value < UINT64_MAX / 10 ? 10 * value + count->digits[i] : UINT64_MAX;
    }
    return value;
}

pattern_count count_text(const long_count *count) {
    pattern_count text = {{0}};
    size_t length = 0;
    for (size_t i = sizeof count->digits; i-- > 0;) {
        if (length > 0 || count->digits[i] != 0) {
            text.digits[length++] = (char)('0' + count->digits[i]);
        }
    }
    return text;
}
