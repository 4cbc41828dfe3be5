/* Dijkstra's search, with a bucket of ranks for each cost. Ways are ordered by their cost, and then
 * by their moves. Each rank ends with the least of its ways, whichever thread offers it. */
#include "search/costs.h"

#include "search/adjacent.h"

#include "bits.h"
#include "jobs.h"
#include "prefetch.h"

#include <stdatomic.h>
#include <string.h>

enum {
    BUCKETS = 256, /* no move costs as much, so they are used in a ring */
    JOB_RANKS = 512,
    MOVES_BITS = 16,
    MOVES_MASK = (1 << MOVES_BITS) - 1
};

/* A cost above a count of moves, so that ways compare as numbers. */
typedef uint32_t packed_way;

typedef struct {
    packed_way way;
    uint32_t rank;
} queued_rank;

typedef struct {
    adjacent_list adjacent;
    vector buckets[BUCKETS]; /* of queued_rank */
} worker_state;

typedef struct {
    const ranked_puzzle *puzzle;
    const goal_search *goals;
    const stage_control *control;
    /* By rank: the complement of its best way so far. So 0 is no way, and a part of the array that
     * the search never comes to takes no memory. */
    atomic_uint *best;
    worker_state *workers;
    bool has_free_moves;
    vector waiting; /* of queued_rank: those of one cost that have been taken from the buckets */
    vector layer;   /* of queued_rank: those whose moves are being undone */
    goal_distances *costs;
    uint32_t most_moves;
    bool failed;
} cost_search;

static packed_way best_way(const cost_search *work, uint32_t rank) {
    return ~atomic_load_explicit(&work->best[rank], memory_order_relaxed);
}

/* Queues the rank if this way is its best so far. False if memory runs out. */
static bool offer(cost_search *work, worker_state *worker, uint32_t rank, packed_way way) {
    unsigned known = atomic_load_explicit(&work->best[rank], memory_order_relaxed);
    do {
        if (~known <= way) {
            return true;
        }
    } while (!atomic_compare_exchange_weak(&work->best[rank], &known, ~way));
    queued_rank *const next =
        vector_extend(&worker->buckets[(way >> MOVES_BITS) % BUCKETS], 1, sizeof *next);
    if (next != NULL) {
        *next = (queued_rank){way, rank};
    }
    return next != NULL;
}

static void offer_goal(void *context, uint32_t rank) {
    cost_search *const work = context;
    work->failed |= !offer(work, work->workers, rank, 0);
}

static bool undo_moves(void *context, uint32_t job, uint32_t number) {
    cost_search *const work = context;
    worker_state *const worker = &work->workers[number];
    const queued_rank *const layer = work->layer.items;
    bool fine = true;
    for (size_t at = (size_t)job * JOB_RANKS;
         fine && at < work->layer.count && at < ((size_t)job + 1) * JOB_RANKS; at++) {
        fine = adjacent_find(&worker->adjacent, work->puzzle, BACKWARD, layer[at].rank);
        const adjacent_rank *const found = worker->adjacent.found.items;
        const size_t count = worker->adjacent.found.count;
        for (size_t i = 0; i < count; i++) {
            prefetch(&work->best[found[i].rank]);
        }
        for (size_t i = 0; fine && i < count; i++) {
            const uint32_t cost = rules_move_cost(work->puzzle->rules, found[i].move);
            fine = offer(work, worker, found[i].rank, layer[at].way + (cost << MOVES_BITS) + 1);
        }
    }
    return fine;
}

/* Empties every worker's bucket of a cost into a list, less the ranks with a better way by now. */
static bool take_buckets(cost_search *work, uint32_t cost, vector *list) {
    for (uint32_t number = 0; number < work->control->workers; number++) {
        vector *const bucket = &work->workers[number].buckets[cost % BUCKETS];
        const queued_rank *const from = bucket->items;
        if (bucket->count > 0 && vector_reserve(list, bucket->count, sizeof *from) == NULL) {
            return false;
        }
        for (size_t i = 0; i < bucket->count; i++) {
            ((queued_rank *)list->items)[list->count] = from[i];
            list->count += from[i].way == best_way(work, from[i].rank);
        }
        free(bucket->items);
        *bucket = (vector){0};
    }
    return true;
}

/* The layer's ways are final. */
static stage_result settle_layer(cost_search *work, uint32_t cost) {
    goal_distances *const costs = work->costs;
    const queued_rank *const layer = work->layer.items;
    for (size_t i = 0; i < work->layer.count; i++) {
        const uint32_t moves = layer[i].way & MOVES_MASK;
        costs->reached[layer[i].rank / 32] |= 1U << layer[i].rank % 32;
        costs->farthest = cost;
        work->most_moves = moves > work->most_moves ? moves : work->most_moves;
    }
    if (costs->farthest > RULES_MAX_DISTANCE || work->most_moves > RULES_MAX_DISTANCE) {
        return STAGE_TOO_FAR;
    }
    work->goals->histogram[costs->farthest] += work->layer.count;
    costs->count += (uint32_t)work->layer.count;
    if ((uint64_t)costs->count * bits_for(costs->farthest) / 8 > work->goals->most_bytes) {
        return STAGE_TABLE_TOO_LARGE;
    }
    stage_report(work->control, "searching", costs->count, work->puzzle->positions);
    const job_list jobs = {(uint32_t)((work->layer.count + JOB_RANKS - 1) / JOB_RANKS), work,
                           undo_moves, NULL};
    const bool fine = threads_run(&jobs, jobs.count > 2 ? work->control->workers : 1);
    work->layer.count = 0;
    return fine ? STAGE_DONE : STAGE_OUT_OF_MEMORY;
}

