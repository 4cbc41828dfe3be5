#include "layout/build.h"

#include "jobs.h"
#include "layout/assemble.h"
#include "layout/index.h"
#include "layout/move_graph.h"
#include "layout/piece_table.h"
#include "layout/refusal.h"
#include "layout/rows.h"
#include "layout/spot_check.h"
#include "layout/symmetry.h"
#include "patterns/patterns.h"
#include "search/reachable.h"

#include <string.h>

enum { ALL_PAIRS_LAYOUTS = 1U << LAYOUT_FLAT | 1U << LAYOUT_LABELS };

/* For each position, about what the search of a row takes: 3 bitmaps, and its distance twice.
 * A search by cost keeps 32 bits beside those. */
enum { SEARCH_BITS = 11, COST_SEARCH_BITS = 32 + 2 * SEARCH_BITS };

/* All that is made on the way. The parts point into the rest. */
typedef struct {
    const definition *puzzle;
    table_options options; /* with only the layouts that suit having a goal, or having none */
    stage_control control;
    ranked_puzzle ranked;
    table_layout row_layout; /* LAYOUT_RULES_ONLY where no layout with rows applies */
    symmetry relation;
    built_rows rows;
    all_pairs_section pairs;
    table_parts parts;
} table_builder;

const char *layout_name(table_layout layout) {
    static const char *const names[] = {"rules only", "one row", "relabelling", "translation",
                                        "pieces",     "flat",    "labels",      "patterns"};
    return names[layout];
}

static bool may_use(const table_builder *work, table_layout layout) {
    return (work->options.layouts >> layout & 1) != 0;
}

/* Of several symmetries, the one with the fewest rows makes the smallest table. */
static stage_result choose_symmetry(table_builder *work, const uint8_t *positions, size_t count) {
    for (table_layout layout = LAYOUT_RELABELLING; layout <= LAYOUT_PIECES; layout++) {
        symmetry found;
        const symmetry_result result =
            may_use(work, layout) && work->relation.rows != 1
                ? symmetry_find(work->puzzle->rules, positions, count, layout, &found)
                : SYMMETRY_NONE;
        if (result == SYMMETRY_OUT_OF_MEMORY) {
            return STAGE_OUT_OF_MEMORY;
        }
        if (result == SYMMETRY_FOUND && work->relation.rows - 1 >= found.rows) {
            symmetry_release(&work->relation);
            work->relation = found;
            work->row_layout = layout;
        } else if (result == SYMMETRY_FOUND) {
            symmetry_release(&found);
        }
    }
    return STAGE_DONE;
}

/* For each goal the first position that matches it, if any does; release them with free(). */
static uint8_t *find_goals(const puzzle_rules *rules, const packed_positions *reached,
                           size_t *count) {
    uint8_t *const positions = calloc(rules_goal_count(rules), reached->packing.cells);
    *count = 0;
    for (uint32_t goal = 0; positions != NULL && goal < rules_goal_count(rules); goal++) {
        const uint64_t *const match = packed_find(reached, rules_pattern(rules, goal));
        if (match != NULL) {
            key_unpack(&reached->packing, match, positions + (*count)++ * reached->packing.cells);
        }
    }
    return positions;
}

/* Finding a symmetry and checking shared names take every reached position, unpacked. Checking the
 * goals takes only one match for each. */
static bool needs_all_as_bytes(const definition *puzzle) {
    return rules_goal_count(puzzle->rules) == 0 || puzzle->shares_names;
}

static stage_result study_reached(table_builder *work, const packed_positions *reached,
                                  input_error *error) {
    const definition *const puzzle = work->puzzle;
    size_t count = reached->list.count;
    uint8_t *const positions = needs_all_as_bytes(puzzle)
                                   ? packed_read_all(reached, work->control.workers)
                                   : find_goals(puzzle->rules, reached, &count);
    if (positions == NULL) {
        return STAGE_OUT_OF_MEMORY;
    }
    const stage_result result = definition_check_positions(puzzle, positions, count, error)
                                    ? choose_symmetry(work, positions, count)
                                    : STAGE_MISTAKE;
    free(positions);
    return result;
}

static stage_result rank_positions(table_builder *work, input_error *error) {
    const puzzle_rules *const rules = work->puzzle->rules;
    ranked_puzzle *const ranked = &work->ranked;
    const bool listed = rules->positions == POSITIONS_FROM;
    packed_positions reached = {0};
    stage_result result =
        listed ? reachable_find(rules, TABLE_MAX_LISTED, needs_all_as_bytes(work->puzzle),
                                &work->control, &reached)
               : STAGE_DONE;
    if (result == STAGE_DONE && listed) {
        result = study_reached(work, &reached, error);
    }
    if (result == STAGE_DONE) {
        result = index_build(rules, &reached, table_most_positions(&work->options), &work->control,
                             &ranked->index, &ranked->root);
    }
    free(reached.list.items);
    if (result != STAGE_DONE) {
        return result;
    }
    ranked->positions = ranked->index.counts[ranked->root];
    if (ranked->positions > table_most_positions(&work->options)) {
        return STAGE_TOO_MANY_POSITIONS;
    }
    const uint64_t bits = rules_have(rules, RULES_COSTS) ? COST_SEARCH_BITS : SEARCH_BITS;
    if (ranked->positions > TABLE_USUAL_POSITIONS &&
        !memory_suffices(ranked->positions * bits / 8, work->options.memory, error)) {
        return STAGE_MISTAKE;
    }
    if (!ranked_prepare(ranked, rules)) {
        return STAGE_OUT_OF_MEMORY;
    }
    return listed ? STAGE_DONE : choose_symmetry(work, NULL, 0);
}

