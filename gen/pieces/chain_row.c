#include "pieces/chain_row.h"

#include "pieces/block_search.h"
#include "pieces/chain_graph.h"
#include "pieces/cost_search.h"
#include "pieces/goal_ranks.h"
#include "pieces/row_packing.h"

#include "bits.h"

#include <string.h>

typedef struct {
    const chain_task *task;
    const stage_control *control;
    block_graph graph;
    uint8_t *costs; /* by edge */
    size_t words;
    uint64_t *reached;
    /* The distances, a binary digit in each bitset, since how many they need is not known yet. */
    uint64_t *planes[ROW_MAX_BITS];
    uint32_t plane_count;
} row_maker;

static uint64_t packed_bytes(const piece_group *group, uint32_t bits) {
    return (group_count(group, 0) * bits + 7) / 8;
}

uint32_t chain_least_bits(const piece_group *group) {
    const puzzle_pieces *const pieces = group->pieces;
    uint32_t legal[PIECES_NO_GAP + 1] = {0}; /* by the gap's cell */
    uint64_t branches = 1;
    for (uint32_t move = 0; move < pieces->move_count; move++) {
        const uint32_t count = ++legal[pieces->moves[move].gap_to];
        branches = count > branches ? count : branches;
    }
    uint32_t distance = 0;
    for (uint64_t layer = 1, within = 1;
         within < group_count(group, 0) && distance < RULES_MAX_DISTANCE; distance++) {
        layer *= branches;
        within += layer;
    }
    return bits_for(distance);
}

/* Real distances are seldom more than twice the least that they could be. Their planes and the
 * packed entries exist side by side; with costs, the ways and the entries of both rows. */
uint64_t chain_row_memory(const chain_task *task) {
    const uint32_t bits = chain_least_bits(task->group) + 1;
    return packed_bytes(task->group, task->has_costs ? 32 + 2 + 3 * bits : 2 * bits + 1);
}

static bool mark_goals(void *context, uint64_t first, uint64_t count) {
    const row_maker *const maker = context;
    uint64_t *words = maker->reached + (size_t)(first / maker->graph.width) * maker->words;
    for (uint32_t entry = (uint32_t)(first % maker->graph.width); count > 0; count--) {
        words[entry / 64] |= UINT64_C(1) << entry % 64;
        if (++entry == maker->graph.width) {
            entry = 0;
            words += maker->words;
        }
    }
    return true;
}

static uint64_t *new_bitset(const row_maker *maker) {
    return calloc_huge(maker->graph.blocks, maker->words * sizeof(uint64_t));
}

static stage_result begin_distance(void *context, uint32_t distance) {
    row_maker *const maker = context;
    if (packed_bytes(maker->task->group, maker->plane_count) > maker->task->most_bytes &&
        distance > 1U << (maker->plane_count - 1)) {
        return STAGE_TABLE_TOO_LARGE;
    }
    if (distance >> maker->plane_count != 0) {
        maker->planes[maker->plane_count] = new_bitset(maker);
        return maker->planes[maker->plane_count++] != NULL ? STAGE_DONE : STAGE_OUT_OF_MEMORY;
    }
    return STAGE_DONE;
}

static void note_distance(void *context, uint32_t block, uint32_t distance,
                          const uint64_t *entries) {
    const row_maker *const maker = context;
    const size_t words = maker->words;
    for (; distance != 0; distance &= distance - 1) {
        uint64_t *const plane = maker->planes[lowest_bit(distance)] + block * words;
        for (size_t word = 0; word < words; word++) {
            plane[word] |= entries[word];
        }
    }
}

