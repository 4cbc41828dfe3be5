#include "fewest/table.h"

#include "format/pack.h"

int fewest_pack_levels(const void *bytes, size_t size) {
    return pack_validate(bytes, size) == TABLE_VALID ? (int)pack_levels((const pack_header *)bytes)
                                                     : FEWEST_INVALID;
}

const fewest_table *fewest_pack_level(const void *bytes, size_t size, int index) {
    if (index < 0 || index >= fewest_pack_levels(bytes, size)) {
        return NULL;
    }
    size_t table_size = 0;
    const uint8_t *const table =
        pack_level_bytes((const pack_header *)bytes, (uint32_t)index, &table_size);
    return fewest_table_open(table, table_size);
}
