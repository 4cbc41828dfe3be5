/* The search goes from the start and, where the goals can be listed, backward from them too. The
 * side with the smaller frontier grows by a whole layer at a time. While the sides share no
 * position, the distance is more than the sum of their depths; so the first that they share settles
 * it. Where room runs short, the backward side is dropped, and the forward one goes on alone: none
 * of its positions is a goal so far, so only new ones need that test. */
#include "by_layers.h"

enum { BATCH = 64 }; /* positions whose reads from memory overlap */

static uint32_t depth_of_frontier(const layered_side *side) {
    return (uint32_t)side->ends.count - 1;
}

static uint32_t frontier_size(const layered_side *side) {
    return side->frontier_end - side->frontier;
}

static bool can_grow(const search_sides *sides, move_direction side) {
    return sides->result == SEARCHING && (side == FORWARD || sides->from_both_ends);
}

static void arrive(layer_search *search) {
    const uint32_t distance =
        depth_of_frontier(&search->layers[FORWARD]) + 1 +
        (search->sides.from_both_ends ? depth_of_frontier(&search->layers[BACKWARD]) : 0);
    search->sides.result =
        distance <= RULES_MAX_DISTANCE ? (int32_t)distance : RULES_SEARCH_TOO_FAR;
}

/* Takes in up to BATCH of the listed neighbours, for which the side has made room. */
SPECIALISED void take_in(layer_search *search, move_direction side, size_t first, uint32_t count,
                         uint32_t words) {
    search_sides *const sides = &search->sides;
    const search_space *const space = sides->space;
    const uint64_t *key = sides->next.keys + first * words;
    const uint16_t *const steps = sides->next.moves + first;
    uint16_t *const last_steps = search->layers[side].last_steps.items;
    uint32_t hashes[BATCH];
    for (size_t i = 0; i < count; i++) {
        hashes[i] = key_hash(key + i * words, words);
    }
    key_set_prefetch(&sides->seen[FORWARD], hashes, count);
    key_set_prefetch(&sides->seen[BACKWARD], hashes, count);
    /* In these copies the compiler knows the number of words. */
    key_set seen = sides->seen[side];
    key_set other = sides->seen[side == FORWARD];
    seen.words = other.words = words;
    for (uint32_t i = 0; i < count; i++, key += words) {
        uint32_t *const slot = key_set_slot(&seen, key, hashes[i]);
        if (*slot != 0 || space_avoids(space, key)) {
            continue;
        }
        if (sides->from_both_ends ? *key_set_slot(&other, key, hashes[i]) != 0
                                  : space->is_goal(space, key)) {
            arrive(search);
            return;
        }
        if (sides_have_room(sides, side)) {
            last_steps[seen.count] = steps[i];
            key_set_add(&seen, slot, key, hashes[i]);
            sides->seen[side].count = seen.count;
        } else if (side == FORWARD) {
            search->full = true;
        } else {
            return;
        }
    }
}

static void take_in_all(layer_search *search, move_direction side) {
    search_sides *const sides = &search->sides;
    vector *const last_steps = &search->layers[side].last_steps;
    for (size_t first = 0; first < sides->next.count && can_grow(sides, side); first += BATCH) {
        const size_t left = sides->next.count - first;
        const uint32_t count = left < BATCH ? (uint32_t)left : BATCH;
        last_steps->count = sides->seen[side].count;
        if (!key_set_reserve(&sides->seen[side], count) ||
            vector_reserve(last_steps, count, sizeof(uint16_t)) == NULL) {
            sides->result = RULES_SEARCH_OUT_OF_MEMORY;
        } else if (sides->space->words == 1) {
            take_in(search, side, first, count, 1);
        } else if (sides->space->words == 2) {
            take_in(search, side, first, count, 2);
        } else {
            take_in(search, side, first, count, sides->space->words);
        }
    }
}

/* Makes the positions added since the last layer the frontier. */
static void end_layer(layer_search *search, move_direction side) {
    layered_side *const layers = &search->layers[side];
    layers->frontier = layers->frontier_end;
    layers->frontier_end = search->sides.seen[side].count;
    /* Past the greatest distance, the search only learns whether there is a way at all. */
    if (layers->ends.count <= RULES_MAX_DISTANCE) {
        uint32_t *const end = vector_extend(&layers->ends, 1, sizeof *end);
        if (end == NULL) {
            search->sides.result = RULES_SEARCH_OUT_OF_MEMORY;
        } else {
            *end = layers->frontier_end;
        }
    }
}

