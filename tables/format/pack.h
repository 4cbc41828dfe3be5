/* A pack: a table for each level of a game. Only bytes, with wider numbers little-endian:
 *
 *     pack_header
 *     bounds    32 bits for each level: where its table begins; and last, the file's size
 *     tables    end to end, each a whole table file; none for a level that was left out
 *
 * The magic and the version keep their places for ever. Each table has a version of its own. */
#ifndef FEWEST_TABLES_FORMAT_PACK_H
#define FEWEST_TABLES_FORMAT_PACK_H

#include "validate.h"

#define PACK_MAGIC "\211FEWPAK\n"

enum { PACK_FORMAT_VERSION = 1 };

typedef struct {
    uint8_t magic[TABLE_MAGIC_SIZE];
    uint8_t version[4];
    uint8_t levels[4];
    uint8_t checksum[8]; /* of all that stands before it, and then of the bounds */
} pack_header;

static inline uint32_t pack_levels(const pack_header *pack) {
    return load32(pack->levels, 0);
}

static inline uint32_t pack_bound(const pack_header *pack, uint32_t level) {
    return load32((const uint8_t *)(pack + 1), level);
}

/* Where the first table begins. */
static inline uint64_t pack_head_size(uint32_t levels) {
    return sizeof(pack_header) + 4 * ((uint64_t)levels + 1);
}

static inline uint64_t pack_checksum(const pack_header *pack) {
    return checksum(checksum(0, pack, offsetof(pack_header, checksum)), pack + 1,
                    (size_t)pack_head_size(pack_levels(pack)) - sizeof *pack);
}

/* The bytes of a level's table, in a valid pack. There are none if it was left out. */
static inline const uint8_t *pack_level_bytes(const pack_header *pack, uint32_t level,
                                              size_t *size) {
    *size = pack_bound(pack, level + 1) - pack_bound(pack, level);
    return (const uint8_t *)pack + pack_bound(pack, level);
}

/* Tests the header and the bounds, but no table. */
static inline table_validity pack_validate(const void *bytes, size_t size) {
    const pack_header *const pack = (const pack_header *)bytes;
    const table_validity start = valid_start(bytes, size, PACK_MAGIC, PACK_FORMAT_VERSION);
    if (start != TABLE_VALID) {
        return start;
    }
    if (size < sizeof *pack || size < pack_head_size(pack_levels(pack))) {
        return TABLE_CUT_SHORT;
    }
    const uint32_t levels = pack_levels(pack);
    bool sound = load64(pack->checksum, 0) == pack_checksum(pack) &&
                 load32(pack->version, 0) != 0 && pack_bound(pack, 0) == pack_head_size(levels);
    for (uint32_t level = 0; level < levels; level++) {
        sound &= pack_bound(pack, level) <= pack_bound(pack, level + 1);
    }
    return sound ? valid_size(size, pack_bound(pack, levels)) : TABLE_DAMAGED_HEADER;
}

#endif
