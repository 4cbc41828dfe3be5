#include "patterns/patterns.h"

#include "layout/symmetry.h"
#include "patterns/automaton.h"
#include "patterns/chain.h"
#include "patterns/gap_tables.h"
#include "patterns/orbit_tables.h"
#include "patterns/pairs.h"
#include "patterns/steps.h"
#include "patterns/symmetries.h"

#include <string.h>

/* Moves of one name that part ways do so in most positions where both are legal. */
enum { CHECKED_POSITIONS = 2048 };

typedef struct {
    const definition *puzzle;
    pattern_draft draft;
    symmetry relation;  /* only for relabelling */
    uint64_t positions; /* or UINT64_MAX if they are more */
    pattern_obstacle obstacle;
} pattern_builder;

static stage_result refuse(pattern_builder *work, const char *clause) {
    work->obstacle.clause = clause;
    return STAGE_NO_LAYOUT;
}

static stage_result done_unless_out_of_memory(const pattern_draft *draft, bool done) {
    return done && !draft->out_of_memory ? STAGE_DONE : STAGE_OUT_OF_MEMORY;
}

static const char *obstacle_in_rules(const puzzle_rules *rules) {
    if (rules_have(rules, RULES_COSTS)) {
        return "its moves have costs";
    }
    if (rules_avoid_count(rules) > 0) {
        return "it has an 'avoid'";
    }
    if (rules_have(rules, RULES_SLIDES | RULES_ALIKE)) {
        return "it has slides that are a level's, 'freely' or 'alike'";
    }
    const uint32_t goals = rules_goal_count(rules);
    if (goals > 1 || (goals == 1 && memchr(rules_pattern(rules, 0), RULES_ANY,
                                           board_cells(&rules->board)) != NULL)) {
        return "its goal is not one whole position";
    }
    return NULL;
}

static stage_result find_pieces_of(pattern_builder *work, const uint8_t *home,
                                   puzzle_pieces **pieces) {
    const pieces_result result = pieces_find(work->puzzle->rules, home, PIECES_AS_MOVED, pieces);
    if (result == PIECES_OUT_OF_MEMORY) {
        return STAGE_OUT_OF_MEMORY;
    }
    if (result != PIECES_FOUND) {
        return refuse(work, "its moves are neither all cycles nor all steps of one gap that "
                            "changes places with any tile");
    }
    return (*pieces)->gap != PIECES_NO_GAP && (*pieces)->cells > PATTERN_MAX_SLOTS
               ? refuse(work, "its board has a gap and more than 128 cells")
               : STAGE_DONE;
}

/* Where pieces can all be recognised, one row serves every goal. Relabelling needs to know which
 * symbols occur once, and moves keep the count of each, so the sample stands for all positions. */
static stage_result find_relation(pattern_builder *work) {
    pattern_draft *const draft = &work->draft;
    const puzzle_rules *const rules = draft->rules;
    if (rules->positions == POSITIONS_FROM && !draft->has_gap && draft->pieces->recognisable) {
        draft->header.symmetry = LAYOUT_PIECES;
        return STAGE_DONE;
    }
    draft->header.symmetry = LAYOUT_RELABELLING;
    const symmetry_result result =
        symmetry_find(rules, rules->sample, 1, LAYOUT_RELABELLING, &work->relation);
    if (result == SYMMETRY_NONE) {
        work->obstacle.cures = CURE_GOAL;
        return refuse(
            work, "it has neither a goal nor a symmetry that turns every goal into one of a few");
    }
    return result == SYMMETRY_FOUND ? STAGE_DONE : STAGE_OUT_OF_MEMORY;
}

static stage_result add_row(pattern_builder *work, draft_row *row, long_count *solvable) {
    pattern_draft *const draft = &work->draft;
    puzzle_pieces *pieces = NULL;
    stage_result result = find_pieces_of(work, row->goal, &pieces);
    const chain_result added =
        result == STAGE_DONE ? chain_add(draft, pieces, row, solvable) : CHAIN_ADDED;
    free(pieces);
    work->obstacle.only_in_chain = added == CHAIN_ONE_WAY || added == CHAIN_TOO_COSTLY;
    if (added == CHAIN_ONE_WAY) {
        result = refuse(work, "its gap has steps that can never be undone, so that solvable "
                              "positions cannot be told from the rest");
    } else if (added == CHAIN_TOO_COSTLY) {
        result = refuse(work, "its pieces look alike in such a way that solvable positions cannot "
                              "be told from the rest");
    }
    return added == CHAIN_OUT_OF_MEMORY ? STAGE_OUT_OF_MEMORY : result;
}

/* Whether --whole would work, where so many positions reach each row's goal. A row has an entry
 * for each of those. Of what `positions from` reaches, only the piece index holds more than can
 * be listed, and it has just one row. */
