/* Breadth-first search from the start and, where the goals can be listed, backward from them too.
 * The side with the smaller frontier grows by a whole layer at a time. While the sides share no
 * position, the distance is more than the sum of their depths; so the first that they share settles
 * it. Where room runs short, the backward side is dropped, and the forward one goes on alone. */
#include "rules_search.h"

#include "goals.h"

#include "moves/key_set.h"
#include "moves/neighbours.h"

#include <stdlib.h>
#include <string.h>

enum {
    MEMORY_FOR_POSITIONS = 960 << 20, /* leaves the rest of 1 GiB to the program */
    BATCH = 64,                       /* positions whose reads from memory overlap */
    UNREACHABLE = -1,
    SEARCHING = -100 /* the result until there is one */
};

typedef struct {
    packed_moves moves;
    key_set seen;
    vector last_moves; /* of uint16_t, by number in `seen`: the move that first reached it */
    uint32_t depth;    /* of the last whole layer, which is the frontier */
    uint32_t frontier, frontier_end;   /* its numbers in `seen` */
    uint32_t ends[RULES_MAX_DISTANCE]; /* by depth: the number after each layer's last */
} search_side;

struct rules_search {
    const puzzle_rules *rules;
    key_packing packing;
    uint64_t *own_goals;  /* packed patterns */
    int32_t listed_goals; /* -1 if the rules' goals are too many to list */
    uint64_t goal_keys[MOST_LISTED_GOALS * KEY_MAX_WORDS];

    /* The rest describes the last search. */
    uint64_t given_goal[2 * KEY_MAX_WORDS]; /* a packed pattern */
    const uint64_t *goal_patterns;
    uint32_t goal_pattern_count;
    uint32_t most_positions, dropped_positions;
    int32_t result;
    bool from_both_ends;
    bool full;            /* a position found no room, so the layer that is growing is the last */
    search_side sides[2]; /* by direction */

    move_direction growing;
    neighbour_list batch;

    bool marked;
    uint8_t on_solution[RULES_SEARCH_MAX_POSITIONS / 8]; /* a bit for each on the forward side */
};

rules_search *rules_search_open(const puzzle_rules *rules) {
    /* Not zeroed, so that only the pages that a search uses are ever touched. */
    rules_search *const search = malloc(sizeof *search);
    if (search == NULL) {
        return NULL;
    }
    search->rules = rules;
    packing_prepare(&search->packing, rules, NULL);
    const size_t words = search->packing.words;
    search->batch = (neighbour_list){0};
    search->own_goals = calloc(rules_goal_count(rules) * words + 1, 2 * sizeof(uint64_t));
    bool prepared = search->own_goals != NULL;
    for (move_direction way = FORWARD; way <= BACKWARD; way++) {
        search->sides[way].seen = (key_set){.words = search->packing.words};
        search->sides[way].last_moves = (vector){0};
        prepared &= packed_moves_prepare(&search->sides[way].moves, rules, &search->packing, way);
    }
    if (!prepared) {
        rules_search_close(search);
        return NULL;
    }
    for (uint32_t i = 0; i < rules_goal_count(rules); i++) {
        (void)key_pack_pattern(&search->packing, rules_pattern(rules, i),
                               search->own_goals + 2 * words * i);
    }
    search->listed_goals = list_goals(rules, &search->packing, search->goal_keys);
    search->dropped_positions = 0;
    search->result = UNREACHABLE;
    return search;
}

void rules_search_close(rules_search *search) {
    if (search != NULL) {
        for (move_direction way = FORWARD; way <= BACKWARD; way++) {
            packed_moves_free(&search->sides[way].moves);
            key_set_free(&search->sides[way].seen);
            free(search->sides[way].last_moves.items);
        }
        neighbours_free(&search->batch);
        free(search->own_goals);
        free(search);
    }
}

static uint32_t positions_held(const rules_search *search) {
    return search->sides[FORWARD].seen.count + search->sides[BACKWARD].seen.count;
}

uint32_t rules_search_visited(const rules_search *search) {
    return positions_held(search) + search->dropped_positions;
}

static bool is_goal(const rules_search *search, const uint64_t *key) {
    return key_matches(key, search->packing.words, search->goal_patterns,
                       search->goal_pattern_count);
}

/* No forward position is a goal so far, so only new ones need the test from here on. */
static void drop_backward_side(rules_search *search) {
    search->dropped_positions += search->sides[BACKWARD].seen.count;
    key_set_free(&search->sides[BACKWARD].seen);
    search->sides[BACKWARD].depth = 0;
    search->from_both_ends = false;
}

/* Whether the side that is growing can go on. */
static bool can_grow(const rules_search *search) {
    return search->result == SEARCHING && (search->growing == FORWARD || search->from_both_ends);
}

