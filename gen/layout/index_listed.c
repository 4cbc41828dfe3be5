/* A state is a run of the sorted list: the positions that begin alike. */
#include "layout/index_sets.h"

typedef struct {
    uint32_t first, count;
} run;

typedef struct {
    const packed_positions *positions;
    const uint8_t *order;
    /* By level: the first word with any of the cells from there on, and which bits of it. */
    uint8_t ending_word[BOARD_MAX_CELLS + 1];
    uint64_t ending_bits[BOARD_MAX_CELLS + 1];
} sorted_list;

static uint32_t expand(const void *context, uint32_t level, const void *state, diagram_edge *edges,
                       void *next) {
    const sorted_list *const set = context;
    const packed_cell field = set->positions->packing.fields[set->order[level]];
    const run whole = *(const run *)state;
    const uint32_t end = whole.first + whole.count;
    uint32_t count = 0;
    for (uint32_t first = whole.first; first < end; count++) {
        const uint8_t symbol = packed_symbol(field, packed_at(set->positions, first));
        uint32_t low = first + 1;
        for (uint32_t high = end; low < high;) {
            const uint32_t middle = low + (high - low) / 2;
            if (packed_symbol(field, packed_at(set->positions, middle)) == symbol) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        edges[count] = (diagram_edge){DIAGRAM_UNKNOWN, symbol};
        ((run *)next)[count] = (run){first, low - first};
        first = low;
    }
    return count;
}

static uint64_t hash(const void *context, uint32_t level, const void *state) {
    const sorted_list *const set = context;
    const run part = *(const run *)state;
    const uint32_t words = set->positions->packing.words;
    uint64_t sum = part.count;
    uint64_t bits = set->ending_bits[level];
    for (uint32_t word = set->ending_word[level]; word < words; word++, bits = UINT64_MAX) {
        const uint64_t *const column = packed_at(set->positions, part.first) + word;
        uint64_t total = 0;
        for (size_t i = 0; i < part.count; i++) {
            const uint64_t ending = column[i * words] & bits;
            total += checksum_step(ending >> 32, ending);
        }
        sum = checksum_step(sum, total);
    }
    return sum;
}

static bool same(const void *context, uint32_t level, const void *one, const void *other) {
    const sorted_list *const set = context;
    const run left = *(const run *)one;
    const run right = *(const run *)other;
    const uint32_t words = set->positions->packing.words;
    uint64_t differences = left.count ^ right.count;
    uint64_t bits = set->ending_bits[level];
    for (uint32_t word = set->ending_word[level]; differences == 0 && word < words;
         word++, bits = UINT64_MAX) {
        const uint64_t *const lefts = packed_at(set->positions, left.first) + word;
        const uint64_t *const rights = packed_at(set->positions, right.first) + word;
        for (size_t i = 0; i < left.count; i++) {
            differences |= (lefts[i * words] ^ rights[i * words]) & bits;
        }
    }
    return differences == 0;
}

stage_result index_add_listed(diagram *index, packed_positions *positions, uint32_t workers,
                              uint32_t most_edges, uint32_t *root) {
    if (!packed_sort(positions, index->order, workers)) {
        return STAGE_OUT_OF_MEMORY;
    }
    sorted_list set = {.positions = positions, .order = index->order};
    set.ending_word[index->cells] = (uint8_t)positions->packing.words;
    for (uint32_t level = index->cells; level-- > 0;) {
        const packed_cell field = positions->packing.fields[index->order[level]];
        const bool fixed = field.mask == 0;
        set.ending_word[level] = fixed ? set.ending_word[level + 1] : field.word;
        set.ending_bits[level] = fixed ? set.ending_bits[level + 1]
                                       : UINT64_MAX >> (64 - field.shift - positions->packing.bits);
    }
    const position_set machine = {sizeof(run), &set, expand, hash, same};
    return diagram_add(index, &machine, &(run){0, (uint32_t)positions->list.count}, most_edges,
                       root);
}
