#include "layout/pairs/path_trees.h"

#include "jobs.h"

#include "prefetch.h"

#include <stdlib.h>

enum {
    AHEAD = 8,
    NODES_PER_VERTEX = 16,
    LEAST_NODES = 1 << 12,
    MOST_NODES = 1 << 22,
    EDGES_PER_NODE = 24 /* a share also stops once it has followed this many for each it may have */
};

/* One breadth-first search, which lists the uncovered vertices and the covered ones apart. */
typedef struct {
    const edge_lists *edges;
    const bool *is_hub;
    bool *seen; /* by vertex */
    uint32_t *uncovered, *covered;
    uint32_t uncovered_count, covered_count;
    uint32_t *parents; /* for each of `uncovered`, an index in it */
    uint32_t *sizes;   /* likewise, the nodes in its subtree */
    uint64_t work;
    uint64_t hubs_met;
} tree_search;

/* Asks the cache for the edges of the vertices that come a little later in a list. */
static inline void prefetch_edges(const edge_lists *edges, const uint32_t *list, uint32_t left) {
    if (left > 2 * AHEAD) {
        prefetch(&edges->first[list[2 * (size_t)AHEAD]]);
        prefetch(&edges->targets[edges->first[list[AHEAD]]]);
    }
}

static void extend_covered(tree_search *search, uint32_t begin, uint32_t end) {
    const edge_lists edges = *search->edges;
    bool *const seen = search->seen;
    uint32_t *const covered = search->covered;
    uint32_t count = search->covered_count;
    for (uint32_t index = begin; index < end; index++) {
        prefetch_edges(&edges, covered + index, end - index);
        const uint32_t first = edges.first[covered[index]];
        const uint32_t last = edges.first[covered[index] + 1];
        search->work += last - first;
        for (uint32_t edge = first; edge < last; edge++) {
            const uint32_t target = edges.targets[edge];
            covered[count] = target;
            count += !seen[target];
            seen[target] = true;
        }
    }
    search->covered_count = count;
}

static void extend_uncovered(tree_search *search, uint32_t begin, uint32_t end) {
    tree_search local = *search;
    const edge_lists edges = *search->edges;
    for (uint32_t index = begin; index < end; index++) {
        prefetch_edges(&edges, local.uncovered + index, end - index);
        const uint32_t first = edges.first[local.uncovered[index]];
        const uint32_t last = edges.first[local.uncovered[index] + 1];
        local.work += last - first;
        for (uint32_t edge = first; edge < last; edge++) {
            const uint32_t target = edges.targets[edge];
            const uint32_t fresh = !local.seen[target];
            const uint32_t hub = local.is_hub[target];
            local.seen[target] = true;
            local.covered[local.covered_count] = target;
            local.covered_count += fresh & hub;
            local.hubs_met += fresh & hub;
            local.uncovered[local.uncovered_count] = target;
            local.parents[local.uncovered_count] = index;
            local.uncovered_count += fresh & ~hub;
        }
    }
    *search = local;
}

/* At each distance the covered vertices go first, so that they claim whatever both kinds reach. */
static void search_from(tree_search *search, uint32_t root) {
    search->seen[root] = true;
    search->uncovered[0] = root;
    search->uncovered_count = 1;
    search->covered_count = 0;
    uint32_t uncovered_begin = 0;
    uint32_t covered_begin = 0;
    while (uncovered_begin < search->uncovered_count) {
        const uint32_t uncovered_end = search->uncovered_count;
        const uint32_t covered_end = search->covered_count;
        extend_covered(search, covered_begin, covered_end);
        extend_uncovered(search, uncovered_begin, uncovered_end);
        uncovered_begin = uncovered_end;
        covered_begin = covered_end;
    }
    for (uint32_t index = 0; index < search->uncovered_count; index++) {
        search->seen[search->uncovered[index]] = false;
        search->sizes[index] = 1;
    }
    for (uint32_t index = 0; index < search->covered_count; index++) {
        search->seen[search->covered[index]] = false;
    }
}

static void store_tree(path_trees *trees, tree_share *share, const tree_search *search) {
    uint32_t *const sizes = search->sizes;
    for (uint32_t index = search->uncovered_count - 1; index > 0; index--) {
        sizes[search->parents[index]] += sizes[index];
    }
    uint32_t *const node_of = search->covered; /* no longer needed as such */
    uint32_t next = share->end;
    uint32_t parent = NO_PARENT;
    for (uint32_t index = 0; index < search->uncovered_count; index++) {
        /* Siblings are consecutive, and the first of them follows its parent. */
        if (index > 0 && node_of[search->parents[index]] != parent) {
            parent = node_of[search->parents[index]];
            next = parent + 1;
        }
        node_of[index] = next;
        trees->nodes[next] = (tree_node){parent, next + sizes[index], sizes[index]};
        trees->vertices[next] = search->uncovered[index];
        next += sizes[index];
    }
    share->end += search->uncovered_count;
    share->trees++;
}

