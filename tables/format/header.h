/* The table file: a header, and then its sections, end to end. Only bytes, with wider numbers
 * little-endian, so that it is read in place on any machine.
 *
 * The magic and the version keep their places for ever; what follows them depends on the version.
 */
#ifndef FEWEST_TABLES_FORMAT_HEADER_H
#define FEWEST_TABLES_FORMAT_HEADER_H

#include "../checksum.h"
#include "inspect.h"

/* The first byte and the last do not survive being handled as text. */
#define TABLE_MAGIC "\211FEWEST\n"

enum { TABLE_MAGIC_SIZE = 8, TABLE_MAX_SIZE = 2047 << 20 };

/* A table has fewer than 2^32 positions. Version 1 has no more than the first of these, and under
 * `positions from` the second. */
enum { TABLE_USUAL_POSITIONS = 1 << 28, TABLE_MAX_LISTED = 1 << 24 };

/* What either kind of index gives in place of a rank; it is above them all. */
#define INDEX_OUTSIDE UINT32_MAX

/* One copy serves all callers, where a compiler would make one for each. */
#ifdef __GNUC__
#define INDEX_SHARED __attribute__((noinline, unused)) static
#else
#define INDEX_SHARED static inline
#endif

/* In the file's order. One that a layout does not use is empty. */
typedef enum {
    SECTION_RULES,      /* rules/rules.h */
    SECTION_DEFINITION, /* its text */
    SECTION_HISTOGRAM,  /* 64 bits for each distance up to the diameter: the pairs that far apart */
    SECTION_FARTHEST,   /* flat and labels: 16 bits for each rank, the greatest distance from it */
    SECTION_SYMMETRY,   /* relative.h */
    SECTION_INDEX,      /* index.h, or piece_index.h */
    SECTION_ROWS,       /* rows.h: where each row is */
    SECTION_DISTANCES,  /* rows.h, all_pairs_flat.h or all_pairs_labels.h */
    SECTION_COUNT
} table_section;

struct fewest_table {
    uint8_t magic[TABLE_MAGIC_SIZE];
    uint8_t version[4];
    uint8_t layout[4];                    /* a table_layout; then 1 for the piece index, or 0 */
    uint8_t bounds[SECTION_COUNT + 1][4]; /* where each section begins; last, the file's size */
    uint8_t positions[4];
    uint8_t diameter[4];
    uint8_t root[4];                /* the index's node for all of the puzzle's positions */
    uint8_t order[BOARD_MAX_CELLS]; /* the cells, in the order that the index reads them */
    uint8_t body_checksum[8];       /* of all the sections */
    uint8_t header_checksum[8];     /* of all that stands before it */
};

static inline table_layout header_layout(const fewest_table *table) {
    return (table_layout)table->layout[0];
}

static inline bool header_has_piece_index(const fewest_table *table) {
    return table->layout[1] != 0;
}

static inline uint32_t header_bound(const fewest_table *table, uint32_t section) {
    return load32(table->bounds[section], 0);
}

static inline const uint8_t *section_bytes(const fewest_table *table, table_section section) {
    return (const uint8_t *)table + header_bound(table, section);
}

static BYTES_INLINE uint32_t section_size(const fewest_table *table, table_section section) {
    return header_bound(table, section + 1U) - header_bound(table, section);
}

static inline const puzzle_rules *section_rules(const fewest_table *table) {
    return (const puzzle_rules *)(table + 1);
}

/* The earliest format version that has all that this table uses. */
static inline uint32_t header_least_version(const fewest_table *table) {
    const bool extended = (section_rules(table)->flags & RULES_EXTENDED) != 0;
    const bool large = load32(table->positions, 0) > TABLE_USUAL_POSITIONS;
    return extended || large || load32(table->layout, 0) > LAYOUT_LABELS ? 2 : 1;
}

static inline uint64_t header_checksum(const fewest_table *table) {
    return checksum(0, table, offsetof(fewest_table, header_checksum));
}

static inline uint64_t body_checksum(const fewest_table *table) {
    return checksum(0, table + 1, header_bound(table, SECTION_COUNT) - sizeof *table);
}

#endif
