/* The search keeps bitmaps of ranks, cut into blocks. A step visits only the blocks in which the
 * last one marked something, so a deep and narrow search is quick too. Which thread marks a rank
 * makes no difference to the result. */
#include "search/distances.h"

#include "jobs.h"

#include "bits.h"
#include "prefetch.h"

#include <stdatomic.h>

enum {
    BLOCK_WORDS = 128,
    BLOCK_RANKS = 32 * BLOCK_WORDS,
    MARK_DELAY = 32,      /* ranks between asking the cache for a word and using it */
    THREADED_RANKS = 2048 /* for fewer in a step, starting threads costs more than it saves */
};

typedef struct {
    const ranked_puzzle *puzzle;
    const goal_search *goals;
    const stage_control *control;
    goal_distances *found;
    uint32_t block_count;
    atomic_uint *marked; /* the ranks reached, and those that this step has come to */
    uint32_t *frontier;  /* those that the last step came to; valid only in the `current` blocks */
    atomic_bool *listed; /* by block: whether it is among the `next` */
    uint32_t *current, *next;
    uint32_t current_count;
    atomic_uint next_count;
    atomic_uint marks;   /* in all */
    uint32_t most_marks; /* that would fit */
    uint32_t step_size;  /* the ranks in the frontier */
    cursor *cursors[THREADS_MAX];
} search;

/* Marks ranks a while after it is given them, when their words have come from memory. */
typedef struct {
    search *work;
    uint32_t given, marks;
    uint32_t waiting[MARK_DELAY];
} rank_marker;

static void list_block(search *work, uint32_t block) {
    if (!atomic_load_explicit(&work->listed[block], memory_order_relaxed) &&
        !atomic_exchange(&work->listed[block], true)) {
        work->next[atomic_fetch_add(&work->next_count, 1)] = block;
    }
}

static inline void mark_now(rank_marker *marker, uint32_t rank) {
    atomic_uint *const word = &marker->work->marked[rank / 32];
    const uint32_t bit = 1U << rank % 32;
    if ((atomic_load_explicit(word, memory_order_relaxed) & bit) == 0) {
        marker->marks += (atomic_fetch_or_explicit(word, bit, memory_order_relaxed) & bit) == 0;
        list_block(marker->work, rank / BLOCK_RANKS);
    }
}

static inline void mark(void *context, uint32_t rank) {
    rank_marker *const marker = context;
    uint32_t *const place = &marker->waiting[marker->given % MARK_DELAY];
    prefetch(&marker->work->marked[rank / 32]);
    if (marker->given >= MARK_DELAY) {
        mark_now(marker, *place);
    }
    *place = rank;
    marker->given = marker->given + 1 == 2 * MARK_DELAY ? MARK_DELAY : marker->given + 1;
}

/* False once too much is marked. A step that marks nothing needs no wider entries. */
static bool count_marks(search *work, uint32_t marks) {
    return marks == 0 || atomic_fetch_add(&work->marks, marks) + marks <= work->most_marks;
}

static bool finish_marking(rank_marker *marker) {
    for (uint32_t i = 0; i < marker->given && i < MARK_DELAY; i++) {
        mark_now(marker, marker->waiting[i]);
    }
    return count_marks(marker->work, marker->marks);
}

/* Marks all that can move into the frontier of one block. */
static bool push_block(void *context, uint32_t job, uint32_t worker) {
    search *const work = context;
    cursor *const at = work->cursors[worker];
    const move_set *const moves = &work->puzzle->backward;
    rank_marker marker = {.work = work};
    const uint32_t first = work->current[job] * BLOCK_WORDS;
    for (uint32_t word = first; word < first + BLOCK_WORDS; word++) {
        for (uint32_t left = work->frontier[word]; left != 0; left &= left - 1) {
            cursor_seek(at, 32 * word + lowest_bit(left), moves);
            cursor_rank_moves(at, moves, 0, at->fitting_count);
            for (uint32_t i = 0; i < at->fitting_count; i++) {
                if (at->neighbours[i] != INDEX_OUTSIDE) {
                    mark(&marker, at->neighbours[i]);
                }
            }
            cursor_visit_choices(at, moves, 0, at->fitting_count, mark, &marker);
        }
    }
    return finish_marking(&marker);
}

