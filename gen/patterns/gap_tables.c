#include "patterns/gap_tables.h"

#include "patterns/gap_groups.h"
#include "patterns/steps.h"
#include "patterns/symmetries.h"

#include <string.h>

/* Of entries, in all the tables that measure the pairs, or the triples. */
enum { MOST_MEASURING = 1 << 25 };

typedef struct {
    pattern_draft *draft;
    const draft_row *row;
    uint32_t slot_count;
    uint8_t cell_of[PATTERN_MAX_SLOTS]; /* by slot: the cells that the gap can reach */
    tile_list tiles;
    uint32_t bits;
    uint32_t largest;                               /* of the rankings that have been made */
    table_ranking rankings[PATTERN_MAX_PIECES + 1]; /* by count of pieces */
    uint32_t group_count;
    uint8_t sizes[PATTERN_MAX_SLOTS]; /* of the groups, the largest first */
    made_table tables[PATTERN_MAX_LOOKUPS];
} gap_plan;

/* One bit is enough where every move changes the distance: the board has no odd circle, and tiles
 * that look alike have homes of one colour. */
static void list_tiles(gap_plan *plan) {
    const draft_row *const row = plan->row;
    uint8_t colours[BOARD_MAX_CELLS];
    memset(colours, PATTERN_NO_CELL, sizeof colours);
    plan->bits = steps_colour_cells(plan->draft, row->stored.gap, colours) ? 1 : 2;
    uint32_t colours_of_look[BOARD_MAX_CELLS] = {0};
    for (uint32_t cell = 0; cell < plan->draft->cells; cell++) {
        if (colours[cell] == PATTERN_NO_CELL) {
            continue;
        }
        plan->cell_of[plan->slot_count++] = (uint8_t)cell;
        if (cell != row->stored.gap) {
            plan->tiles.cells[plan->tiles.count++] = (uint8_t)cell;
        }
        colours_of_look[row->looks[cell]] |= 1U << colours[cell];
        plan->bits = colours_of_look[row->looks[cell]] == 3 ? 2 : plan->bits;
    }
}

/* Numbers the regions that the pieces in these slots leave, and gives each a block. */
static void number_regions(const gap_plan *plan, const uint8_t *filled, table_ranking *ranking,
                           uint8_t *record) {
    uint8_t taken[BOARD_MAX_CELLS] = {0};
    for (uint32_t place = 0; place < ranking->pieces; place++) {
        taken[plan->cell_of[filled[place]]] = 1;
    }
    store32(record, 0, ranking->blocks);
    uint32_t regions = 0;
    for (uint32_t slot = 0; slot < plan->slot_count; slot++) {
        if (taken[plan->cell_of[slot]] != 0) {
            continue;
        }
        uint8_t region[BOARD_MAX_CELLS];
        for (uint32_t i = pattern_region(&plan->draft->sides, plan->cell_of[slot], taken, region);
             i-- > 0;) {
            record[PATTERN_FIRST_BLOCK_SIZE + ranking->slots[region[i]]] = (uint8_t)regions;
        }
        regions++;
    }
    ranking->blocks += regions;
}

static bool make_ranking(const gap_plan *plan, uint32_t pieces, table_ranking *ranking) {
    const uint32_t record_size = PATTERN_FIRST_BLOCK_SIZE + plan->draft->cells;
    const size_t size = (size_t)combinations(plan->slot_count, pieces) * record_size;
    uint8_t *const records = vector_extend(&ranking->regions, size, 1);
    if (records == NULL) {
        return false;
    }
    memset(records, 0, size);
    ranking->pieces = pieces;
    for (uint32_t slot = 0; slot < plan->slot_count; slot++) {
        ranking_set_cell(ranking, plan->cell_of[slot], slot, record_size, 0, 1);
    }
    uint8_t filled[PATTERN_MAX_PIECES] = {0, 1, 2, 3, 4, 5, 6, 7};
    for (size_t key = 0; key < size; key += record_size) {
        number_regions(plan, filled, ranking, records + key);
        uint32_t place = 0;
        for (; place + 1 < pieces && filled[place] + 1 == filled[place + 1]; place++) {
            filled[place] = (uint8_t)place;
        }
        filled[place]++;
    }
    return true;
}

