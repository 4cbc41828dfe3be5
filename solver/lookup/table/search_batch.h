/* The inner loop of the search: takes a batch of steps from the nodes on top of the stack, drops
 * those that a bound rules out, and pushes the rest.
 *
 * The bounds are tried one after another. For each, the whole batch asks for its entries before any
 * is read, so that the waits for memory overlap. */
#ifndef FEWEST_SOLVER_LOOKUP_TABLE_SEARCH_BATCH_H
#define FEWEST_SOLVER_LOOKUP_TABLE_SEARCH_BATCH_H

#include "search_start.h"

#include "bits.h"
#include "prefetch.h"

static PATTERN_INLINE search_node *stack_node(search_state *search, uint32_t height) {
    return (search_node *)(search->pool + search->stack[height]);
}

static inline void copy_node(const search_state *search, const search_node *from, search_node *to) {
    const size_t count = search->node_chunks;
    for (size_t chunk = 0; chunk < count; chunk++) {
        ((node_chunk *)to)[chunk] = ((const node_chunk *)from)[chunk];
    }
}

/* For cycles: the cell that each cell's sticker goes to, and after those the one it comes from. */
static PATTERN_INLINE const uint8_t *step_cells(const search_state *search, uint32_t step) {
    return search->steps.cells_of + (size_t)step * 2 * search->cells;
}

/* Fills the batch with up to `room` children, and pops each node that has no more. */
static inline uint32_t take_children(search_state *search, uint32_t room) {
    const uint32_t steps = search->steps.count;
    const uint32_t state_count = search->states;
    uint32_t count = 0;
    while (search->top > 0 && count < room) {
        search_node *const node = stack_node(search, search->top - 1);
        const uint8_t *const states = search->automaton + (size_t)node->state * steps * 2;
        const uint32_t first = node->next_step;
        uint32_t end = steps - first < room - count ? steps : first + room - count;
        for (uint32_t step = first; step < end; step++) {
            const uint32_t state = load16(states, step);
            search_child *const child = &search->batch[count];
            child->parent = node;
            child->step = (uint16_t)step;
            child->state = (uint16_t)state;
            count += state < state_count;
        }
        while (end < steps && load16(states, end) >= state_count) {
            end++;
        }
        node->next_step = (uint16_t)end;
        search->top -= end == steps;
    }
    return count;
}

/* Keeps those of the running children whose `least` is within the bound, and returns how many. It
 * has no branch for that, since none could be predicted. */
static inline uint32_t keep_within_bound(search_state *search, uint32_t count) {
    const uint32_t past = search->bound + 1;
    uint32_t excess = search->next_bound - past;
    uint32_t kept = 0;
    for (uint32_t i = 0; i < count; i++) {
        search_child *const child = search->running[i];
        excess = child->least - past < excess ? child->least - past : excess;
        search->running[kept] = child;
        kept += child->least < past;
    }
    search->next_bound = past + excess;
    return kept;
}

static inline void bound_by_pairs(search_state *search, uint32_t count) {
    const uint32_t changes = search->change_count;
    for (uint32_t i = 0; i < count; i++) {
        search_child *const child = search->running[i];
        const uint8_t *const stickers = node_stickers(search, child->parent);
        const uint8_t *change = search->changes + (size_t)child->step * changes * 4;
        uint32_t wrong = child->parent->wrong_pairs;
        for (uint32_t left = changes; left > 0; left--, change += 4) {
            wrong += pair_is_wrong(search, stickers, change + 2) -
                     pair_is_wrong(search, stickers, change);
        }
        child->wrong_pairs = (uint16_t)wrong;
        const uint32_t steps_left = search->bound - child->parent->depth - 1;
        child->least = search->bound + (wrong > steps_left * changes);
    }
}

static inline void bound_by_table(search_state *search, const pattern_reader *reader,
                                  uint32_t count) {
    for (uint32_t i = 0; i < count; i++) {
        search_child *const child = search->running[i];
        const pattern_rank rank = pattern_key_of(reader, node_arrangement(child->parent),
                                                 step_cells(search, child->step));
        child->entry = pattern_entry_in(reader, rank.block, rank.order);
    }
    for (uint32_t i = 0; i < count; i++) {
        prefetch(search->running[i]->entry.byte);
    }
    for (uint32_t i = 0; i < count; i++) {
        search_child *const child = search->running[i];
        child->least = child->parent->depth + 1 + pattern_entry_read(reader, child->entry);
    }
}

