#include "layout/piece_table.h"

#include "layout/refusal.h"
#include "pieces/chain_row.h"
#include "pieces/goal_ranks.h"
#include "pieces/index_section.h"

#include "bits.h"

#include <string.h>

enum {
    /* Fewer positions are listed within a moment, and release 1.1 can open a table of those. */
    FEWEST_WORTH_PIECES = 1 << 20,
    /* The group of more pieces may take longer to find than their positions to list. */
    MOST_LOOK_ALIKE_SLOTS = 64
};

/* All that is made on the way. */
typedef struct {
    const definition *puzzle;
    const table_options *options;
    bool listed; /* the positions are `from` */
    puzzle_pieces *pieces;
    piece_group *moved; /* what moves make of the home position */
    piece_group *all;   /* only for `like` */
    const piece_group *positions, *row;
    vector index, renaming; /* of bytes */
    chain_row *made;
} piece_plan;

static bool symbols_are_distinct(const uint8_t *position, uint32_t cells, uint64_t *symbols) {
    *symbols = 0;
    for (uint32_t cell = 0; cell < cells; cell++) {
        if (position[cell] == RULES_ANY || (*symbols >> position[cell] & 1) != 0) {
            return false;
        }
        *symbols |= UINT64_C(1) << position[cell];
    }
    return true;
}

/* Under `like`: the one position that the row leads to, or NULL if there may be several. */
static const uint8_t *only_goal(const puzzle_rules *rules, uint64_t symbols) {
    uint64_t in_goal = 0;
    if (rules_goal_count(rules) == 0) {
        return rules->sample;
    }
    return rules_goal_count(rules) == 1 &&
                   symbols_are_distinct(rules_pattern(rules, 0), board_cells(&rules->board),
                                        &in_goal) &&
                   in_goal == symbols
               ? rules_pattern(rules, 0)
               : NULL;
}

/* Under `like`, the row has only what moves can join to its goal, if that is one position. */
static stage_result find_groups(piece_plan *plan) {
    const puzzle_rules *const rules = plan->puzzle->rules;
    uint64_t symbols = 0;
    if (!plan->listed &&
        !symbols_are_distinct(rules->sample, board_cells(&rules->board), &symbols)) {
        return STAGE_NO_LAYOUT;
    }
    const uint8_t *const goal = plan->listed ? NULL : only_goal(rules, symbols);
    const pieces_result found =
        pieces_find(rules, goal != NULL ? goal : rules->sample,
                    plan->listed ? PIECES_AS_MOVED : PIECES_OF_ONE_CELL, &plan->pieces);
    if (found != PIECES_FOUND) {
        return found == PIECES_OUT_OF_MEMORY ? STAGE_OUT_OF_MEMORY : STAGE_NO_LAYOUT;
    }
    if (!plan->pieces->recognisable && plan->pieces->slots > MOST_LOOK_ALIKE_SLOTS) {
        return STAGE_NO_LAYOUT;
    }
    plan->moved = group_of_moves(plan->pieces);
    plan->all = plan->listed ? NULL : group_of_all(plan->pieces);
    plan->positions = plan->listed ? plan->moved : plan->all;
    plan->row = plan->listed || goal != NULL ? plan->moved : plan->all;
    if (plan->moved == NULL || plan->positions == NULL) {
        return STAGE_OUT_OF_MEMORY;
    }
    if (group_count(plan->row, 0) == group_count(plan->positions, 0)) {
        plan->positions = plan->row;
    }
    return plan->listed && !plan->moved->reversible ? STAGE_NO_LAYOUT : STAGE_DONE;
}

/* The search knows where the gap is, but not which tile lies beside it. */
static bool costs_ignore_tiles(const puzzle_pieces *pieces) {
    bool same_tiles = true;
    bool same_costs = true;
    for (uint32_t move = 1; move < pieces->move_count; move++) {
        same_tiles &= pieces->moves[move].tiles == pieces->moves[0].tiles;
        same_costs &= pieces->moves[move].cost == pieces->moves[0].cost;
    }
    return same_tiles || same_costs;
}

/* Whether two moves of one name take the gap from one cell to different ones, and do not both need
 * the same tile. Only a list of the positions tells if both are ever legal. */
static bool names_may_fork(const piece_plan *plan) {
    const puzzle_rules *const rules = plan->puzzle->rules;
    const piece_move *const moves = plan->pieces->moves;
    const bool may = plan->puzzle->shares_names && plan->pieces->gap != PIECES_NO_GAP;
    for (uint32_t one = 0; may && one < plan->pieces->move_count; one++) {
        const char *const name = move_name(rules_move(rules, one));
        for (uint32_t other = 0; other < one; other++) {
            if (moves[one].gap_from == moves[other].gap_from &&
                moves[one].gap_to != moves[other].gap_to &&
                count_bits(moves[one].tiles | moves[other].tiles) > 1 &&
                strcmp(name, move_name(rules_move(rules, other))) == 0) {
                return true;
            }
        }
    }
    return false;
}

