#include "moves/key_set.h"

#include "huge_pages.h"
#include "prefetch.h"

#include <string.h>

enum {
    FIRST_BITS = 8,
    CACHED_BITS = 17, /* a set with no more slots is worth keeping, and needs no prefetching */
    MOST_BITS = 31,
    LOOK_AHEAD = 16
};

/* Few slots in use make for short probes, as long as all fit the cache. */
static uint32_t capacity_for(uint32_t bits) {
    return (UINT32_C(1) << bits) / 4 * (bits <= CACHED_BITS ? 1 : 3);
}

/* The old slots are freed first, so that both are never held at once. */
static bool resize(key_set *set, uint32_t bits) {
    const uint64_t size = (uint64_t)capacity_for(bits) * set->words * sizeof *set->keys;
    free(set->slots);
    set->slots = calloc_huge((size_t)1 << bits, sizeof *set->slots);
    uint64_t *const keys = size < SIZE_MAX ? realloc(set->keys, (size_t)size) : NULL;
    set->keys = keys != NULL ? on_huge_pages(keys, (size_t)size) : set->keys;
    if (keys == NULL || set->slots == NULL) {
        key_set_free(set);
        return false;
    }
    set->capacity = capacity_for(bits);
    set->slot_bits = bits;
    const key_set grown = *set;
    const uint32_t mask = (UINT32_C(1) << bits) - 1;
    for (uint32_t number = 0; number < grown.count; number++) {
        if (bits > CACHED_BITS && number + LOOK_AHEAD < grown.count) {
            const uint64_t *const later = key_set_at(&grown, number + LOOK_AHEAD);
            prefetch(key_set_home(&grown, key_hash(later, grown.words)));
        }
        const uint32_t hash = key_hash(key_set_at(&grown, number), grown.words);
        uint32_t at = hash >> (32 - bits);
        while (grown.slots[at] != 0) {
            at = (at + 1) & mask;
        }
        grown.slots[at] = hash << bits | (number + 1);
    }
    return true;
}

bool key_set_reserve(key_set *set, uint32_t more) {
    if (set->slots != NULL && more <= set->capacity - set->count) {
        return true;
    }
    uint32_t bits = FIRST_BITS;
    while (bits <= MOST_BITS && capacity_for(bits) < (uint64_t)set->count + more) {
        bits++;
    }
    if (bits > MOST_BITS) {
        key_set_free(set);
        return false;
    }
    return resize(set, bits);
}

bool key_set_clear(key_set *set) {
    const size_t slots = (size_t)1 << set->slot_bits;
    /* Wiping many slots for each of many tiny searches would cost more than they do. */
    const bool keep = set->slots != NULL && set->slot_bits <= CACHED_BITS &&
                      slots <= ((size_t)set->count + 4) * 256;
    set->count = 0;
    if (!keep) {
        return resize(set, FIRST_BITS);
    }
    memset(set->slots, 0, slots * sizeof *set->slots);
    return true;
}

void key_set_free(key_set *set) {
    free(set->keys);
    free(set->slots);
    *set = (key_set){.words = set->words};
}

void key_set_prefetch(const key_set *set, const uint32_t *hashes, size_t count) {
    if (set->slot_bits <= CACHED_BITS) {
        return;
    }
    for (size_t i = 0; i < count; i++) {
        prefetch(key_set_home(set, hashes[i]));
    }
    for (size_t i = 0; i < count; i++) {
        const uint32_t number = (*key_set_home(set, hashes[i]) ^ hashes[i] << set->slot_bits) - 1;
        prefetch(key_set_at(set, number < set->count ? number : 0));
    }
}

/* A thing's key is its hash or, if another thing has taken that, the next free one. */
int32_t key_set_intern(key_set *set, uint64_t hash,
                       bool (*is_sought)(const void *context, uint32_t number),
                       const void *context) {
    set->words = 1;
    if (!key_set_reserve(set, 1)) {
        return -1;
    }
    for (uint64_t key[KEY_MAX_WORDS] = {hash};; key[0]++) {
        uint32_t *const slot = key_set_slot(set, key, key_hash(key, 1));
        if (*slot == 0) {
            key_set_add(set, slot, key, key_hash(key, 1));
            return key_set_number(set, slot);
        }
        if (is_sought(context, (uint32_t)key_set_number(set, slot))) {
            return key_set_number(set, slot);
        }
    }
}
