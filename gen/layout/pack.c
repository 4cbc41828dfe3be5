#include "layout/pack.h"

#include "format/pack.h"

#include <string.h>

bool pack_add(pack_draft *draft, const built_table *table, input_error *error) {
    if (pack_head_size((uint32_t)draft->ends.count + 1) + draft->tables.count + table->size >
        TABLE_MAX_SIZE) {
        return error_fail(error, CAUSE_LIMIT, (place){0, 0},
                          "the levels' tables take more than %d MiB, the limit for a pack",
                          TABLE_MAX_SIZE >> 20);
    }
    uint8_t *const room = vector_reserve(&draft->tables, table->size, 1);
    uint32_t *const end = room == NULL ? NULL : vector_extend(&draft->ends, 1, sizeof *end);
    if (end == NULL) {
        return error_out_of_memory(error);
    }
    if (table->size > 0) {
        memcpy(room, table->bytes, table->size);
    }
    draft->tables.count += table->size;
    *end = (uint32_t)draft->tables.count;
    return true;
}

bool pack_finish(pack_draft *draft, built_table *pack, input_error *error) {
    const uint32_t levels = (uint32_t)draft->ends.count;
    const uint32_t head = (uint32_t)pack_head_size(levels);
    if (vector_reserve(&draft->tables, head, 1) == NULL) {
        pack_free(draft);
        return error_out_of_memory(error);
    }
    *pack = (built_table){draft->tables.items, head + draft->tables.count};
    memmove(pack->bytes + head, pack->bytes, draft->tables.count);
    pack_header *const header = (pack_header *)pack->bytes;
    memcpy(header->magic, PACK_MAGIC, sizeof header->magic);
    store32(header->version, 0, PACK_FORMAT_VERSION);
    store32(header->levels, 0, levels);
    const uint32_t *const ends = draft->ends.items;
    for (uint32_t level = 0; level <= levels; level++) {
        store32((uint8_t *)(header + 1), level, head + (level == 0 ? 0 : ends[level - 1]));
    }
    store64(header->checksum, 0, pack_checksum(header));
    draft->tables.items = NULL;
    pack_free(draft);
    return true;
}

void pack_free(pack_draft *draft) {
    free(draft->tables.items);
    free(draft->ends.items);
    *draft = (pack_draft){0};
}