static bool diagram_serves(const piece_plan *plan) {
    return plan->options->index != INDEX_BY_PIECES &&
           group_count(plan->positions, 0) <=
               (plan->listed ? TABLE_MAX_LISTED : TABLE_USUAL_POSITIONS);
}

static bool index_serves(const piece_plan *plan) {
    const puzzle_rules *const rules = plan->puzzle->rules;
    const bool has_goal = rules_goal_count(rules) > 0;
    const uint64_t count = group_count(plan->positions, 0);
    const bool has_costs = rules_have(rules, RULES_COSTS);
    if (!plan->pieces->recognisable || (has_costs && !costs_ignore_tiles(plan->pieces)) ||
        (!has_goal && (has_costs || plan->pieces->gap != PIECES_NO_GAP)) ||
        (plan->options->layouts >> (has_goal ? LAYOUT_ONE_ROW : LAYOUT_PIECES) & 1) == 0) {
        return false;
    }
    /* Under `like` the diagram lists nothing, and a plain table of version 1 is quick enough. */
    const bool pays = count >= FEWEST_WORTH_PIECES && (plan->listed || has_costs);
    return !diagram_serves(plan) || (plan->options->index == INDEX_BEST && pays);
}

typedef struct {
    const piece_group *group;
    vector positions;
    bool out_of_memory;
} example_list;

static bool add_example(void *context, uint64_t rank, uint64_t count) {
    example_list *const examples = context;
    uint8_t *const position =
        vector_extend(&examples->positions, 1, examples->group->pieces->cells);
    const permutation arrangement = group_unrank(examples->group, rank);
    (void)count;
    if (position != NULL) {
        pieces_paint(examples->group->pieces, &arrangement, position);
    }
    examples->out_of_memory |= position == NULL;
    return false;
}

/* A match for each goal is enough for the goals. And since pieces can be told apart, two moves that
 * part ways do so wherever both are legal. The first level's digit tells that, unless they ask for
 * certain tiles. */
static stage_result check_positions(const piece_plan *plan, input_error *error) {
    const puzzle_rules *const rules = plan->puzzle->rules;
    example_list examples = {.group = plan->positions};
    for (uint32_t digit = 0; digit < plan->positions->levels[0].size; digit++) {
        add_example(&examples, digit * group_count(plan->positions, 1), 1);
    }
    bool fine = true;
    for (uint32_t goal = 0; fine && goal < rules_goal_count(rules); goal++) {
        fine = group_visit_matches(plan->positions, rules_pattern(rules, goal), add_example,
                                   &examples);
    }
    stage_result result = fine && !examples.out_of_memory ? STAGE_DONE : STAGE_OUT_OF_MEMORY;
    if (result == STAGE_DONE && !definition_check_positions(plan->puzzle, examples.positions.items,
                                                            examples.positions.count, error)) {
        result = STAGE_MISTAKE;
    }
    free(examples.positions.items);
    return result == STAGE_DONE && names_may_fork(plan) ? STAGE_NO_LAYOUT : result;
}

/* Sets all the parts that need no search. */
static bool write_index(piece_plan *plan, table_parts *parts) {
    const puzzle_rules *const rules = plan->puzzle->rules;
    parts->layout = rules_goal_count(rules) > 0 ? LAYOUT_ONE_ROW : LAYOUT_PIECES;
    parts->has_piece_index = true;
    bool fine = index_add_pieces(&plan->index, plan->row, rules->board.symbol_count, parts->order);
    parts->root = (uint32_t)plan->index.count;
    fine = fine && (plan->row == plan->positions || index_add_chain(&plan->index, plan->positions));
    store32(plan->made->rows[0].root, 0, (uint32_t)plan->index.count);
    plan->made->rows[ROW_OF_MOVES] = plan->made->rows[0];
    fine = fine && index_add_chain(&plan->index, plan->row) && index_add_padding(&plan->index) &&
           (parts->layout == LAYOUT_ONE_ROW || index_add_renaming(&plan->renaming, plan->pieces));
    parts->sections[SECTION_INDEX] = (byte_span){plan->index.items, plan->index.count};
    parts->sections[SECTION_SYMMETRY] = (byte_span){plan->renaming.items, plan->renaming.count};
    return fine;
}