static stage_result lay_out_rows(table_builder *work, table_parts *parts) {
    const puzzle_rules *const rules = work->puzzle->rules;
    const uint64_t room = table_parts_room(parts, work->options.max_bytes);
    const bool relative = work->row_layout != LAYOUT_ONE_ROW;
    const row_goals goals =
        relative ? (row_goals){work->relation.rows, 1, work->relation.goals, room}
                 : (row_goals){1, rules_goal_count(rules), rules_pattern(rules, 0), room};
    built_rows *const rows = &work->rows;
    const stage_result result = rows_build(&work->ranked, &goals, &work->control, rows);
    if (result != STAGE_DONE) {
        return result;
    }
    parts->layout = work->row_layout;
    table_parts_set_histogram(parts, rows->histogram, rows->diameter,
                              relative ? parts->positions / goals.rows : 1);
    parts->sections[SECTION_SYMMETRY] = (byte_span){work->relation.bytes, work->relation.size};
    parts->sections[SECTION_INDEX].size = (size_t)work->ranked.index.slot_count * INDEX_SLOT_SIZE;
    parts->sections[SECTION_ROWS] = (byte_span){rows->rows, rows->count * sizeof *rows->rows};
    parts->sections[SECTION_DISTANCES] = (byte_span){rows->entries.items, rows->entries.count};
    return table_parts_size(parts) > work->options.max_bytes ? STAGE_TABLE_TOO_LARGE : STAGE_DONE;
}

static stage_result lay_out_pairs(table_builder *work, uint64_t most_bytes, table_parts *parts) {
    all_pairs_section *const pairs = &work->pairs;
    parts->sections[SECTION_FARTHEST].size = parts->positions * sizeof *pairs->farthest;
    table_options options = work->options;
    options.max_bytes = table_parts_room(parts, most_bytes);
    const stage_result result = move_graph_lay_out(&work->ranked, &options, &work->control, pairs);
    if (result != STAGE_DONE) {
        return result;
    }
    parts->layout = pairs->layout;
    table_parts_set_histogram(parts, pairs->histogram, pairs->diameter, 1);
    for (uint32_t rank = 0; rank < parts->positions; rank++) {
        store16((uint8_t *)pairs->farthest, rank, pairs->farthest[rank]);
    }
    parts->sections[SECTION_FARTHEST].bytes = pairs->farthest;
    parts->sections[SECTION_DISTANCES] = (byte_span){pairs->bytes, pairs->size};
    return table_parts_size(parts) > most_bytes ? STAGE_TABLE_TOO_LARGE : STAGE_DONE;
}

/* Rows are quick to make, so they come first, and the others need only try to be smaller. */
static stage_result choose_layout(table_builder *work) {
    const diagram *const index = &work->ranked.index;
    work->parts.positions = work->ranked.positions;
    work->parts.root = work->ranked.root;
    memcpy(work->parts.order, index->order, sizeof index->order);
    table_parts pairs = work->parts;
    pairs.sections[SECTION_INDEX].size = (size_t)index->slot_count * INDEX_SLOT_SIZE;
    stage_result result =
        work->row_layout == LAYOUT_RULES_ONLY ? STAGE_NO_LAYOUT : lay_out_rows(work, &work->parts);
    if (result != STAGE_DONE) {
        rows_free(&work->rows);
    }
    if ((work->options.layouts & ALL_PAIRS_LAYOUTS) != 0 &&
        (result == STAGE_DONE || result == STAGE_NO_LAYOUT || result == STAGE_TABLE_TOO_LARGE)) {
        const stage_result second = lay_out_pairs(
            work,
            result == STAGE_DONE ? table_parts_size(&work->parts) - 1 : work->options.max_bytes,
            &pairs);
        if (second == STAGE_DONE) {
            work->parts = pairs;
        }
        /* Where rows were too large and these fail too, more room is still a cure. */
        if (result == STAGE_NO_LAYOUT || second == STAGE_DONE || second == STAGE_OUT_OF_MEMORY) {
            result = second;
        }
    }
    work->parts.sections[SECTION_INDEX].bytes = index->slots;
    return result;
}

static void builder_free(table_builder *work) {
    ranked_free(&work->ranked);
    symmetry_release(&work->relation);
    rows_free(&work->rows);
    all_pairs_section_free(&work->pairs);
}

