/* Whole numbers to and from decimal text. */
#ifndef FEWEST_TABLES_TEXT_DIGITS_H
#define FEWEST_TABLES_TEXT_DIGITS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* The greatest side, coordinate or count. */
#define NUMBER_LIMIT UINT64_C(1000000000000000000)

enum { NUMBER_TEXT_SIZE = 21 };

static inline bool is_digit(char character) {
    return character >= '0' && character <= '9';
}

static inline const char *skip_sign(const char *text) {
    return text + (*text == '-' || *text == '+');
}

/* The ending of a noun that follows this number. */
static inline const char *plural(uint64_t count) {
    return count == 1 ? "" : "s";
}

typedef struct {
    const char *end;
    uint64_t value;
    bool overflowed;
} digit_run;

static inline digit_run scan_digits(const char *text) {
    digit_run run = {text, 0, false};
    for (; is_digit(*run.end); run.end++) {
        const uint64_t digit = (uint64_t)(*run.end - '0');
        if (run.value >= UINT64_MAX / 10) {
            run.overflowed |= run.value > UINT64_MAX / 10 || digit > UINT64_MAX % 10;
        }
        run.value = run.overflowed ? UINT64_MAX : 10 * run.value + digit;
    }
    return run;
}

/* Writes fewer than NUMBER_TEXT_SIZE characters, with no terminator, and returns their end. */
static inline char *spell_number(char *text, int64_t number) {
    uint64_t size = (uint64_t)number;
    if (number < 0) {
        *text++ = '-';
        size = 0 - size;
    }
    /* Most answers are this short, and a branch on which length would often be wrong. */
    if (size < 100) {
        *text = (char)('0' + size / 10);
        text += size >= 10;
        *text = (char)('0' + size % 10);
        return text + 1;
    }
    char *end = text + 3;
    for (uint64_t power = 1000; power <= size; power *= 10) {
        end++;
    }
    for (char *digit = end; digit > text; size /= 10) {
        *--digit = (char)('0' + size % 10);
    }
    return end;
}

#endif
