#include "search/id_set.h"

#include "huge_pages.h"

static bool never(const void *sought, uint32_t id) {
    (void)sought;
    (void)id;
    return false;
}

bool id_set_reserve(id_set *set, uint32_t more) {
    const uint32_t count = set->count + more;
    if (count < set->size / 8 * 5) {
        return true;
    }
    id_set grown = {NULL, 64, set->count};
    while (count >= grown.size / 8 * 5) {
        grown.size *= 2;
    }
    grown.slots = calloc_huge(grown.size, sizeof *grown.slots);
    if (grown.slots == NULL) {
        return false;
    }
    for (uint32_t i = 0; i < set->size; i++) {
        if (set->slots[i] != 0) {
            *id_set_find(&grown, (uint32_t)(set->slots[i] >> 32), never, NULL) = set->slots[i];
        }
    }
    free(set->slots);
    *set = grown;
    return true;
}