static bool allows_whole(const pattern_builder *work, uint64_t solvable) {
    const pattern_draft *const draft = &work->draft;
    const bool indexed = draft->rules->positions != POSITIONS_FROM ||
                         work->positions <= TABLE_MAX_LISTED ||
                         (draft->pieces->recognisable && draft->row_count == 1);
    return indexed && work->positions <= UINT32_MAX &&
           solvable * draft->row_count * draft->least_bits / 8 <= (uint64_t)DEFAULT_MAX_MIB << 20;
}

/* Gives each goal a row, and stores the count of positions. */
static stage_result add_rows(pattern_builder *work) {
    pattern_draft *const draft = &work->draft;
    const puzzle_rules *const rules = draft->rules;
    const bool relabels = draft->header.symmetry == LAYOUT_RELABELLING;
    const uint8_t *const goals = relabels ? work->relation.goals : draft->pieces->home;
    draft->row_count = relabels ? work->relation.rows : 1;
    draft->rows = calloc(draft->row_count, sizeof *draft->rows);
    stage_result result = draft->rows == NULL ? STAGE_OUT_OF_MEMORY : STAGE_DONE;
    long_count count = count_one();
    for (size_t row = 0; result == STAGE_DONE && row < draft->row_count; row++) {
        memcpy(draft->rows[row].goal, goals + row * draft->cells, draft->cells);
        result = add_row(work, &draft->rows[row], &count);
    }
    const uint64_t solvable = count_value(&count);
    count = rules->positions == POSITIONS_FROM ? count : count_described(rules);
    work->positions = count_value(&count);
    const pattern_count text = count_text(&count);
    draft_add_part(draft, text.digits, strlen(text.digits) + 1, draft->header.count_at);
    draft->header.allows_whole = allows_whole(work, solvable);
    return result == STAGE_DONE ? done_unless_out_of_memory(draft, true) : result;
}

/* Finds the mistakes that show only among `positions from`, on the goal and some drawn at random.
 */
static stage_result check_reached(pattern_builder *work, input_error *error) {
    const pattern_draft *const draft = &work->draft;
    const pattern_chain chain = chain_of_row(draft, draft->rows);
    uint8_t arrangement[BOARD_MAX_CELLS] = {0};
    const uint8_t *const sample = draft->rules->sample;
    if (!same_symbols(&draft->rules->board, sample, chain.goal) ||
        !chain_sift(&chain, 0, sample, arrangement)) {
        return definition_check_positions(work->puzzle, sample, 1, error) ? STAGE_NO_GOAL
                                                                          : STAGE_MISTAKE;
    }
    const size_t count = work->puzzle->shares_names ? CHECKED_POSITIONS : 1;
    uint8_t *const positions = calloc(count, draft->cells);
    if (positions == NULL) {
        return STAGE_OUT_OF_MEMORY;
    }
    memcpy(positions, chain.goal, draft->cells);
    uint64_t seed = 0;
    for (size_t i = 1; i < count; i++) {
        chain_draw(&chain, draft_draw, &seed, arrangement);
        for (uint32_t cell = 0; cell < draft->cells; cell++) {
            positions[i * draft->cells + arrangement[cell]] = chain.goal[cell];
        }
    }
    const bool sound = definition_check_positions(work->puzzle, positions, count, error);
    free(positions);
    return sound ? STAGE_DONE : STAGE_MISTAKE;
}

/* About the distance that a table of this size gives a random position: that at which the sequences
 * of steps outnumber its entries. */
static uint32_t table_reach(const pattern_draft *draft, uint64_t room) {
    const uint64_t entries = 2 * room < draft->arrangements ? 2 * room : draft->arrangements;
    const uint64_t branches = draft->steps.count > 2 ? draft->steps.count : 2;
    uint32_t reach = 1;
    for (uint64_t sequences = branches; sequences < entries; sequences *= branches) {
        reach++;
    }
    return reach;
}

/* The rows that own tables share the room evenly. */
static stage_result add_tables(pattern_draft *draft, uint64_t most_bytes) {
    uint32_t owners = 0;
    for (uint32_t row = 0; row < draft->row_count; row++) {
        owners += draft->rows[row].owner == row;
    }
    stage_result result = STAGE_DONE;
    for (uint32_t row = 0; result == STAGE_DONE && owners > 0; row++) {
        if (draft->rows[row].owner == row) {
            const uint64_t room = draft_room(draft, most_bytes) / owners--;
            result = (draft->has_gap ? gap_tables_add : orbit_tables_add)(draft, row, room);
        }
    }
    return result == STAGE_DONE ? done_unless_out_of_memory(draft, true) : result;
}

