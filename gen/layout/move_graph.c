#include "layout/move_graph.h"

#include "jobs.h"

#include <stdatomic.h>

enum {
    JOB_RANKS = 1024,
    MOST_POSITIONS = 1 << 24,
    MOST_ENTRIES = 1 << 26, /* of both arrays together: 256 MiB */
    LEAST_RANK_BYTES = 4    /* what either layout takes for each position */
};

/* The first pass counts each rank's moves, and the second, which has `targets`, lists them. */
typedef struct {
    const ranked_puzzle *puzzle;
    const stage_control *control;
    uint32_t *first, *targets;
    atomic_uint entries;
} listing;

static int compare_ranks(const void *one, const void *other) {
    const uint32_t left = *(const uint32_t *)one;
    const uint32_t right = *(const uint32_t *)other;
    return (left > right) - (left < right);
}

static bool list_some(void *context, uint32_t job, uint32_t worker) {
    (void)worker;
    listing *const work = context;
    const ranked_puzzle *const puzzle = work->puzzle;
    cursor *const at = cursor_new(puzzle);
    if (at == NULL) {
        return false;
    }
    uint32_t total = 0;
    for (uint32_t rank = job * JOB_RANKS; rank < (job + 1) * JOB_RANKS && rank < puzzle->positions;
         rank++) {
        cursor_seek(at, rank, &puzzle->forward);
        cursor_rank_moves(at, &puzzle->forward, 0, at->fitting_count);
        qsort(at->neighbours, at->fitting_count, sizeof *at->neighbours, compare_ranks);
        uint32_t count = 0;
        for (uint32_t i = 0; i < at->fitting_count && at->neighbours[i] != INDEX_OUTSIDE; i++) {
            const uint32_t target = at->neighbours[i];
            const bool fresh = target != rank && (i == 0 || target != at->neighbours[i - 1]);
            if (fresh && work->targets != NULL) {
                work->targets[work->first[rank] + count] = target;
            }
            count += fresh;
        }
        if (work->targets == NULL) {
            work->first[rank + 1] = count;
            total += count;
        }
    }
    free(at);
    return atomic_fetch_add(&work->entries, total) + total <= MOST_ENTRIES;
}

static void report(void *context, uint32_t done, uint32_t count) {
    const listing *const work = context;
    stage_report(work->control, "listing the moves", (work->targets != NULL ? count : 0) + done,
                 UINT64_C(2) * count);
}

static stage_result list_moves(listing *work) {
    const uint32_t positions = work->puzzle->positions;
    const job_list jobs = {(positions - 1) / JOB_RANKS + 1, work, list_some, report};
    const uint32_t workers = jobs.count > 1 ? work->control->workers : 1;
    atomic_init(&work->entries, positions);
    work->first = calloc(positions + 1, sizeof *work->first);
    if (work->first == NULL || !threads_run(&jobs, workers)) {
        return atomic_load(&work->entries) > MOST_ENTRIES ? STAGE_GRAPH_TOO_LARGE
                                                          : STAGE_OUT_OF_MEMORY;
    }
    for (uint32_t rank = 0; rank < positions; rank++) {
        work->first[rank + 1] += work->first[rank];
    }
    work->targets = calloc(work->first[positions] + 1, sizeof *work->targets);
    return work->targets != NULL && threads_run(&jobs, workers) ? STAGE_DONE : STAGE_OUT_OF_MEMORY;
}

stage_result move_graph_lay_out(const ranked_puzzle *puzzle, const table_options *options,
                                const stage_control *control, all_pairs_section *section) {
    static const stage_result results[] = {[ALL_PAIRS_BUILT] = STAGE_DONE,
                                           [ALL_PAIRS_TOO_LARGE] = STAGE_TABLE_TOO_LARGE,
                                           [ALL_PAIRS_TOO_COSTLY] = STAGE_PAIRS_TOO_COSTLY,
                                           [ALL_PAIRS_TOO_CONNECTED] = STAGE_COMPONENT_TOO_LARGE,
                                           [ALL_PAIRS_TOO_FAR] = STAGE_TOO_FAR,
                                           [ALL_PAIRS_OUT_OF_MEMORY] = STAGE_OUT_OF_MEMORY};
    *section = (all_pairs_section){0};
    if ((uint64_t)puzzle->positions * LEAST_RANK_BYTES > options->max_bytes) {
        return STAGE_TABLE_TOO_LARGE;
    }
    listing work = {.puzzle = puzzle, .control = control};
    stage_result result =
        puzzle->positions > MOST_POSITIONS ? STAGE_GRAPH_TOO_LARGE : list_moves(&work);
    if (result == STAGE_DONE) {
        const move_graph graph = {puzzle->positions, work.first, work.targets};
        all_pairs_section built;
        result = results[all_pairs_build(&graph, options, &built)];
        if (result == STAGE_DONE) {
            *section = built;
        }
    }
    free(work.first);
    free(work.targets);
    return result;
}
