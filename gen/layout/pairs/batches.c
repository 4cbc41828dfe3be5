#include "layout/pairs/batches.h"

#include "jobs.h"

#include "prefetch.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

enum {
    RING_EDGES = 32,
    WORKERS_BYTES = 128 << 20, /* fewer workers run if their arrays would take more */
    WORK_UNIT = 1 << 16        /* work is summed in these units, to fit an atomic of 32 bits */
};

typedef struct {
    const batch_run *run;
    struct batch_worker *workers;
    atomic_uint work;
    atomic_uint result; /* an all_pairs_result */
} shared_run;

typedef struct batch_worker {
    shared_run *shared;
    const uint32_t *first; /* of the edges, from the component's first vertex on */
    const uint32_t *targets;
    uint64_t work; /* not yet added to the shared sum */

    void *memory; /* holds the arrays */
    source_set *reached;
    source_set *arriving; /* in this step; empty between steps */
    source_set *source_sets;
    uint32_t *vertices;
    uint32_t *touched; /* the vertices where something is arriving */
    bool *is_touched;

    /* The batch's frontiers end to end, which is where `reached` must be cleared. They are listed
     * only while they are fewer than the component's vertices. */
    uint32_t *visited;
    uint64_t visits;
} batch_worker;

enum { VERTEX_BYTES = 3 * sizeof(source_set) + 3 * sizeof(uint32_t) + sizeof(bool), LINE = 64 };

static bool allocate_arrays(batch_worker *worker, uint32_t largest) {
    const size_t room = (size_t)largest + 1;
    uint8_t *const memory = calloc(room + 1, VERTEX_BYTES);
    worker->memory = memory;
    if (memory == NULL) {
        return false;
    }
    worker->reached = (source_set *)(memory + (LINE - (uintptr_t)memory % LINE));
    worker->arriving = worker->reached + room;
    worker->source_sets = worker->arriving + room;
    worker->vertices = (uint32_t *)(worker->source_sets + room);
    worker->touched = worker->vertices + room;
    worker->visited = worker->touched + room;
    worker->is_touched = (bool *)(worker->visited + room);
    return true;
}

static bool too_slow(shared_run *shared) {
    return atomic_load(&shared->work) > shared->run->work_limit / WORK_UNIT;
}

/* False once the run has done too much. */
static bool count_work(batch_worker *worker, uint64_t work) {
    worker->work += work;
    if (worker->work < WORK_UNIT) {
        return true;
    }
    atomic_fetch_add(&worker->shared->work, (unsigned)(worker->work / WORK_UNIT));
    worker->work %= WORK_UNIT;
    return !too_slow(worker->shared);
}

static void note_visits(const batch_search *search, const uint32_t *vertices, uint32_t count) {
    batch_worker *const worker = search->state;
    if (worker->visits + count < search->size) {
        memcpy(worker->visited + worker->visits, vertices, count * sizeof *vertices);
    }
    worker->visits += count;
}

/* Empties `reached` for the next batch, and returns the work that took. */
static uint64_t forget_visits(batch_worker *worker, uint32_t size) {
    const uint64_t visits = worker->visits;
    worker->visits = 0;
    if (visits >= size) {
        memset(worker->reached, 0, size * sizeof *worker->reached);
        return size / 4;
    }
    for (uint32_t index = 0; index < visits; index++) {
        worker->reached[worker->visited[index]] = (source_set){{0}};
    }
    return visits / 4;
}

void batch_add_source(batch_search *search, uint32_t vertex, uint32_t bit) {
    source_set source = {{0}};
    source.word[bit / 64] = UINT64_C(1) << bit % 64;
    search->state->reached[vertex] = source;
    note_visits(search, &vertex, 1);
    search->vertices[search->count] = vertex;
    search->source_sets[search->count++] = source;
}

void batch_add_own_sources(batch_search *search) {
    for (uint32_t bit = 0; bit < search->sources; bit++) {
        batch_add_source(search, search->first + bit, bit);
    }
}

static void add_sources(source_set *restrict to, const source_set *restrict from) {
    UNROLL_WORDS
    for (uint32_t word = 0; word < BATCH_WORDS; word++) {
        to->word[word] |= from->word[word];
    }
}

/* Passes the frontier's sources along its edges. Returns how many vertices that touches. Each edge
 * waits in a ring for a while, so that the cache can fetch its target. */
static uint32_t spread(const batch_search *search, uint64_t *work) {
    const batch_worker worker = *search->state;
    const uint32_t begin = search->begin;
    struct {
        source_set *to;
        const source_set *from;
    } ring[RING_EDGES];
    uint32_t touched = 0;
    size_t edges = 0;
    for (uint32_t index = 0, count = search->count; index < count; index++) {
        const uint32_t *const first = worker.first + worker.vertices[index];
        const uint32_t *const end = worker.targets + first[1];
        for (const uint32_t *edge = worker.targets + first[0]; edge < end; edge++, edges++) {
            const uint32_t target = *edge - begin;
            const size_t slot = edges % RING_EDGES;
            if (edges >= RING_EDGES) {
                add_sources(ring[slot].to, ring[slot].from);
            }
            ring[slot].to = &worker.arriving[target];
            ring[slot].from = &worker.source_sets[index];
            prefetch(ring[slot].to);
            worker.touched[touched] = target;
            touched += !worker.is_touched[target];
            worker.is_touched[target] = true;
        }
    }
    for (size_t slot = 0; slot < edges && slot < RING_EDGES; slot++) {
        add_sources(ring[slot].to, ring[slot].from);
    }
    *work = edges + touched;
    return touched;
}

