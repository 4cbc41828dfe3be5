/* A hash set of keys, numbered in the order in which they came, so that it is also the queue of a
 * breadth-first search. */
#ifndef FEWEST_TABLES_MOVES_KEY_SET_H
#define FEWEST_TABLES_MOVES_KEY_SET_H

#include "checksum.h"
#include "moves/packing.h"

enum { KEY_SET_OVERHEAD = 11 }; /* the most bytes for each key of a large set, beside its own */

/* Set `words`, and the rest to zeros; then key_set_reserve or key_set_clear must come first. */
typedef struct {
    uint32_t words;
    uint32_t count, capacity;
    uint32_t slot_bits; /* there are 2^slot_bits slots */
    uint64_t *keys;
    /* Probed linearly, from where the top bits of a hash point. A slot is 0 if free; or else has a
     * key's number plus 1 in its low `slot_bits`, under the rest of the key's hash. */
    uint32_t *slots;
} key_set;

/* Makes room for `more` keys. False if memory runs out; the set is then freed. */
bool key_set_reserve(key_set *set, uint32_t more);

/* Empties the set. It keeps its memory unless that is large. False if memory runs out. */
bool key_set_clear(key_set *set);

void key_set_free(key_set *set);

static inline const uint64_t *key_set_at(const key_set *set, uint32_t number) {
    return set->keys + (size_t)number * set->words;
}

/* The order in which the generator finds positions, and so a table's bytes, depend on this. */
static inline uint32_t key_hash(const uint64_t *key, uint32_t words) {
    uint64_t sum = checksum_step(key[0] >> 32, key[0]);
    for (uint32_t word = 1; word < words; word++) {
        sum = checksum_step(sum ^ key[word] >> 32, key[word]);
    }
    return (uint32_t)(sum * UINT64_C(0xD6E8FEB86659FD93) >> 32);
}

/* The slot where the search for a hash begins. */
static inline uint32_t *key_set_home(const key_set *set, uint32_t hash) {
    return set->slots + (hash >> (32 - set->slot_bits));
}

/* The key's slot, or else the free one where it belongs. */
static inline uint32_t *key_set_slot(const key_set *set, const uint64_t *key, uint32_t hash) {
    const uint32_t mask = (UINT32_C(1) << set->slot_bits) - 1;
    uint32_t at = hash >> (32 - set->slot_bits);
    for (; set->slots[at] != 0; at = (at + 1) & mask) {
        const uint32_t number = (set->slots[at] ^ hash << set->slot_bits) - 1;
        if (number < mask && keys_equal(key_set_at(set, number), key, set->words)) {
            break;
        }
    }
    return set->slots + at;
}

/* The number of the key in a slot, or -1 if it is free. */
static inline int32_t key_set_number(const key_set *set, const uint32_t *slot) {
    return (int32_t)(*slot & ((UINT32_C(1) << set->slot_bits) - 1)) - 1;
}

/* The key's number, or -1. */
static inline int32_t key_set_find(const key_set *set, const uint64_t *key, uint32_t hash) {
    return key_set_number(set, key_set_slot(set, key, hash));
}

/* Adds a key at the free slot that key_set_slot gave. Room must have been reserved before that. */
static inline void key_set_add(key_set *set, uint32_t *slot, const uint64_t *key, uint32_t hash) {
    key_copy(set->keys + (size_t)set->count * set->words, key, set->words);
    *slot = hash << set->slot_bits | ++set->count;
}

/* Starts the reads that finding keys with these hashes will need, so that they overlap. */
void key_set_prefetch(const key_set *set, const uint32_t *hashes, size_t count);

/* Numbers things that the caller stores, in a set whose keys have one word. Returns the number of
 * the thing with this hash that `is_sought` accepts; or else a new one, which is the old `count`.
 * -1 if memory runs out. */
int32_t key_set_intern(key_set *set, uint64_t hash,
                       bool (*is_sought)(const void *context, uint32_t number),
                       const void *context);

#endif
