/* A step permutes the places of a table's pieces, and does so alike in all of a block. So one
 * ranking of the block's example, whose piece i is in place i, tells both the next block and that
 * permutation. */
#include "format/pattern_blocks.h"

#include <string.h>

static const uint8_t EXAMPLE_HOMES[PATTERN_MAX_PIECES] = {0, 1, 2, 3, 4, 5, 6, 7};

typedef struct {
    pattern_blocks *blocks;
    uint8_t unmoved[BOARD_MAX_CELLS];
    vector queue;           /* of blocks */
    uint32_t *map_of_order; /* the number of the map that takes the example there, plus 1 */
    bool adds_edges;
    blocks_result result;
} block_finder;

static pattern_rank rank_of_cells(const block_finder *finder, const uint8_t *cells, uint32_t gap) {
    return pattern_rank_of(&finder->blocks->reader, cells, finder->unmoved, gap);
}

/* Digit i of an order counts the earlier pieces that are in lower places than piece i. */
static piece_places places_of_order(uint32_t order, uint32_t pieces) {
    piece_places places = {{0}};
    for (uint32_t piece = 0; piece < pieces; piece++) {
        places.of[piece] = (uint8_t)(order % (piece + 1));
        order /= piece + 1;
        for (uint32_t earlier = 0; earlier < piece; earlier++) {
            places.of[earlier] =
                (uint8_t)(places.of[earlier] + (places.of[earlier] >= places.of[piece]));
        }
    }
    return places;
}

/* Adds the map of a step that takes the example's pieces to these cells. */
static bool add_map(block_finder *finder, const uint8_t *cells) {
    pattern_blocks *const blocks = finder->blocks;
    const uint32_t width = blocks->graph.width;
    uint16_t *const map = vector_extend(&blocks->maps, width, sizeof *map);
    for (uint32_t order = 0; map != NULL && order < width; order++) {
        uint8_t ordered[PATTERN_MAX_PIECES];
        for (uint32_t piece = 0; piece < PATTERN_MAX_PIECES; piece++) {
            ordered[piece] = cells[blocks->places[order].of[piece]];
        }
        map[order] = (uint16_t)(rank_of_cells(finder, ordered, 0).order % width);
    }
    blocks->graph.map_count++;
    return map != NULL;
}

static bool add_edge(block_finder *finder, pattern_rank rank, const uint8_t *cells) {
    pattern_blocks *const blocks = finder->blocks;
    if (finder->map_of_order[rank.order] == 0) {
        if (!add_map(finder, cells)) {
            return false;
        }
        finder->map_of_order[rank.order] = blocks->graph.map_count;
    }
    block_edge *const edge = vector_extend(&blocks->edges, 1, sizeof *edge);
    if (edge != NULL) {
        *edge = (block_edge){rank.block, finder->map_of_order[rank.order] - 1};
    }
    return edge != NULL;
}

static bool add_example(block_finder *finder, pattern_rank rank, const uint8_t *cells,
                        uint32_t gap) {
    pattern_blocks *const blocks = finder->blocks;
    block_example *const example = &blocks->examples[rank.block];
    if (example->reached) {
        return true;
    }
    *example = (block_example){.gap = (uint8_t)gap, .reached = true};
    for (uint32_t piece = 0; piece < blocks->reader.pieces; piece++) {
        example->cells[blocks->places[rank.order].of[piece]] = cells[piece];
    }
    uint32_t *const queued = vector_extend(&finder->queue, 1, sizeof *queued);
    if (queued != NULL) {
        *queued = rank.block;
    }
    return queued != NULL;
}

/* Takes note of an arrangement that a step leads to. */
static void meet(block_finder *finder, const uint8_t *cells, uint32_t gap) {
    const pattern_blocks *const blocks = finder->blocks;
    const pattern_rank rank = rank_of_cells(finder, cells, gap);
    if (finder->result != BLOCKS_MADE) {
        return;
    }
    if (rank.block >= blocks->graph.blocks || rank.order >= blocks->graph.width ||
        blocks->edges.count > PATTERN_MAX_EDGES ||
        blocks->maps.count > PATTERN_MAX_MAP_BYTES / sizeof(uint16_t)) {
        finder->result = BLOCKS_DAMAGED;
    } else if (!(finder->adds_edges ? add_edge(finder, rank, cells)
                                    : add_example(finder, rank, cells, gap))) {
        finder->result = BLOCKS_OUT_OF_MEMORY;
    }
}

static void take_gap_steps(block_finder *finder, block_example example) {
    const pattern_steps *const sides = &finder->blocks->steps;
    uint8_t taken[BOARD_MAX_CELLS] = {0};
    uint8_t region[BOARD_MAX_CELLS];
    for (uint32_t piece = 0; piece < finder->blocks->reader.pieces; piece++) {
        taken[example.cells[piece]] = (uint8_t)(piece + 1);
    }
    const uint32_t count = pattern_region(sides, example.gap, taken, region);
    for (uint32_t i = 0; i < count; i++) {
        for (uint32_t side = 0; side < sides->count; side++) {
            const uint8_t cell = sides->cells_of[region[i] * sides->count + side];
            if (cell < sides->cells && taken[cell] != PATTERN_NO_CELL) {
                example.cells[taken[cell] - 1] = region[i];
                meet(finder, example.cells, cell);
                example.cells[taken[cell] - 1] = cell;
            }
        }
    }
}