/* Takes in a position that is new to the growing side, one move past its frontier. */
static void add_position(rules_search *search, const uint64_t *key, uint32_t hash, uint32_t *slot,
                         uint16_t move) {
    search_side *const side = &search->sides[search->growing];
    const key_set *const other = &search->sides[search->growing == FORWARD].seen;
    if (search->from_both_ends ? key_set_find(other, key, hash) >= 0 : is_goal(search, key)) {
        const uint32_t distance = search->sides[FORWARD].depth + search->sides[BACKWARD].depth + 1;
        search->result = distance <= RULES_MAX_DISTANCE ? (int32_t)distance : RULES_SEARCH_TOO_FAR;
        return;
    }
    if (search->from_both_ends && positions_held(search) >= search->most_positions) {
        drop_backward_side(search);
    }
    if (!can_grow(search)) {
        return;
    }
    if (positions_held(search) >= search->most_positions) {
        search->full = true;
    } else {
        ((uint16_t *)side->last_moves.items)[side->seen.count] = move;
        key_set_add(&side->seen, slot, key, hash);
    }
}

static bool reserve(search_side *side, uint32_t more) {
    side->last_moves.count = side->seen.count;
    return key_set_reserve(&side->seen, more) &&
           vector_reserve(&side->last_moves, more, sizeof(uint16_t)) != NULL;
}

/* Takes in up to BATCH of the listed neighbours. */
static void add_some(rules_search *search, size_t first, uint32_t count) {
    search_side *const side = &search->sides[search->growing];
    const uint32_t words = search->packing.words;
    const uint64_t *key = search->batch.keys + first * words;
    if (!reserve(side, count)) {
        search->result = RULES_SEARCH_OUT_OF_MEMORY;
        return;
    }
    uint32_t hashes[BATCH];
    for (size_t i = 0; i < count; i++) {
        hashes[i] = key_hash(key + i * words, words);
    }
    key_set_prefetch(&search->sides[FORWARD].seen, hashes, count);
    key_set_prefetch(&search->sides[BACKWARD].seen, hashes, count);
    for (uint32_t i = 0; i < count; i++, key += words) {
        uint32_t *const slot = key_set_slot(&side->seen, key, hashes[i]);
        if (*slot == 0 && !packed_moves_avoid(&side->moves, key)) {
            add_position(search, key, hashes[i], slot, search->batch.moves[first + i]);
            if (!can_grow(search)) {
                return;
            }
        }
    }
}

static void add_batch(rules_search *search) {
    const size_t count = search->batch.count;
    for (size_t first = 0; first < count && can_grow(search); first += BATCH) {
        add_some(search, first, count - first < BATCH ? (uint32_t)(count - first) : BATCH);
    }
}

/* Makes the positions added since the last layer the frontier. */
static void end_layer(search_side *side, uint32_t depth) {
    side->depth = depth;
    side->frontier = depth == 0 ? 0 : side->frontier_end;
    side->frontier_end = side->seen.count;
    if (depth < RULES_MAX_DISTANCE) {
        side->ends[depth] = side->seen.count;
    }
}

static uint32_t frontier_size(const search_side *side) {
    return side->frontier_end - side->frontier;
}

/* Lists the neighbours of a side's positions from `number` on, until they make a batch. Returns
 * the number after the last, or 0 if they cannot be listed. */
static uint32_t fill_batch(rules_search *search, const search_side *side, uint32_t number) {
    const uint16_t *const last_moves = side->last_moves.items;
    for (search->batch.count = 0;
         number < side->frontier_end && search->batch.count < BATCH * 3 / 4; number++) {
        if (!neighbours_add(&search->batch, &side->moves, key_set_at(&side->seen, number),
                            side->depth == 0 ? MOVE_NONE : last_moves[number])) {
            return 0;
        }
    }
    return number;
}

static void grow(rules_search *search, move_direction way) {
    search_side *const side = &search->sides[way];
    search->growing = way;
    if (frontier_size(side) == 0) {
        search->result = UNREACHABLE;
    }
    for (uint32_t number = side->frontier; number < side->frontier_end && can_grow(search);) {
        number = fill_batch(search, side, number);
        if (number > 0) {
            add_batch(search);
        } else if (way == BACKWARD) {
            drop_backward_side(search);
        } else {
            search->result = RULES_SEARCH_OUT_OF_MEMORY;
        }
    }
    if (can_grow(search) && search->full) {
        search->result = RULES_SEARCH_TOO_MANY;
    } else if (can_grow(search)) {
        end_layer(side, side->depth + 1);
    }
}

/* Makes these keys a side's first layer. False if memory runs out. */
static bool begin_side(search_side *side, const uint64_t *keys, uint32_t count) {
    key_set *const seen = &side->seen;
    const bool ready = key_set_clear(seen) && reserve(side, count);
    for (uint32_t i = 0; ready && i < count; i++, keys += seen->words) {
        const uint32_t hash = key_hash(keys, seen->words);
        uint32_t *const slot = key_set_slot(seen, keys, hash);
        if (*slot == 0) {
            key_set_add(seen, slot, keys, hash);
        }
    }
    end_layer(side, 0);
    return ready;
}