/* The most steps of its tiles that a table's blocks can have. */
static uint64_t most_edges(const gap_plan *plan, uint32_t pieces) {
    return combinations(plan->slot_count, pieces) * pieces * plan->draft->sides.count;
}

/* Makes the rankings of ever more pieces, up to one whose table is sure to be too large. */
static bool make_rankings(gap_plan *plan, uint64_t room) {
    while (plan->largest < PATTERN_MAX_PIECES && plan->largest < plan->tiles.count) {
        const uint32_t pieces = plan->largest + 1;
        const uint64_t least = combinations(plan->slot_count, pieces) *
                               (pattern_orders(pieces) * plan->bits / 8 + plan->draft->cells);
        if (least > room || most_edges(plan, pieces) > PATTERN_MAX_EDGES) {
            break;
        }
        if (!make_ranking(plan, pieces, &plan->rankings[pieces])) {
            return false;
        }
        plan->largest = pieces;
    }
    return true;
}

/* How many symmetries give sums for a row. */
static uint32_t most_sums(const gap_plan *plan, const draft_row *row) {
    const pattern_draft *const draft = plan->draft;
    uint32_t sums = 0;
    for (size_t i = 0; i < draft->symmetries.count && sums < PATTERN_MAX_SUMS; i++) {
        sums += symmetry_joins(draft, symmetry_at(draft, i), row, plan->row);
    }
    return sums;
}

/* Makes `larger` groups of one more than `size` tiles, then groups of that size, and one of the
 * rest. Returns the bytes that they take with so many sums. */
static uint64_t set_sizes(gap_plan *plan, uint32_t size, uint32_t larger, uint64_t sums) {
    uint64_t bytes = 0;
    plan->group_count = 0;
    for (uint32_t left = plan->tiles.count, before = 0; left > 0; left -= before) {
        const uint32_t wanted = size + (plan->group_count < larger);
        const table_ranking *const ranking = &plan->rankings[wanted < left ? wanted : left];
        bytes += pattern_table_size(true, ranking->pieces, ranking->blocks, plan->bits) +
                 sums * sizeof(pattern_lookup);
        if (ranking->pieces != before) {
            bytes += ranking->regions.count + sums * lookup_size(plan->draft);
        }
        before = ranking->pieces;
        plan->sizes[plan->group_count++] = (uint8_t)before;
    }
    return plan->group_count <= PATTERN_MAX_LOOKUPS ? bytes : UINT64_MAX;
}

/* Takes the largest size that all groups can have, and then makes as many as fit one larger. */
static bool choose_sizes(gap_plan *plan, uint64_t room) {
    const pattern_draft *const draft = plan->draft;
    uint64_t sums = 0;
    for (uint32_t row = 0; row < draft->row_count; row++) {
        const bool owned = &draft->rows[draft->rows[row].owner] == plan->row;
        sums += owned ? most_sums(plan, &draft->rows[row]) : 0;
    }
    for (uint32_t size = plan->largest; size > 0; size--) {
        for (uint32_t larger = size < plan->largest ? plan->tiles.count / size + 1 : 1;
             larger-- > 0;) {
            if (set_sizes(plan, size, larger, sums) <= room) {
                return true;
            }
        }
    }
    return plan->tiles.count == 0;
}

/* The largest sets of tiles that are worth measuring, and cheap enough. */
static uint32_t measured_size(const gap_plan *plan) {
    uint32_t size = plan->sizes[0] < 3 ? plan->sizes[0] : 3;
    while (size > 1 && combinations(plan->tiles.count, size) * plan->rankings[size].blocks *
                               pattern_orders(size) >
                           MOST_MEASURING) {
        size--;
    }
    return size;
}