/* Only a damaged table has a step that leaves the board. The gap then stays where it is. */
static inline void find_gap_cells(const search_state *search, search_child *child) {
    const uint8_t from = node_arrangement(child->parent)[search->gap_home];
    const uint8_t to = search->steps.cells_of[from * search->steps.count + child->step];
    child->from = from;
    child->to = to < search->cells ? to : from;
}

/* Changes a term for a piece that goes from one cell to another. Of the other pieces, only those in
 * the slots between matter: each changes its place, and one digit of the order. */
static inline sum_term move_piece(const pattern_reader *reader, const uint8_t *arrangement,
                                  sum_term term, uint32_t piece, uint32_t from, uint32_t to) {
    static const uint16_t weights[PATTERN_MAX_PIECES] = {1, 1, 2, 6, 24, 120, 720, 5040};
    const slot_word others = term.slots & ~((slot_word)UINT8_MAX << 8 * piece);
    const uint64_t below_before = pieces_below(others, reader->slots[from]);
    const uint64_t below_after = pieces_below(others, reader->slots[to]);
    term.key += pattern_term(reader, to, place_above(below_after)) -
                pattern_term(reader, from, place_above(below_before));
    term.slots = others | slot_byte(reader->slots[to]) << 8 * piece;
    for (uint64_t passed = below_before ^ below_after; passed != 0; passed &= passed - 1) {
        const uint32_t other = lowest_bit(passed) / 8;
        const uint32_t cell = arrangement[reader->homes[other]];
        const uint32_t lower = place_above(pieces_below(others, reader->slots[cell]));
        const uint32_t key =
            pattern_term(reader, cell, lower + 1) - pattern_term(reader, cell, lower);
        const uint32_t order = other > piece ? weights[other] : 0U - weights[piece];
        const uint32_t sign = below_after < below_before ? 1 : UINT32_MAX;
        term.key += sign * key;
        term.order = (uint16_t)(term.order + sign * order);
    }
    return term;
}

/* A step of the gap moves one tile, and so changes one term of a sum. */
static inline void bound_by_sum(search_state *search, uint32_t sum, uint32_t count) {
    for (uint32_t i = 0; i < count; i++) {
        search_child *const child = search->running[i];
        search_node *const parent = child->parent;
        const tile_role role = search->roles[node_stickers(search, parent)[child->to]][sum];
        const pattern_reader *const reader = &search->lookups[role.lookup];
        const sum_term term =
            move_piece(reader, node_arrangement(parent), node_terms(search, parent)[role.lookup],
                       role.piece, child->to, child->from);
        prefetch(pattern_regions_at(reader, term.key));
        child->reader = reader;
        child->terms[sum] = term;
    }
    for (uint32_t i = 0; i < count; i++) {
        search_child *const child = search->running[i];
        const uint32_t block = pattern_find_block(child->reader, child->terms[sum].key, child->to);
        child->entry = pattern_entry_in(child->reader, child->terms[sum].order, block);
        prefetch(child->entry.byte);
    }
    for (uint32_t i = 0; i < count; i++) {
        search_child *const child = search->running[i];
        const pattern_reader *const reader = child->reader;
        const uint32_t residue = child->terms[sum].residue;
        const uint32_t next =
            pattern_next_residue(reader, residue, pattern_entry_read(reader, child->entry));
        const uint16_t total =
            (uint16_t)(child->parent->sums[sum] + pattern_change(reader, residue, next));
        child->least = child->parent->depth + 1U + total;
        child->sums[sum] = total;
        child->terms[sum].residue = (uint8_t)next;
    }
}

