/* Tiles that hinder each other need more moves together than apart, and only a table that has both
 * sees that. Tables of each pair and triple measure it: their mean distance, less what their parts
 * explain. Hill-climbing then swaps tiles between groups, to raise the total within the groups. */
#include "patterns/gap_groups.h"

#include "patterns/symmetries.h"
#include "pieces/block_search.h"

#include "bits.h"

#include <string.h>

enum { MEAN_SCALE = 1 << 16, CLIMBING_WORK = 1 << 14 };

typedef struct {
    const pattern_draft *draft;
    const draft_row *row;
    const tile_list *tiles;
    uint32_t measured;
    int64_t *excesses;                   /* see excess_of */
    uint8_t mirrored[PATTERN_MAX_SLOTS]; /* by place in the list: that of its mirror image */
} tile_measures;

/* For the tiles at these places of the list. A place that is repeated gives a pair or one tile. */
static int64_t *excess_of(const tile_measures *measures, uint32_t a, uint32_t b, uint32_t c) {
    const size_t count = measures->tiles->count;
    return measures->excesses + (a * count + b) * (measures->measured == 3 ? count : 1) +
           (measures->measured == 3 ? c : 0);
}

/* Each entry counts once for each cell that its gap can be in. */
typedef struct {
    const uint8_t *weights; /* by block */
    uint64_t distances, entries;
} mean_counter;

static void count_found(void *context, uint32_t block, uint32_t distance, const uint64_t *found) {
    mean_counter *const counter = context;
    const uint64_t entries = (uint64_t)count_bits(*found) * counter->weights[block];
    counter->entries += entries;
    counter->distances += entries * distance;
}

static uint8_t *weigh_blocks(const pattern_blocks *blocks) {
    uint8_t *const weights = calloc(blocks->graph.blocks, 1);
    for (uint32_t block = 0; weights != NULL && block < blocks->graph.blocks; block++) {
        uint8_t taken[BOARD_MAX_CELLS] = {0};
        uint8_t region[BOARD_MAX_CELLS];
        const block_example *const example = &blocks->examples[block];
        for (uint32_t piece = 0; piece < blocks->reader.pieces; piece++) {
            taken[example->cells[piece]] = 1;
        }
        weights[block] = (uint8_t)pattern_region(&blocks->steps, example->gap, taken, region);
    }
    return weights;
}

/* Measures the tiles at these places, which rise until the last one is repeated. */
static stage_result measure_tiles(const tile_measures *measures, const pattern_blocks *blocks,
                                  const uint8_t *weights, uint32_t a, uint32_t b, uint32_t c) {
    const uint8_t *const cells = measures->tiles->cells;
    const uint8_t homes[] = {cells[a], cells[b], cells[c]};
    const draft_row *const row = measures->row;
    uint64_t *const states = pattern_blocks_goals(blocks, homes, row->looks, row->stored.gap);
    mean_counter counter = {.weights = weights};
    block_visitor visitor = {.context = &counter, .found = count_found};
    const stage_control alone = {.workers = 1};
    const stage_result result = states == NULL
                                    ? STAGE_OUT_OF_MEMORY
                                    : block_search(&blocks->graph, states, &alone, &visitor);
    free(states);
    int64_t excess = (int64_t)(counter.distances * MEAN_SCALE / (counter.entries + 1));
    if (a != b) {
        excess -= *excess_of(measures, a, a, a) + *excess_of(measures, b, b, b);
    }
    if (b != c) {
        excess -= *excess_of(measures, c, c, c) + *excess_of(measures, a, b, b) +
                  *excess_of(measures, a, c, c) + *excess_of(measures, b, c, c);
    }
    *excess_of(measures, a, b, c) = excess;
    return result;
}

static stage_result measure_all(const tile_measures *measures, const pattern_blocks *blocks,
                                const uint8_t *weights) {
    const uint32_t count = measures->tiles->count;
    const uint32_t size = blocks->reader.pieces;
    stage_result result = STAGE_DONE;
    for (uint32_t a = 0; a < count; a++) {
        for (uint32_t b = a + (size > 1); b < (size > 1 ? count : a + 1); b++) {
            for (uint32_t c = b + (size > 2); c < (size > 2 ? count : b + 1); c++) {
                result = result == STAGE_DONE ? measure_tiles(measures, blocks, weights, a, b, c)
                                              : result;
            }
        }
    }
    return result;
}

/* One graph serves all. Where it lacks some tiles' blocks, as on a ring, they only measure less. */
static stage_result measure_size(const tile_measures *measures, const table_ranking *ranking) {
    pattern_blocks blocks;
    stage_result result = ranking_blocks(measures->draft, ranking, measures->tiles->cells,
                                         measures->row->stored.gap, &blocks);
    uint8_t *const weights = result == STAGE_DONE ? weigh_blocks(&blocks) : NULL;
    if (result == STAGE_DONE) {
        result = weights == NULL ? STAGE_OUT_OF_MEMORY : measure_all(measures, &blocks, weights);
    }
    free(weights);
    pattern_blocks_free(&blocks);
    return result;
}