/* The pairs are kept if they bound as well as a table would, and alone if twice as well. */
static stage_result add_bounds(pattern_builder *work, uint64_t most_bytes) {
    pattern_draft *const draft = &work->draft;
    if (!steps_add(draft)) {
        return STAGE_OUT_OF_MEMORY;
    }
    if (draft->steps.count > PATTERN_MAX_STEPS) {
        return refuse(work, "it has more than 65,535 different moves");
    }
    const uint32_t reach = table_reach(draft, draft_room(draft, most_bytes));
    uint32_t bound = 0;
    if (!automaton_add(draft, draft_room(draft, most_bytes)) ||
        (!draft->has_gap && !pairs_add(draft, reach, &bound))) {
        return STAGE_OUT_OF_MEMORY;
    }
    if (bound >= 2 * reach) {
        return done_unless_out_of_memory(draft, true);
    }
    return symmetries_find(draft) ? add_tables(draft, most_bytes) : STAGE_OUT_OF_MEMORY;
}

static stage_result assemble(const pattern_draft *draft, table_parts *parts, built_table *table) {
    pattern_row *const rows = calloc(draft->row_count, sizeof *rows);
    for (uint32_t row = 0; rows != NULL && row < draft->row_count; row++) {
        rows[row] = draft->rows[row].stored;
    }
    memcpy(draft->index.items, &draft->header, sizeof draft->header);
    parts->sections[SECTION_ROWS].bytes = rows;
    parts->sections[SECTION_INDEX] = (byte_span){draft->index.items, draft->index.count};
    parts->sections[SECTION_DISTANCES] = (byte_span){draft->entries.items, draft->entries.count};
    const bool made = rows != NULL && table_assemble(parts, table);
    free(rows);
    return made ? STAGE_DONE : STAGE_OUT_OF_MEMORY;
}

/* Finds all that could rule pattern tables out, or show a mistake, before any table is made. */
static stage_result study(pattern_builder *work, input_error *error) {
    pattern_draft *const draft = &work->draft;
    const puzzle_rules *const rules = draft->rules;
    const bool has_goal = rules_goal_count(rules) > 0;
    if (obstacle_in_rules(rules) != NULL) {
        return refuse(work, obstacle_in_rules(rules));
    }
    stage_result result =
        find_pieces_of(work, has_goal ? rules_pattern(rules, 0) : rules->sample, &draft->pieces);
    if (result != STAGE_DONE) {
        return result;
    }
    draft->has_gap = draft->pieces->gap != PIECES_NO_GAP;
    draft->header.kind = draft->has_gap ? PATTERN_GAP : PATTERN_CYCLES;
    draft->header.symmetry = LAYOUT_ONE_ROW;
    if (vector_extend(&draft->index, sizeof draft->header, 1) == NULL) {
        return STAGE_OUT_OF_MEMORY;
    }
    result = has_goal ? STAGE_DONE : find_relation(work);
    result = result == STAGE_DONE ? add_rows(work) : result;
    return result == STAGE_DONE && rules->positions == POSITIONS_FROM ? check_reached(work, error)
                                                                      : result;
}

static stage_result build_with(pattern_builder *work, uint64_t max_bytes, bool asked_for,
                               built_table *table, input_error *error) {
    const definition *const puzzle = work->puzzle;
    pattern_draft *const draft = &work->draft;
    stage_result result = study(work, error);
    if (result != STAGE_DONE) {
        return result;
    }
    if (!asked_for && work->positions <= TABLE_USUAL_POSITIONS) {
        return STAGE_TOO_MANY_REACHED;
    }
    table_parts parts = {.layout = LAYOUT_PATTERNS, .diameter = RULES_MAX_DISTANCE};
    parts.sections[SECTION_RULES] = (byte_span){puzzle->rules, puzzle->rules_size};
    parts.sections[SECTION_DEFINITION] = (byte_span){puzzle->text, puzzle->text_size};
    parts.sections[SECTION_SYMMETRY] = (byte_span){work->relation.bytes, work->relation.size};
    parts.sections[SECTION_ROWS].size = draft->row_count * sizeof(pattern_row);
    if (table_parts_size(&parts) >= max_bytes) {
        return STAGE_TABLE_TOO_LARGE;
    }
    const uint64_t most_bytes = max_bytes - table_parts_size(&parts);
    result = add_bounds(work, most_bytes);
    if (result == STAGE_DONE && (uint64_t)draft->index.count + draft->entries.count > most_bytes) {
        result = STAGE_TABLE_TOO_LARGE;
    }
    return result == STAGE_DONE ? assemble(draft, &parts, table) : result;
}

stage_result patterns_build(const definition *puzzle, uint64_t max_bytes, bool asked_for,
                            const stage_control *control, built_table *table,
                            pattern_obstacle *obstacle, input_error *error) {
    pattern_builder work = {.puzzle = puzzle,
                            .draft = {.rules = puzzle->rules,
                                      .control = control,
                                      .cells = board_cells(&puzzle->rules->board),
                                      .part_set = {.words = 1}}};
    const stage_result result = build_with(&work, max_bytes, asked_for, table, error);
    *obstacle = work.obstacle;
    draft_free(&work.draft);
    symmetry_release(&work.relation);
    return result;
}