static void take_steps(block_finder *finder, uint32_t block) {
    const pattern_steps *const steps = &finder->blocks->steps;
    const block_example example = finder->blocks->examples[block];
    if (finder->blocks->reader.regions != NULL) {
        take_gap_steps(finder, example);
        return;
    }
    for (size_t step = 0; step < steps->count; step++) {
        uint8_t cells[PATTERN_MAX_PIECES];
        for (uint32_t piece = 0; piece < PATTERN_MAX_PIECES; piece++) {
            cells[piece] = steps->cells_of[2 * step * steps->cells + example.cells[piece]];
        }
        meet(finder, cells, 0);
    }
}

static void find_blocks(block_finder *finder, const uint8_t *homes, uint32_t gap) {
    pattern_blocks *const blocks = finder->blocks;
    for (uint32_t cell = 0; cell < BOARD_MAX_CELLS; cell++) {
        finder->unmoved[cell] = (uint8_t)cell;
    }
    for (uint32_t order = 0; order < blocks->graph.width; order++) {
        blocks->places[order] = places_of_order(order, blocks->reader.pieces);
    }
    meet(finder, homes, gap);
    for (size_t next = 0; next < finder->queue.count; next++) {
        take_steps(finder, ((const uint32_t *)finder->queue.items)[next]);
    }
    finder->adds_edges = true;
    for (uint32_t block = 0; block < blocks->graph.blocks; block++) {
        if (blocks->examples[block].reached) {
            take_steps(finder, block);
        }
        blocks->graph.first_edge[block + 1] = (uint32_t)blocks->edges.count;
    }
}

blocks_result pattern_blocks_make(const pattern_reader *reader, const pattern_steps *steps,
                                  uint32_t gap, uint32_t count, pattern_blocks *blocks) {
    const uint32_t width = pattern_orders(reader->pieces);
    *blocks = (pattern_blocks){.graph = {.blocks = count,
                                         .width = width,
                                         .first_edge = calloc((size_t)count + 1, sizeof(uint32_t))},
                               .reader = *reader,
                               .steps = *steps,
                               .examples = calloc((size_t)count + 1, sizeof(block_example)),
                               .places = calloc(width, sizeof(piece_places))};
    blocks->reader.homes = EXAMPLE_HOMES;
    block_finder finder = {.blocks = blocks, .map_of_order = calloc(width, sizeof(uint32_t))};
    if (blocks->examples == NULL || blocks->places == NULL || blocks->graph.first_edge == NULL ||
        finder.map_of_order == NULL) {
        finder.result = BLOCKS_OUT_OF_MEMORY;
    } else {
        find_blocks(&finder, reader->homes, gap);
    }
    blocks->graph.edges = blocks->edges.items;
    blocks->graph.maps = blocks->maps.items;
    free(finder.queue.items);
    free(finder.map_of_order);
    return finder.result;
}

static bool gap_can_be_at(const pattern_blocks *blocks, const block_example *example,
                          uint32_t gap) {
    uint8_t taken[BOARD_MAX_CELLS] = {0};
    uint8_t region[BOARD_MAX_CELLS];
    for (uint32_t piece = 0; piece < blocks->reader.pieces; piece++) {
        taken[example->cells[piece]] = 1;
    }
    pattern_region(&blocks->steps, example->gap, taken, region);
    return taken[gap] == PATTERN_NO_CELL;
}

/* Sets a bit for each place in which each piece looks right. False if some piece has none. */
static bool find_right_places(const pattern_blocks *blocks, const block_example *example,
                              const uint8_t *homes, const uint8_t *looks, uint32_t *right) {
    for (uint32_t piece = 0; piece < blocks->reader.pieces; piece++) {
        right[piece] = 0;
        for (uint32_t place = 0; place < blocks->reader.pieces; place++) {
            right[piece] |= (uint32_t)(looks[example->cells[place]] == looks[homes[piece]])
                            << place;
        }
        if (right[piece] == 0) {
            return false;
        }
    }
    return true;
}

uint64_t *pattern_blocks_goals(const pattern_blocks *blocks, const uint8_t *homes,
                               const uint8_t *looks, uint32_t gap) {
    const size_t words = block_words(&blocks->graph);
    uint64_t *const goals = calloc_huge(blocks->graph.blocks, words * sizeof *goals);
    for (size_t block = 0; goals != NULL && block < blocks->graph.blocks; block++) {
        const block_example *const example = &blocks->examples[block];
        uint32_t right[PATTERN_MAX_PIECES];
        if (!example->reached || !find_right_places(blocks, example, homes, looks, right) ||
            (blocks->reader.regions != NULL && !gap_can_be_at(blocks, example, gap))) {
            continue;
        }
        for (uint32_t order = 0; order < blocks->graph.width; order++) {
            uint64_t is_goal = 1;
            for (uint32_t piece = 0; piece < blocks->reader.pieces; piece++) {
                is_goal &= right[piece] >> blocks->places[order].of[piece];
            }
            goals[block * words + order / 64] |= is_goal << order % 64;
        }
    }
    return goals;
}

void pattern_blocks_free(pattern_blocks *blocks) {
    free(blocks->examples);
    free(blocks->places);
    free(blocks->graph.first_edge);
    free(blocks->edges.items);
    free(blocks->maps.items);
}
