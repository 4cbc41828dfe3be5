#include "patterns/draft.h"

#include <string.h>

typedef struct {
    size_t offset, size;
} part_place;

typedef struct {
    const pattern_draft *draft;
    const void *bytes;
    size_t size;
} sought_part;

static bool is_part(const void *context, uint32_t number) {
    const sought_part *const sought = context;
    const part_place *const part = (const part_place *)sought->draft->parts.items + number;
    return part->size == sought->size &&
           memcmp((const uint8_t *)sought->draft->index.items + part->offset, sought->bytes,
                  part->size) == 0;
}

void draft_add_part(pattern_draft *draft, const void *bytes, size_t size, uint8_t *at) {
    store32(at, 0, 0);
    if (size == 0 || draft->out_of_memory) {
        return;
    }
    uint8_t *const room = vector_reserve(&draft->index, size, 1);
    part_place *const place = vector_reserve(&draft->parts, 1, sizeof *place);
    const sought_part sought = {draft, bytes, size};
    const int32_t number =
        room == NULL || place == NULL
            ? -1
            : key_set_intern(&draft->part_set, checksum(0, bytes, size), is_part, &sought);
    if (number < 0) {
        draft->out_of_memory = true;
        return;
    }
    if ((size_t)number == draft->parts.count) {
        *place = (part_place){draft->index.count, size};
        memcpy(room, bytes, size);
        draft->index.count += size;
        draft->parts.count++;
    }
    store32(at, 0, (uint32_t)((const part_place *)draft->parts.items)[number].offset);
}

uint64_t draft_room(const pattern_draft *draft, uint64_t most_bytes) {
    const uint64_t used = (uint64_t)draft->index.count + draft->entries.count;
    return most_bytes > used ? most_bytes - used : 0;
}

uint32_t draft_draw(void *seed, uint32_t limit) {
    const uint64_t draws = ++*(uint64_t *)seed;
    return (uint32_t)((checksum_step(checksum_step(0, draws), 1) >> 32) * limit >> 32);
}

void draft_free(pattern_draft *draft) {
    free(draft->pieces);
    free(draft->step_bytes.items);
    key_set_free(&draft->step_set);
    free(draft->symmetries.items);
    free(draft->rows);
    free(draft->index.items);
    free(draft->entries.items);
    key_set_free(&draft->part_set);
    free(draft->parts.items);
}
