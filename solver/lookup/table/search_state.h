/* All that a search of pattern tables keeps. It lies in the caller's scratch. */
#ifndef FEWEST_SOLVER_LOOKUP_TABLE_SEARCH_STATE_H
#define FEWEST_SOLVER_LOOKUP_TABLE_SEARCH_STATE_H

#include "format/pattern_entries.h"

enum {
    SEARCH_BATCH = 32, /* children that wait for memory together */
    SEARCH_MAX_NODES = 1024,
    SEARCH_POOL_CHUNKS = 1550,
    SEARCH_PATH_STEPS = 8
};

/* A position on the stack. Bytes follow it: the arrangement; and for each cell and the frame, the
 * sticker there. With a gap, a sum_term for each lookup comes last. */
typedef struct {
    uint64_t path;  /* its first steps from the root, each plus 1 in a byte; 0 if not known */
    uint16_t depth; /* the steps from the start */
    uint16_t state; /* of the automaton */
    uint16_t next_step;
    uint16_t wrong_pairs;
    uint16_t sums[PATTERN_MAX_SUMS];
} search_node;

/* What a lookup of a gap's table has found, from which a step can go on. */
typedef struct {
    slot_word slots;
    uint32_t key;
    uint16_t order;
    uint8_t residue;
} sum_term;

/* A step from a node, which becomes a node only if no bound rules it out. */
typedef struct {
    search_node *parent;
    const pattern_reader *reader; /* with a gap: of the bound in hand, as are the next two */
    pattern_entry entry;
    uint32_t least; /* the moves of a solution that takes this step */
    uint16_t step, state, wrong_pairs;
    uint8_t from, to; /* the gap's cells */
    uint16_t sums[PATTERN_MAX_SUMS];
    sum_term terms[PATTERN_MAX_SUMS]; /* the one that changes in each sum */
} search_child;

/* Nodes are copied in these. */
typedef struct {
    _Alignas(uint64_t) uint8_t bytes[32];
} node_chunk;

enum {
    SEARCH_NODE_CHUNKS = (sizeof(search_node) + (size_t)2 * BOARD_MAX_CELLS +
                          PATTERN_MAX_LOOKUPS * sizeof(sum_term)) /
                             sizeof(node_chunk) +
                         1
};

typedef struct {
    uint8_t lookup, piece;
} tile_role;

/* The fields that are named most often come first, where the code that reaches them is shortest. */
typedef struct {
    /* One depth-first search, below `root_depth`. */
    uint64_t nodes, found_path;
    uint32_t bound, next_bound, root_depth;
    uint32_t node_chunks, terms_offset, capacity, top;
    bool found, exhausted;

    /* What the table says, with its bounds checked. */
    bool has_gap;
    uint32_t cells, gap_home, states, pair_count, change_count, lookup_count, sum_count;
    pattern_steps steps;
    const puzzle_rules *rules;
    const uint8_t *goal, *move_steps, *automaton, *pairs, *changes, *wrong_pairs;
    pattern_reader lookups[PATTERN_MAX_LOOKUPS];
    tile_role roles[PATTERN_MAX_SLOTS][PATTERN_MAX_SUMS]; /* by sticker and sum */

    /* The arrays of the depth-first search. */
    uint8_t unmoved[BOARD_MAX_CELLS]; /* each cell's own number */
    search_child batch[SEARCH_BATCH];
    search_child *running[SEARCH_BATCH]; /* those that no bound has ruled out yet */
    /* Where the nodes begin in the pool: below `top` those of the stack, and then the free ones. */
    uint16_t stack[SEARCH_MAX_NODES];

    /* The solution, as far as it is written. */
    int *moves;
    size_t move_capacity;
    bool tracing;        /* the distance is known, and is the bound */
    uint32_t move;       /* the one being tried */
    uint64_t known_path; /* the first steps of some shortest solution from `reached` */
    uint8_t position[BOARD_MAX_CELLS]; /* with a gap: that of `reached`, as the start names it */
    node_chunk reached[SEARCH_NODE_CHUNKS], tried[SEARCH_NODE_CHUNKS];

    node_chunk pool[SEARCH_POOL_CHUNKS];
} search_state;

_Static_assert(sizeof(search_state) + _Alignof(search_state) <= PATTERN_SCRATCH_SIZE,
               "the state fits in the scratch, at any alignment");

static inline const uint8_t *node_arrangement(const search_node *node) {
    return (const uint8_t *)(node + 1);
}

static inline const uint8_t *node_stickers(const search_state *search, const search_node *node) {
    return node_arrangement(node) + search->cells;
}

static inline sum_term *node_terms(const search_state *search, search_node *node) {
    return (sum_term *)((uint8_t *)node + search->terms_offset);
}

#endif
