/* A row holds the distances to one goal, by the start's rank. A table with a goal has one row, and
 * one with a symmetry has a row for each of its standard goals. Where moves have costs, the one row
 * holds the least costs, and a second with the same entries the fewest moves at those costs.
 *
 * Its entries lie in the section of distances, packed from the lowest bit up. One that is above the
 * row's greatest distance stands for no way. So does a start outside the row's own set of
 * positions, which may be just those that reach the goal. */
#ifndef FEWEST_TABLES_FORMAT_ROWS_H
#define FEWEST_TABLES_FORMAT_ROWS_H

#include "index.h"

/* An entry is read as part of four bytes, so three spare ones follow the last row. */
enum { ROW_MAX_BITS = 16, ROW_PADDING = 3 };

enum { ROW_OF_MOVES = 1 };

typedef struct {
    uint8_t root[4];     /* the index's node for its set of positions */
    uint8_t size[4];     /* how many those are */
    uint8_t offset[4];   /* of its first byte, in the section of distances */
    uint8_t bits[2];     /* in an entry */
    uint8_t farthest[2]; /* its greatest distance */
} table_row;

static inline const table_row *section_rows(const fewest_table *table) {
    return (const table_row *)section_bytes(table, SECTION_ROWS);
}

static inline uint32_t section_row_count(const fewest_table *table) {
    return section_size(table, SECTION_ROWS) / (uint32_t)sizeof(table_row);
}

/* The byte in which an entry begins; NULL if there is no such entry. */
static inline const uint8_t *row_locate(const fewest_table *table, const table_row *row,
                                        uint32_t entry) {
    /* An entry's first bit may be past 2^32, though its byte is not. */
    const uint32_t offset =
        load32(row->offset, 0) + entry / 8 * row->bits[0] + entry % 8 * row->bits[0] / 8;
    return entry < load32(row->size, 0) && row->bits[0] <= ROW_MAX_BITS &&
                   (uint64_t)offset + ROW_PADDING < section_size(table, SECTION_DISTANCES)
               ? section_bytes(table, SECTION_DISTANCES) + offset
               : NULL;
}

/* The number in an entry that row_locate has found, or -1. */
static inline int row_read(const table_row *row, uint32_t entry, const uint8_t *at) {
    const uint32_t value = load32(at, 0) >> entry * row->bits[0] % 8 & ((1U << row->bits[0]) - 1);
    return value <= load16(row->farthest, 0) ? (int)value : -1;
}

/* The same for a distance, which even in a damaged row is no more than the header allows. */
static inline int row_distance(const fewest_table *table, const table_row *row, uint32_t entry,
                               const uint8_t *at) {
    const int distance = row_read(row, entry, at);
    return distance <= (int)load32(table->diameter, 0) ? distance : -1;
}

/* No shortest solution has more. */
static inline uint32_t rows_most_moves(const fewest_table *table) {
    if (header_layout(table) == LAYOUT_RULES_ONLY) {
        return 0;
    }
    return rules_have(section_rules(table), RULES_COSTS)
               ? load16(section_rows(table)[ROW_OF_MOVES].farthest, 0)
               : load32(table->diameter, 0);
}

/* Only for a table with costs, and a solvable start. */
static inline int row_moves_left(const fewest_table *table, const uint8_t *start) {
    const table_row *const row = section_rows(table) + ROW_OF_MOVES;
    const uint32_t entry = index_rank(table, load32(row->root, 0), start);
    const uint8_t *const at = row_locate(table, row, entry);
    return at == NULL ? -1 : row_read(row, entry, at);
}

#endif
