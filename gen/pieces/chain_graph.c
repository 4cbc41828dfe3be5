#include "pieces/chain_graph.h"

#include "pieces/index_section.h"

#include "format/piece_index.h"

#include <string.h>

enum {
    EDGE_COST = 6, /* in entries of a map: an edge is made once, and read at each distance */
    CACHED_MAPS = 1 << 21, /* entries; each one beyond these costs more */
    UNCACHED_COST = 16
};

typedef struct {
    const piece_group *group;
    const stage_control *control;
    piece_move *moves; /* each one once, at its least cost */
    uint32_t move_count;
    vector chain;   /* of bytes: all of it while edges are made, and then the entries' levels */
    uint32_t split; /* the first level of an entry */
    block_graph graph;
    uint8_t *costs;     /* by edge */
    uint16_t *appended; /* by map: the entry that it appends */
    uint8_t *entries;   /* by entry: the placements of its levels' pieces */
} graph_maker;

static int compare_moves(const void *one, const void *other) {
    const piece_move *const a = one;
    const piece_move *const b = other;
    return a->gap_from != b->gap_from
               ? (int)a->gap_from - (int)b->gap_from
               : memcmp(&a->placements, &b->placements, sizeof a->placements);
}

static bool list_moves(graph_maker *maker) {
    const puzzle_pieces *const pieces = maker->group->pieces;
    maker->moves = calloc(pieces->move_count + 1, sizeof *maker->moves);
    if (maker->moves == NULL) {
        return false;
    }
    memcpy(maker->moves, pieces->moves, pieces->move_count * sizeof *maker->moves);
    qsort(maker->moves, pieces->move_count, sizeof *maker->moves, compare_moves);
    for (uint32_t move = 0; move < pieces->move_count; move++) {
        if (move == 0 ||
            compare_moves(&maker->moves[maker->move_count - 1], &maker->moves[move]) != 0) {
            maker->moves[maker->move_count++] = maker->moves[move];
        }
        piece_move *const kept = &maker->moves[maker->move_count - 1];
        kept->cost = maker->moves[move].cost < kept->cost ? maker->moves[move].cost : kept->cost;
    }
    return true;
}

static bool is_legal(const puzzle_pieces *pieces, const piece_move *move,
                     const permutation *arrangement) {
    return pieces->gap == PIECES_NO_GAP || move->gap_from == arrangement->to[pieces->gap];
}

/* The first level's digit places the gap, and so tells which moves are legal. */
static uint32_t count_legal(const graph_maker *maker, uint32_t digit) {
    uint32_t count = 0;
    for (uint32_t move = 0; move < maker->move_count; move++) {
        count += is_legal(maker->group->pieces, &maker->moves[move],
                          &level_way(&maker->group->levels[0], digit)->there);
    }
    return count;
}

static uint64_t count_edges(const graph_maker *maker, uint32_t split) {
    uint64_t count = 0;
    for (uint32_t digit = 0; digit < maker->group->levels[0].size; digit++) {
        count += count_legal(maker, digit);
    }
    return count * (group_count(maker->group, 1) / group_count(maker->group, split));
}

static void list_placements(const piece_group *group, uint32_t first,
                            const permutation *arrangement, uint8_t *placed) {
    for (uint32_t level = first; level < group->pieces->slots; level++) {
        *placed++ = arrangement->to[group->pieces->untwisted[group->levels[level].piece]];
    }
}

/* The rank, in the maker's chain, of these placements with something appended. */
static uint32_t rank_after(const graph_maker *maker, const uint8_t *placed, size_t count,
                           const permutation *appended) {
    uint8_t after[BOARD_MAX_CELLS];
    for (size_t piece = 0; piece < count; piece++) {
        after[piece] = appended->to[placed[piece]];
    }
    return chain_rank(maker->chain.items, maker->chain.count, maker->group->pieces->placements,
                      after, count);
}

/* In place of its map, an edge first gets the entry that it appends. */
static bool make_edges_job(void *context, uint32_t job, uint32_t worker) {
    const graph_maker *const maker = context;
    const puzzle_pieces *const pieces = maker->group->pieces;
    const uint32_t width = maker->graph.width;
    (void)worker;
    const uint32_t end = block_job_start(&maker->graph, job + 1);
    for (uint32_t block = block_job_start(&maker->graph, job); block < end; block++) {
        const permutation arrangement = group_unrank(maker->group, (uint64_t)block * width);
        uint8_t placed[BOARD_MAX_CELLS] = {0};
        list_placements(maker->group, 0, &arrangement, placed);
        uint32_t edge = maker->graph.first_edge[block];
        for (const piece_move *move = maker->moves; move < maker->moves + maker->move_count;
             move++) {
            if (is_legal(pieces, move, &arrangement)) {
                const uint32_t rank = rank_after(maker, placed, pieces->slots, &move->placements);
                maker->costs[edge] = move->cost;
                maker->graph.edges[edge++] = (block_edge){rank / width, rank % width};
            }
        }
    }
    return true;
}

static void report(void *context, uint32_t done, uint32_t count) {
    stage_report(((const graph_maker *)context)->control, "indexing", done, count);
}

static void number_maps(graph_maker *maker, uint16_t *map_of) {
    block_graph *const graph = &maker->graph;
    for (block_edge *edge = maker->graph.edges;
         edge < maker->graph.edges + graph->first_edge[graph->blocks]; edge++) {
        if (map_of[edge->map] == 0) {
            maker->appended[graph->map_count++] = (uint16_t)edge->map;
            map_of[edge->map] = (uint16_t)graph->map_count;
        }
        edge->map = map_of[edge->map] - 1U;
    }
}

