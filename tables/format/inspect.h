/* What our own programs may ask of a table, beyond <fewest/table.h>. In the library fewest_shared.
 *
 * All but table_refusal take a table that fewest_table_open has accepted. Damage past the header
 * may make their results wrong, but never out of range. */
#ifndef FEWEST_TABLES_FORMAT_INSPECT_H
#define FEWEST_TABLES_FORMAT_INSPECT_H

#include "../rules/rules.h"

typedef struct fewest_table fewest_table;

typedef enum {
    LAYOUT_RULES_ONLY, /* no index and no distances: for live search, and for the built-in puzzles
                        */
    LAYOUT_ONE_ROW,
    LAYOUT_RELABELLING,
    LAYOUT_TRANSLATION,
    LAYOUT_PIECES,
    LAYOUT_FLAT,
    LAYOUT_LABELS,
    LAYOUT_PATTERNS
} table_layout;

enum {
    TABLE_FORMAT_VERSION = 2, /* of the stored file; later releases open every earlier one */
    TABLE_LAYOUT_VERSION =
        4 /* part of the cache's key: raise it when the generator's bytes change */
};

/* Why these bytes are no table, as a clause for a message; NULL if they are one. */
const char *table_refusal(const void *bytes, size_t size);

/* The same for a pack, of which it tests the header and the bounds, but no table. */
const char *pack_refusal(const void *bytes, size_t size);

const puzzle_rules *table_rules(const fewest_table *table);
table_layout table_layout_of(const fewest_table *table);

bool table_has_piece_index(const fewest_table *table);

/* Whether release 1.1 ranks these positions in another order. Seeded picks follow that one. */
bool table_has_other_ranks(const fewest_table *table);

/* The definition's file, byte for byte. */
const char *table_definition(const fewest_table *table, size_t *size);

/* The rest is not for LAYOUT_RULES_ONLY or LAYOUT_PATTERNS. Ranks go from 0 up to the count of
 * positions. */
uint32_t table_position_count(const fewest_table *table);

/* The rank, or -1 for what is none of the puzzle's positions. */
int64_t table_rank(const fewest_table *table, const uint8_t *position);
void table_unrank(const fewest_table *table, uint32_t rank, uint8_t *position);

/* The greatest distance, and how many pairs lie at one up to it; with a goal, how many starts. */
uint32_t table_diameter(const fewest_table *table);
uint64_t table_pairs_at(const fewest_table *table, uint32_t distance);

/* No goal is farther from the start with this rank. Exact for LAYOUT_FLAT and LAYOUT_LABELS; the
 * other layouts give the diameter. */
uint32_t table_farthest_from(const fewest_table *table, uint32_t rank);

/* For a layout with a symmetry, and the diagram as its index: as relative_position, but the row is
 * always below table_row_count. */
uint32_t table_relative_position(const fewest_table *table, const uint8_t *start,
                                 const uint8_t *goal, uint8_t *relative);
uint32_t table_row_count(const fewest_table *table);

/* For LAYOUT_ONE_ROW: the row, entry by entry, at a few nanoseconds for a distance. It has every
 * solvable start, and may have others, whose distance is -1. */
uint32_t table_row_size(const fewest_table *table);
int table_row_distance(const fewest_table *table, uint32_t entry);
void table_row_start(const fewest_table *table, uint32_t entry, uint8_t *position);

/* For a table with costs: the fewest moves among the cheapest solutions of a solvable start. */
int table_moves_left(const fewest_table *table, const uint8_t *start);

#endif
