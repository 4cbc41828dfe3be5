/* Pattern tables while they are made. format/patterns.h has the stored form and its words. */
#ifndef FEWEST_GEN_PATTERNS_DRAFT_H
#define FEWEST_GEN_PATTERNS_DRAFT_H

#include "pieces/pieces.h"
#include "search/control.h"

#include "format/pattern_entries.h"
#include "moves/key_set.h"
#include "vector.h"

typedef struct {
    pattern_row stored;
    uint8_t goal[BOARD_MAX_CELLS], looks[BOARD_MAX_CELLS];
    uint32_t owner; /* the earliest row that a symmetry takes this one to; it has the tables */
} draft_row;

typedef struct {
    const puzzle_rules *rules;
    const stage_control *control;
    puzzle_pieces *pieces; /* with the first row's goal as their home */
    uint32_t cells;
    bool has_gap;
    uint64_t arrangements; /* that moves make of that goal, or UINT64_MAX if there are more */
    uint32_t least_bits;   /* that an entry of a whole table could have */
    pattern_header header;
    pattern_steps steps, sides; /* they point into step_bytes */
    vector step_bytes;
    key_set step_set;  /* cycles: each step's permutation */
    vector symmetries; /* of permutation: those of the cells that keep the steps; identity first */
    uint32_t row_count;
    draft_row *rows;
    vector index, entries; /* the bytes of two sections */
    key_set part_set;      /* numbers the index's parts */
    vector parts;
    bool out_of_memory; /* in some call of draft_add_part */
} pattern_draft;

/* Adds a part to the index, unless an equal one is there, and stores its offset in `at`. */
void draft_add_part(pattern_draft *draft, const void *bytes, size_t size, uint8_t *at);

/* What is left of `most_bytes` beside the index and the entries so far. */
uint64_t draft_room(const pattern_draft *draft, uint64_t most_bytes);

/* A number below `limit`, for the generator's own samples. `seed` is a uint64_t, which counts
 * the draws. */
uint32_t draft_draw(void *seed, uint32_t limit);

void draft_free(pattern_draft *draft);

#endif
