/* The search goes from the start and, where the goals can be listed, backward from them too. It
 * stops once the lightest positions that wait on the two sides together weigh more than a solution.
 * Every position of every lightest solution is then settled on one side or the other. No step
 * weighs nothing, since a move of cost 0 still counts as a move, so circles of those do no harm. */
#include "by_weight.h"

enum {
    BYTES_BESIDE_KEY = sizeof(way_weight) + 3 * sizeof(uint32_t),
    BATCH = 64 /* positions whose reads from memory overlap */
};

static way_weight weight_at(const weighted_side *side, uint32_t number) {
    return ((const way_weight *)side->weights.items)[number];
}

static void put(weighted_side *side, size_t place, uint32_t number) {
    ((uint32_t *)side->heap.items)[place] = number;
    ((uint32_t *)side->places.items)[number] = (uint32_t)place;
}

/* Puts a position at a free place of the heap, or as far above it as its weight takes it. */
static void sift_up(weighted_side *side, size_t place, uint32_t number) {
    const uint32_t *const heap = side->heap.items;
    for (; place > 0 && weight_at(side, heap[(place - 1) / 2]) > weight_at(side, number);
         place = (place - 1) / 2) {
        put(side, place, heap[(place - 1) / 2]);
    }
    put(side, place, number);
}

static uint32_t take_lightest(weighted_side *side) {
    const uint32_t *const heap = side->heap.items;
    const uint32_t lightest = heap[0];
    const size_t count = --side->heap.count;
    size_t place = 0;
    for (size_t child = 1; child < count; place = child, child = 2 * child + 1) {
        child +=
            child + 1 < count && weight_at(side, heap[child + 1]) < weight_at(side, heap[child]);
        put(side, place, heap[child]);
    }
    sift_up(side, place, heap[count]);
    return lightest;
}

static way_weight lightest_waiting(const weighted_side *side) {
    return side->heap.count == 0 ? NO_WAY : weight_at(side, *(const uint32_t *)side->heap.items);
}

/* Queues the position with the next number. False if memory runs out. */
static bool enqueue(weighted_side *side, way_weight weight) {
    const uint32_t number = (uint32_t)side->weights.count;
    way_weight *const added = vector_extend(&side->weights, 1, sizeof *added);
    if (added == NULL || vector_extend(&side->places, 1, sizeof number) == NULL ||
        vector_extend(&side->heap, 1, sizeof number) == NULL) {
        return false;
    }
    *added = weight;
    sift_up(side, side->heap.count - 1, number);
    return true;
}

/* The weight of a known way between a position and the far end, or NO_WAY. */
static way_weight rest_of_way(const weight_search *search, move_direction side, const uint64_t *key,
                              uint32_t hash) {
    const search_sides *const sides = &search->sides;
    if (!sides->from_both_ends) {
        return sides->space->is_goal(sides->space, key) ? 0 : NO_WAY;
    }
    const int32_t number = key_set_find(&sides->seen[side == FORWARD], key, hash);
    return number < 0 ? NO_WAY : weight_at(&search->queues[side == FORWARD], (uint32_t)number);
}

/* Notes a way to a position. False if the side cannot go on. */
static bool reach(weight_search *search, move_direction side, const uint64_t *key, uint32_t hash,
                  way_weight weight) {
    search_sides *const sides = &search->sides;
    weighted_side *const queue = &search->queues[side];
    uint32_t *const slot = key_set_slot(&sides->seen[side], key, hash);
    const int32_t number = key_set_number(&sides->seen[side], slot);
    if (weight > search->best || (number >= 0 ? weight_at(queue, (uint32_t)number) <= weight
                                              : space_avoids(sides->space, key))) {
        return true;
    }
    const way_weight rest = rest_of_way(search, side, key, hash);
    if (rest != NO_WAY && weight + rest < search->best) {
        search->best = weight + rest;
    }
    if (number >= 0) {
        ((way_weight *)queue->weights.items)[number] = weight;
        sift_up(queue, ((const uint32_t *)queue->places.items)[number], (uint32_t)number);
    } else if (!sides_have_room(sides, side)) {
        sides->result = side == FORWARD ? RULES_SEARCH_TOO_MANY : SEARCHING;
        return false;
    } else if (enqueue(queue, weight)) {
        key_set_add(&sides->seen[side], slot, key, hash);
    } else {
        sides->result = RULES_SEARCH_OUT_OF_MEMORY;
    }
    return sides->result == SEARCHING;
}

/* Follows up to BATCH of the listed steps, from a position of this weight. */
static bool follow(weight_search *search, move_direction side, size_t first, way_weight weight) {
    search_sides *const sides = &search->sides;
    const search_guide *const guide = search->guide;
    const size_t words = sides->space->words;
    const size_t count = sides->next.count - first < BATCH ? sides->next.count - first : BATCH;
    const uint64_t *const keys = sides->next.keys + first * words;
    if (!key_set_reserve(&sides->seen[side], (uint32_t)count)) {
        sides->result = RULES_SEARCH_OUT_OF_MEMORY;
        return false;
    }
    uint32_t hashes[BATCH];
    for (size_t i = 0; i < count; i++) {
        hashes[i] = key_hash(keys + i * words, sides->space->words);
    }
    key_set_prefetch(&sides->seen[side], hashes, count);
    for (size_t i = 0; i < count; i++) {
        const way_weight step = sides->space->weights[sides->next.moves[first + i]];
        /* The guide is slow, and has nothing new to say until the cost rises. */
        const bool allowed =
            guide == NULL || weight_cost(step) == 0 ||
            guide->allows(guide->context, keys + i * words, weight_cost(weight + step));
        if (allowed && !reach(search, side, keys + i * words, hashes[i], weight + step)) {
            return false;
        }
    }
    return true;
}

