/* Sequences are listed by length, and then in the order of their steps. One that permutes the cells
 * as an earlier one does is a duplicate: wherever it stands in a solution, the earlier one can
 * replace it. So some shortest solution contains none, and an Aho-Corasick automaton finds them. */
#include "patterns/automaton.h"

#include "patterns/steps.h"

#include <string.h>

enum {
    MOST_CANDIDATES = 1 << 20,
    FEWEST_CANDIDATES = 1 << 10,
    MOST_LENGTH = 32,
    NO_DUPLICATE = UINT8_MAX
};

/* A sequence with no duplicate in it. */
typedef struct {
    uint32_t parent, suffix; /* without its last step, and without its first */
    uint32_t state;
    uint8_t gap;
    uint8_t leads_to; /* the length of the shortest duplicate that begins with it */
} sequence;

typedef struct {
    const pattern_draft *draft;
    uint32_t roots; /* the empty sequences: with a gap, one for each cell */
    /* By sequence: the sticker in each cell, and then the cell that the gap began in. */
    key_set effects;
    vector sequences;
    vector children; /* for each step of each sequence that has been extended; 0 for none */
} sequence_tree;

static sequence *sequence_at(const sequence_tree *tree, uint32_t number) {
    return (sequence *)tree->sequences.items + number;
}

static uint32_t child_of(const sequence_tree *tree, uint32_t number, uint32_t step) {
    const size_t place = (size_t)number * tree->draft->steps.count + step;
    return ((const uint32_t *)tree->children.items)[place];
}

/* Returns its number, or 0 for a duplicate. There must be room. */
static uint32_t add_sequence(sequence_tree *tree, const uint64_t *effect, sequence added) {
    const uint32_t hash = key_hash(effect, tree->effects.words);
    uint32_t *const slot = key_set_slot(&tree->effects, effect, hash);
    if (*slot != 0) {
        return 0;
    }
    key_set_add(&tree->effects, slot, effect, hash);
    added.leads_to = NO_DUPLICATE;
    *sequence_at(tree, (uint32_t)tree->sequences.count) = added;
    return (uint32_t)tree->sequences.count++;
}

static bool reserve_sequences(sequence_tree *tree, uint32_t more) {
    return key_set_reserve(&tree->effects, more + 1) &&
           vector_reserve(&tree->sequences, more, sizeof(sequence)) != NULL;
}

/* The sequence with one more step, which makes it this long; 0 if that has a duplicate in it. */
static uint32_t extend_sequence(sequence_tree *tree, uint32_t number, uint32_t step,
                                uint32_t length) {
    const pattern_draft *const draft = tree->draft;
    const sequence parent = *sequence_at(tree, number);
    const uint8_t gap =
        draft->has_gap ? draft->steps.cells_of[parent.gap * draft->steps.count + step] : 0;
    const uint32_t suffix = length == 1 ? gap : child_of(tree, parent.suffix, step);
    if (gap == PATTERN_NO_CELL || (length > 1 && suffix == 0)) {
        return 0;
    }
    uint64_t effect[BOARD_MAX_CELLS / 8 + 1];
    const uint8_t *const before = (const uint8_t *)key_set_at(&tree->effects, number);
    uint8_t *const after = (uint8_t *)effect;
    memcpy(after, before, tree->effects.words * sizeof *effect);
    if (draft->has_gap) {
        after[gap] = before[parent.gap];
        after[parent.gap] = before[gap];
    }
    for (uint32_t cell = 0; !draft->has_gap && cell < draft->cells; cell++) {
        after[step_targets(draft, step)[cell]] = before[cell];
    }
    const uint32_t child =
        add_sequence(tree, effect, (sequence){.parent = number, .suffix = suffix, .gap = gap});
    for (sequence *prefix = sequence_at(tree, number); child == 0 && prefix->leads_to > length;
         prefix = sequence_at(tree, prefix->parent)) {
        prefix->leads_to = (uint8_t)length;
    }
    return child;
}

