/* Finds and reads the entry that a lookup has for an arrangement. See patterns.h. */
#ifndef FEWEST_TABLES_FORMAT_PATTERN_ENTRIES_H
#define FEWEST_TABLES_FORMAT_PATTERN_ENTRIES_H

#include "patterns.h"

#define PATTERN_ONES UINT64_C(0x0101010101010101)

/* The bytes before a key's regions, which hold its first block. */
enum { PATTERN_FIRST_BLOCK_SIZE = 4 };

/* A pattern_lookup whose bounds have been checked. */
typedef struct {
    const uint8_t *homes, *slots, *terms, *entries;
    const uint8_t *regions; /* NULL for cycles */
    uint32_t pieces, bits, block_size, last_key, last_byte;
} pattern_reader;

/* The steps, or with a gap the sides. Their bounds have been checked, and for cycles their cells.
 */
typedef struct {
    const uint8_t *cells_of;
    uint32_t count, cells;
} pattern_steps;

typedef struct {
    uint32_t block, order;
} pattern_rank;

static inline uint32_t pattern_orders(uint32_t pieces) {
    uint32_t orders = 1;
    while (pieces > 1) {
        orders *= pieces--;
    }
    return orders;
}

static inline uint32_t pattern_block_size(uint32_t pieces, uint32_t bits) {
    return (pattern_orders(pieces) * bits + 7) / 8;
}

static inline bool pattern_reader_open(const fewest_table *table, const pattern_lookup *lookup,
                                       pattern_reader *reader) {
    const uint32_t cells = board_cells(&section_rules(table)->board);
    const uint32_t size = load32(lookup->entries_size, 0);
    const uint32_t offset = load32(lookup->entries_offset, 0);
    if (lookup->pieces - 1U >= PATTERN_MAX_PIECES || lookup->bits > 8 || size == 0 ||
        (uint64_t)offset + size > section_size(table, SECTION_DISTANCES)) {
        return false;
    }
    for (uint32_t piece = 0; piece < lookup->pieces; piece++) {
        if (lookup->homes[piece] >= cells) {
            return false;
        }
    }
    reader->homes = lookup->homes;
    reader->slots = pattern_part_below(table, lookup->slots_at, cells, cells);
    reader->terms = pattern_part(table, lookup->terms_at, cells, 4 * PATTERN_MAX_PIECES);
    reader->entries = section_bytes(table, SECTION_DISTANCES) + offset;
    reader->regions = NULL;
    reader->pieces = lookup->pieces;
    reader->bits = lookup->bits;
    reader->block_size = pattern_block_size(lookup->pieces, lookup->bits);
    reader->last_byte = size - 1;
    if (patterns_header(table)->kind == PATTERN_GAP) {
        const uint32_t regions_size = load32(lookup->regions_size, 0);
        reader->regions = pattern_part(table, lookup->regions_at, regions_size, 1);
        reader->last_key = regions_size - PATTERN_FIRST_BLOCK_SIZE - cells;
        if (reader->regions == NULL || reader->last_key > regions_size) {
            return false;
        }
    }
    return reader->slots != NULL && reader->terms != NULL;
}

/* Opens the header's `steps` or `sides`, given that field and the one that points to them. */
static inline bool pattern_steps_open(const fewest_table *table, const uint8_t *count,
                                      const uint8_t *at, pattern_steps *steps) {
    const uint32_t cells = board_cells(&section_rules(table)->board);
    steps->count = load16(count, 0);
    steps->cells = cells;
    if (patterns_header(table)->kind != PATTERN_GAP) {
        steps->cells_of = pattern_part_below(table, at, 2 * steps->count * cells, cells);
        return steps->cells_of != NULL;
    }
    steps->cells_of = pattern_part(table, at, steps->count, cells);
    return steps->cells_of != NULL && cells <= PATTERN_MAX_SLOTS && steps->count <= cells;
}

/* Ranks the arrangement that `moved` makes of this one: both give cells. `gap` is its cell after
 * that.
 *
 * The pieces' slots lie in the bytes of one word. One subtraction then compares a slot with all of
 * them, and one multiplication counts the lower ones: among the earlier pieces, which is a digit of
 * the order, and among all, which is the place. */
