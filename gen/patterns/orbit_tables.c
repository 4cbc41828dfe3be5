#include "patterns/orbit_tables.h"

#include "patterns/lookup_choice.h"
#include "patterns/symmetries.h"

#include <string.h>

enum {
    MOST_TABLES = 16,
    MOST_TABLES_OF_ORBIT = 3,
    SMALL_ORBIT = 4,
    NARROW_BITS = 4,
    WIDE_BITS = 8
};

typedef struct {
    pattern_draft *draft;
    const draft_row *row;
    uint8_t piece_at[BOARD_MAX_CELLS]; /* by cell */
    vector own_symmetries;             /* their numbers: those that keep the row's goal */
    uint8_t sizes[BOARD_MAX_CELLS];    /* by orbit: the pieces in each of its tables */
    uint32_t count;
    uint8_t orbit_of[MOST_TABLES];
    made_table tables[MOST_TABLES];
    table_ranking rankings[MOST_TABLES];
} orbit_plan;

/* The blocks of a table, or a number past every limit. */
static uint64_t blocks_of(const piece_orbit *orbit, uint32_t pieces) {
    uint64_t blocks = combinations(orbit->slots, pieces);
    for (uint32_t piece = 0; piece < pieces && blocks <= PATTERN_MAX_EDGES; piece++) {
        blocks *= orbit->twists;
    }
    return blocks <= PATTERN_MAX_EDGES ? blocks : PATTERN_MAX_EDGES + 1;
}

static uint64_t bytes_of(const piece_orbit *orbit, uint32_t pieces, uint32_t bits) {
    return pattern_table_size(false, pieces, (uint32_t)blocks_of(orbit, pieces), bits);
}

/* In a larger orbit, the other pieces tell the last one's slot, and as a rule its twist too. */
static uint32_t telling_pieces(const piece_orbit *orbit) {
    return orbit->slots - (orbit->slots > SMALL_ORBIT || orbit->twists == 1);
}

/* Whether the graph of such a table is within the limits. */
static bool can_search(const orbit_plan *plan, const piece_orbit *orbit, uint32_t pieces) {
    if (pieces > PATTERN_MAX_PIECES || pieces > telling_pieces(orbit) ||
        orbit->slots > PATTERN_MAX_SLOTS) {
        return false;
    }
    const uint64_t steps = plan->draft->steps.count;
    const uint64_t orders = pattern_orders(pieces);
    const uint64_t shape_steps = combinations(orbit->slots, pieces) * steps;
    const uint64_t maps = shape_steps < orders ? shape_steps : orders;
    return blocks_of(orbit, pieces) * steps <= PATTERN_MAX_EDGES / 2 &&
           maps * orders * sizeof(uint16_t) <= PATTERN_MAX_MAP_BYTES;
}

/* Plans a table of an orbit's pieces, first those that no lookup can see yet. */
static void plan_table(orbit_plan *plan, uint32_t orbit_number, bool *seen) {
    const puzzle_pieces *const pieces = plan->draft->pieces;
    const piece_orbit *const orbit = &pieces->orbits[orbit_number];
    pattern_lookup *const lookup = &plan->tables[plan->count].lookup;
    plan->orbit_of[plan->count++] = (uint8_t)orbit_number;
    *lookup = (pattern_lookup){.bits = NARROW_BITS};
    for (uint32_t i = 0; lookup->pieces < plan->sizes[orbit_number]; i++) {
        const uint32_t piece = orbit->first_slot + i % orbit->slots;
        if (seen[piece] == (i >= orbit->slots)) {
            lookup->homes[lookup->pieces++] = pieces->cells_of[pieces->untwisted[piece]][0];
        }
    }
    for (size_t i = 0; i < plan->own_symmetries.count; i++) {
        const permutation back = permutation_inverse(
            symmetry_at(plan->draft, ((const uint32_t *)plan->own_symmetries.items)[i]),
            plan->draft->cells);
        for (uint32_t piece = 0; piece < lookup->pieces; piece++) {
            seen[plan->piece_at[back.to[lookup->homes[piece]]]] = true;
        }
    }
}

/* Plans the tables of the present sizes, and returns their bytes. */
static uint64_t plan_tables(orbit_plan *plan) {
    const puzzle_pieces *const pieces = plan->draft->pieces;
    bool seen[BOARD_MAX_CELLS] = {false};
    uint64_t bytes = 0;
    plan->count = 0;
    for (uint32_t number = 0; number < pieces->orbit_count; number++) {
        const piece_orbit *const orbit = &pieces->orbits[number];
        for (uint32_t copy = 0; plan->sizes[number] > 0 && copy < MOST_TABLES_OF_ORBIT; copy++) {
            uint32_t count = 0;
            for (uint32_t slot = 0; slot < orbit->slots; slot++) {
                count += seen[orbit->first_slot + slot];
            }
            if (count >= telling_pieces(orbit) || plan->count == MOST_TABLES) {
                break;
            }
            plan_table(plan, number, seen);
            bytes += bytes_of(orbit, plan->sizes[number], NARROW_BITS);
        }
    }
    return bytes;
}

/* Adds a piece to the orbit whose tables then are the smallest, for as long as all fit. Returns the
 * room that is left. */