static void settle_lightest(weight_search *search, move_direction side) {
    search_sides *const sides = &search->sides;
    const uint32_t number = take_lightest(&search->queues[side]);
    const way_weight weight = weight_at(&search->queues[side], number);
    sides->next.count = 0;
    const bool listed = sides->space->expand(
        sides->space, side, key_set_at(&sides->seen[side], number), MOVE_NONE, &sides->next);
    if (side == FORWARD) {
        uint32_t *const settled = vector_extend(&search->settled, 1, sizeof *settled);
        if (settled == NULL || !listed) {
            sides->result = RULES_SEARCH_OUT_OF_MEMORY;
            return;
        }
        *settled = number;
    } else if (!listed) {
        sides_drop_backward(sides);
        return;
    }
    size_t first = 0;
    while (first < sides->next.count && follow(search, side, first, weight)) {
        first += BATCH;
    }
}

static bool is_finished(const weight_search *search) {
    const way_weight forward = lightest_waiting(&search->queues[FORWARD]);
    /* With no backward side, all that is known is that a position which is no goal has some way to
     * go. */
    const way_weight backward =
        search->sides.from_both_ends ? lightest_waiting(&search->queues[BACKWARD]) : 1;
    return forward == NO_WAY || backward == NO_WAY || forward + backward > search->best;
}

static void free_queue(weighted_side *queue) {
    free(queue->weights.items);
    free(queue->places.items);
    free(queue->heap.items);
    *queue = (weighted_side){0};
}

int32_t weights_run(weight_search *search, const search_space *space, const uint64_t *start,
                    search_limits limits, const search_guide *guide) {
    search_sides *const sides = &search->sides;
    const bool from_both_ends = space->goals_listed && guide == NULL;
    search->best =
        sides_begin(sides, space, start, from_both_ends, limits, BYTES_BESIDE_KEY) ? NO_WAY : 0;
    search->guide = guide;
    search->settled.count = 0;
    for (move_direction side = FORWARD; side <= BACKWARD; side++) {
        weighted_side *const queue = &search->queues[side];
        queue->weights.count = queue->places.count = queue->heap.count = 0;
        for (uint32_t i = 0; i < sides->seen[side].count; i++) {
            sides->result = enqueue(queue, 0) ? sides->result : RULES_SEARCH_OUT_OF_MEMORY;
        }
    }
    while (sides->result == SEARCHING && !is_finished(search)) {
        const bool both = sides->from_both_ends;
        const bool back =
            both && search->queues[BACKWARD].heap.count < search->queues[FORWARD].heap.count;
        settle_lightest(search, back ? BACKWARD : FORWARD);
        if (both && !sides->from_both_ends) {
            free_queue(&search->queues[BACKWARD]);
        }
    }
    if (sides->result == SEARCHING) {
        const uint32_t cost = weight_cost(search->best);
        sides->result = cost <= RULES_MAX_DISTANCE ? (int32_t)cost : RULES_SEARCH_TOO_FAR;
        sides->result = search->best == NO_WAY ? UNREACHABLE : sides->result;
    }
    return sides->result;
}

void weights_free(weight_search *search) {
    sides_free(&search->sides);
    free_queue(&search->queues[FORWARD]);
    free_queue(&search->queues[BACKWARD]);
    free(search->settled.items);
}

way_weight weights_left(const weight_search *search, const uint64_t *key) {
    const search_sides *const sides = &search->sides;
    const uint32_t hash = key_hash(key, sides->space->words);
    const way_weight rest = rest_of_way(search, FORWARD, key, hash);
    if (rest == 0) {
        return space_avoids(sides->space, key) ? NO_WAY : 0;
    }
    if (rest != NO_WAY && rest <= lightest_waiting(&search->queues[BACKWARD])) {
        return rest;
    }
    const int32_t number = sides_find_marked(sides, key, hash);
    return number < 0 ? NO_WAY
                      : search->best - weight_at(&search->queues[FORWARD], (uint32_t)number);
}

/* Each step of a lightest solution leads to a heavier position, so the marks go from the heaviest
 * down. */
bool weights_mark_solutions(weight_search *search) {
    search_sides *const sides = &search->sides;
    bool fine = sides_clear_marks(sides);
    for (size_t turn = search->settled.count; fine && turn-- > 0;) {
        const uint32_t number = ((const uint32_t *)search->settled.items)[turn];
        const way_weight so_far = weight_at(&search->queues[FORWARD], number);
        fine = sides_list_steps(sides, number);
        for (size_t i = 0; fine && i < sides->next.count; i++) {
            const way_weight left =
                weights_left(search, sides->next.keys + i * sides->space->words);
            if (left != NO_WAY &&
                so_far + sides->space->weights[sides->next.moves[i]] + left == search->best) {
                sides_mark(sides, number);
                break;
            }
        }
    }
    return fine;
}