/* Replaces the graph with one that is split at this level, and has no maps yet. */
static bool make_edges(graph_maker *maker, uint32_t split) {
    const piece_group *const group = maker->group;
    chain_graph_free(&maker->graph);
    const uint32_t width = (uint32_t)group_count(group, split);
    const uint32_t blocks = (uint32_t)(group_count(group, 0) / width);
    uint32_t *const first_edge = calloc((size_t)blocks + 1, sizeof *first_edge);
    maker->split = split;
    free(maker->costs);
    maker->costs = calloc((size_t)count_edges(maker, split) + 1, sizeof *maker->costs);
    block_edge *const edges = calloc_huge((size_t)count_edges(maker, split) + 1, sizeof *edges);
    maker->graph = (block_graph){blocks, width, first_edge, edges, 0, NULL};
    uint16_t *const map_of = calloc(width, sizeof *map_of);
    const bool allocated =
        first_edge != NULL && edges != NULL && map_of != NULL && maker->costs != NULL;
    if (allocated) {
        for (uint32_t digit = 0, block = 0; digit < group->levels[0].size; digit++) {
            const uint32_t legal = count_legal(maker, digit);
            for (uint32_t left = blocks / group->levels[0].size; left > 0; left--, block++) {
                first_edge[block + 1] = first_edge[block] + legal;
            }
        }
        block_jobs_run(&maker->graph, (job_list){0, maker, make_edges_job, report}, maker->control);
        number_maps(maker, map_of);
    }
    free(map_of);
    return allocated;
}

static bool make_map_job(void *context, uint32_t map, uint32_t worker) {
    const graph_maker *const maker = context;
    const permutation appended = group_unrank(maker->group, maker->appended[map]);
    const size_t count = maker->group->pieces->slots - maker->split;
    (void)worker;
    for (size_t entry = 0; entry < maker->graph.width; entry++) {
        maker->graph.maps[(size_t)map * maker->graph.width + entry] =
            (uint16_t)rank_after(maker, maker->entries + entry * count, count, &appended);
    }
    return true;
}

static bool store_chain(graph_maker *maker, uint32_t first) {
    maker->chain.count = 0;
    return index_add_levels(&maker->chain, maker->group, first) && index_add_padding(&maker->chain);
}

static bool make_maps(graph_maker *maker) {
    block_graph *const graph = &maker->graph;
    const size_t count = maker->group->pieces->slots - maker->split;
    graph->maps = calloc(graph->map_count + 1, graph->width * sizeof *maker->graph.maps);
    maker->entries = calloc(graph->width, count + 1);
    if (maker->graph.maps == NULL || maker->entries == NULL || !store_chain(maker, maker->split)) {
        return false;
    }
    for (uint32_t entry = 0; entry < graph->width; entry++) {
        const permutation arrangement = group_unrank(maker->group, entry);
        list_placements(maker->group, maker->split, &arrangement, maker->entries + entry * count);
    }
    return threads_run(&(job_list){graph->map_count, maker, make_map_job, report},
                       maker->control->workers);
}

static uint64_t map_entries(const block_graph *graph) {
    return (uint64_t)graph->map_count * graph->width;
}

static uint64_t cost_of(const block_graph *graph) {
    const uint64_t uncached =
        map_entries(graph) > CACHED_MAPS ? map_entries(graph) - CACHED_MAPS : 0;
    return (uint64_t)graph->first_edge[graph->blocks] * EDGE_COST + map_entries(graph) +
           uncached * UNCACHED_COST;
}

/* A block also takes its first edge's number, and in the search three counts and three bitsets,
 * each with up to a word to spare. */
static bool edges_fit(const graph_maker *maker, uint32_t split, uint64_t most_bytes) {
    const uint64_t edges = count_edges(maker, split);
    const uint64_t blocks = group_count(maker->group, 0) / group_count(maker->group, split);
    return edges < UINT32_MAX && edges * (sizeof(block_edge) + 1) + blocks * 34 <= most_bytes;
}

/* Wide blocks have few edges, but may need many maps. Tries narrower ones while those could pay. */
static bool make_graph(graph_maker *maker, uint64_t most_bytes) {
    const piece_group *const group = maker->group;
    for (uint32_t split = 1; split <= group->pieces->slots; split++) {
        if (group_count(group, split) > BLOCK_MAX_WIDTH ||
            group_count(group, split) == maker->graph.width) {
            continue;
        }
        if (!edges_fit(maker, split, most_bytes) ||
            (maker->graph.width > 0 &&
             count_edges(maker, split) * EDGE_COST >= cost_of(&maker->graph))) {
            break;
        }
        if (!make_edges(maker, split)) {
            return false;
        }
    }
    const uint64_t map_bytes = 2 * map_entries(&maker->graph) * sizeof *maker->graph.maps;
    return maker->graph.width > 0 && map_bytes <= most_bytes &&
           edges_fit(maker, maker->split, most_bytes - map_bytes) && make_maps(maker);
}

stage_result chain_graph_build(const piece_group *group, uint64_t most_bytes,
                               const stage_control *control, block_graph *graph, uint8_t **costs) {
    graph_maker maker = {.group = group,
                         .control = control,
                         .appended = calloc(BLOCK_MAX_WIDTH, sizeof *maker.appended)};
    const bool made = maker.appended != NULL && list_moves(&maker) && store_chain(&maker, 0) &&
                      make_graph(&maker, most_bytes);
    *graph = maker.graph;
    *costs = maker.costs;
    free(maker.moves);
    free(maker.chain.items);
    free(maker.appended);
    free(maker.entries);
    return made ? STAGE_DONE : STAGE_OUT_OF_MEMORY;
}

void chain_graph_free(block_graph *graph) {
    free(graph->first_edge);
    free(graph->edges);
    free(graph->maps);
    *graph = (block_graph){0};
}
