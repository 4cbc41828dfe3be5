#include "layout/move_graph.h"

#include "search/adjacent.h"

#include "jobs.h"

#include <stdatomic.h>

enum {
    JOB_RANKS = 256,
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
    const uint32_t left = ((const adjacent_rank *)one)->rank;
    const uint32_t right = ((const adjacent_rank *)other)->rank;
    return (left > right) - (left < right);
}

static bool list_some(void *context, uint32_t job, uint32_t worker) {
    (void)worker;
    listing *const work = context;
    adjacent_list adjacent = {0};
    bool fine = true;
    uint32_t total = 0;
    for (uint32_t rank = job * JOB_RANKS;
         fine && rank < (job + 1) * JOB_RANKS && rank < work->puzzle->positions; rank++) {
        fine = adjacent_find(&adjacent, work->puzzle, FORWARD, rank);
        adjacent_rank *const found = adjacent.found.items;
        if (adjacent.found.count > 1) {
            qsort(found, adjacent.found.count, sizeof *found, compare_ranks);
        }
        uint32_t count = 0;
        for (size_t i = 0; i < adjacent.found.count; i++) {
            const bool fresh = i == 0 || found[i].rank != found[i - 1].rank;
            if (fresh && work->targets != NULL) {
                work->targets[work->first[rank] + count] = found[i].rank;
            }
            count += fresh;
        }
        if (work->targets == NULL) {
            work->first[rank + 1] = count;
            total += count;
        }
    }
    adjacent_free(&adjacent);
    return fine && atomic_fetch_add(&work->entries, total) + total <= MOST_ENTRIES;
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
