#include "definition/checks.h"

#include "definition/board.h"
#include "definition/names.h"

static bool check_some_position(const definition *puzzle, example_search *search,
                                input_error *error) {
    const puzzle_rules *const rules = puzzle->rules;
    if (rules->positions == POSITIONS_FROM && rules_is_avoided(rules, rules->sample)) {
        error_set(error, puzzle->positions_place,
                  "%s in 'positions from' matches an 'avoid'; expected a position that does not",
                  quote_position(&rules->board, rules->sample).text);
        return false;
    }
    uint8_t anything[BOARD_MAX_CELLS];
    uint8_t position[BOARD_MAX_CELLS];
    memset(anything, RULES_ANY, sizeof anything);
    example_search_renew(search);
    if (find_position_matching(search, anything, position) == EXAMPLE_NONE) {
        error_set(error, puzzle->positions_place,
                  "every position matches an 'avoid'; expected at least one that does not");
        return false;
    }
    return true;
}

static bool refuse_goal(const definition *puzzle, uint32_t goal, input_error *error) {
    static const char *const among[] = {[POSITIONS_ANY] = "a way to fill the board",
                                        [POSITIONS_LIKE] = "an arrangement of 'positions like'",
                                        [POSITIONS_FROM] = "one that 'positions from' can reach"};
    const place where = puzzle->goal_places[goal];
    error_set(error, where, "no position matches this %s; expected %s%s",
              where.line == LINE_OF_TO ? "goal" : "'goal'", among[puzzle->rules->positions],
              rules_avoid_count(puzzle->rules) > 0 ? " that matches no 'avoid'" : "");
    return false;
}

static bool check_goals(definition *puzzle, example_search *search, input_error *error) {
    example_search_renew(search);
    for (uint32_t goal = 0; goal < rules_goal_count(puzzle->rules); goal++) {
        uint8_t position[BOARD_MAX_CELLS];
        const example_result result =
            find_position_matching(search, rules_pattern(puzzle->rules, goal), position);
        if (result == EXAMPLE_NONE) {
            return refuse_goal(puzzle, goal, error);
        }
        if (result == EXAMPLE_UNDECIDED) {
            error_set(&puzzle->warning, puzzle->goal_places[goal],
                      "it takes too long to check that some position matches this goal");
            break;
        }
    }
    return true;
}

/* A move that leaves `positions like` would make the table wrong, so running out of time to check
 * is an error here, where for a goal or a name it is a warning. */
static bool check_arrangements(const definition *puzzle, example_search *search,
                               input_error *error) {
    const puzzle_rules *const rules = puzzle->rules;
    example_search_renew(search);
    for (uint32_t move = 0; rules->positions == POSITIONS_LIKE && move < rules_move_count(rules);
         move++) {
        uint8_t before[BOARD_MAX_CELLS];
        uint8_t after[BOARD_MAX_CELLS];
        const example_result result = find_position_escaping(search, move, before);
        if (result == EXAMPLE_NONE) {
            continue;
        }
        error_set(error, puzzle->move_places[move], "the 'move' %s ",
                  quote_text(move_name(rules_move(rules, move))).text);
        if (result == EXAMPLE_FOUND && rules_apply(rules, move, before, after)) {
            error_add(error, "leads from %s to %s, outside 'positions like'",
                      quote_position(&rules->board, before).text,
                      quote_position(&rules->board, after).text);
        } else {
            error_add(error, "may lead outside 'positions like', and it takes too long to tell");
        }
        error_add(error, "; expected a move that only rearranges symbols, or 'positions from'");
        return false;
    }
    return true;
}

bool check_rules(definition *puzzle, input_error *error) {
    example_search *const search = example_search_create(puzzle->rules);
    if (search == NULL) {
        return error_out_of_memory(error);
    }
    const bool good =
        check_some_position(puzzle, search, error) && check_goals(puzzle, search, error) &&
        check_arrangements(puzzle, search, error) && check_names(puzzle, search, error);
    example_search_free(search);
    return good;
}

bool definition_check_positions(const definition *puzzle, const uint8_t *positions, size_t count,
                                input_error *error) {
    const puzzle_rules *const rules = puzzle->rules;
    const uint32_t cells = board_cells(&rules->board);
    for (uint32_t goal = 0; goal < rules_goal_count(rules); goal++) {
        size_t index = 0;
        while (index < count && !rules_match(rules, goal, 1, positions + index * cells)) {
            index++;
        }
        if (index == count) {
            return refuse_goal(puzzle, goal, error);
        }
    }
    return check_names_among(puzzle, positions, count, error);
}
