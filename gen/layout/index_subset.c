/* A state is a node of the whole set, and the stretch of the bitmap for the positions under it. */
#include "layout/index_sets.h"

#include "bits.h"

typedef struct {
    uint32_t node, first;
} stretch;

typedef struct {
    const diagram *index;
    const uint32_t *bitmap;
} subset;

/* The bits of a stretch from number `at` on: 32, or as many as are left. */
static uint32_t bits_at(const subset *set, stretch part, uint64_t at, uint32_t count) {
    const uint32_t *const words = set->bitmap + (part.first + at) / 32;
    const uint32_t bits =
        (uint32_t)(((uint64_t)words[1] << 32 | words[0]) >> (part.first + at) % 32);
    return count - at >= 32 ? bits : bits & ((1U << (count - at)) - 1);
}

/* Where all of a stretch is set, the whole set's node serves. */
static uint32_t node_for(const subset *set, stretch part) {
    const uint32_t count = set->index->counts[part.node];
    bool all = true;
    bool none = true;
    for (uint64_t at = 0; (all || none) && at < count; at += 32) {
        const uint32_t bits = bits_at(set, part, at, count);
        all &= bits == (count - at >= 32 ? UINT32_MAX : (1U << (count - at)) - 1);
        none &= bits == 0;
    }
    if (all) {
        return part.node;
    }
    return none ? DIAGRAM_EMPTY : DIAGRAM_UNKNOWN;
}

static uint32_t expand(const void *context, uint32_t level, const void *state, diagram_edge *edges,
                       void *next) {
    (void)level;
    const subset *const set = context;
    const stretch whole = *(const stretch *)state;
    uint32_t count = 0;
    for (uint64_t left = set->index->symbols_at[whole.node]; left != 0; left &= left - 1) {
        const uint32_t symbol = lowest_bit(left);
        const stretch part = {diagram_child(set->index, whole.node, symbol),
                              whole.first + diagram_before(set->index, whole.node, symbol)};
        edges[count] = (diagram_edge){node_for(set, part), (uint8_t)symbol};
        ((stretch *)next)[count] = part;
        count += edges[count].node != DIAGRAM_EMPTY;
    }
    return count;
}

static uint64_t hash(const void *context, uint32_t level, const void *state) {
    (void)level;
    const subset *const set = context;
    const stretch part = *(const stretch *)state;
    const uint32_t count = set->index->counts[part.node];
    uint64_t sum = checksum_step(0, part.node);
    for (uint64_t at = 0; at < count; at += 32) {
        sum = checksum_step(sum, bits_at(set, part, at, count));
    }
    return sum;
}

static bool same(const void *context, uint32_t level, const void *one, const void *other) {
    (void)level;
    const subset *const set = context;
    const stretch left = *(const stretch *)one;
    const stretch right = *(const stretch *)other;
    const uint32_t count = set->index->counts[left.node];
    bool equal = left.node == right.node;
    for (uint64_t at = 0; equal && at < count; at += 32) {
        equal = bits_at(set, left, at, count) == bits_at(set, right, at, count);
    }
    return equal;
}

stage_result index_add_subset(diagram *index, uint32_t whole, const uint32_t *bitmap,
                              uint32_t most_edges, uint32_t *root) {
    const subset set = {index, bitmap};
    const position_set machine = {sizeof(stretch), &set, expand, hash, same};
    return diagram_add(index, &machine, &(stretch){whole, 0}, most_edges, root);
}