static bool is_reached(const search *work, uint32_t rank) {
    return (work->found->reached[rank / 32] >> rank % 32 & 1) != 0;
}

static bool moves_to_reached(const search *work, cursor *at) {
    bool reached = false;
    for (uint32_t i = 0; !reached && i < at->fitting_count;) {
        const uint32_t end =
            i + CURSOR_LANES < at->fitting_count ? i + CURSOR_LANES : at->fitting_count;
        cursor_rank_moves(at, &work->puzzle->forward, i, end - i);
        for (; i < end; i++) {
            reached |= at->neighbours[i] != INDEX_OUTSIDE && is_reached(work, at->neighbours[i]);
        }
    }
    return reached;
}

/* The same step from the other side, which is quicker once few ranks are left: marks those of one
 * block that can move to any that is reached. */
static bool pull_block(void *context, uint32_t block, uint32_t worker) {
    search *const work = context;
    uint32_t marks = 0;
    for (uint32_t word = block * BLOCK_WORDS; word < (block + 1) * BLOCK_WORDS; word++) {
        uint32_t bits = work->found->reached[word];
        for (uint32_t left = ~bits;
             left != 0 && 32 * word + lowest_bit(left) < work->puzzle->positions;
             left &= left - 1) {
            cursor_seek(work->cursors[worker], 32 * word + lowest_bit(left),
                        &work->puzzle->forward);
            const uint32_t reached = moves_to_reached(work, work->cursors[worker]);
            bits |= reached << lowest_bit(left);
            marks += reached;
        }
        atomic_store_explicit(&work->marked[word], bits, memory_order_relaxed);
    }
    if (marks > 0) {
        list_block(work, block);
    }
    return count_marks(work, marks);
}

/* Makes a block's new marks the frontier, and gives them their distance. */
static bool settle_block(void *context, uint32_t job, uint32_t worker) {
    (void)worker;
    search *const work = context;
    goal_distances *const found = work->found;
    const uint32_t first = work->current[job] * BLOCK_WORDS;
    for (uint32_t word = first; word < first + BLOCK_WORDS; word++) {
        const uint32_t marked = atomic_load_explicit(&work->marked[word], memory_order_relaxed);
        work->frontier[word] = marked & ~found->reached[word];
        found->reached[word] = marked;
    }
    for (uint32_t digits = found->farthest; digits != 0; digits &= digits - 1) {
        uint32_t *const plane = found->planes[lowest_bit(digits)];
        for (uint32_t word = first; word < first + BLOCK_WORDS; word++) {
            plane[word] |= work->frontier[word];
        }
    }
    atomic_store_explicit(&work->listed[work->current[job]], false, memory_order_relaxed);
    return true;
}

static void report(void *context, uint32_t done, uint32_t count) {
    const search *const work = context;
    const uint64_t positions = work->puzzle->positions;
    stage_report(work->control, "searching",
                 work->goals->round * positions + work->found->count - work->step_size +
                     (uint64_t)work->step_size * done / count,
                 work->goals->rounds * positions);
}

static uint32_t workers_for(const search *work) {
    return work->step_size < THREADED_RANKS ? 1 : work->control->workers;
}

static uint32_t *new_bitmap(const search *work) {
    return calloc_huge((size_t)work->block_count * BLOCK_WORDS + 2, sizeof(uint32_t));
}

static stage_result settle(search *work, uint32_t distance) {
    goal_distances *const found = work->found;
    if (distance > RULES_MAX_DISTANCE) {
        return STAGE_TOO_FAR;
    }
    uint32_t **const plane = &found->planes[bits_for(distance) - 1];
    if (*plane == NULL && (*plane = new_bitmap(work)) == NULL) {
        return STAGE_OUT_OF_MEMORY;
    }
    uint32_t *const blocks = work->next;
    work->next = work->current;
    work->current = blocks;
    work->current_count = atomic_exchange(&work->next_count, 0);
    work->step_size = atomic_load(&work->marks) - found->count;
    work->goals->histogram[distance] += work->step_size;
    found->count += work->step_size;
    found->farthest = distance;
    const job_list jobs = {work->current_count, work, settle_block, NULL};
    (void)threads_run(&jobs, work->current_count < THREADED_RANKS / 4 ? 1 : workers_for(work));
    return STAGE_DONE;
}

