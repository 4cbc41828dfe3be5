/* Each block is written by one thread, which looks at the blocks that its edges lead to. Where the
 * frontier there is sparse, each of its entries is carried back through the map. Where few of the
 * block's own entries are left, each of those looks forward instead, until it meets the frontier.
 */
#include "pieces/block_search.h"

#include "bits.h"
#include "huge_pages.h"
#include "prefetch.h"
#include "rules/rules.h"

#include <stdatomic.h>
#include <string.h>

/* The states at one distance. A block's bits are stale where its count is 0. */
typedef struct {
    uint64_t *bits;
    uint16_t *counts;
} layer;

typedef struct {
    const block_graph *graph;
    const stage_control *control;
    block_visitor *visitor;
    size_t words;
    uint32_t distance;
    uint16_t *inverses;
    bool *is_identity; /* by map */
    uint64_t *reached;
    uint16_t *unreached; /* by block: how many */
    layer frontier, next;
    uint16_t *lists; /* room for a block's entries, for each worker */
    atomic_uint_fast64_t found;
} search_state;

static void carry_back(const uint64_t *restrict frontier, size_t words,
                       const uint16_t *restrict inverse, uint64_t *restrict found) {
    for (size_t word = 0; word < words; word++, inverse += 64) {
        for (uint64_t bits = frontier[word]; bits != 0; bits &= bits - 1) {
            const uint32_t entry = inverse[lowest_bit(bits)];
            found[entry / 64] |= UINT64_C(1) << entry % 64;
        }
    }
}

/* Keeps the entries that the map does not take to the frontier, and returns how many. */
static size_t keep_missing(uint16_t *restrict list, size_t count, const uint16_t *restrict map,
                           const uint64_t *restrict frontier) {
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        const uint32_t image = map[list[i]];
        list[kept] = list[i];
        kept += (frontier[image / 64] >> image % 64 & 1) == 0;
    }
    return kept;
}

static const uint64_t *frontier_of(const search_state *search, const block_edge *edge) {
    return search->frontier.bits + edge->block * search->words;
}

static bool needs_map(const search_state *search, const block_edge *edge) {
    return search->frontier.counts[edge->block] != 0 && !search->is_identity[edge->map];
}

/* Adds to `found` each entry that is in neither bitset yet and has a move into the frontier. */
static void look_forward(const search_state *search, uint32_t block, uint16_t *list,
                         uint64_t *found) {
    const block_graph *const graph = search->graph;
    const uint64_t *const reached = search->reached + block * search->words;
    size_t count = 0;
    for (size_t word = 0; word < search->words; word++) {
        const size_t left = graph->width - 64 * word;
        const uint64_t all = left < 64 ? (UINT64_C(1) << left) - 1 : UINT64_MAX;
        for (uint64_t bits = all & ~reached[word] & ~found[word]; bits != 0; bits &= bits - 1) {
            list[count++] = (uint16_t)(64 * word + lowest_bit(bits));
        }
        found[word] = all;
    }
    const block_edge *const end = graph->edges + graph->first_edge[block + 1];
    for (const block_edge *edge = graph->edges + graph->first_edge[block]; edge < end; edge++) {
        if (needs_map(search, edge)) {
            count = keep_missing(list, count, graph->maps + (size_t)edge->map * graph->width,
                                 frontier_of(search, edge));
        }
    }
    for (size_t i = 0; i < count; i++) {
        found[list[i] / 64] ^= UINT64_C(1) << list[i] % 64;
    }
}

/* Sets `found` to the block's entries that have a move into the frontier, but perhaps for some that
 * have been reached. False, and nothing is set, if no edge leads there. */
static bool find_entries(const search_state *search, uint32_t block, uint16_t *list,
                         uint64_t *found) {
    const block_graph *const graph = search->graph;
    const block_edge *const first = graph->edges + graph->first_edge[block];
    const block_edge *const end = graph->edges + graph->first_edge[block + 1];
    uint64_t carried = 0;
    uint64_t looked = 0;
    bool any = false;
    for (const block_edge *edge = first; edge < end; edge++) {
        const uint32_t count = search->frontier.counts[edge->block];
        if (count == 0) {
            continue;
        }
        const uint64_t *const frontier = frontier_of(search, edge);
        if (!any) {
            memset(found, 0, search->words * sizeof *found);
            any = true;
        }
        if (search->is_identity[edge->map]) {
            for (size_t word = 0; word < search->words; word++) {
                found[word] |= frontier[word];
            }
        } else {
            prefetch(frontier);
            prefetch(frontier + search->words - 1);
            carried += count;
            looked += search->unreached[block];
        }
    }
    /* On average, looking forward stops about half way through the edges. */
    if (2 * carried > looked) {
        look_forward(search, block, list, found);
        return true;
    }
    for (const block_edge *edge = first; carried != 0 && edge < end; edge++) {
        if (needs_map(search, edge)) {
            carry_back(frontier_of(search, edge), search->words,
                       search->inverses + (size_t)edge->map * graph->width, found);
        }
    }
    return any;
}