/* `room` is for the entries and the index together. */
static stage_result write_row(piece_plan *plan, uint64_t room, const stage_control *control,
                              table_parts *parts, input_error *error) {
    const puzzle_rules *const rules = plan->puzzle->rules;
    const table_options *const options = plan->options;
    const bool has_goal = rules_goal_count(rules) > 0;
    const chain_task task = {plan->row,
                             has_goal ? rules_pattern(rules, 0) : plan->pieces->home,
                             has_goal ? rules_goal_count(rules) : 1,
                             rules_have(rules, RULES_COSTS),
                             room,
                             options->memory};
    const bool one_goal =
        task.goal_count == 1 && memchr(task.goals, RULES_ANY, plan->pieces->cells) == NULL;
    const uint32_t least_bits = one_goal && plan->row->reversible ? chain_least_bits(plan->row) : 1;
    if (group_count(plan->row, 0) * least_bits / 8 > task.most_bytes) {
        return STAGE_TABLE_TOO_LARGE;
    }
    if (!memory_suffices(chain_row_memory(&task), options->memory, error)) {
        return STAGE_MISTAKE;
    }
    chain_row *const made = plan->made;
    const stage_result result = chain_row_build(&task, control, made);
    if (result != STAGE_DONE) {
        return result;
    }
    table_parts_set_histogram(parts, made->histogram, load16(made->rows[0].farthest, 0),
                              has_goal ? 1 : parts->positions);
    parts->sections[SECTION_ROWS] = (byte_span){made->rows, made->row_count * sizeof *made->rows};
    parts->sections[SECTION_DISTANCES] = (byte_span){made->entries.items, made->entries.count};
    if (table_parts_size(parts) <= options->max_bytes) {
        return STAGE_DONE;
    }
    /* The entries fit, and the diagram may be the smaller index. */
    return diagram_serves(plan) ? STAGE_NO_LAYOUT : STAGE_TABLE_TOO_LARGE;
}

/* With a gap and no goal, the diagram gets a row for each cell of the gap. Where it has so many
 * positions, its search would take long to find that they do not fit. */
static bool rows_are_too_large(const piece_plan *plan, const table_parts *parts) {
    if (parts->positions <= TABLE_USUAL_POSITIONS || plan->pieces->gap == PIECES_NO_GAP ||
        rules_goal_count(plan->puzzle->rules) > 0 || !plan->moved->reversible) {
        return false;
    }
    const uint64_t row_bytes = group_count(plan->moved, 0) * chain_least_bits(plan->moved) / 8;
    return row_bytes * plan->moved->levels[0].size > plan->options->max_bytes;
}

static stage_result lay_out(piece_plan *plan, const stage_control *control, table_parts *parts,
                            input_error *error) {
    stage_result result = find_groups(plan);
    if (result != STAGE_DONE) {
        return result;
    }
    const uint64_t least = group_least_positions(plan->positions);
    parts->positions = plan->pieces->recognisable && least <= UINT32_MAX ? (uint32_t)least : 0;
    if (least > table_most_positions(plan->options)) {
        return STAGE_TOO_MANY_POSITIONS;
    }
    if (!index_serves(plan)) {
        return rows_are_too_large(plan, parts) ? STAGE_TABLE_TOO_LARGE : STAGE_NO_LAYOUT;
    }
    result = plan->listed ? check_positions(plan, error) : STAGE_DONE;
    if (result != STAGE_DONE) {
        return result;
    }
    const uint64_t room = table_parts_room(parts, plan->options->max_bytes);
    plan->made = calloc(1, sizeof *plan->made);
    return plan->made != NULL && write_index(plan, parts)
               ? write_row(plan, room, control, parts, error)
               : STAGE_OUT_OF_MEMORY;
}

stage_result piece_table_build(const definition *puzzle, const table_options *options,
                               const stage_control *control, table_parts parts, built_table *table,
                               uint32_t *positions, input_error *error) {
    if (puzzle->rules->positions == POSITIONS_ANY ||
        rules_have(puzzle->rules, RULES_SLIDES | RULES_ALIKE)) {
        return STAGE_NO_LAYOUT;
    }
    piece_plan plan = {
        .puzzle = puzzle, .options = options, .listed = puzzle->rules->positions == POSITIONS_FROM};
    stage_result result = lay_out(&plan, control, &parts, error);
    if (result == STAGE_DONE && !table_assemble(&parts, table)) {
        result = STAGE_OUT_OF_MEMORY;
    }
    *positions = parts.positions;
    group_free(plan.moved);
    group_free(plan.all);
    free(plan.pieces);
    free(plan.index.items);
    free(plan.renaming.items);
    free(plan.made != NULL ? plan.made->entries.items : NULL);
    free(plan.made);
    return result;
}
