/* A position packed into a few 64-bit words: its key.
 *
 * The cells stand in a given order, from the top of the first word down, and none is split between
 * two words. So positions sort as their keys do. */
#ifndef FEWEST_TABLES_MOVES_PACKING_H
#define FEWEST_TABLES_MOVES_PACKING_H

#include "rules/rules.h"

enum { KEY_MAX_WORDS = (BOARD_MAX_CELLS + 9) / 10 }; /* ten cells of six bits fit a word */

typedef struct {
    uint8_t word, shift;
    uint8_t mask;  /* 0 for a cell that takes no bits */
    uint8_t fixed; /* that cell's symbol, and otherwise 0 */
} packed_cell;

typedef struct {
    uint32_t cells, words;
    uint32_t bits;                       /* for a symbol */
    packed_cell fields[BOARD_MAX_CELLS]; /* by cell */
} key_packing;

/* Packs the cells in reading order. If all positions are reached from `origin`, a cell that no move
 * writes takes no bits; with NULL, any position can be packed. */
void packing_prepare(key_packing *packing, const puzzle_rules *rules, const uint8_t *origin);

/* Packs the cells in this order instead; NULL is reading order. */
void packing_reorder(key_packing *packing, const uint8_t *order);

static inline uint8_t packed_symbol(packed_cell field, const uint64_t *key) {
    return (uint8_t)((key[field.word] >> field.shift & field.mask) | field.fixed);
}

void key_pack(const key_packing *packing, const uint8_t *position, uint64_t *key);
void key_unpack(const key_packing *packing, const uint64_t *key, uint8_t *position);

/* A packed pattern is two keys: the symbols, and a mask of the cells that matter. False if nothing
 * can match, since it wants another symbol in a cell that takes no bits. */
bool key_pack_pattern(const key_packing *packing, const uint8_t *pattern, uint64_t *packed);

/* Whether a key matches one of `count` packed patterns. */
static inline bool key_matches(const uint64_t *key, size_t words, const uint64_t *patterns,
                               uint32_t count) {
    for (uint32_t i = 0; i < count; i++, patterns += 2 * words) {
        size_t word = 0;
        while (word < words && ((key[word] ^ patterns[word]) & patterns[words + word]) == 0) {
            word++;
        }
        if (word == words) {
            return true;
        }
    }
    return false;
}

/* Most keys have one word, for which memcpy and memcmp would be slow. */
static inline void key_copy(uint64_t *to, const uint64_t *from, uint32_t words) {
    to[0] = from[0];
    for (uint32_t word = 1; word < words; word++) {
        to[word] = from[word];
    }
}

static inline bool keys_equal(const uint64_t *one, const uint64_t *other, uint32_t words) {
    uint64_t differences = one[0] ^ other[0];
    for (uint32_t word = 1; word < words; word++) {
        differences |= one[word] ^ other[word];
    }
    return differences == 0;
}

#endif