/* `source` has the row's numbers, of which none is above `farthest`. */
static stage_result add_row(const row_maker *maker, const row_source *source, uint32_t farthest,
                            uint64_t reached, chain_row *made) {
    const uint64_t ranks = group_count(maker->task->group, 0);
    const uint32_t bits = bits_for(farthest + (reached < ranks));
    const uint64_t bytes = packed_bytes(maker->task->group, bits);
    if (made->entries.count + bytes > maker->task->most_bytes) {
        return STAGE_TABLE_TOO_LARGE;
    }
    table_row *const row = &made->rows[made->row_count++];
    store32(row->size, 0, (uint32_t)ranks);
    store32(row->offset, 0, (uint32_t)made->entries.count);
    store16(row->bits, 0, bits);
    store16(row->farthest, 0, farthest);
    uint8_t *const entries = vector_reserve(&made->entries, (size_t)bytes + ROW_PADDING, 1);
    if (entries == NULL) {
        return STAGE_OUT_OF_MEMORY;
    }
    row_pack(&maker->graph, source, bits, maker->control, entries);
    memset(entries + bytes, 0, ROW_PADDING);
    made->entries.count += (size_t)bytes;
    return STAGE_DONE;
}

static stage_result search_distances(row_maker *maker, chain_row *made) {
    block_visitor visitor = {maker, begin_distance, note_distance, made->histogram, 0, 0};
    const stage_result result =
        block_search(&maker->graph, maker->reached, maker->control, &visitor);
    const row_source source = {maker->reached, maker->planes, NULL, 0};
    return result == STAGE_DONE ? add_row(maker, &source, visitor.farthest, visitor.reached, made)
                                : result;
}

static stage_result add_rows_of_ways(const row_maker *maker, atomic_uint *ways, chain_row *made) {
    const size_t ranks = (size_t)group_count(maker->task->group, 0);
    uint64_t reached = 0;
    uint32_t dearest = 0;
    uint32_t longest = 0;
    for (size_t rank = 0; rank < ranks; rank++) {
        const uint32_t way = atomic_load_explicit(&ways[rank], memory_order_relaxed);
        const uint32_t cost = way >> WAY_COST_SHIFT;
        const uint32_t moves = way & WAY_MOVES_MASK;
        if (way == NO_WAY) {
            continue;
        }
        if (cost > RULES_MAX_DISTANCE || moves > RULES_MAX_DISTANCE) {
            return STAGE_TOO_FAR;
        }
        made->histogram[cost]++;
        reached++;
        dearest = cost > dearest ? cost : dearest;
        longest = moves > longest ? moves : longest;
    }
    const stage_result result =
        add_row(maker, &(row_source){NULL, NULL, ways, WAY_COST_SHIFT}, dearest, reached, made);
    return result == STAGE_DONE
               ? add_row(maker, &(row_source){NULL, NULL, ways, 0}, longest, reached, made)
               : result;
}

static stage_result search_costs(const row_maker *maker, chain_row *made) {
    atomic_uint *const ways = calloc_huge((size_t)group_count(maker->task->group, 0), sizeof *ways);
    const stage_result result = ways != NULL && cost_search(&maker->graph, maker->costs,
                                                            maker->reached, maker->control, ways)
                                    ? add_rows_of_ways(maker, ways, made)
                                    : STAGE_OUT_OF_MEMORY;
    free(ways);
    return result;
}

static stage_result search_and_pack(row_maker *maker, chain_row *made) {
    const chain_task *const task = maker->task;
    maker->words = block_words(&maker->graph);
    maker->reached = new_bitset(maker);
    if (maker->reached == NULL) {
        return STAGE_OUT_OF_MEMORY;
    }
    for (size_t goal = 0; goal < task->goal_count; goal++) {
        if (!group_visit_matches(task->group, task->goals + goal * task->group->pieces->cells,
                                 mark_goals, maker)) {
            return STAGE_OUT_OF_MEMORY;
        }
    }
    const stage_result result =
        task->has_costs ? search_costs(maker, made) : search_distances(maker, made);
    made->entries.count += ROW_PADDING;
    return result;
}

stage_result chain_row_build(const chain_task *task, const stage_control *control,
                             chain_row *made) {
    row_maker maker = {.task = task, .control = control};
    stage_result result = chain_graph_build(task->group, task->most_memory - chain_row_memory(task),
                                            control, &maker.graph, &maker.costs);
    if (result == STAGE_DONE) {
        result = search_and_pack(&maker, made);
    }
    chain_graph_free(&maker.graph);
    free(maker.costs);
    free(maker.reached);
    for (uint32_t plane = 0; plane < maker.plane_count; plane++) {
        free(maker.planes[plane]);
    }
    return result;
}