/* Sets `mirrored` from the first symmetry that keeps the goal and moves a tile, if there is one. */
static void find_mirror(tile_measures *measures) {
    const pattern_draft *const draft = measures->draft;
    const tile_list *const tiles = measures->tiles;
    bool moves_a_tile = false;
    for (size_t i = 0; !moves_a_tile && i < draft->symmetries.count; i++) {
        const permutation *const symmetry = symmetry_at(draft, i);
        const bool keeps_goal = symmetry_joins(draft, symmetry, measures->row, measures->row);
        for (uint32_t place = 0; keeps_goal && place < tiles->count; place++) {
            const uint8_t *const image =
                memchr(tiles->cells, symmetry->to[tiles->cells[place]], tiles->count);
            measures->mirrored[place] = (uint8_t)(image - tiles->cells);
            moves_a_tile |= image != tiles->cells + place;
        }
    }
}

/* The total excess within a group. `groups` has the group of each place in the list. The search
 * takes the greater of a sum and its mirror image, so what only one of them sees counts twice. */
static int64_t group_worth(const tile_measures *measures, const uint8_t *groups, uint32_t group) {
    uint8_t members[PATTERN_MAX_SLOTS] = {0};
    uint8_t images[PATTERN_MAX_SLOTS] = {0}; /* the groups of their mirror images */
    uint32_t size = 0;
    for (uint32_t tile = 0; tile < measures->tiles->count; tile++) {
        members[size] = (uint8_t)tile;
        images[size] = groups[measures->mirrored[tile]];
        size += groups[tile] == group;
    }
    int64_t worth = 0;
    for (uint32_t a = 0; a < size; a++) {
        for (uint32_t b = a + 1; b < size; b++) {
            for (uint32_t c = b; c < (measures->measured == 3 ? size : b + 1); c++) {
                const bool in_both = images[a] == images[b] && images[b] == images[c];
                worth +=
                    *excess_of(measures, members[a], members[b], members[c]) * (in_both ? 1 : 2);
            }
        }
    }
    return worth;
}

static int64_t total_worth(const tile_measures *measures, const uint8_t *groups,
                           uint32_t group_count) {
    int64_t total = 0;
    for (uint32_t group = 0; group < group_count; group++) {
        total += group_worth(measures, groups, group);
    }
    return total;
}

static void swap_bytes(uint8_t *bytes, uint32_t one, uint32_t other) {
    const uint8_t kept = bytes[one];
    bytes[one] = bytes[other];
    bytes[other] = kept;
}

/* Swaps tiles between groups for as long as that gains, and returns the worth of all. */
static int64_t climb(const tile_measures *measures, uint8_t *groups, uint32_t group_count) {
    const uint32_t count = measures->tiles->count;
    int64_t total = total_worth(measures, groups, group_count);
    for (uint32_t i = 0, futile = 0; count > 1 && futile < count * count; i++, futile++) {
        const uint32_t a = i % count;
        const uint32_t b = i / count % count;
        if (groups[a] >= groups[b]) {
            continue;
        }
        swap_bytes(groups, a, b);
        const int64_t swapped = total_worth(measures, groups, group_count);
        if (swapped > total) {
            total = swapped;
            futile = 0;
        } else {
            swap_bytes(groups, a, b);
        }
    }
    return total;
}

static void choose_groups(const tile_measures *measures, const uint8_t *sizes, tile_list *tiles) {
    const tile_list listed = *tiles;
    uint8_t groups[PATTERN_MAX_SLOTS] = {0};
    uint32_t group_count = 0;
    for (uint32_t first = 0; first < listed.count; first += sizes[group_count++]) {
        memset(groups + first, (int)group_count, sizes[group_count]);
    }
    int64_t best = INT64_MIN;
    uint64_t seed = 0;
    for (uint32_t work = 0; work < CLIMBING_WORK; work += listed.count * listed.count + 256) {
        const int64_t worth = climb(measures, groups, group_count);
        for (uint32_t i = 0, placed = 0; worth > best && i < group_count * listed.count; i++) {
            if (groups[i % listed.count] == i / listed.count) {
                tiles->cells[placed++] = listed.cells[i % listed.count];
            }
        }
        best = worth > best ? worth : best;
        for (uint32_t tile = 1; tile < listed.count; tile++) {
            swap_bytes(groups, tile, draft_draw(&seed, tile + 1));
        }
    }
}

stage_result gap_groups_choose(const pattern_draft *draft, const draft_row *row,
                               const table_ranking *rankings, uint32_t measured,
                               const uint8_t *sizes, tile_list *tiles) {
    if (measured < 2 || sizes[0] == tiles->count) {
        return STAGE_DONE;
    }
    const size_t count = tiles->count;
    tile_measures measures = {.draft = draft, .row = row, .tiles = tiles, .measured = measured};
    measures.excesses = calloc(count * count * (measured == 3 ? count : 1), sizeof(int64_t));
    find_mirror(&measures);
    stage_result result = measures.excesses == NULL ? STAGE_OUT_OF_MEMORY : STAGE_DONE;
    for (uint32_t size = 1; result == STAGE_DONE && size <= measured; size++) {
        result = measure_size(&measures, &rankings[size]);
    }
    if (result == STAGE_DONE) {
        choose_groups(&measures, sizes, tiles);
    }
    free(measures.excesses);
    return result;
}