static void fill_share(path_trees *trees, uint32_t number, tree_search *search) {
    const split_graph *const graph = trees->graph;
    tree_share share = trees->shares[number];
    share.end = share.begin;
    share.trees = 0;
    uint32_t left = (graph->vertices + TREE_SHARES - 1 - number) / TREE_SHARES;
    for (; left > 0 && share.end - share.begin < trees->share_nodes &&
           search->work < (uint64_t)trees->share_nodes * EDGES_PER_NODE;
         left--) {
        const uint32_t root = trees->roots[share.next_root];
        share.next_root += TREE_SHARES;
        share.next_root = share.next_root < graph->vertices ? share.next_root : number;
        if (!trees->is_hub[root]) {
            search_from(search, root);
            store_tree(trees, &share, search);
        }
    }
    share.hubs_met = search->hubs_met;
    share.edges = search->work;
    trees->shares[number] = share;
}

static bool sample_share(void *context, uint32_t number, uint32_t worker) {
    (void)worker;
    path_trees *const trees = context;
    const split_graph *const graph = trees->graph;
    const size_t room = (size_t)graph->largest + 1;
    uint32_t *const lists = malloc(4 * room * sizeof *lists);
    bool *const seen = calloc(graph->vertices, sizeof *seen);
    const bool ready = lists != NULL && seen != NULL;
    if (ready) {
        tree_search search = {.edges = &graph->edges[(number + trees->round) % graph->directions],
                              .is_hub = trees->is_hub,
                              .seen = seen,
                              .uncovered = lists,
                              .covered = lists + room,
                              .parents = lists + 2 * room,
                              .sizes = lists + 3 * room};
        fill_share(trees, number, &search);
    }
    free(lists);
    free(seen);
    return ready;
}

bool path_trees_sample(path_trees *trees, uint32_t workers) {
    const job_list jobs = {TREE_SHARES, trees, sample_share, NULL};
    trees->round++;
    const bool done = threads_run(&jobs, workers < TREE_SHARES ? workers : TREE_SHARES);
    trees->count = trees->paths = 0;
    trees->hubs_met = 0;
    for (const tree_share *share = trees->shares; share < trees->shares + TREE_SHARES; share++) {
        trees->count += share->trees;
        trees->paths += share->end - share->begin;
        trees->hubs_met += share->hubs_met;
        trees->edges += share->edges;
    }
    return done;
}

static void shuffle_roots(uint32_t *roots, uint32_t count) {
    uint64_t random = 1;
    for (uint32_t vertex = 0; vertex < count; vertex++) {
        random = random * UINT64_C(6364136223846793005) + 1;
        const uint32_t other = (uint32_t)((random >> 32) * (vertex + 1) >> 32);
        roots[vertex] = roots[other];
        roots[other] = vertex;
    }
}

bool path_trees_make(const split_graph *graph, path_trees *trees) {
    const uint64_t wanted = LEAST_NODES + (uint64_t)graph->vertices * NODES_PER_VERTEX;
    *trees = (path_trees){.graph = graph};
    trees->share_nodes = (uint32_t)(wanted < MOST_NODES ? wanted : MOST_NODES) / TREE_SHARES;
    const uint32_t room = trees->share_nodes + graph->largest;
    for (uint32_t number = 0; number < TREE_SHARES; number++) {
        trees->shares[number] = (tree_share){.begin = number * room, .next_root = number};
    }
    trees->capacity = (size_t)TREE_SHARES * room;
    trees->is_hub = calloc(graph->vertices, sizeof *trees->is_hub);
    trees->roots = calloc(graph->vertices, sizeof *trees->roots);
    trees->nodes = calloc(trees->capacity, sizeof *trees->nodes);
    trees->vertices = calloc(trees->capacity, sizeof *trees->vertices);
    if (trees->is_hub == NULL || trees->roots == NULL || trees->nodes == NULL ||
        trees->vertices == NULL) {
        return false;
    }
    shuffle_roots(trees->roots, graph->vertices);
    return true;
}

void path_trees_free(path_trees *trees) {
    free(trees->is_hub);
    free(trees->roots);
    free(trees->nodes);
    free(trees->vertices);
}

uint32_t path_trees_cover(path_trees *trees, uint32_t node) {
    tree_node *const nodes = trees->nodes;
    const uint32_t paths = nodes[node].paths;
    if (paths == 0) {
        return 0;
    }
    for (uint32_t above = nodes[node].parent; above != NO_PARENT; above = nodes[above].parent) {
        nodes[above].paths -= paths;
    }
    for (uint32_t below = node; below < nodes[node].end;) {
        const uint32_t next = nodes[below].paths != 0 ? below + 1 : nodes[below].end;
        nodes[below].paths = 0;
        below = next;
    }
    return paths;
}