/* Each group has its own graph: on a ring or a tree, other tiles reach other blocks. */
static stage_result add_tables(gap_plan *plan) {
    stage_result result = STAGE_DONE;
    const uint8_t *homes = plan->tiles.cells;
    for (uint32_t group = 0; result == STAGE_DONE && group < plan->group_count; group++) {
        made_table *const table = &plan->tables[group];
        table->ranking = &plan->rankings[plan->sizes[group]];
        table->lookup.bits = (uint8_t)plan->bits;
        memcpy(table->lookup.homes, homes, plan->sizes[group]);
        pattern_blocks blocks;
        result = ranking_blocks(plan->draft, table->ranking, homes, plan->row->stored.gap, &blocks);
        result = result == STAGE_DONE ? table_add(plan->draft, plan->row, &blocks, table) : result;
        pattern_blocks_free(&blocks);
        homes += plan->sizes[group];
    }
    return result;
}

/* Names each tile's group by its lowest cell, in the frame that a symmetry takes to the owner's. */
static permutation groups_under(const gap_plan *plan, const permutation *symmetry) {
    const permutation back = permutation_inverse(symmetry, plan->draft->cells);
    permutation names = permutation_identity();
    for (uint32_t group = 0; group < plan->group_count; group++) {
        const pattern_lookup *const lookup = &plan->tables[group].lookup;
        for (uint32_t i = 0; i < (uint32_t)lookup->pieces * lookup->pieces; i++) {
            uint8_t *const name = &names.to[back.to[lookup->homes[i / lookup->pieces]]];
            const uint8_t other = back.to[lookup->homes[i % lookup->pieces]];
            *name = other < *name ? other : *name;
        }
    }
    return names;
}

/* A row gets a sum for each symmetry that divides its tiles in a new way. */
static void add_lookups(const gap_plan *plan, draft_row *row) {
    pattern_draft *const draft = plan->draft;
    pattern_lookup lookups[PATTERN_MAX_LOOKUPS];
    permutation divisions[PATTERN_MAX_SUMS];
    uint32_t sums = 0;
    uint32_t count = 0;
    for (size_t i = 0; i < draft->symmetries.count && sums < PATTERN_MAX_SUMS &&
                       count + plan->group_count <= PATTERN_MAX_LOOKUPS;
         i++) {
        const permutation *const symmetry = symmetry_at(draft, i);
        bool is_new = symmetry_joins(draft, symmetry, row, plan->row);
        divisions[sums] = groups_under(plan, symmetry);
        for (uint32_t sum = 0; sum < sums; sum++) {
            is_new &= memcmp(&divisions[sum], &divisions[sums], sizeof *divisions) != 0;
        }
        for (uint32_t group = 0; is_new && group < plan->group_count; group++) {
            lookups[count] = table_lookup(draft, &plan->tables[group], symmetry);
            lookups[count++].sum = (uint8_t)sums;
        }
        sums += is_new;
    }
    store16(row->stored.lookups, 0, count);
    draft_add_part(draft, lookups, count * sizeof *lookups, row->stored.lookups_at);
}

static stage_result follow_plan(gap_plan *plan, uint32_t owner, uint64_t room) {
    pattern_draft *const draft = plan->draft;
    list_tiles(plan);
    if (!make_rankings(plan, room)) {
        return STAGE_OUT_OF_MEMORY;
    }
    if (!choose_sizes(plan, room)) {
        return STAGE_TABLE_TOO_LARGE;
    }
    stage_result result = gap_groups_choose(draft, plan->row, plan->rankings, measured_size(plan),
                                            plan->sizes, &plan->tiles);
    result = result == STAGE_DONE ? add_tables(plan) : result;
    for (uint32_t row = owner; result == STAGE_DONE && row < draft->row_count; row++) {
        if (draft->rows[row].owner == owner) {
            add_lookups(plan, &draft->rows[row]);
        }
    }
    return result;
}

stage_result gap_tables_add(pattern_draft *draft, uint32_t owner, uint64_t room) {
    gap_plan *const plan = calloc(1, sizeof *plan);
    if (plan == NULL) {
        return STAGE_OUT_OF_MEMORY;
    }
    plan->draft = draft;
    plan->row = &draft->rows[owner];
    const stage_result result = follow_plan(plan, owner, room);
    for (uint32_t pieces = 0; pieces <= PATTERN_MAX_PIECES; pieces++) {
        free(plan->rankings[pieces].regions.items);
    }
    free(plan);
    return result;
}
