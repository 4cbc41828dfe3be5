#include "pieces/chain_row.h"

#include "pieces/chain_graph.h"
#include "pieces/goal_ranks.h"

#include "bits.h"
#include "jobs.h"

#include <string.h>

/* A job's blocks are a multiple of 8, so that its entries begin at a byte. */
enum { JOB_BLOCKS = 64 };

typedef struct {
    const chain_task *task;
    const stage_control *control;
    block_graph graph;
    size_t words;
    uint64_t *reached;
    /* The distances, a binary digit in each bitset, since how many they need is not known yet. */
    uint64_t *planes[ROW_MAX_BITS];
    uint32_t plane_count;
    uint32_t bits;        /* in an entry */
    uint32_t together;    /* the entries that are packed at once; they take at most 32 bits */
    uint32_t spread[256]; /* for a bit of each of those: that bit as the lowest of its entry */
    uint8_t *entries;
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

/* The planes and the packed entries exist side by side, and then the entries and their table. Real
 * distances are seldom more than twice the least that they could be. */
uint64_t chain_row_memory(const piece_group *group) {
    return packed_bytes(group, 2 * (chain_least_bits(group) + 1) + 1);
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

typedef struct {
    uint8_t *next;
    uint64_t pending;
    uint32_t pending_bits;
} bit_writer;

/* Packs up to 64 entries. One that reaches no goal gets all ones. */
static bit_writer pack_word(const row_maker *maker, size_t word, uint32_t count,
                            bit_writer writer) {
    const uint32_t bits = maker->bits;
    const uint32_t together = maker->together;
    const uint32_t groups = (count + together - 1) / together;
    const uint64_t no_way = ~maker->reached[word] & UINT64_MAX >> (64 - count);
    uint32_t packed[32] = {0};
    for (uint32_t bit = bits; bit-- > 0;) {
        uint64_t plane = (bit < maker->plane_count ? maker->planes[bit][word] : 0) | no_way;
        for (uint32_t group = 0; group < groups; group++, plane >>= together) {
            packed[group] = 2 * packed[group] + maker->spread[plane & 0xFF];
        }
    }
    for (uint32_t group = 0; group < groups; group++, count -= together) {
        writer.pending |= (uint64_t)packed[group] << writer.pending_bits;
        writer.pending_bits += (count < together ? count : together) * bits;
        if (writer.pending_bits >= 32) {
            store32(writer.next, 0, (uint32_t)writer.pending);
            writer = (bit_writer){writer.next + 4, writer.pending >> 32, writer.pending_bits - 32};
        }
    }
    return writer;
}

static bool pack_job(void *context, uint32_t job, uint32_t worker) {
    const row_maker *const maker = context;
    const uint32_t width = maker->graph.width;
    bit_writer writer = {maker->entries + (size_t)job * (JOB_BLOCKS / 8) * width * maker->bits, 0,
                         0};
    (void)worker;
    for (uint32_t block = job * JOB_BLOCKS;
         block / JOB_BLOCKS == job && block < maker->graph.blocks; block++) {
        for (uint32_t entry = 0; entry < width; entry += 64) {
            writer = pack_word(maker, block * maker->words + entry / 64,
                               width - entry < 64 ? width - entry : 64, writer);
        }
    }
    for (uint32_t bit = 0; bit < writer.pending_bits; bit += 8) {
        *writer.next++ = (uint8_t)(writer.pending >> bit);
    }
    return true;
}

static void report(void *context, uint32_t done, uint32_t count) {
    stage_report(((const row_maker *)context)->control, "packing", done, count);
}

static stage_result pack_entries(row_maker *maker, vector *entries) {
    const uint64_t bytes = packed_bytes(maker->task->group, maker->bits);
    if (bytes > maker->task->most_bytes) {
        return STAGE_TABLE_TOO_LARGE;
    }
    maker->entries = vector_extend(entries, (size_t)bytes + ROW_PADDING, 1);
    if (maker->entries == NULL) {
        return STAGE_OUT_OF_MEMORY;
    }
    memset(maker->entries + bytes, 0, ROW_PADDING);
    maker->together = 32 / maker->bits < 8 ? 32 / maker->bits : 8;
    for (uint32_t byte = 0; byte < 256; byte++) {
        for (uint32_t entry = 0; entry < maker->together; entry++) {
            maker->spread[byte] |= (byte >> entry & 1) << entry * maker->bits;
        }
    }
    threads_run(&(job_list){(maker->graph.blocks - 1) / JOB_BLOCKS + 1, maker, pack_job, report},
                maker->control->workers);
    return STAGE_DONE;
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
    block_visitor visitor = {maker, begin_distance, note_distance, made->histogram, 0, 0};
    const stage_result result =
        block_search(&maker->graph, maker->reached, maker->control, &visitor);
    if (result != STAGE_DONE) {
        return result;
    }
    const uint64_t ranks = group_count(task->group, 0);
    maker->bits = bits_for(visitor.farthest + (visitor.reached < ranks));
    store32(made->row.size, 0, (uint32_t)ranks);
    store16(made->row.bits, 0, maker->bits);
    store16(made->row.farthest, 0, visitor.farthest);
    return pack_entries(maker, &made->entries);
}

stage_result chain_row_build(const chain_task *task, const stage_control *control,
                             chain_row *made) {
    row_maker maker = {.task = task, .control = control};
    stage_result result = chain_graph_build(
        task->group, task->most_memory - chain_row_memory(task->group), control, &maker.graph);
    if (result == STAGE_DONE) {
        result = search_and_pack(&maker, made);
    }
    chain_graph_free(&maker.graph);
    free(maker.reached);
    for (uint32_t plane = 0; plane < maker.plane_count; plane++) {
        free(maker.planes[plane]);
    }
    return result;
}
