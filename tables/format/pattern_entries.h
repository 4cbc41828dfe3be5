/* Finds and reads the entry that a lookup has for an arrangement. See patterns.h. */
#ifndef FEWEST_TABLES_FORMAT_PATTERN_ENTRIES_H
#define FEWEST_TABLES_FORMAT_PATTERN_ENTRIES_H

#include "patterns.h"

#define PATTERN_ONES UINT64_C(0x0101010101010101)

/* For the small parts of the search's inner loop, which is compiled for size. */
#ifdef __GNUC__
#define PATTERN_INLINE __attribute__((always_inline)) inline
#else
#define PATTERN_INLINE inline
#endif

/* The bytes before a key's regions, which hold its first block. */
enum { PATTERN_FIRST_BLOCK_SIZE = 4 };

/* A pattern_lookup whose bounds have been checked. */
typedef struct {
    const uint8_t *homes, *slots, *terms, *entries;
    const uint8_t *regions; /* NULL for cycles */
    uint32_t pieces, bits, run_size, last_key, last_byte;
} pattern_reader;

/* The steps, or with a gap the sides. Their bounds have been checked, and for cycles their cells.
 */
typedef struct {
    const uint8_t *cells_of;
    uint32_t count, cells;
} pattern_steps;

/* Until pattern_find_block has made it the block, `block` is the key. */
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

static inline uint32_t pattern_run_size(uint32_t entries, uint32_t bits) {
    return (uint32_t)(((uint64_t)entries * bits + 7) / 8);
}

/* The bytes of a table's entries. */
static inline uint64_t pattern_table_size(bool has_gap, uint32_t pieces, uint32_t blocks,
                                          uint32_t bits) {
    const uint32_t orders = pattern_orders(pieces);
    return (uint64_t)(has_gap ? orders : blocks) *
           pattern_run_size(has_gap ? blocks : orders, bits);
}

static inline bool pattern_reader_open(const fewest_table *table, const pattern_lookup *lookup,
                                       pattern_reader *reader) {
    const uint32_t cells = board_cells(&section_rules(table)->board);
    const bool has_gap = patterns_header(table)->kind == PATTERN_GAP;
    const uint32_t blocks = load32(lookup->blocks, 0);
    const uint32_t offset = load32(lookup->entries_offset, 0);
    const uint64_t size = pattern_table_size(has_gap, lookup->pieces, blocks, lookup->bits);
    if (lookup->pieces - 1U >= PATTERN_MAX_PIECES || lookup->bits > 8 || size == 0 ||
        offset + size > section_size(table, SECTION_DISTANCES)) {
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
    reader->run_size =
        pattern_run_size(has_gap ? blocks : pattern_orders(lookup->pieces), lookup->bits);
    reader->last_byte = (uint32_t)size - 1;
    if (has_gap) {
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

/* The slots of a table's pieces, each taken from 127, in a byte of one word. A byte with no piece
 * is 0. One addition then compares a slot with all of them, and one multiplication counts. */
typedef uint64_t slot_word;

static PATTERN_INLINE slot_word slot_byte(uint32_t slot) {
    return (uint8_t)(PATTERN_MAX_SLOTS - 1 - slot);
}

/* A 1 in the byte of each piece that is in a lower slot than this. */
static PATTERN_INLINE uint64_t pieces_below(slot_word slots, uint32_t slot) {
    return (slots + slot * PATTERN_ONES) >> 7 & PATTERN_ONES;
}

static PATTERN_INLINE uint32_t place_above(uint64_t below) {
    return (uint32_t)(below * PATTERN_ONES >> 56);
}

static PATTERN_INLINE uint32_t pattern_term(const pattern_reader *reader, size_t cell,
                                            uint32_t number) {
    return load32(reader->terms, cell * PATTERN_MAX_PIECES + number % PATTERN_MAX_PIECES);
}

/* The key and the order of what `moved` makes of this arrangement: both give cells. Digit i of an
 * order, which has the weight i!, counts the earlier pieces in lower slots than piece i. */
static inline pattern_rank pattern_key_of(const pattern_reader *reader, const uint8_t *arrangement,
                                          const uint8_t *moved) {
    uint64_t cells = 0;
    slot_word slots = 0;
    size_t piece = reader->pieces;
    do {
        const uint8_t cell = moved[arrangement[reader->homes[--piece]]];
        cells = cells << 8 | cell;
        slots = slots << 8 | slot_byte(reader->slots[cell]);
    } while (piece > 0);
    pattern_rank rank = {0, 0};
    uint32_t weight = 1;
    do {
        const uint64_t below = pieces_below(slots, reader->slots[(uint8_t)cells]);
        rank.block += pattern_term(reader, (uint8_t)cells, place_above(below));
        rank.order += weight * (uint8_t)(below * PATTERN_ONES >> 8 * piece);
        weight *= (uint32_t)++piece;
        cells >>= 8;
    } while (piece < reader->pieces);
    return rank;
}

/* For a gap: where a key's first block and regions are. */
static PATTERN_INLINE const uint8_t *pattern_regions_at(const pattern_reader *reader,
                                                        uint32_t key) {
    return reader->regions + (key < reader->last_key ? key : reader->last_key);
}

/* For a gap in this cell: the block of a key. */
static PATTERN_INLINE uint32_t pattern_find_block(const pattern_reader *reader, uint32_t key,
                                                  uint32_t gap) {
    const uint8_t *const record = pattern_regions_at(reader, key);
    return load32(record, 0) + record[PATTERN_FIRST_BLOCK_SIZE + reader->slots[gap]];
}

/* The block and the order. `gap` is its cell after `moved`, if there is one. */
static inline pattern_rank pattern_rank_of(const pattern_reader *reader, const uint8_t *arrangement,
                                           const uint8_t *moved, uint32_t gap) {
    pattern_rank rank = pattern_key_of(reader, arrangement, moved);
    if (reader->regions != NULL) {
        rank.block = pattern_find_block(reader, rank.block, gap);
    }
    return rank;
}

typedef struct {
    const uint8_t *byte;
    uint32_t shift;
} pattern_entry;

static PATTERN_INLINE pattern_entry pattern_entry_in(const pattern_reader *reader, uint32_t run,
                                                     uint32_t number) {
    const uint32_t bit = number * reader->bits;
    const uint32_t byte = run * reader->run_size + bit / 8;
    const pattern_entry entry = {
        reader->entries + (byte < reader->last_byte ? byte : reader->last_byte), bit % 8};
    return entry;
}

static inline pattern_entry pattern_entry_of(const pattern_reader *reader, pattern_rank rank) {
    return reader->regions != NULL ? pattern_entry_in(reader, rank.order, rank.block)
                                   : pattern_entry_in(reader, rank.block, rank.order);
}

static PATTERN_INLINE uint32_t pattern_entry_read(const pattern_reader *reader,
                                                  pattern_entry entry) {
    return (uint32_t)*entry.byte >> entry.shift & ((1U << reader->bits) - 1);
}

/* With a gap, a distance is known by its residue: modulo 3 in a table of two bits, and modulo 4 in
 * one of one bit. This gives the residue of an entry that is one step from `residue`. */
static PATTERN_INLINE uint32_t pattern_next_residue(const pattern_reader *reader, uint32_t residue,
                                                    uint32_t stored) {
    return reader->bits == 1 ? stored << 1 | (~residue & 1) : stored;
}

/* And this gives the change in the distance from one residue to the next: -1, 0 or 1. */
static PATTERN_INLINE int32_t pattern_change(const pattern_reader *reader, uint32_t residue,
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
