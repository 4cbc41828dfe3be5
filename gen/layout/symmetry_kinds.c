#include "layout/symmetry_kinds.h"

#include <stdlib.h>
#include <string.h>

enum { MULTIPLIERS_TRIED = 1000 };

symmetry_result symmetry_allocate(const puzzle_rules *rules, size_t size, const uint8_t *goals,
                                  uint32_t rows, symmetry *found) {
    const size_t goals_size = (size_t)rows * board_cells(&rules->board);
    uint8_t *const bytes = calloc(size, 1);
    uint8_t *const copy = malloc(goals_size);
    if (bytes == NULL || copy == NULL) {
        free(bytes);
        free(copy);
        return SYMMETRY_OUT_OF_MEMORY;
    }
    memcpy(copy, goals, goals_size);
    *found = (symmetry){.bytes = bytes, .size = size, .rows = rows, .goals = copy};
    return SYMMETRY_FOUND;
}

static uint32_t index_of(const relative_hash *hash, const hashed_string *string) {
    uint32_t key = 0;
    for (uint32_t i = 0; i < string->length; i++) {
        key = relative_hash_add(hash, key, string->numbers[i]);
    }
    return relative_hash_index(hash, key);
}

static bool is_perfect(const relative_hash *hash, const hashed_string *strings, uint32_t count) {
    uint8_t taken[(1 << RELATIVE_HASH_MAX_BITS) / 8];
    memset(taken, 0, (relative_hash_size(hash) + 7) / 8);
    for (uint32_t i = 0; i < count; i++) {
        const uint32_t index = index_of(hash, &strings[i]);
        if ((taken[index / 8] >> index % 8 & 1) != 0) {
            return false;
        }
        taken[index / 8] |= (uint8_t)(1U << index % 8);
    }
    return true;
}

bool choose_hash(const hashed_string *strings, uint32_t count, relative_hash *hash) {
    for (uint32_t bits = 1; bits <= RELATIVE_HASH_MAX_BITS; bits++) {
        hash->bits_less_one = (uint8_t)(bits - 1);
        for (uint32_t i = 0; count <= relative_hash_size(hash) && i < MULTIPLIERS_TRIED; i++) {
            /* Odd multiples of 2^32 over the golden ratio are odd, and spread evenly. */
            store32(hash->multiplier, 0, (2 * i + 1) * UINT32_C(0x9E3779B9));
            if (is_perfect(hash, strings, count)) {
                return true;
            }
        }
    }
    return false;
}

void write_hash_values(const hashed_string *strings, uint32_t count, const relative_hash *hash,
                       uint8_t *values) {
    memset(values, strings[0].value, relative_hash_size(hash));
    for (uint32_t i = 0; i < count; i++) {
        values[index_of(hash, &strings[i])] = strings[i].value;
    }
}