/* Fills in the block's part of the next layer, and returns how many states that has. */
static uint32_t advance_block(const search_state *search, uint32_t block, uint16_t *list) {
    uint64_t *const reached = search->reached + block * search->words;
    uint64_t *const found = search->next.bits + block * search->words;
    if (search->distance == 0) {
        memcpy(found, reached, search->words * sizeof *found);
        memset(reached, 0, search->words * sizeof *found);
        search->unreached[block] = (uint16_t)search->graph->width;
    } else if (search->unreached[block] == 0 || !find_entries(search, block, list, found)) {
        return 0;
    }
    uint32_t count = 0;
    for (size_t word = 0; word < search->words; word++) {
        found[word] &= ~reached[word];
        reached[word] |= found[word];
        count += count_bits(found[word]);
    }
    if (count > 0) {
        search->unreached[block] = (uint16_t)(search->unreached[block] - count);
        search->visitor->found(search->visitor->context, block, search->distance, found);
    }
    return count;
}

static bool advance_job(void *context, uint32_t job, uint32_t worker) {
    search_state *const search = context;
    const uint32_t end = block_job_start(search->graph, job + 1);
    uint16_t *const list = search->lists + (size_t)worker * search->graph->width;
    uint64_t found = 0;
    for (uint32_t block = block_job_start(search->graph, job); block < end; block++) {
        search->next.counts[block] = (uint16_t)advance_block(search, block, list);
        found += search->next.counts[block];
    }
    atomic_fetch_add(&search->found, found);
    return true;
}

static void report(void *context, uint32_t done, uint32_t count) {
    search_state *const search = context;
    (void)done;
    (void)count;
    stage_report(search->control, "searching", atomic_load(&search->found),
                 (uint64_t)search->graph->blocks * search->graph->width);
}

static void find_identities(const search_state *search) {
    const block_graph *const graph = search->graph;
    for (size_t map = 0; map < graph->map_count; map++) {
        uint32_t entry = 0;
        while (entry < graph->width && graph->maps[map * graph->width + entry] == entry) {
            entry++;
        }
        search->is_identity[map] = entry == graph->width;
    }
}

static stage_result search_layers(search_state *search) {
    block_visitor *const visitor = search->visitor;
    const uint64_t states = (uint64_t)search->graph->blocks * search->graph->width;
    visitor->reached = visitor->farthest = 0;
    for (; visitor->reached < states; search->distance++) {
        const stage_result result = visitor->begin == NULL
                                        ? STAGE_DONE
                                        : visitor->begin(visitor->context, search->distance);
        if (result != STAGE_DONE) {
            return result;
        }
        block_jobs_run(search->graph, (job_list){0, search, advance_job, report}, search->control);
        const uint64_t found = atomic_load(&search->found) - visitor->reached;
        if (found == 0) {
            break;
        }
        if (search->distance > RULES_MAX_DISTANCE) {
            return STAGE_TOO_FAR;
        }
        if (visitor->histogram != NULL) {
            visitor->histogram[search->distance] += found;
        }
        visitor->reached += found;
        visitor->farthest = search->distance;
        const layer spent = search->frontier;
        search->frontier = search->next;
        search->next = spent;
    }
    return STAGE_DONE;
}

static bool layer_allocate(layer *made, const block_graph *graph) {
    *made = (layer){calloc_huge(graph->blocks, block_words(graph) * sizeof *made->bits),
                    calloc(graph->blocks, sizeof *made->counts)};
    return made->bits != NULL && made->counts != NULL;
}

stage_result block_search(const block_graph *graph, uint64_t *states, const stage_control *control,
                          block_visitor *visitor) {
    search_state search = {.graph = graph,
                           .control = control,
                           .visitor = visitor,
                           .words = block_words(graph),
                           .inverses = block_inverse_maps(graph),
                           .is_identity = calloc(graph->map_count + 1, sizeof(bool)),
                           .unreached = calloc(graph->blocks, sizeof(uint16_t)),
                           .lists = calloc(control->workers + 1, graph->width * sizeof(uint16_t))};
    search.reached = states;
    stage_result result = STAGE_OUT_OF_MEMORY;
    if (layer_allocate(&search.frontier, graph) && layer_allocate(&search.next, graph) &&
        search.inverses != NULL && search.is_identity != NULL && search.unreached != NULL &&
        search.lists != NULL) {
        find_identities(&search);
        result = search_layers(&search);
    }
    free(search.frontier.bits);
    free(search.frontier.counts);
    free(search.next.bits);
    free(search.next.counts);
    free(search.inverses);
    free(search.is_identity);
    free(search.unreached);
    free(search.lists);
    return result;
}
