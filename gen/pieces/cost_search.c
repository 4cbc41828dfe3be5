/* The Bellman-Ford algorithm: each round carries back the states whose ways the last one improved.
 * A thread may see a way that another has just improved again. That only brings the end nearer, and
 * the end is the same. */
#include "pieces/cost_search.h"

#include "bits.h"
#include "huge_pages.h"
#include "rules/rules.h"

#include <string.h>

typedef struct {
    const block_graph *graph;
    const uint8_t *costs;
    const stage_control *control;
    const uint16_t *inverses;
    size_t words;
    uint64_t *improved, *next; /* bitsets */
    atomic_uint *ways;
    atomic_bool goes_on;
    uint32_t round;
} cost_state;

static uint32_t within_limit(uint32_t number) {
    return number <= RULES_MAX_DISTANCE ? number : RULES_MAX_DISTANCE + 1;
}

/* Returns whether any way of the block has improved. */
static bool carry_back(const cost_state *search, size_t block, uint32_t number) {
    const block_edge edge = search->graph->edges[number];
    const uint32_t cost = search->costs[number];
    const size_t width = search->graph->width;
    const uint16_t *const inverse = search->inverses + edge.map * width;
    const uint64_t *const improved = search->improved + edge.block * search->words;
    atomic_uint *const theirs = search->ways + edge.block * width;
    atomic_uint *const ours = search->ways + block * width;
    uint64_t *const next = search->next + block * search->words;
    bool any = false;
    for (size_t word = 0; word * 64 < width; word++) {
        for (uint64_t bits = improved[word]; bits != 0; bits &= bits - 1) {
            const size_t their = 64 * word + lowest_bit(bits);
            const uint32_t entry = inverse[their];
            const uint32_t rest = atomic_load_explicit(&theirs[their], memory_order_relaxed);
            const uint32_t known = atomic_load_explicit(&ours[entry], memory_order_relaxed);
            const uint32_t way = within_limit((rest >> WAY_COST_SHIFT) + cost) << WAY_COST_SHIFT |
                                 within_limit((rest & WAY_MOVES_MASK) + 1);
            const bool better = way < known;
            atomic_store_explicit(&ours[entry], better ? way : known, memory_order_relaxed);
            next[entry / 64] |= (uint64_t)better << entry % 64;
            any |= better;
        }
    }
    return any;
}

static bool improve_job(void *context, uint32_t job, uint32_t worker) {
    cost_state *const search = context;
    const block_graph *const graph = search->graph;
    bool any = false;
    (void)worker;
    for (uint32_t block = block_job_start(graph, job); block < block_job_start(graph, job + 1);
         block++) {
        memset(search->next + block * search->words, 0, search->words * sizeof *search->next);
        for (uint32_t edge = graph->first_edge[block]; edge < graph->first_edge[block + 1];
             edge++) {
            any |= carry_back(search, block, edge);
        }
    }
    if (any) {
        atomic_store(&search->goes_on, true);
    }
    return true;
}

/* How many rounds it will take is not known. */
static void report(void *context, uint32_t done, uint32_t count) {
    const cost_state *const search = context;
    (void)done;
    (void)count;
    stage_report(search->control, "searching, round", search->round, 0);
}

bool cost_search(const block_graph *graph, const uint8_t *costs, uint64_t *goals,
                 const stage_control *control, atomic_uint *ways) {
    const size_t words = block_words(graph);
    uint16_t *const inverses = block_inverse_maps(graph);
    uint64_t *const spare = calloc_huge(graph->blocks, words * sizeof *spare);
    cost_state search = {graph, costs, control, inverses, words, NULL, spare, ways, false, 0};
    search.improved = goals;
    for (size_t block = 0; block < graph->blocks; block++) {
        for (size_t entry = 0; entry < graph->width; entry++) {
            const bool is_goal = (goals[block * words + entry / 64] >> entry % 64 & 1) != 0;
            atomic_init(&ways[block * graph->width + entry], is_goal ? 0 : NO_WAY);
        }
    }
    const bool ready = inverses != NULL && spare != NULL;
    /* Were more rounds needed, some way would show by then that it has too many moves. */
    for (bool goes_on = ready; goes_on && search.round <= RULES_MAX_DISTANCE;
         goes_on = atomic_exchange(&search.goes_on, false)) {
        search.round++;
        block_jobs_run(graph, (job_list){0, &search, improve_job, report}, control);
        uint64_t *const spent = search.improved;
        search.improved = search.next;
        search.next = spent;
    }
    free(inverses);
    free(spare);
    return ready;
}