/* Moves what arrives into `reached`, and what is new there into `fresh`. False if nothing is. */
static bool settle(source_set *restrict arriving, source_set *restrict reached,
                   source_set *restrict fresh) {
    uint64_t any = 0;
    for (uint32_t word = 0; word < BATCH_WORDS; word++) {
        fresh->word[word] = arriving->word[word] & ~reached->word[word];
        reached->word[word] |= arriving->word[word];
        any |= fresh->word[word];
    }
    *arriving = (source_set){{0}};
    return any != 0;
}

/* Lists the touched vertices again in rising order, which is much kinder to the cache. */
static void sort_touched(const batch_search *search) {
    const bool *const is_touched = search->state->is_touched;
    uint32_t *touched = search->state->touched;
    for (uint32_t vertex = 0, size = search->size; vertex < size; vertex++) {
        *touched = vertex;
        touched += is_touched[vertex];
    }
}

void batch_step(batch_search *search) {
    const batch_worker worker = *search->state;
    uint64_t work = 0;
    const uint32_t touched = spread(search, &work);
    if (touched > search->size / 16) {
        sort_touched(search);
    }
    uint32_t count = 0;
    for (uint32_t index = 0; index < touched; index++) {
        const uint32_t vertex = worker.touched[index];
        if (index + RING_EDGES < touched) {
            const uint32_t later = worker.touched[index + RING_EDGES];
            prefetch(&worker.arriving[later]);
            prefetch(&worker.reached[later]);
        }
        worker.is_touched[vertex] = false;
        worker.vertices[count] = vertex;
        count +=
            settle(&worker.arriving[vertex], &worker.reached[vertex], &worker.source_sets[count]);
    }
    note_visits(search, worker.vertices, count);
    search->distance++;
    search->count = count_work(search->state, work) ? count : 0;
}

static all_pairs_result run_batch(const batch_run *run, batch_search search) {
    batch_worker *const worker = search.state;
    const edge_lists *const edges = &run->graph->edges[run->direction];
    worker->first = edges->first + search.begin;
    worker->targets = edges->targets;
    search.vertices = worker->vertices;
    search.source_sets = worker->source_sets;
    const uint32_t left = search.size - search.first;
    search.sources = left < run->sources ? left : run->sources;
    const all_pairs_result result = run->search(run->context, &search);
    return count_work(worker, forget_visits(worker, search.size)) ? result : ALL_PAIRS_TOO_COSTLY;
}

static bool run_job(void *context, uint32_t index, uint32_t worker_number) {
    shared_run *const shared = context;
    const batch_run *const run = shared->run;
    const split_graph *const graph = run->graph;
    batch_worker *const worker = &shared->workers[worker_number];
    if (worker->memory == NULL && !allocate_arrays(worker, graph->largest)) {
        atomic_store(&shared->result, ALL_PAIRS_OUT_OF_MEMORY);
        return false;
    }
    /* Each job drops its own remainder, so the sum does not depend on who runs which. */
    worker->work = 0;
    worker->shared = shared;
    batch_search search = {.job = index * run->stride, .worker = worker_number, .state = worker};
    const uint32_t low = search.job * run->sources;
    const uint32_t high = low + run->sources;
    for (search.component = component_of(graph, low);
         search.component < graph->components && graph->begin[search.component] < high;
         search.component++) {
        search.begin = graph->begin[search.component];
        search.size = graph->begin[search.component + 1] - search.begin;
        search.first = (high - 1 - search.begin) / run->sources * run->sources;
        const all_pairs_result result =
            search.first < search.size ? run_batch(run, search) : ALL_PAIRS_BUILT;
        if (result != ALL_PAIRS_BUILT) {
            atomic_store(&shared->result, result);
            return false;
        }
    }
    return !too_slow(shared);
}

static void report_progress(void *context, uint32_t done, uint32_t count) {
    const batch_run *const run = ((const shared_run *)context)->run;
    if (run->options->progress != NULL) {
        run->options->progress(run->options->context, run->stage, done, count);
    }
}

uint32_t batch_job_count(const split_graph *graph, uint32_t sources) {
    return (graph->vertices + sources - 1) / sources;
}

all_pairs_result batches_run(const batch_run *run) {
    batch_worker workers[THREADS_MAX] = {{0}};
    shared_run shared = {.run = run, .workers = workers, .result = ALL_PAIRS_BUILT};
    const uint32_t count = batch_job_count(run->graph, run->sources);
    const job_list jobs = {(count + run->stride - 1) / run->stride, &shared, run_job,
                           report_progress};
    uint32_t most = WORKERS_BYTES / VERTEX_BYTES / (run->graph->largest + 1);
    most = jobs.count < most ? jobs.count : most;
    (void)threads_run(&jobs, run->options->workers < most ? run->options->workers : most);
    for (uint32_t worker = 0; worker < THREADS_MAX; worker++) {
        free(workers[worker].memory);
    }
    return too_slow(&shared) ? ALL_PAIRS_TOO_COSTLY : (all_pairs_result)atomic_load(&shared.result);
}