static table_options settled_options(const definition *puzzle, table_options options) {
    const uint32_t suitable = rules_goal_count(puzzle->rules) > 0
                                  ? 1U << LAYOUT_ONE_ROW
                                  : ~(1U << LAYOUT_ONE_ROW | 1U << LAYOUT_RULES_ONLY);
    options.layouts = options.layouts == 0 ? suitable : options.layouts & suitable;
    options.max_bytes = options.max_bytes < TABLE_MAX_SIZE ? options.max_bytes : TABLE_MAX_SIZE;
    options.workers = options.workers < THREADS_MAX ? options.workers : THREADS_MAX;
    options.memory = options.memory - 1 < SIZE_MAX ? options.memory : SIZE_MAX;
    options.workers += options.workers == 0;
    return options;
}

static bool wants_rules_only(const table_options *options) {
    return (options->layouts & 1U << LAYOUT_RULES_ONLY) != 0;
}

static stage_control control_of(const table_options *options) {
    return (stage_control){options->workers, options->progress, options->context};
}

/* Makes a whole table, or one with rules only. Sets the error unless it is done. */
static stage_result build_whole(const definition *puzzle, const table_options *options,
                                built_table *table, input_error *error) {
    table_builder work = {.puzzle = puzzle, .options = settled_options(puzzle, *options)};
    work.control = control_of(&work.options);
    work.row_layout = may_use(&work, LAYOUT_ONE_ROW) ? LAYOUT_ONE_ROW : LAYOUT_RULES_ONLY;
    work.parts.sections[SECTION_RULES] = (byte_span){puzzle->rules, puzzle->rules_size};
    work.parts.sections[SECTION_DEFINITION] = (byte_span){puzzle->text, puzzle->text_size};

    const bool rules_only = wants_rules_only(options);
    if (!rules_only && rules_have(puzzle->rules, RULES_COSTS) &&
        rules_goal_count(puzzle->rules) == 0) {
        refusal_explain(STAGE_COSTS_WITHOUT_GOAL, puzzle, options, 0, error);
        return STAGE_COSTS_WITHOUT_GOAL;
    }
    stage_result result = rules_only
                              ? STAGE_DONE
                              : piece_table_build(puzzle, &work.options, &work.control, work.parts,
                                                  table, &work.ranked.positions, error);
    if (result == STAGE_NO_LAYOUT) {
        result = rank_positions(&work, error);
        result = result == STAGE_DONE ? choose_layout(&work) : result;
    }
    if (result == STAGE_DONE && table->bytes == NULL && !table_assemble(&work.parts, table)) {
        result = STAGE_OUT_OF_MEMORY;
    }
    builder_free(&work);
    if (result == STAGE_DONE && !rules_only) {
        result = spot_check((const fewest_table *)table->bytes);
    }
    if (result != STAGE_DONE) {
        free(table->bytes);
        *table = (built_table){0};
        refusal_explain(result, puzzle, &work.options, work.ranked.positions, error);
    }
    return result;
}

/* Unless pattern tables were asked for, `error` has why there is no whole table, and what rules
 * them out is added to that. If they were, and only their chain fails, a whole table may take their
 * room instead: it knows the solvable positions from its search. */
static bool build_patterns(const definition *puzzle, table_options options, built_table *table,
                           input_error *error) {
    options.max_bytes = options.max_pattern_bytes == 0 ? (uint64_t)DEFAULT_PATTERN_MIB << 20
                                                       : options.max_pattern_bytes;
    const table_options settled = settled_options(puzzle, options);
    const stage_control control = control_of(&settled);
    pattern_obstacle obstacle;
    const stage_result result = patterns_build(puzzle, settled.max_bytes, options.patterns,
                                               &control, table, &obstacle, error);
    if (result == STAGE_TOO_MANY_REACHED) {
        error->cures |= CURE_PATTERNS;
    } else if (result != STAGE_NO_LAYOUT) {
        refusal_explain(result, puzzle, &settled, 0, error);
    } else if (options.patterns && !obstacle.only_in_chain) {
        error_fail(error, CAUSE_LIMIT, (place){0, 0}, "pattern tables cannot serve, as %s",
                   obstacle.clause);
        error->cures = CURE_LIVE | obstacle.cures;
    } else if (options.patterns && build_whole(puzzle, &options, table, error) == STAGE_DONE) {
        return true;
    } else if (error_is_too_large(error)) {
        error_add(error, ", and pattern tables cannot serve, as %s", obstacle.clause);
        error->cures &= options.patterns ? ~(uint32_t)CURE_WHOLE : CURES_ALL;
    }
    return result == STAGE_DONE;
}

bool table_build(const definition *puzzle, const table_options *options, built_table *table,
                 input_error *error) {
    *table = (built_table){0};
    if (options->patterns && !wants_rules_only(options)) {
        return build_patterns(puzzle, *options, table, error);
    }
    const stage_result result = build_whole(puzzle, options, table, error);
    /* Where pieces look alike, listing may give out before anything has counted the positions. */
    const bool too_many = result == STAGE_TOO_MANY_POSITIONS || result == STAGE_TOO_MANY_REACHED ||
                          result == STAGE_REACHED_TOO_LARGE;
    if (too_many && !options->whole && options->layouts == 0) {
        return build_patterns(puzzle, *options, table, error);
    }
    return result == STAGE_DONE;
}
