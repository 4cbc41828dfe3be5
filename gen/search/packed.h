/* A list of the positions of `positions from`, as keys. */
#ifndef FEWEST_GEN_SEARCH_PACKED_H
#define FEWEST_GEN_SEARCH_PACKED_H

#include "search/control.h"

#include "moves/packing.h"
#include "vector.h"

typedef struct {
    key_packing packing;
    vector list; /* release its items with free() */
} packed_positions;

static inline uint64_t *packed_at(const packed_positions *set, size_t number) {
    return (uint64_t *)set->list.items + number * set->packing.words;
}

/* The first that matches a pattern, or NULL. */
const uint64_t *packed_find(const packed_positions *set, const uint8_t *pattern);

/* All positions as bytes, end to end; release them with free(). NULL if memory runs out. */
uint8_t *packed_read_all(const packed_positions *set, uint32_t workers);

/* Packs the cells in this order instead, and sorts the list. False if memory runs out. */
bool packed_sort(packed_positions *set, const uint8_t *order, uint32_t workers);

#endif
