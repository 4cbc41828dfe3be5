/* The inner loop of the search: takes a batch of steps from the nodes on top of the stack, drops
 * those that a bound rules out, and pushes the rest.
 *
 * The bounds are tried one after another. For each, the whole batch asks for its entries before any
 * is read, so that the waits for memory overlap. */
#ifndef FEWEST_SOLVER_LOOKUP_TABLE_SEARCH_BATCH_H
#define FEWEST_SOLVER_LOOKUP_TABLE_SEARCH_BATCH_H

#include "search_start.h"

#include "prefetch.h"

static inline search_node *stack_node(search_state *search, uint32_t height) {
    return (search_node *)(search->pool + search->stack[height]);
}

static inline void copy_node(const search_state *search, const search_node *from, search_node *to) {
    *to = *from;
    for (uint32_t word = sizeof *from / 8; word < search->node_words; word++) {
        store64((uint8_t *)to, word, load64((const uint8_t *)from, word));
    }
}

/* For cycles: the cell that each cell's sticker goes to, and after those the one it comes from. */
static inline const uint8_t *step_cells(const search_state *search, uint32_t step) {
    return search->steps.cells_of + (size_t)step * 2 * search->cells;
}

/* False if the gap has no such step. */
static inline bool set_child(const search_state *search, const search_node *parent, uint32_t step,
                             search_child *child) {
    child->parent = parent;
    child->step = (uint16_t)step;
    if (!search->has_gap) {
        return true;
    }
    child->from = node_arrangement(parent)[search->gap_home];
    child->to = search->steps.cells_of[child->from * search->steps.count + step];
    return child->to < search->cells;
}

/* Fills the batch with up to `room` children, and pops each node that has no more. */
static inline uint32_t take_children(search_state *search, uint32_t room) {
    const uint32_t steps = search->steps.count;
    uint32_t count = 0;
    while (search->top > 0 && count < room) {
        search_node *const node = stack_node(search, search->top - 1);
        const uint8_t *const states = search->automaton + (size_t)node->state * steps * 2;
        const uint32_t first = node->next_step;
        const uint32_t end = steps - first < room - count ? steps : first + room - count;
        for (uint32_t step = first; step < end; step++) {
            search_child *const child = &search->batch[count];
            const uint32_t state = load16(states, step);
            const uint32_t exists = set_child(search, node, step, child);
            child->state = (uint16_t)state;
            count += exists & (state < search->states);
        }
        node->next_step = (uint16_t)end;
        search->top -= end == steps;
    }
    return count;
}

/* The children that are still in the running: their places in the batch. */
typedef struct {
    uint8_t places[SEARCH_BATCH];
    uint32_t count;
} child_list;

/* Keeps a child unless its solutions take at least `least` moves and that is past the bound. Has no
 * branch, since none could be predicted. */
static inline void keep_within_bound(search_state *search, child_list *list, uint8_t place,
                                     uint32_t least) {
    const uint32_t excess = least - search->bound - 1;
    const uint32_t before = search->next_bound - search->bound - 1;
    search->next_bound = search->bound + 1 + (excess < before ? excess : before);
    list->places[list->count] = place;
    list->count += least <= search->bound;
}

static inline void bound_by_pairs(search_state *search, child_list *list) {
    const uint32_t count = list->count;
    list->count = 0;
    for (uint32_t i = 0; i < count; i++) {
        search_child *const child = &search->batch[list->places[i]];
        const uint8_t *const stickers = node_stickers(search, child->parent);
        const uint8_t *change = search->changes + (size_t)child->step * search->change_count * 4;
        uint32_t wrong = child->parent->wrong_pairs;
        for (uint32_t left = search->change_count; left > 0; left--, change += 4) {
            wrong += pair_is_wrong(search, stickers, change + 2) -
                     pair_is_wrong(search, stickers, change);
        }
        child->wrong_pairs = (uint16_t)wrong;
        const uint32_t steps_left = search->bound - child->parent->depth - 1;
        keep_within_bound(search, list, list->places[i],
                          search->bound + (wrong > steps_left * search->change_count));
    }
}

