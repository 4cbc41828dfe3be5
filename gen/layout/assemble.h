/* Puts a table's header and sections together. */
#ifndef FEWEST_GEN_LAYOUT_ASSEMBLE_H
#define FEWEST_GEN_LAYOUT_ASSEMBLE_H

#include "layout/build.h"

#include "format/header.h"

typedef struct {
    const void *bytes;
    size_t size;
} byte_span;

static inline uint32_t table_most_positions(const table_options *options) {
    return options->whole ? UINT32_MAX : TABLE_USUAL_POSITIONS;
}

/* All zeros where a layout has no use for a part. */
typedef struct {
    table_layout layout;
    bool has_piece_index;
    uint32_t positions, diameter, root;
    uint8_t order[BOARD_MAX_CELLS];
    byte_span sections[SECTION_COUNT];
} table_parts;

uint64_t table_parts_size(const table_parts *parts);

/* What is left of `most_bytes` beside the parts; 0 if nothing is. */
uint64_t table_parts_room(const table_parts *parts, uint64_t most_bytes);

/* Sets the diameter too. Stores the counts where they are, each times `weight`. */
void table_parts_set_histogram(table_parts *parts, uint64_t *counts, uint32_t diameter,
                               uint32_t weight);

/* False if memory runs out. The size must be at most TABLE_MAX_SIZE. */
bool table_assemble(const table_parts *parts, built_table *table);

/* Sets both checksums to match the bytes, as many as the header says. */
void table_seal(fewest_table *table);

#endif
