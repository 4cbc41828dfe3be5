/* The graph of a pattern table: where each step leads from each entry. The generator searches it,
 * and the check of a table walks it. In the library fewest_shared. */
#ifndef FEWEST_TABLES_FORMAT_PATTERN_BLOCKS_H
#define FEWEST_TABLES_FORMAT_PATTERN_BLOCKS_H

#include "../vector.h"
#include "block_graph.h"
#include "pattern_entries.h"

/* The generator plans no table past these. */
enum { PATTERN_MAX_EDGES = 1 << 25, PATTERN_MAX_MAP_BYTES = 1 << 29 };

/* One of a block's arrangements. */
typedef struct {
    uint8_t cells[PATTERN_MAX_PIECES]; /* by place */
    uint8_t gap;
    bool reached; /* from the home of the lookup that the graph was made with */
} block_example;

typedef struct {
    uint8_t of[PATTERN_MAX_PIECES];
} piece_places;

typedef struct {
    block_graph graph; /* a block that is not reached has no edges */
    pattern_reader reader;
    pattern_steps steps;
    block_example *examples;
    piece_places *places; /* by order */
    vector edges, maps;
} pattern_blocks;

typedef enum { BLOCKS_MADE, BLOCKS_OUT_OF_MEMORY, BLOCKS_DAMAGED } blocks_result;

/* Finds the graph of `count` blocks by ranking, from the lookup's pieces at home and the gap, if
 * there is one, in this cell. Whatever the result, release it with pattern_blocks_free. */
blocks_result pattern_blocks_make(const pattern_reader *reader, const pattern_steps *steps,
                                  uint32_t gap, uint32_t count, pattern_blocks *blocks);

/* A bitset of the entries in which each piece looks as it does in its home, and the gap can be in
 * this cell. Release it with free(); NULL if memory runs out. */
uint64_t *pattern_blocks_goals(const pattern_blocks *blocks, const uint8_t *homes,
                               const uint8_t *looks, uint32_t gap);

void pattern_blocks_free(pattern_blocks *blocks);

#endif
