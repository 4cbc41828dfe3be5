#include "layout/rows.h"

#include "layout/index_sets.h"
#include "search/costs.h"

#include "bits.h"

#include <string.h>

/* Writes entries of `bits` bits each, and up to 8 bytes past the last. */
typedef struct {
    uint8_t *next;
    uint64_t pending;
    uint32_t pending_bits, bits;
} entry_writer;

static void write_entry(entry_writer *writer, uint32_t value) {
    writer->pending |= (uint64_t)value << writer->pending_bits;
    writer->pending_bits += writer->bits;
    if (writer->pending_bits >= 32) {
        store32(writer->next, 0, (uint32_t)writer->pending);
        writer->next += 4;
        writer->pending >>= 32;
        writer->pending_bits -= 32;
    }
}

/* Four bits, each as the lowest of 16. */
static uint64_t spread(uint32_t bits) {
    return (bits & 0xF) * UINT64_C(0x0000200040008001) & UINT64_C(0x0001000100010001);
}

/* Packs the entries of all `positions`, or with `reached_only` just of those. */
static void pack_row(const goal_distances *found, uint32_t positions, bool reached_only,
                     entry_writer *writer) {
    const uint32_t digits = bits_for(found->farthest);
    const uint32_t no_way = (1U << writer->bits) - 1;
    for (uint32_t word = 0; word <= (positions - 1) / 32; word++) {
        const uint32_t reached = found->reached[word];
        const uint32_t present =
            positions - 32 * word >= 32 ? UINT32_MAX : (1U << (positions - 32 * word)) - 1;
        uint32_t wanted = reached_only ? reached : present;
        for (uint32_t first = 0; wanted != 0; first += 4, wanted >>= 4) {
            uint64_t four = spread(~reached >> first) * no_way;
            for (uint32_t digit = 0; (wanted & 0xF) != 0 && digit < digits; digit++) {
                four |= spread(found->planes[digit][word] >> first) << digit;
            }
            for (uint32_t left = wanted & 0xF; left != 0; left &= left - 1) {
                write_entry(writer, (uint16_t)(four >> 16 * lowest_bit(left)));
            }
        }
    }
    store64(writer->next, 0, writer->pending);
}

static uint64_t packed_size(uint32_t entries, uint32_t bits) {
    return ((uint64_t)entries * bits + 7) / 8;
}

static uint64_t bytes_left(const ranked_puzzle *puzzle, const row_goals *goals,
                           const built_rows *built) {
    const uint64_t used =
        (uint64_t)puzzle->index.slot_count * INDEX_SLOT_SIZE + built->entries.count;
    return used < goals->most_bytes ? goals->most_bytes - used : 0;
}

/* The positions that a row has entries for. */
typedef struct {
    uint32_t root, size;
} row_set;

/* All of the puzzle's, unless an index of just those reached takes less room than it saves.
 * `other_bits` are those of an entry in a second row with the same set. */
static stage_result choose_set(ranked_puzzle *puzzle, const goal_distances *found,
                               uint32_t other_bits, row_set *set) {
    *set = (row_set){puzzle->root, puzzle->positions};
    const uint32_t bits = bits_for(found->farthest + (found->count < set->size));
    const uint64_t saving = packed_size(set->size, bits + other_bits) -
                            packed_size(found->count, bits_for(found->farthest) + other_bits);
    uint32_t own_root = 0;
    const stage_result own =
        saving == 0 ? STAGE_INDEX_TOO_LARGE
                    : index_add_subset(&puzzle->index, set->root, found->reached,
                                       (uint32_t)(saving / INDEX_SLOT_SIZE), &own_root);
    if (own == STAGE_DONE) {
        *set = (row_set){own_root, found->count};
    }
    return own == STAGE_INDEX_TOO_LARGE ? STAGE_DONE : own;
}

static stage_result add_row(const ranked_puzzle *puzzle, const row_goals *goals,
                            const goal_distances *found, row_set set, built_rows *built) {
    const uint32_t bits = bits_for(found->farthest + (found->count < set.size));
    const uint64_t bytes = packed_size(set.size, bits);
    if (bytes > bytes_left(puzzle, goals, built)) {
        return STAGE_TABLE_TOO_LARGE;
    }
    entry_writer writer = {vector_reserve(&built->entries, (size_t)bytes + 8, 1), 0, 0, bits};
    if (writer.next == NULL) {
        return STAGE_OUT_OF_MEMORY;
    }
    if (set.size > 0) {
        pack_row(found, puzzle->positions, set.size == found->count, &writer);
    }
    table_row *const row = &built->rows[built->count++];
    store32(row->root, 0, set.root);
    store32(row->size, 0, set.size);
    store32(row->offset, 0, (uint32_t)built->entries.count);
    store16(row->bits, 0, bits);
    store16(row->farthest, 0, found->farthest);
    built->entries.count += (size_t)bytes;
    return STAGE_DONE;
}

/* Adds the row of one search, and with costs the row of its moves. */
static stage_result search_rows(ranked_puzzle *puzzle, const row_goals *goals,
                                const goal_search *search, const stage_control *control,
                                built_rows *built) {
    const bool has_costs = rules_have(puzzle->rules, RULES_COSTS);
    goal_distances found;
    goal_distances moves = {0};
    stage_result result =
        has_costs || ranked_needs_keys(puzzle)
            ? costs_search(puzzle, search, control, &found, has_costs ? &moves : NULL)
            : distances_search(puzzle, search, control, &found);
    row_set set = {puzzle->root, 0};
    if (result == STAGE_DONE) {
        result = choose_set(puzzle, &found, has_costs ? bits_for(moves.farthest) : 0, &set);
    } else if (result == STAGE_NO_GOAL && rules_have(puzzle->rules, RULES_LEVEL)) {
        result = STAGE_DONE; /* its rows are empty, so every answer is -1 */
    }
    if (result == STAGE_DONE) {
        result = add_row(puzzle, goals, &found, set, built);
        built->diameter = found.farthest > built->diameter ? found.farthest : built->diameter;
    }
    if (result == STAGE_DONE && has_costs) {
        result = add_row(puzzle, goals, &moves, set, built);
    }
    distances_free(&found);
    distances_free(&moves);
    return result;
}

stage_result rows_build(ranked_puzzle *puzzle, const row_goals *goals, const stage_control *control,
                        built_rows *built) {
    *built = (built_rows){.rows = calloc(goals->rows + ROW_OF_MOVES, sizeof *built->rows),
                          .histogram = calloc(RULES_MAX_DISTANCE + 1, sizeof *built->histogram)};
    stage_result result =
        built->rows != NULL && built->histogram != NULL ? STAGE_DONE : STAGE_OUT_OF_MEMORY;
    for (uint32_t row = 0; result == STAGE_DONE && row < goals->rows; row++) {
        const goal_search search = {goals->patterns +
                                        (size_t)row * goals->patterns_each * puzzle->index.cells,
                                    goals->patterns_each,
                                    bytes_left(puzzle, goals, built),
                                    built->histogram,
                                    row,
                                    goals->rows};
        result = search_rows(puzzle, goals, &search, control, built);
    }
    if (result == STAGE_DONE) {
        memset((uint8_t *)built->entries.items + built->entries.count, 0, ROW_PADDING);
        built->entries.count += ROW_PADDING;
    }
    return result;
}

void rows_free(built_rows *built) {
    free(built->rows);
    free(built->entries.items);
    free(built->histogram);
    *built = (built_rows){0};
}