static inline void bound_by_table(search_state *search, const pattern_reader *reader,
                                  child_list *list) {
    const uint32_t count = list->count;
    for (uint32_t i = 0; i < count; i++) {
        search_child *const child = &search->batch[list->places[i]];
        child->entry =
            pattern_entry_of(reader, pattern_rank_of(reader, node_arrangement(child->parent),
                                                     step_cells(search, child->step), 0));
        prefetch(child->entry.byte);
    }
    list->count = 0;
    for (uint32_t i = 0; i < count; i++) {
        const search_child *const child = &search->batch[list->places[i]];
        keep_within_bound(search, list, list->places[i],
                          child->parent->depth + 1 + pattern_entry_read(reader, child->entry));
    }
}

/* A step of the gap moves one tile, and so changes one term of a sum. */
static inline void bound_by_sum(search_state *search, uint32_t sum, child_list *list) {
    const uint32_t count = list->count;
    for (uint32_t i = 0; i < count; i++) {
        search_child *const child = &search->batch[list->places[i]];
        child->tile = node_stickers(search, child->parent)[child->to];
        const pattern_reader *const reader = &search->lookups[search->lookup_of[sum][child->tile]];
        search->unmoved[child->to] = child->from;
        child->entry =
            pattern_entry_of(reader, pattern_rank_of(reader, node_arrangement(child->parent),
                                                     search->unmoved, child->to));
        search->unmoved[child->to] = child->to;
        prefetch(child->entry.byte);
    }
    list->count = 0;
    for (uint32_t i = 0; i < count; i++) {
        search_child *const child = &search->batch[list->places[i]];
        const uint32_t lookup = search->lookup_of[sum][child->tile];
        const pattern_reader *const reader = &search->lookups[lookup];
        const uint32_t residue = node_arrangement(child->parent)[residues_offset(search) + lookup];
        const uint32_t next =
            pattern_next_residue(reader, residue, pattern_entry_read(reader, child->entry));
        child->residues[sum] = (uint8_t)next;
        child->sums[sum] =
            (uint16_t)(child->parent->sums[sum] + pattern_change(reader, residue, next));
        keep_within_bound(search, list, list->places[i],
                          child->parent->depth + 1U + child->sums[sum]);
    }
}

/* Lists those of the batch's first `count` children that no bound rules out. */
static inline void bound_children(search_state *search, uint32_t count, child_list *list) {
    for (uint32_t i = 0; i < count; i++) {
        list->places[i] = (uint8_t)i;
    }
    list->count = count;
    search->nodes += count;
    if (search->change_count > 0) {
        bound_by_pairs(search, list);
    }
    for (uint32_t sum = 0; sum < search->sum_count; sum++) {
        bound_by_sum(search, sum, list);
    }
    for (uint32_t i = 0; !search->has_gap && i < search->lookup_count && list->count > 0; i++) {
        bound_by_table(search, &search->lookups[i], list);
    }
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
        node->wrong_pairs = child->wrong_pairs;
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
        own[residues_offset(search) + search->lookup_of[sum][tile]] = child->residues[sum];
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
        const uint16_t word = search->stack[height];
        search->stack[height] = search->stack[search->top];
        search->stack[search->top++] = word;
    } else if (node_shows(search, node, search->goal)) {
        search->found = true;
        search->found_path = node->path;
    } else {
        search->next_bound = search->bound + 1;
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
    child_list list;
    bound_children(search, take_children(search, spare < SEARCH_BATCH ? spare : SEARCH_BATCH),
                   &list);
    while (list.count > 0) {
        make_node(search, &search->batch[list.places[--list.count]], stack_node(search, height));
        push_node(search, height++);
    }
}

#endif
