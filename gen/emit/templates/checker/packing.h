/* A checker holds its rules packed, because judges limit the size of a source.
 *
 * The packed form is a list of numbers. Each step of it is a count and that many bytes; then a
 * length and a distance, which repeat that many bytes from that far back (LZ77). The last step has
 * a length of 0 and no distance.
 *
 * A number is written in base 26, lowest digit first, in capitals but for its last digit. The
 * letters are cut into rows, as C limits the length of a string.
 */
#ifndef FEWEST_GEN_EMIT_TEMPLATES_CHECKER_PACKING_H
#define FEWEST_GEN_EMIT_TEMPLATES_CHECKER_PACKING_H

#include <stddef.h>
#include <stdint.h>

enum { PACKED_BASE = 26, PACKED_ROW_LETTERS = 200 };

typedef char packed_row[PACKED_ROW_LETTERS + 1];

/* Reads the number that begins at letter `*at`, and moves past it. */
static inline size_t unpack_number(const packed_row *rows, size_t *at) {
    size_t number = 0;
    for (size_t weight = 1;; weight *= PACKED_BASE) {
        const char letter = rows[*at / PACKED_ROW_LETTERS][*at % PACKED_ROW_LETTERS];
        ++*at;
        if (letter >= 'a') {
            return number + weight * (size_t)(letter - 'a');
        }
        number += weight * (size_t)(letter - 'A');
    }
}

static inline void unpack_rules(const packed_row *rows, uint8_t *next) {
    size_t at = 0;
    for (;;) {
        for (size_t count = unpack_number(rows, &at); count > 0; count--) {
            *next++ = (uint8_t)unpack_number(rows, &at);
        }
        size_t length = unpack_number(rows, &at);
        if (length == 0) {
            return;
        }
        for (const uint8_t *from = next - unpack_number(rows, &at); length > 0; length--) {
            *next++ = *from++;
        }
    }
}

#endif
