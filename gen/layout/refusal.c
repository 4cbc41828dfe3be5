#include "layout/refusal.h"

#include "layout/cures.h"
#include "layout/symmetry.h"
#include "pieces/move_forms.h"

#include "format/header.h"

#include <inttypes.h>

static void add_limit(input_error *error, uint64_t max_bytes) {
    if (max_bytes % (1 << 20) == 0) {
        error_add(error, "the limit of %" PRIu64 " MiB", max_bytes >> 20);
    } else {
        error_add(error, "the limit of %" PRIu64 " bytes", max_bytes);
    }
}

/* For the causes that the limit on size governs. */
static void explain_size(stage_result result, bool has_goal, uint64_t max_bytes, uint32_t positions,
                         input_error *error) {
    const bool can_be_raised = max_bytes < TABLE_MAX_SIZE;
    error_fail(error, can_be_raised ? CAUSE_SIZE : CAUSE_LIMIT, (place){0, 0}, "the table");
    if (positions > 0) {
        error_add(error, " for %s%" PRIu32 " positions", has_goal ? "" : "all pairs of ",
                  positions);
    }
    if (result == STAGE_TABLE_TOO_LARGE) {
        error_add(error, " is too large for ");
        add_limit(error, max_bytes);
    } else {
        error_add(error, " takes more work or memory to make than is allowed under ");
        add_limit(error, max_bytes);
        error_add(error, " (the allowance grows with a limit above %d MiB)", DEFAULT_MAX_MIB);
    }
    error->cures = (has_goal ? 0U : CURE_GOAL) | (can_be_raised ? CURE_MAX_SIZE : 0U);
}

static place first_cost(const definition *puzzle) {
    uint32_t move = 0;
    while (rules_move_cost(puzzle->rules, move) == 1) {
        move++;
    }
    return puzzle->move_places[move];
}

/* Whether a goal, or a symmetry, leaves only one row of distances. Under `positions from`, the
 * count is known only where the piece index can serve, whose symmetry needs moves that are always
 * legal. */
static bool needs_one_row(const puzzle_rules *rules) {
    bool one = rules_goal_count(rules) > 0;
    if (rules->positions == POSITIONS_FROM) {
        return one || moves_are_unconditional(rules);
    }
    for (table_layout layout = LAYOUT_RELABELLING; !one && layout <= LAYOUT_PIECES; layout++) {
        symmetry found;
        one = symmetry_find(rules, NULL, 0, layout, &found) == SYMMETRY_FOUND && found.rows == 1;
        symmetry_release(&found);
    }
    return one;
}

static void explain_count(const definition *puzzle, const table_options *options,
                          uint32_t positions, input_error *error) {
    const puzzle_rules *const rules = puzzle->rules;
    error_fail(error, CAUSE_LIMIT, puzzle->positions_place, "there are %s, the limit for a table",
               options->whole ? "2^32 positions or more" : "more than 2^28 positions");
    error->cures = rules->positions == POSITIONS_FROM ? 0 : narrowing_cures(puzzle);
    if (positions > 0 && needs_one_row(rules)) {
        error->cures |= CURE_WHOLE;
    }
}

bool memory_suffices(uint64_t needed, uint64_t available, input_error *error) {
    if (needed <= available) {
        return true;
    }
    error_fail(error, CAUSE_MEMORY, (place){0, 0},
               "making the table takes about %" PRIu64 " MiB of memory, and %" PRIu64
               " MiB are available",
               (needed >> 20) + 1, available >> 20);
    error->cures = CURE_LIVE;
    return false;
}

void refusal_explain(stage_result result, const definition *puzzle, const table_options *options,
                     uint32_t positions, input_error *error) {
    const place whole = {0, 0};
    const place statement = puzzle->positions_place;
    switch (result) {
    case STAGE_DONE:
    case STAGE_MISTAKE:
        return;
    case STAGE_NO_POSITIONS:
        error_set(error, statement, "'avoid' rules out every position; expected some to be left");
        return;
    case STAGE_NO_GOAL:
        error_set(error, puzzle->goal_places[0], "no position matches any goal; expected one to");
        return;
    case STAGE_COSTS_WITHOUT_GOAL:
        error_set(error, first_cost(puzzle), "moves with costs have no table of all pairs");
        error->cures = CURE_GOAL;
        break;
    case STAGE_NO_LAYOUT:
        error_set(error, whole, "none of the layouts that were asked for applies");
        return;
    case STAGE_WRONG_ANSWER:
        error_fail(error, CAUSE_FAULT, whole,
                   "the table disagrees with search, which is a fault in fewest-gen");
        break;
    case STAGE_OUT_OF_MEMORY:
        error_out_of_memory(error);
        break;
    case STAGE_TOO_MANY_POSITIONS:
        explain_count(puzzle, options, positions, error);
        break;
    case STAGE_TOO_MANY_REACHED:
        error_fail(error, CAUSE_LIMIT, statement,
                   "'positions from' reaches more than 2^24 positions, its limit");
        error->cures = narrowing_cures(puzzle);
        break;
    case STAGE_REACHED_TOO_LARGE:
        error_fail(
            error, CAUSE_LIMIT, statement,
            "'positions from' reaches more positions than fit in 1 GiB, its limit beside 2^24");
        break;
    case STAGE_INDEX_TOO_LARGE:
        error_fail(error, CAUSE_LIMIT, statement,
                   "the positions are too many or too irregular to index within 1 GiB; a table "
                   "has at most 2^28");
        break;
    case STAGE_TOO_FAR:
        error_fail(error, CAUSE_LIMIT, whole,
                   "a distance, or its count of moves, is greater than the limit of %d",
                   RULES_MAX_DISTANCE);
        break;
    case STAGE_GRAPH_TOO_LARGE:
        error_fail(error, CAUSE_LIMIT, whole,
                   "searching all pairs of %" PRIu32
                   " positions takes more than the limit of 1 GiB of memory",
                   positions);
        error->cures = CURE_GOAL;
        break;
    case STAGE_COMPONENT_TOO_LARGE:
        error_fail(error, CAUSE_LIMIT, whole,
                   "moves connect more than 2^20 positions, the limit for a table of all pairs "
                   "with no symmetry");
        error->cures = CURE_GOAL;
        break;
    case STAGE_TABLE_TOO_LARGE:
    case STAGE_PAIRS_TOO_COSTLY:
        explain_size(result, rules_goal_count(puzzle->rules) > 0, options->max_bytes, positions,
                     error);
        break;
    }
    /* Whatever makes a table too large, fewer positions help. */
    if (error_is_too_large(error) && result != STAGE_TOO_FAR &&
        result != STAGE_TOO_MANY_POSITIONS && puzzle->rules->positions == POSITIONS_ANY) {
        error->cures |= narrowing_cures(puzzle) & CURE_LIKE;
    }
    error->cures |= CURE_LIVE;
}
