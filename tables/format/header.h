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

enum { TABLE_MAGIC_SIZE = 8, TABLE_MAX_POSITIONS = 1 << 28, TABLE_MAX_SIZE = 2047 << 20 };

/* In the file's order. One that a layout does not use is empty. */
typedef enum {
    SECTION_RULES,      /* rules/rules.h */
    SECTION_DEFINITION, /* its text */
    SECTION_HISTOGRAM,  /* 64 bits for each distance up to the diameter: the pairs that far apart */
    SECTION_FARTHEST,   /* flat and labels: 16 bits for each rank, the greatest distance from it */
    SECTION_SYMMETRY,   /* relative.h */
    SECTION_INDEX,      /* index.h */
    SECTION_ROWS,       /* rows.h: where each row is */
    SECTION_DISTANCES,  /* rows.h, all_pairs_flat.h or all_pairs_labels.h */
    SECTION_COUNT
} table_section;

struct fewest_table {
    uint8_t magic[TABLE_MAGIC_SIZE];
    uint8_t version[4];
    uint8_t layout[4];                    /* a table_layout */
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

static inline uint32_t header_bound(const fewest_table *table, uint32_t section) {
    return load32(table->bounds[section], 0);
}

static inline const uint8_t *section_bytes(const fewest_table *table, table_section section) {
    return (const uint8_t *)table + header_bound(table, section);
}

static inline uint32_t section_size(const fewest_table *table, table_section section) {
    return header_bound(table, section + 1U) - header_bound(table, section);
}

static inline const puzzle_rules *section_rules(const fewest_table *table) {
    return (const puzzle_rules *)(table + 1);
}

/* The earliest format version that has all that this table uses. */
static inline uint32_t header_least_version(const fewest_table *table) {
    const bool extended = (section_rules(table)->flags & RULES_EXTENDED) != 0;
    return extended || load32(table->layout, 0) > LAYOUT_LABELS ? 2 : 1;
}

static inline uint64_t header_checksum(const fewest_table *table) {
    return checksum(0, table, offsetof(fewest_table, header_checksum));
}

static inline uint64_t body_checksum(const fewest_table *table) {
    return checksum(0, table + 1, header_bound(table, SECTION_COUNT) - sizeof *table);
}

#endif
