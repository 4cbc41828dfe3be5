#include "layout/pairs/histogram.h"

#include "layout/pairs/batches.h"

#include "bits.h"
#include "jobs.h"

#include <stdlib.h>

enum { DISTANCES = RULES_MAX_DISTANCE + 1, TRIAL_STRIDE = 64 };

/* A batch's visit to a vertex takes about as long as so many of a search from one source. */
enum { VISIT_WEIGHT = 6 };

typedef struct {
    const uint32_t *rank;
    uint64_t *pairs;    /* a histogram for each worker */
    uint16_t *farthest; /* by rank */
    const edge_lists *edges;
    uint64_t *visits; /* by worker: the vertices in all its frontiers */
} pair_counts;

/* As count_bits, with the last steps shared among the words. */
static uint32_t count_sources(const source_set *sources) {
    uint64_t bytes = 0;
    for (uint32_t word = 0; word < BATCH_WORDS; word++) {
        uint64_t bits = sources->word[word];
        bits -= bits >> 1 & UINT64_C(0x5555555555555555);
        bits = (bits & UINT64_C(0x3333333333333333)) + (bits >> 2 & UINT64_C(0x3333333333333333));
        bytes += (bits + (bits >> 4)) & UINT64_C(0x0F0F0F0F0F0F0F0F);
    }
    const uint64_t halves = (bytes + (bytes >> 8)) & UINT64_C(0x00FF00FF00FF00FF);
    return (uint32_t)(halves * UINT64_C(0x0001000100010001) >> 48);
}

static void count_frontier(const pair_counts *counts, const batch_search *search) {
    source_set active = {{0}};
    uint64_t pairs = 0;
    for (uint32_t index = 0; index < search->count; index++) {
        const source_set *const sources = &search->source_sets[index];
        pairs += count_sources(sources);
        UNROLL_WORDS
        for (uint32_t word = 0; word < BATCH_WORDS; word++) {
            active.word[word] |= sources->word[word];
        }
    }
    counts->pairs[(size_t)search->worker * DISTANCES + search->distance] += pairs;
    counts->visits[search->worker] += search->count;
    const uint32_t *const ranks = counts->rank + search->begin + search->first;
    for (uint32_t word = 0; word < BATCH_WORDS; word++) {
        for (uint64_t bits = active.word[word]; bits != 0; bits &= bits - 1) {
            counts->farthest[ranks[64 * word + lowest_bit(bits)]] = (uint16_t)search->distance;
        }
    }
}

static all_pairs_result count_batch(void *context, batch_search *search) {
    for (batch_add_own_sources(search); search->count > 0; batch_step(search)) {
        if (search->distance > RULES_MAX_DISTANCE) {
            return ALL_PAIRS_TOO_FAR;
        }
        count_frontier(context, search);
    }
    return ALL_PAIRS_BUILT;
}

/* Plain search from one vertex of the component. `seen_from` holds, for each, the last source to
 * reach it, plus 1. False if a distance is too great. */
static bool count_from(const pair_counts *counts, const batch_search *search, uint32_t source,
                       uint32_t *queue, uint32_t *seen_from) {
    const uint32_t *const first = counts->edges->first + search->begin;
    const uint32_t *const targets = counts->edges->targets;
    const uint32_t begin = search->begin;
    uint64_t *const pairs = counts->pairs + (size_t)search->worker * DISTANCES;
    uint32_t distance = 0;
    queue[0] = source;
    seen_from[source] = source + 1;
    for (uint32_t head = 0, count = 1; head < count; distance++) {
        if (distance > RULES_MAX_DISTANCE) {
            return false;
        }
        pairs[distance] += count - head;
        for (const uint32_t end = count; head < end; head++) {
            const uint32_t last = first[queue[head] + 1];
            for (uint32_t edge = first[queue[head]]; edge < last; edge++) {
                const uint32_t target = targets[edge] - begin;
                if (seen_from[target] != source + 1) {
                    seen_from[target] = source + 1;
                    queue[count++] = target;
                }
            }
        }
    }
    counts->farthest[counts->rank[begin + source]] = (uint16_t)(distance - 1);
    return true;
}