/* Where moves can be undone, a later search whose goal this one has reached will reach the same
 * positions, some of them from at least half as far. */
static void allow_for(search *work, uint32_t distance) {
    const ranked_puzzle *const puzzle = work->puzzle;
    const goal_search *const goals = work->goals;
    const bool reversible = puzzle->forward.fingerprint == puzzle->backward.fingerprint;
    uint32_t bits = bits_for(distance);
    for (uint32_t later = 1; reversible && goals->round + later < goals->rounds; later++) {
        const uint32_t rank = diagram_find(&puzzle->index, puzzle->root,
                                           goals->patterns + (size_t)later * puzzle->index.cells);
        bits += is_reached(work, rank) ? bits_for(distance / 2) : 0;
    }
    const uint64_t most = 8 * goals->most_bytes / bits;
    work->most_marks = most < UINT32_MAX ? (uint32_t)most : UINT32_MAX;
}

static stage_result mark_goals(search *work) {
    rank_marker marker = {.work = work};
    if (!ranked_visit_matches(work->puzzle, work->goals->patterns, work->goals->pattern_count, mark,
                              &marker)) {
        return STAGE_OUT_OF_MEMORY;
    }
    allow_for(work, 0);
    if (marker.given == 0) {
        return STAGE_NO_GOAL;
    }
    return finish_marking(&marker) ? STAGE_DONE : STAGE_TABLE_TOO_LARGE;
}

static stage_result run(search *work) {
    stage_result result = mark_goals(work);
    for (uint32_t distance = 0; result == STAGE_DONE && atomic_load(&work->next_count) > 0;
         distance++) {
        result = settle(work, distance);
        const uint32_t unreached = work->puzzle->positions - work->found->count;
        if (result != STAGE_DONE || unreached == 0) {
            break;
        }
        allow_for(work, distance + 1);
        const job_list pull = {work->block_count, work, pull_block, report};
        const job_list push = {work->current_count, work, push_block, report};
        if (!threads_run(unreached < work->step_size ? &pull : &push, workers_for(work))) {
            result = STAGE_TABLE_TOO_LARGE;
        }
    }
    return result;
}

stage_result distances_search(const ranked_puzzle *puzzle, const goal_search *goals,
                              const stage_control *control, goal_distances *found) {
    search work = {.puzzle = puzzle, .goals = goals, .control = control, .found = found};
    work.block_count = (puzzle->positions - 1) / BLOCK_RANKS + 1;
    *found = (goal_distances){.reached = new_bitmap(&work)};
    work.marked = calloc_huge((size_t)work.block_count * BLOCK_WORDS, sizeof *work.marked);
    work.frontier = new_bitmap(&work);
    work.listed = calloc(work.block_count, sizeof *work.listed);
    work.current = calloc(work.block_count, sizeof *work.current);
    work.next = calloc(work.block_count, sizeof *work.next);
    bool ready = found->reached != NULL && work.marked != NULL && work.frontier != NULL &&
                 work.listed != NULL && work.current != NULL && work.next != NULL;
    for (uint32_t worker = 0; ready && worker < control->workers; worker++) {
        work.cursors[worker] = cursor_new(puzzle);
        ready = work.cursors[worker] != NULL;
    }
    const stage_result result = ready ? run(&work) : STAGE_OUT_OF_MEMORY;
    for (uint32_t worker = 0; worker < control->workers; worker++) {
        free(work.cursors[worker]);
    }
    free(work.marked);
    free(work.frontier);
    free(work.listed);
    free(work.current);
    free(work.next);
    return result;
}

void distances_free(goal_distances *found) {
    free(found->reached);
    for (uint32_t digit = 0; digit < DISTANCE_PLANES; digit++) {
        free(found->planes[digit]);
    }
    *found = (goal_distances){0};
}