static bool add_roots(sequence_tree *tree) {
    if (!reserve_sequences(tree, tree->roots)) {
        return false;
    }
    for (uint32_t root = 0; root < tree->roots; root++) {
        uint64_t effect[BOARD_MAX_CELLS / 8 + 1] = {0};
        const permutation identity = permutation_identity();
        memcpy(effect, identity.to, tree->draft->cells);
        ((uint8_t *)effect)[tree->draft->cells] = (uint8_t)root;
        add_sequence(tree, effect, (sequence){.parent = root, .gap = (uint8_t)root});
    }
    return true;
}

/* Lists the sequences of each length that takes at most so many candidates, and those of length 1.
 */
static bool grow_tree(sequence_tree *tree, uint64_t candidates) {
    const uint32_t steps = tree->draft->steps.count;
    uint32_t first = 0;
    for (uint32_t length = 1; length <= MOST_LENGTH; length++) {
        const uint32_t end = (uint32_t)tree->sequences.count;
        if (length > 1 && (uint64_t)end * steps > candidates) {
            break;
        }
        uint32_t *children =
            vector_extend(&tree->children, (size_t)(end - first) * steps, sizeof *children);
        if (children == NULL || !reserve_sequences(tree, (end - first) * steps)) {
            return false;
        }
        for (; first < end; first++) {
            for (uint32_t step = 0; step < steps; step++) {
                *children++ = extend_sequence(tree, first, step, length);
            }
        }
    }
    return true;
}

/* Numbers the states that find duplicates up to this length, and returns their count. They are the
 * roots and the sequences that begin one. */
static uint32_t number_states(const sequence_tree *tree, uint32_t length) {
    uint32_t states = 0;
    for (uint32_t number = 0; number < tree->sequences.count; number++) {
        sequence *const each = sequence_at(tree, number);
        each->state = number < tree->roots || each->leads_to <= length ? states++ : UINT32_MAX;
    }
    return states;
}

static uint32_t next_state(const sequence_tree *tree, uint32_t number, uint32_t step) {
    uint32_t next = child_of(tree, number, step);
    if (next == 0) {
        return PATTERN_NO_STATE;
    }
    while (sequence_at(tree, next)->state == UINT32_MAX) {
        next = sequence_at(tree, next)->suffix;
    }
    return sequence_at(tree, next)->state;
}

static bool store_states(pattern_draft *draft, const sequence_tree *tree, uint64_t most_bytes) {
    const size_t steps = draft->steps.count;
    uint32_t length = MOST_LENGTH;
    uint32_t states = number_states(tree, length);
    while (length > 1 &&
           (states >= PATTERN_NO_STATE || 2 * (uint64_t)steps * states > most_bytes)) {
        states = number_states(tree, --length);
    }
    uint8_t *const bytes = calloc(steps * states + 1, 2);
    if (bytes == NULL) {
        return false;
    }
    for (uint32_t number = 0; number < tree->sequences.count; number++) {
        const uint32_t state = sequence_at(tree, number)->state;
        for (uint32_t step = 0; state != UINT32_MAX && step < steps; step++) {
            store16(bytes, state * steps + step, next_state(tree, number, step));
        }
    }
    store16(draft->header.states, 0, states);
    draft_add_part(draft, bytes, 2 * steps * states, draft->header.automaton_at);
    free(bytes);
    return true;
}

bool automaton_add(pattern_draft *draft, uint64_t room) {
    sequence_tree tree = {.draft = draft,
                          .roots = draft->has_gap ? draft->cells : 1,
                          .effects = {.words = draft->cells / 8 + 1}};
    /* The work is in proportion to the tables, and to the puzzle where that is smaller. */
    uint64_t candidates = room / 4 < draft->arrangements / 8 ? room / 4 : draft->arrangements / 8;
    const uint64_t most = 3 * MOST_CANDIDATES / (tree.effects.words + 2);
    candidates = candidates < most ? candidates + FEWEST_CANDIDATES : most;
    const bool added = add_roots(&tree) && grow_tree(&tree, candidates) &&
                       store_states(draft, &tree, room / 16 + FEWEST_CANDIDATES);
    key_set_free(&tree.effects);
    free(tree.sequences.items);
    free(tree.children.items);
    return added;
}