static uint32_t positions_that_fit(uint32_t words, uint32_t most_positions) {
    const uint32_t by_memory = MEMORY_FOR_POSITIONS / (8 * words + KEY_SET_OVERHEAD + 2);
    const uint32_t most =
        by_memory < RULES_SEARCH_MAX_POSITIONS ? by_memory : (uint32_t)RULES_SEARCH_MAX_POSITIONS;
    return most_positions < most ? most_positions : most;
}

int32_t rules_search_run(rules_search *search, const uint8_t *start, const uint8_t *goal,
                         uint32_t most_positions) {
    const key_packing *const packing = &search->packing;
    uint64_t first[KEY_MAX_WORDS] = {0};
    key_pack(packing, start, first);
    const uint64_t *goal_keys = search->goal_keys;
    int32_t listed = search->listed_goals;
    search->goal_patterns = search->own_goals;
    search->goal_pattern_count = rules_goal_count(search->rules);
    if (goal != NULL) {
        (void)key_pack_pattern(packing, goal, search->given_goal);
        search->goal_patterns = goal_keys = search->given_goal;
        search->goal_pattern_count = 1;
        listed = 1;
    }
    search->most_positions = positions_that_fit(packing->words, most_positions);
    search->dropped_positions = 0;
    search->from_both_ends = listed >= 0;
    search->full = search->marked = false;
    search->result = is_goal(search, first) ? 0 : SEARCHING;
    search_side *const forward = &search->sides[FORWARD];
    search_side *const backward = &search->sides[BACKWARD];
    if (!begin_side(forward, first, 1) ||
        !begin_side(backward, goal_keys, listed >= 0 ? (uint32_t)listed : 0)) {
        search->result = RULES_SEARCH_OUT_OF_MEMORY;
    }
    while (search->result == SEARCHING) {
        const bool back =
            search->from_both_ends && frontier_size(backward) < frontier_size(forward);
        grow(search, back ? BACKWARD : FORWARD);
    }
    return search->result;
}

/* The layer that has the position with this number. */
static int32_t depth_of(const search_side *side, uint32_t number) {
    uint32_t low = 0;
    uint32_t high = side->depth + 1; /* the layer that was growing when the search ended */
    while (low < high) {
        const uint32_t middle = (low + high) / 2;
        if (number < side->ends[middle]) {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    return (int32_t)low;
}

/* The distance to the goal, if the backward side or the marks made so far tell it; or else -1. */
static int32_t known_distance(const rules_search *search, const uint64_t *key) {
    const search_side *const forward = &search->sides[FORWARD];
    const search_side *const backward = &search->sides[BACKWARD];
    const uint32_t hash = key_hash(key, search->packing.words);
    if (search->from_both_ends) {
        const int32_t number = key_set_find(&backward->seen, key, hash);
        if (number >= 0) {
            return depth_of(backward, (uint32_t)number);
        }
    } else if (is_goal(search, key)) {
        return 0;
    }
    const int32_t number = key_set_find(&forward->seen, key, hash);
    const bool on_solution =
        number >= 0 && (search->on_solution[number / 8] >> number % 8 & 1) != 0;
    return on_solution ? search->result - depth_of(forward, (uint32_t)number) : UNREACHABLE;
}

static bool leads_to_distance(rules_search *search, const uint64_t *key, int32_t distance) {
    neighbour_list *const next = &search->batch;
    const packed_moves *const moves = &search->sides[FORWARD].moves;
    next->count = 0;
    /* This cannot fail: the list has had room for the forward moves since the first layer. */
    (void)neighbours_add(next, moves, key, MOVE_NONE);
    for (size_t i = 0; i < next->count; i++) {
        const uint64_t *const after = next->keys + i * next->words;
        if (known_distance(search, after) == distance && !packed_moves_avoid(moves, after)) {
            return true;
        }
    }
    return false;
}

/* A shortest solution passes through each whole layer of the forward side, and then through each of
 * the backward one. Marks the positions that it may use in the first, from the last layer down. */
static void mark_solutions(rules_search *search) {
    const search_side *const forward = &search->sides[FORWARD];
    memset(search->on_solution, 0, (forward->seen.count + 7) / 8);
    for (uint32_t number = forward->frontier_end; search->result > 0 && number-- > 0;) {
        if (leads_to_distance(search, key_set_at(&forward->seen, number),
                              search->result - depth_of(forward, number) - 1)) {
            search->on_solution[number / 8] |= (uint8_t)(1U << number % 8);
        }
    }
    search->marked = true;
}

int32_t rules_search_moves_left(rules_search *search, const uint8_t *position) {
    if (search->result < 0) {
        return UNREACHABLE;
    }
    if (!search->marked) {
        mark_solutions(search);
    }
    uint64_t key[KEY_MAX_WORDS] = {0};
    key_pack(&search->packing, position, key);
    return known_distance(search, key);
}