static uint64_t choose_sizes(orbit_plan *plan, uint64_t room) {
    const puzzle_pieces *const pieces = plan->draft->pieces;
    bool full[BOARD_MAX_CELLS] = {false};
    for (;;) {
        uint64_t least = UINT64_MAX;
        uint32_t chosen = 0;
        for (uint32_t number = 0; number < pieces->orbit_count; number++) {
            const piece_orbit *const orbit = &pieces->orbits[number];
            const uint32_t size = plan->sizes[number] + 1U;
            if (!full[number] && can_search(plan, orbit, size) &&
                bytes_of(orbit, size, WIDE_BITS) < least) {
                least = bytes_of(orbit, size, WIDE_BITS);
                chosen = number;
            }
        }
        if (least == UINT64_MAX) {
            return room - plan_tables(plan);
        }
        plan->sizes[chosen]++;
        full[chosen] = plan_tables(plan) > room;
        plan->sizes[chosen] -= full[chosen];
    }
}

static void make_ranking(const puzzle_pieces *pieces, const piece_orbit *orbit, uint32_t size,
                         table_ranking *ranking) {
    ranking->pieces = size;
    ranking->blocks = (uint32_t)blocks_of(orbit, size);
    const uint32_t scale = (uint32_t)(ranking->blocks / combinations(orbit->slots, size));
    for (uint32_t i = 0; i < orbit->slots * orbit->twists; i++) {
        ranking_set_cell(ranking, pieces->cells_of[orbit->first_placement + i][0],
                         i / orbit->twists, scale, i % orbit->twists, orbit->twists);
    }
}

/* A table whose distances outgrow four bits is made again with eight, if there is room to spare. */
static stage_result add_table(orbit_plan *plan, uint32_t number, uint64_t *spare) {
    pattern_draft *const draft = plan->draft;
    made_table *const table = &plan->tables[number];
    const piece_orbit *const orbit = &draft->pieces->orbits[plan->orbit_of[number]];
    make_ranking(draft->pieces, orbit, table->lookup.pieces, &plan->rankings[number]);
    table->ranking = &plan->rankings[number];
    pattern_blocks blocks;
    stage_result result = ranking_blocks(draft, table->ranking, table->lookup.homes, 0, &blocks);
    result = result == STAGE_DONE ? table_add(draft, plan->row, &blocks, table) : result;
    const size_t size = (size_t)bytes_of(orbit, table->lookup.pieces, NARROW_BITS);
    if (result == STAGE_DONE && table->farthest >= 1 << NARROW_BITS && size <= *spare) {
        *spare -= size;
        draft->entries.count -= size;
        table->lookup.bits = WIDE_BITS;
        result = table_add(draft, plan->row, &blocks, table);
    }
    pattern_blocks_free(&blocks);
    return result;
}

static bool study_row(orbit_plan *plan) {
    const pattern_draft *const draft = plan->draft;
    const puzzle_pieces *const pieces = draft->pieces;
    for (uint32_t piece = 0; piece < pieces->slots; piece++) {
        const uint32_t home = pieces->untwisted[piece];
        for (uint32_t sticker = 0; sticker < placement_orbit(pieces, home)->stickers; sticker++) {
            plan->piece_at[pieces->cells_of[home][sticker]] = (uint8_t)piece;
        }
    }
    uint32_t *const own =
        vector_reserve(&plan->own_symmetries, draft->symmetries.count, sizeof *own);
    for (uint32_t i = 0; own != NULL && i < draft->symmetries.count; i++) {
        if (symmetry_joins(draft, symmetry_at(draft, i), plan->row, plan->row)) {
            own[plan->own_symmetries.count++] = i;
        }
    }
    return own != NULL;
}

static stage_result follow_plan(orbit_plan *plan, uint32_t owner, uint64_t room) {
    pattern_draft *const draft = plan->draft;
    uint64_t lookups = 0;
    for (uint32_t row = 0; row < draft->row_count; row++) {
        lookups += draft->rows[row].owner == owner ? CHOSEN_LOOKUPS * lookup_size(draft) : 0;
    }
    if (lookups > room) {
        return STAGE_TABLE_TOO_LARGE;
    }
    uint64_t spare = choose_sizes(plan, room - lookups);
    stage_result result = STAGE_DONE;
    for (uint32_t table = 0; result == STAGE_DONE && table < plan->count; table++) {
        result = add_table(plan, table, &spare);
    }
    const table_set tables = {plan->tables, plan->count, plan->row, plan->piece_at};
    for (uint32_t row = owner; result == STAGE_DONE && row < draft->row_count; row++) {
        if (draft->rows[row].owner == owner && !lookups_choose(draft, &tables, &draft->rows[row])) {
            result = STAGE_OUT_OF_MEMORY;
        }
    }
    return result;
}

stage_result orbit_tables_add(pattern_draft *draft, uint32_t owner, uint64_t room) {
    orbit_plan *const plan = calloc(1, sizeof *plan);
    if (plan == NULL) {
        return STAGE_OUT_OF_MEMORY;
    }
    plan->draft = draft;
    plan->row = &draft->rows[owner];
    const stage_result result =
        study_row(plan) ? follow_plan(plan, owner, room) : STAGE_OUT_OF_MEMORY;
    free(plan->own_symmetries.items);
    free(plan);
    return result;
}
