/* A list of the positions of `positions from`, each packed in a few words.
 *
 * The cells stand in a given order, from the top of the first word down, so that positions sort as
 * their words do. A cell that no move writes takes no bits. */
#ifndef FEWEST_GEN_SEARCH_PACKED_H
#define FEWEST_GEN_SEARCH_PACKED_H

#include "search/control.h"
#include "vector.h"

#include "rules/rules.h"

enum { PACKED_MAX_WORDS = 26 };

typedef struct {
    uint8_t word, shift;
    uint8_t mask;  /* 0 for a cell that never changes */
    uint8_t fixed; /* that cell's symbol, and otherwise 0 */
} packed_cell;

typedef struct {
    uint32_t cells, words;
    uint32_t bits;                       /* for a symbol */
    packed_cell fields[BOARD_MAX_CELLS]; /* by cell */
    vector list;                         /* release its items with free() */
} packed_positions;

/* An empty list, with the cells in reading order. */
void packed_prepare(packed_positions *set, const puzzle_rules *rules);

static inline uint64_t *packed_at(const packed_positions *set, size_t number) {
    return (uint64_t *)set->list.items + number * set->words;
}

static inline uint8_t packed_symbol(packed_cell field, const uint64_t *words) {
    return (uint8_t)((words[field.word] >> field.shift & field.mask) | field.fixed);
}

/* Most positions have one word, for which memcpy would be slow. */
static inline void packed_copy(uint64_t *to, const uint64_t *from, uint32_t words) {
    to[0] = from[0];
    for (uint32_t word = 1; word < words; word++) {
        to[word] = from[word];
    }
}

void packed_write(const packed_positions *set, const uint8_t *position, uint64_t *words);
void packed_read(const packed_positions *set, const uint64_t *words, uint8_t *position);

/* The first that matches a pattern, or NULL. */
const uint64_t *packed_find(const packed_positions *set, const uint8_t *pattern);

/* All positions as bytes, end to end; release them with free(). NULL if memory runs out. */
uint8_t *packed_read_all(const packed_positions *set, uint32_t workers);

/* Packs the cells in this order instead, and sorts the list. False if memory runs out. */
bool packed_sort(packed_positions *set, const uint8_t *order, uint32_t workers);

#endif