/* Makes `running` those of the batch's first children that no bound rules out, and counts them. */
static inline uint32_t bound_children(search_state *search, uint32_t count) {
    for (uint32_t i = 0; i < count; i++) {
        search->running[i] = &search->batch[i];
        if (search->has_gap) {
            find_gap_cells(search, &search->batch[i]);
        }
    }
    search->nodes += count;
    const uint32_t first = search->change_count == 0;
    const uint32_t last = search->has_gap ? search->sum_count : search->lookup_count;
    for (uint32_t bound = first; bound <= last && count > 0; bound++) {
        if (bound == 0) {
            bound_by_pairs(search, count);
        } else if (search->has_gap) {
            bound_by_sum(search, bound - 1, count);
        } else {
            bound_by_table(search, &search->lookups[bound - 1], count);
        }
        count = keep_within_bound(search, count);
    }
    return count;
}

static inline void make_node(const search_state *search, const search_child *child,
                             search_node *node) {
    const search_node *const parent = child->parent;
    const uint32_t cells = search->cells;
    uint8_t *const own = (uint8_t *)(node + 1);
    copy_node(search, parent, node);
    const uint32_t level = parent->depth - search->root_depth;
    if (level < SEARCH_PATH_STEPS && child->step < UINT8_MAX) {
        node->path |= (uint64_t)(child->step + 1U) << 8 * level;
    }
    node->depth++;
    node->state = child->state;
    node->next_step = 0;
    if (!search->has_gap) {
        const uint8_t *const moved = step_cells(search, child->step);
        node->wrong_pairs = search->change_count == 0 ? 0 : child->wrong_pairs;
        for (uint32_t cell = 0; cell < cells; cell++) {
            own[cell] = moved[node_arrangement(parent)[cell]];
            own[cells + cell] = node_arrangement(parent)[cells + moved[cells + cell]];
        }
        return;
    }
    const uint8_t tile = node_stickers(search, parent)[child->to];
    own[tile] = child->from;
    own[search->gap_home] = child->to;
    own[cells + child->from] = tile;
    own[cells + child->to] = (uint8_t)search->gap_home;
    for (uint32_t sum = 0; sum < search->sum_count; sum++) {
        node->sums[sum] = child->sums[sum];
        node_terms(search, node)[search->roles[tile][sum].lookup] = child->terms[sum];
    }
}

static inline bool node_shows(const search_state *search, const search_node *node,
                              const uint8_t *position) {
    for (uint32_t cell = 0; cell < search->cells; cell++) {
        if (search->goal[node_stickers(search, node)[cell]] != position[cell]) {
            return false;
        }
    }
    return true;
}

/* Pushes the free node at this height. No solution is shorter than the bound, so only a node that
 * is that deep can be a goal, and it has no use for children. */
static inline void push_node(search_state *search, uint32_t height) {
    const search_node *const node = stack_node(search, height);
    if (node->depth < search->bound) {
        const uint16_t chunk = search->stack[height];
        search->stack[height] = search->stack[search->top];
        search->stack[search->top++] = chunk;
    } else if (node_shows(search, node, search->goal)) {
        search->found = true;
        search->found_path = node->path;
    } else {
        search->next_bound = search->bound + 1;
    }
}

/* Puts first the running children whose first sum has fallen, so that they are searched first. They
 * are the likelier to lead to a goal, which ends the last pass. */
static inline void put_closer_first(search_state *search, uint32_t count) {
    search_child **closer_end = search->running;
    for (search_child **each = search->running; each < search->running + count; each++) {
        search_child *const child = *each;
        *each = *closer_end;
        *closer_end = child;
        closer_end += child->sums[0] < child->parent->sums[0];
    }
}

/* Batches leave a free node for each step up to the bound. With no more room than that, children
 * are taken singly, which never needs more. */
static inline void search_batch(search_state *search) {
    uint32_t height = search->top;
    const uint32_t free_nodes = search->capacity - height;
    const uint32_t spare = free_nodes > search->bound ? free_nodes - search->bound : 1;
    if (free_nodes == 0) {
        search->exhausted = true;
        return;
    }
    const uint32_t taken = take_children(search, spare < SEARCH_BATCH ? spare : SEARCH_BATCH);
    uint32_t count = bound_children(search, taken);
    if (search->sum_count > 0) {
        put_closer_first(search, count);
    }
    for (; count > 0; count--) {
        make_node(search, search->running[count - 1], stack_node(search, height));
        push_node(search, height++);
    }
}

#endif