static inline pattern_rank pattern_rank_of(const pattern_reader *reader, const uint8_t *arrangement,
                                           const uint8_t *moved, uint32_t gap) {
    uint8_t cells[PATTERN_MAX_PIECES];
    uint64_t slots = PATTERN_ONES * (PATTERN_MAX_SLOTS - 1);
    for (uint32_t piece = reader->pieces; piece-- > 0;) {
        cells[piece] = moved[arrangement[reader->homes[piece]]];
        slots = slots << 8 | reader->slots[cells[piece]];
    }
    const uint64_t complement = PATTERN_ONES * (PATTERN_MAX_SLOTS - 1) - slots;
    pattern_rank rank = {0, 0};
    for (uint32_t piece = reader->pieces; piece-- > 0;) {
        const uint64_t is_lower = (complement + reader->slots[cells[piece]] * PATTERN_ONES) >> 7;
        const uint64_t lower = (is_lower & PATTERN_ONES) * PATTERN_ONES;
        rank.block += load32(reader->terms, (size_t)cells[piece] * PATTERN_MAX_PIECES +
                                                (size_t)(lower >> 56) % PATTERN_MAX_PIECES);
        rank.order = rank.order * (piece + 1) + (uint8_t)(lower >> 8 * piece);
    }
    if (reader->regions != NULL) {
        const uint8_t *const record =
            reader->regions + (rank.block < reader->last_key ? rank.block : reader->last_key);
        rank.block = load32(record, 0) + record[PATTERN_FIRST_BLOCK_SIZE + reader->slots[gap]];
    }
    return rank;
}

typedef struct {
    const uint8_t *byte;
    uint32_t shift;
} pattern_entry;

static inline pattern_entry pattern_entry_of(const pattern_reader *reader, pattern_rank rank) {
    const uint32_t bit = rank.order * reader->bits;
    const uint32_t byte = rank.block * reader->block_size + bit / 8;
    const pattern_entry entry = {
        reader->entries + (byte < reader->last_byte ? byte : reader->last_byte), bit % 8};
    return entry;
}

static inline uint32_t pattern_entry_read(const pattern_reader *reader, pattern_entry entry) {
    return (uint32_t)*entry.byte >> entry.shift & ((1U << reader->bits) - 1);
}

/* With a gap, a distance is known by its residue: modulo 3 in a table of two bits, and modulo 4 in
 * one of one bit. This gives the residue of an entry that is one step from `residue`. */
static inline uint32_t pattern_next_residue(const pattern_reader *reader, uint32_t residue,
                                            uint32_t stored) {
    return reader->bits == 1 ? stored << 1 | (~residue & 1) : stored;
}

/* And this gives the change in the distance from one residue to the next: -1, 0 or 1. */
static inline int32_t pattern_change(const pattern_reader *reader, uint32_t residue,
                                     uint32_t next) {
    static const int8_t changes[2][8] = {{0, 1, 0, -1, 0, 1, 0, -1}, {0, 0, 1, -1, 0, 1, -1, 0}};
    return changes[reader->bits != 1][(next - residue + 4) % 8];
}

/* Lists the cells that the gap can reach without moving a table's pieces, and returns their count.
 * `taken` has a byte for each cell, 0 unless a piece is there; the region's become PATTERN_NO_CELL.
 */
static inline uint32_t pattern_region(const pattern_steps *sides, uint32_t gap, uint8_t *taken,
                                      uint8_t *region) {
    uint32_t count = 1;
    region[0] = (uint8_t)gap;
    taken[gap] = PATTERN_NO_CELL;
    for (uint32_t next = 0; next < count; next++) {
        for (uint32_t side = 0; side < sides->count; side++) {
            const uint8_t cell = sides->cells_of[region[next] * sides->count + side];
            if (cell < sides->cells && taken[cell] == 0) {
                taken[cell] = PATTERN_NO_CELL;
                region[count++] = cell;
            }
        }
    }
    return count;
}

#endif