/* For a long thin graph, as of a counter, where no two sources reach a vertex in the same step. */
static all_pairs_result count_one_by_one(void *context, batch_search *search) {
    uint32_t *const arrays = calloc(search->size, 2 * sizeof *arrays);
    all_pairs_result result = arrays != NULL ? ALL_PAIRS_BUILT : ALL_PAIRS_OUT_OF_MEMORY;
    for (uint32_t i = 0; result == ALL_PAIRS_BUILT && i < search->sources; i++) {
        if (!count_from(context, search, search->first + i, arrays, arrays + search->size)) {
            result = ALL_PAIRS_TOO_FAR;
        }
    }
    free(arrays);
    return result;
}

static all_pairs_result count_pairs(batch_run run, all_pairs_section *section, uint64_t *visits) {
    const uint32_t workers = run.options->workers > 1 ? run.options->workers : 1;
    section->histogram = calloc((size_t)workers * DISTANCES, sizeof *section->histogram);
    section->farthest = calloc((size_t)run.graph->vertices + 1, sizeof *section->farthest);
    if (section->histogram == NULL || section->farthest == NULL) {
        return ALL_PAIRS_OUT_OF_MEMORY;
    }
    pair_counts counts = {run.graph->rank, section->histogram, section->farthest,
                          &run.graph->edges[FORWARD], NULL};
    counts.visits = visits;
    run.sources = BATCH_SOURCES;
    run.context = &counts;
    const all_pairs_result result = batches_run(&run);
    for (uint32_t distance = 0; distance < DISTANCES; distance++) {
        for (size_t worker = 1; worker < workers; worker++) {
            counts.pairs[distance] += counts.pairs[worker * DISTANCES + distance];
        }
        if (counts.pairs[distance] == 0) {
            break;
        }
        section->diameter = distance;
    }
    return result;
}

static all_pairs_result take_sample(const split_graph *graph, const table_options *options,
                                    uint64_t work_limit, histogram_sample *found) {
    const batch_run run = {.graph = graph,
                           .options = options,
                           .stage = "sampling distances",
                           .stride = TRIAL_STRIDE,
                           .work_limit = work_limit / TRIAL_STRIDE,
                           .search = count_batch};
    all_pairs_section sample = {0};
    uint64_t visits[THREADS_MAX] = {0};
    const all_pairs_result result = count_pairs(run, &sample, visits);
    for (uint32_t worker = 1; worker < THREADS_MAX; worker++) {
        visits[0] += visits[worker];
    }
    uint64_t pairs = 0;
    for (uint32_t distance = 0; result == ALL_PAIRS_BUILT && distance <= sample.diameter;
         distance++) {
        pairs += sample.histogram[distance];
    }
    *found = (histogram_sample){sample.diameter, pairs < VISIT_WEIGHT * visits[0]};
    free(sample.histogram);
    free(sample.farthest);
    return result;
}

all_pairs_result histogram_try(const split_graph *graph, const table_options *options,
                               uint64_t work_limit, histogram_sample *found) {
    const all_pairs_result result = take_sample(graph, options, work_limit, found);
    if (result == ALL_PAIRS_BUILT || options->workers <= 1 ||
        graph->largest <= RULES_MAX_DISTANCE) {
        return result;
    }
    /* With one worker, it is no race which of two reasons to refuse is found first. */
    table_options alone = *options;
    alone.workers = 1;
    return take_sample(graph, &alone, work_limit, found);
}

all_pairs_result histogram_count(const split_graph *graph, const table_options *options,
                                 const histogram_sample *sample, all_pairs_section *section) {
    const batch_run run = {.graph = graph,
                           .options = options,
                           .stage = "counting distances",
                           .stride = 1,
                           .work_limit = UINT64_MAX,
                           .search = sample->is_thin ? count_one_by_one : count_batch};
    uint64_t visits[THREADS_MAX] = {0};
    return count_pairs(run, section, visits);
}
