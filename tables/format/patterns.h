/* Pattern tables: lower bounds on the distance, which guide a search. docs/patterns.md has the
 * method.
 *
 *     SECTION_SYMMETRY   relative_relabelling.h, where that is the symmetry
 *     SECTION_INDEX      a pattern_header, and then the parts that fields named *_at point to,
 *                        counted from the section's start. Equal parts may be stored once
 *     SECTION_ROWS       a pattern_row for the goal, or for each standard goal of the symmetry
 *     SECTION_DISTANCES  the tables' entries
 *
 * A sticker is what lies in a cell, and is named for its home, the cell that it has in the row's
 * goal. An arrangement gives the cell of each sticker. A step is a move without its name: moves
 * that do the same are one step. */
#ifndef FEWEST_TABLES_FORMAT_PATTERNS_H
#define FEWEST_TABLES_FORMAT_PATTERNS_H

#include "header.h"

#ifndef WITHOUT_RELABELLING
#include "relative_relabelling.h"
#endif

enum {
    PATTERN_SCRATCH_SIZE = 65536,
    PATTERN_MAX_PIECES = 8,  /* in one table */
    PATTERN_MAX_SLOTS = 128, /* that they can fill; with a gap, the cells of the board */
    PATTERN_MAX_LOOKUPS = 64,
    PATTERN_MAX_SUMS = 4,
    PATTERN_MAX_STEPS = 65535,
    PATTERN_NO_CELL = 0xFF,
    PATTERN_NO_STEP = 0xFFFF,
    PATTERN_NO_STATE = 0xFFFF
};

typedef enum { PATTERN_CYCLES, PATTERN_GAP } pattern_kind;

typedef struct {
    uint8_t kind;         /* a pattern_kind */
    uint8_t symmetry;     /* LAYOUT_RELABELLING, LAYOUT_PIECES, or with a goal LAYOUT_ONE_ROW */
    uint8_t allows_whole; /* 1 if a whole table is within the limit on positions */
    uint8_t count_at[4];  /* the count of positions: decimal digits and a terminator */
    /* Cycles: for each step, the cell that each cell's sticker goes to, and then the cell that it
     * comes from. A gap: for each cell, `steps` cells that the gap can go to, or PATTERN_NO_CELL.
     */
    uint8_t steps[2], steps_at[4];
    uint8_t move_steps_at[4]; /* 16 bits for each move: its step, or PATTERN_NO_STEP */
    /* A gap: the same for the cells that a step joins in either direction. The tables take these.
     */
    uint8_t sides[2], sides_at[4];
    /* A gap: for each cell 0 or 1, as on a chessboard. Only tables of one bit read them. */
    uint8_t colours_at[4];
    /* For each state, 16 bits for each step: the next state, or PATTERN_NO_STATE if an earlier
     * sequence does the same. The first state is 0 or, with a gap, the number of its cell. */
    uint8_t states[2], automaton_at[4];
    /* Cycles: pairs of cells that are neighbours. The cell past the last is a frame, which never
     * moves. Each step has `changes` records of two pairs, in the cells before the step: one whose
     * stickers it parts, and one whose stickers it joins. There are no pairs if that is 0. */
    uint8_t pairs[2], pairs_at[4];
    uint8_t changes[2], changes_at[4];
} pattern_header;

typedef struct {
    uint8_t goal_at[4];
    uint8_t gap;         /* its cell in the goal */
    uint8_t looks_at[4]; /* for each cell a number, equal where stickers may stand in for another */
    uint8_t levels[2], levels_at[4];   /* pattern_chain.h */
    uint8_t lookups[2], lookups_at[4]; /* of pattern_lookup */
    /* For each two stickers, the frame included: 1 unless they look like a pair of the goal. */
    uint8_t wrong_pairs_at[4];
} pattern_row;

/* A table, and the pieces that it is asked about. Symmetries let several lookups share one table.
 *
 * The table has a block for each way to fill slots with its pieces, and in it an entry for each of
 * their orders. A piece's place is the count of the table's pieces in lower slots. */
typedef struct {
    uint8_t pieces;
    uint8_t homes[PATTERN_MAX_PIECES]; /* one sticker of each piece */
    /* Of an entry. Cycles: 4 or 8, for the distance or the most that fits. A gap: 2 for the
     * distance modulo 3, or 1 for its second bit, where the colours tell the first. */
    uint8_t bits;
    uint8_t sum;         /* a gap: the lookups with equal numbers here add up to a bound */
    uint8_t slots_at[4]; /* for each cell: its slot */
    /* For each cell, 32 bits for each place. The terms of all the pieces add up to the key. With
     * cycles, that is the block. */
    uint8_t terms_at[4];
    /* A gap: at the key lie 32 bits for a first block, and a byte for each slot, which adds to it
     * the number of the region that the gap is in. */
    uint8_t regions_size[4], regions_at[4];
    /* In SECTION_DISTANCES, packed from the lowest bit up. Cycles: a run for each block, with an
     * entry for each order. A gap: a run for each order, with an entry for each block, since many
     * steps keep the order. Each run is whole bytes. */
    uint8_t blocks[4], entries_offset[4];
} pattern_lookup;

/* Only for LAYOUT_PATTERNS, whose sections fewest_table_open has found large enough for these. */
static inline const pattern_header *patterns_header(const fewest_table *table) {
    return (const pattern_header *)section_bytes(table, SECTION_INDEX);
}

static inline uint32_t patterns_row_count(const fewest_table *table) {
    return section_size(table, SECTION_ROWS) / (uint32_t)sizeof(pattern_row);
}

static inline const pattern_row *patterns_rows(const fewest_table *table) {
    return (const pattern_row *)section_bytes(table, SECTION_ROWS);
}

/* The row for a goal, which is NULL where the table has its own, and the start with its labels
 * renamed for that row. A damaged table may give a row that it does not have. */
static inline uint32_t patterns_relate(const fewest_table *table, const uint8_t *start,
                                       const uint8_t *goal, uint8_t *relative) {
    const uint32_t cells = board_cells(&section_rules(table)->board);
#ifndef WITHOUT_RELABELLING
    if (goal != NULL && patterns_header(table)->symmetry == LAYOUT_RELABELLING) {
        return (uint32_t)relabelling_relate(section_bytes(table, SECTION_SYMMETRY),
                                            section_size(table, SECTION_SYMMETRY), cells, start,
                                            goal, relative);
    }
#endif
    for (uint32_t cell = 0; cell < cells; cell++) {
        relative[cell] = start[cell];
    }
    return 0;
}

/* The part that a field points to, or NULL unless that many bytes lie within the section. */
static inline const uint8_t *pattern_part(const fewest_table *table, const uint8_t *at,
                                          uint32_t count, uint32_t item_size) {
    const uint32_t offset = load32(at, 0);
    return offset + (uint64_t)count * item_size <= section_size(table, SECTION_INDEX)
               ? section_bytes(table, SECTION_INDEX) + offset
               : NULL;
}

/* The same for `count` bytes, each of which must be below `limit`. */
static inline const uint8_t *pattern_part_below(const fewest_table *table, const uint8_t *at,
                                                uint32_t count, uint32_t limit) {
    const uint8_t *const part = pattern_part(table, at, count, 1);
    for (uint32_t i = 0; part != NULL && i < count; i++) {
        if (part[i] >= limit) {
            return NULL;
        }
    }
    return part;
}

#endif