/* Lists the neighbours of a side's positions from `number` on, until they make a batch. Returns the
 * number after the last, or 0 if they cannot be listed. */
static uint32_t list_batch(layer_search *search, move_direction side, uint32_t number) {
    search_sides *const sides = &search->sides;
    const layered_side *const layers = &search->layers[side];
    const uint16_t *const last_steps = layers->last_steps.items;
    sides->next.count = 0;
    for (; number < layers->frontier_end && sides->next.count < BATCH * 3 / 4; number++) {
        if (!sides->space->expand(sides->space, side, key_set_at(&sides->seen[side], number),
                                  layers->frontier == 0 ? MOVE_NONE : last_steps[number],
                                  &sides->next)) {
            return 0;
        }
    }
    return number;
}

static void grow(layer_search *search, move_direction side) {
    search_sides *const sides = &search->sides;
    const layered_side *const layers = &search->layers[side];
    if (frontier_size(layers) == 0) {
        sides->result = UNREACHABLE;
    }
    for (uint32_t number = layers->frontier;
         number < layers->frontier_end && can_grow(sides, side);) {
        number = list_batch(search, side, number);
        if (number > 0) {
            take_in_all(search, side);
        } else if (side == BACKWARD) {
            sides_drop_backward(sides);
        } else {
            sides->result = RULES_SEARCH_OUT_OF_MEMORY;
        }
    }
    if (can_grow(sides, side) && search->full) {
        sides->result = RULES_SEARCH_TOO_MANY;
    } else if (can_grow(sides, side)) {
        end_layer(search, side);
    }
}

int32_t layers_run(layer_search *search, const search_space *space, const uint64_t *start,
                   search_limits limits) {
    search_sides *const sides = &search->sides;
    (void)sides_begin(sides, space, start, space->goals_listed, limits, sizeof(uint16_t));
    search->full = false;
    for (move_direction side = FORWARD; side <= BACKWARD; side++) {
        search->layers[side].ends.count = search->layers[side].frontier_end = 0;
        end_layer(search, side);
    }
    while (sides->result == SEARCHING) {
        const bool back = sides->from_both_ends && frontier_size(&search->layers[BACKWARD]) <
                                                       frontier_size(&search->layers[FORWARD]);
        grow(search, back ? BACKWARD : FORWARD);
    }
    return sides->result;
}

void layers_free(layer_search *search) {
    sides_free(&search->sides);
    for (move_direction side = FORWARD; side <= BACKWARD; side++) {
        free(search->layers[side].last_steps.items);
        free(search->layers[side].ends.items);
    }
}

/* The layer that has the position with this number. */
static int32_t depth_of(const layered_side *side, uint32_t number) {
    const uint32_t *const ends = side->ends.items;
    uint32_t low = 0;
    uint32_t high = (uint32_t)side->ends.count; /* the layer that was growing at the end */
    while (low < high) {
        const uint32_t middle = (low + high) / 2;
        if (number < ends[middle]) {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    return (int32_t)low;
}

int32_t layers_left(const layer_search *search, const uint64_t *key) {
    const search_sides *const sides = &search->sides;
    const uint32_t hash = key_hash(key, sides->space->words);
    if (sides->from_both_ends) {
        const int32_t number = key_set_find(&sides->seen[BACKWARD], key, hash);
        if (number >= 0) {
            return depth_of(&search->layers[BACKWARD], (uint32_t)number);
        }
    } else if (sides->space->is_goal(sides->space, key)) {
        return space_avoids(sides->space, key) ? UNREACHABLE : 0;
    }
    const int32_t number = sides_find_marked(sides, key, hash);
    return number < 0 ? UNREACHABLE
                      : sides->result - depth_of(&search->layers[FORWARD], (uint32_t)number);
}

/* A shortest solution passes through each whole layer of the forward side, and then through each of
 * the backward one. Marks the positions that it may use in the first, from the last layer down. */
bool layers_mark_solutions(layer_search *search) {
    search_sides *const sides = &search->sides;
    const layered_side *const forward = &search->layers[FORWARD];
    bool fine = sides_clear_marks(sides);
    for (uint32_t number = forward->frontier_end; fine && sides->result > 0 && number-- > 0;) {
        const int32_t wanted = sides->result - depth_of(forward, number) - 1;
        fine = sides_list_steps(sides, number);
        for (size_t i = 0; fine && i < sides->next.count; i++) {
            if (layers_left(search, sides->next.keys + i * sides->space->words) == wanted) {
                sides_mark(sides, number);
                break;
            }
        }
    }
    return fine;
}
