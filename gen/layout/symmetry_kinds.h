/* The test for each symmetry, and what the tests share. Their arguments are symmetry_find's. */
#ifndef FEWEST_GEN_LAYOUT_SYMMETRY_KINDS_H
#define FEWEST_GEN_LAYOUT_SYMMETRY_KINDS_H

#include "layout/symmetry.h"

#include "format/relative_hash.h"

symmetry_result find_relabelling(const puzzle_rules *rules, const uint8_t *positions, size_t count,
                                 symmetry *found);
symmetry_result find_translation(const puzzle_rules *rules, symmetry *found);
symmetry_result find_pieces(const puzzle_rules *rules, symmetry *found);

/* Makes a section of zeros, and a copy of the rows' goals. */
symmetry_result symmetry_allocate(const puzzle_rules *rules, size_t size, const uint8_t *goals,
                                  uint32_t rows, symmetry *found);

typedef struct {
    uint32_t numbers[BOARD_MAX_CELLS];
    uint32_t length;
    uint8_t value;
} hashed_string;

/* Chooses a small hash that tells up to 256 strings apart. False if it finds none, as when two of
 * them are equal. */
bool choose_hash(const hashed_string *strings, uint32_t count, relative_hash *hash);

/* Fills in all of that hash's values. There must be a string. */
void write_hash_values(const hashed_string *strings, uint32_t count, const relative_hash *hash,
                       uint8_t *values);

#endif