static int longest_way_first(const void *one, const void *other) {
    const packed_way left = ((const queued_rank *)one)->way;
    const packed_way right = ((const queued_rank *)other)->way;
    return (left < right) - (left > right);
}

/* A move that costs nothing can shorten a way of this very cost. So the ranks go by their moves, a
 * layer for each count: those that were waiting, and those that the last layer has come to. */
static stage_result settle_by_moves(cost_search *work, uint32_t cost) {
    vector *const waiting = &work->waiting;
    if (!take_buckets(work, cost, waiting)) {
        return STAGE_OUT_OF_MEMORY;
    }
    queued_rank *const queued = waiting->items;
    if (waiting->count > 1) {
        qsort(queued, waiting->count, sizeof *queued, longest_way_first);
    }
    while (waiting->count > 0 || work->layer.count > 0) {
        const packed_way way = work->layer.count > 0 ? ((queued_rank *)work->layer.items)->way
                                                     : queued[waiting->count - 1].way;
        for (; waiting->count > 0 && queued[waiting->count - 1].way <= way; waiting->count--) {
            queued_rank *const next = vector_reserve(&work->layer, 1, sizeof *next);
            if (next == NULL) {
                return STAGE_OUT_OF_MEMORY;
            }
            *next = queued[waiting->count - 1];
            work->layer.count += next->way == best_way(work, next->rank);
        }
        const stage_result result = settle_layer(work, cost);
        if (result != STAGE_DONE || !take_buckets(work, cost, &work->layer)) {
            return result != STAGE_DONE ? result : STAGE_OUT_OF_MEMORY;
        }
    }
    return STAGE_DONE;
}

static stage_result run(cost_search *work) {
    if (!ranked_visit_matches(work->puzzle, work->goals->patterns, work->goals->pattern_count,
                              offer_goal, work) ||
        work->failed) {
        return STAGE_OUT_OF_MEMORY;
    }
    stage_result result = STAGE_DONE;
    for (uint32_t cost = 0; result == STAGE_DONE && cost < work->costs->farthest + BUCKETS;
         cost++) {
        if (work->has_free_moves) {
            result = settle_by_moves(work, cost);
        } else {
            result = take_buckets(work, cost, &work->layer) ? settle_layer(work, cost)
                                                            : STAGE_OUT_OF_MEMORY;
        }
    }
    return result == STAGE_DONE && work->costs->count == 0 ? STAGE_NO_GOAL : result;
}

static size_t bitmap_words(const cost_search *work) {
    return (size_t)work->puzzle->positions / 32 + 3;
}

/* Writes one half of each way into the planes. False if memory runs out. */
static bool write_planes(const cost_search *work, uint32_t shift, goal_distances *found) {
    const size_t words = bitmap_words(work);
    for (uint32_t digit = 0; digit < bits_for(found->farthest); digit++) {
        if ((found->planes[digit] = calloc(words, sizeof(uint32_t))) == NULL) {
            return false;
        }
    }
    for (uint32_t word = 0; word < words; word++) {
        for (uint32_t left = found->reached[word]; left != 0; left &= left - 1) {
            const uint32_t bit = lowest_bit(left);
            uint32_t digits = best_way(work, 32 * word + bit) >> shift & MOVES_MASK;
            for (; digits != 0; digits &= digits - 1) {
                found->planes[lowest_bit(digits)][word] |= 1U << bit;
            }
        }
    }
    return true;
}

static bool write_moves(const cost_search *work, goal_distances *moves) {
    if (moves->reached == NULL) {
        return false;
    }
    memcpy(moves->reached, work->costs->reached, bitmap_words(work) * sizeof *moves->reached);
    moves->count = work->costs->count;
    moves->farthest = work->most_moves;
    return write_planes(work, 0, moves);
}

stage_result costs_search(const ranked_puzzle *puzzle, const goal_search *goals,
                          const stage_control *control, goal_distances *costs,
                          goal_distances *moves) {
    cost_search work = {.puzzle = puzzle, .goals = goals, .control = control, .costs = costs};
    for (uint32_t move = 0; move < rules_move_count(puzzle->rules); move++) {
        work.has_free_moves |= rules_move_cost(puzzle->rules, move) == 0;
    }
    *costs = (goal_distances){.reached = calloc(bitmap_words(&work), sizeof *costs->reached)};
    if (moves != NULL) {
        *moves = (goal_distances){.reached = calloc(bitmap_words(&work), sizeof *moves->reached)};
    }
    work.best = calloc(puzzle->positions, sizeof *work.best);
    work.workers = calloc(control->workers, sizeof *work.workers);
    stage_result result = costs->reached != NULL && work.best != NULL && work.workers != NULL
                              ? run(&work)
                              : STAGE_OUT_OF_MEMORY;
    if (result == STAGE_DONE &&
        !(write_planes(&work, MOVES_BITS, costs) && (moves == NULL || write_moves(&work, moves)))) {
        result = STAGE_OUT_OF_MEMORY;
    }
    for (uint32_t number = 0; work.workers != NULL && number < control->workers; number++) {
        adjacent_free(&work.workers[number].adjacent);
        for (uint32_t bucket = 0; bucket < BUCKETS; bucket++) {
            free(work.workers[number].buckets[bucket].items);
        }
    }
    free(work.workers);
    free(work.best);
    free(work.waiting.items);
    free(work.layer.items);
    return result;
}
