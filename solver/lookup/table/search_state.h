/* All that a search of pattern tables keeps. It lies in the caller's scratch. */
#ifndef FEWEST_SOLVER_LOOKUP_TABLE_SEARCH_STATE_H
#define FEWEST_SOLVER_LOOKUP_TABLE_SEARCH_STATE_H

#include "format/pattern_entries.h"

enum {
    SEARCH_BATCH = 32, /* children that wait for memory together */
    SEARCH_MAX_NODES = 1024,
    SEARCH_POOL_WORDS = 6656,
    SEARCH_PATH_STEPS = 8
};

/* A position on the stack. Bytes follow it, up to a whole word: the arrangement; for each cell and
 * the frame, the sticker there; and with a gap, each lookup's residue. */
typedef struct {
    uint64_t path;  /* its first steps from the root, each plus 1 in a byte; 0 if not known */
    uint16_t depth; /* the steps from the start */
    uint16_t state; /* of the automaton */
    uint16_t next_step;
    uint16_t wrong_pairs;
    uint16_t sums[PATTERN_MAX_SUMS];
} search_node;

/* A step from a node, which becomes a node only if no bound rules it out. */
typedef struct {
    const search_node *parent;
    pattern_entry entry; /* of the lookup in hand */
    uint16_t step, state, wrong_pairs;
    uint16_t sums[PATTERN_MAX_SUMS];
    uint8_t residues[PATTERN_MAX_SUMS];
    uint8_t from, to, tile; /* the gap's cells, and the sticker that it passes */
} search_child;

enum {
    SEARCH_NODE_WORDS = (sizeof(search_node) + 2 * BOARD_MAX_CELLS + PATTERN_MAX_LOOKUPS) / 8 + 1
};

typedef struct {
    /* What the table says, with its bounds checked. */
    const puzzle_rules *rules;
    const uint8_t *goal, *automaton, *pairs, *changes, *wrong_pairs;
    pattern_steps steps;
    bool has_gap;
    uint32_t cells, gap_home, states, pair_count, change_count, lookup_count, sum_count;
    pattern_reader lookups[PATTERN_MAX_LOOKUPS];
    uint8_t lookup_of[PATTERN_MAX_SUMS][PATTERN_MAX_SLOTS]; /* by sum and sticker */

    /* One depth-first search, below `root_depth`. */
    uint64_t nodes;
    uint32_t bound, next_bound, root_depth;
    uint32_t node_words, capacity, top;
    bool found, exhausted;
    uint64_t found_path;
    uint8_t unmoved[BOARD_MAX_CELLS]; /* each cell's own number */
    search_child batch[SEARCH_BATCH];
    /* Where the nodes begin in the pool: below `top` those of the stack, and then the free ones. */
    uint16_t stack[SEARCH_MAX_NODES];

    /* The solution, as far as it is written. */
    int *moves;
    size_t move_capacity;
    bool tracing;        /* the distance is known, and is the bound */
    uint32_t move;       /* the one being tried */
    uint64_t known_path; /* the first steps of some shortest solution from `reached` */
    uint8_t position[BOARD_MAX_CELLS], after[BOARD_MAX_CELLS]; /* those of the next two nodes */
    uint64_t reached[SEARCH_NODE_WORDS], tried[SEARCH_NODE_WORDS];

    uint64_t pool[SEARCH_POOL_WORDS];
} search_state;

_Static_assert(sizeof(search_state) + _Alignof(search_state) <= PATTERN_SCRATCH_SIZE,
               "the state fits in the scratch, at any alignment");

static inline const uint8_t *node_arrangement(const search_node *node) {
    return (const uint8_t *)(node + 1);
}

static inline const uint8_t *node_stickers(const search_state *search, const search_node *node) {
    return node_arrangement(node) + search->cells;
}

static inline uint32_t residues_offset(const search_state *search) {
    return 2 * search->cells + 1;
}

#endif
