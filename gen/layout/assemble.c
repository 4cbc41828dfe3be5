#include "layout/assemble.h"

#include "huge_pages.h"

#include <stdlib.h>
#include <string.h>

uint64_t table_parts_size(const table_parts *parts) {
    uint64_t size = sizeof(fewest_table);
    for (uint32_t section = 0; section < SECTION_COUNT; section++) {
        size += parts->sections[section].size;
    }
    return size;
}

uint64_t table_parts_room(const table_parts *parts, uint64_t most_bytes) {
    return most_bytes > table_parts_size(parts) ? most_bytes - table_parts_size(parts) : 0;
}

void table_parts_set_histogram(table_parts *parts, uint64_t *counts, uint32_t diameter,
                               uint32_t weight) {
    for (uint32_t distance = 0; distance <= diameter; distance++) {
        store64((uint8_t *)counts, distance, counts[distance] * weight);
    }
    parts->diameter = diameter;
    parts->sections[SECTION_HISTOGRAM] = (byte_span){counts, (diameter + 1) * sizeof *counts};
}

void table_seal(fewest_table *table) {
    store64(table->body_checksum, 0, body_checksum(table));
    store64(table->header_checksum, 0, header_checksum(table));
}

bool table_assemble(const table_parts *parts, built_table *table) {
    const size_t size = (size_t)table_parts_size(parts);
    uint8_t *const bytes = on_huge_pages(malloc(size), size);
    if (bytes == NULL) {
        return false;
    }
    fewest_table *const header = (fewest_table *)bytes;
    memcpy(header->magic, TABLE_MAGIC, sizeof header->magic);
    store32(header->layout, 0, parts->layout | (uint32_t)parts->has_piece_index << 8);
    store32(header->positions, 0, parts->positions);
    store32(header->diameter, 0, parts->diameter);
    store32(header->root, 0, parts->root);
    memcpy(header->order, parts->order, sizeof header->order);
    size_t end = sizeof *header;
    for (uint32_t section = 0; section < SECTION_COUNT; section++) {
        const byte_span span = parts->sections[section];
        store32(header->bounds[section], 0, (uint32_t)end);
        if (span.size > 0) {
            memcpy(bytes + end, span.bytes, span.size);
        }
        end += span.size;
    }
    store32(header->bounds[SECTION_COUNT], 0, (uint32_t)end);
    store32(header->version, 0, header_least_version(header));
    table_seal(header);
    *table = (built_table){bytes, size};
    return true;
}
