#include "definition/checks.h"

#include "definition/board.h"
#include "definition/names.h"

static bool check_start(const definition *puzzle, input_error *error) {
    const puzzle_rules *const rules = puzzle->rules;
    const bool is_level = rules_have(rules, RULES_LEVEL);
    if ((is_level || rules->positions == POSITIONS_FROM) &&
        rules_is_avoided(rules, rules->sample)) {
        error_set(error, puzzle->positions_place,
                  "%s in %s matches an 'avoid'; expected a position that does not",
                  quote_position(&rules->board, rules->sample).text,
                  is_level ? "this level" : "'positions from'");
        return false;
    }
    return true;
}

static bool check_some_position(const definition *puzzle, example_search *search,
                                input_error *error) {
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

/* How many goals come from the statement of goal `first`. It is right if any of them is matched. */
static uint32_t goals_of_statement(const definition *puzzle, uint32_t first) {
    uint32_t end = first + 1;
    while (end < rules_goal_count(puzzle->rules) &&
           puzzle->goal_places[end].line == puzzle->goal_places[first].line) {
        end++;
    }
    return end - first;
}

static bool check_goals(definition *puzzle, example_search *search, input_error *error) {
    example_search_renew(search);
    for (uint32_t first = 0, end = 0; first < rules_goal_count(puzzle->rules); first = end) {
        end = first + goals_of_statement(puzzle, first);
        example_result result = EXAMPLE_NONE;
        for (uint32_t goal = first; goal < end && result == EXAMPLE_NONE; goal++) {
            uint8_t position[BOARD_MAX_CELLS];
            result = find_position_matching(search, rules_pattern(puzzle->rules, goal), position);
        }
        if (result == EXAMPLE_NONE) {
            return refuse_goal(puzzle, first, error);
        }
        if (result == EXAMPLE_UNDECIDED) {
            error_set(&puzzle->warning, puzzle->goal_places[first],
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
    /* A level has a position, its start, and a goal that it cannot reach is no mistake. */
    const bool is_level = rules_have(puzzle->rules, RULES_LEVEL);
    if (!check_start(puzzle, error)) {
        return false;
    }
    if (is_level && puzzle->rules->positions == POSITIONS_FROM) {
        return check_names(puzzle, NULL, error);
    }
    example_search *const search = example_search_create(puzzle->rules);
    if (search == NULL) {
        return error_out_of_memory(error);
    }
    const bool good =
        (is_level ||
         (check_some_position(puzzle, search, error) && check_goals(puzzle, search, error))) &&
        check_arrangements(puzzle, search, error) && check_names(puzzle, search, error);
    example_search_free(search);
    return good;
}

bool definition_check_positions(const definition *puzzle, const uint8_t *positions, size_t count,
                                input_error *error) {
    const puzzle_rules *const rules = puzzle->rules;
    const uint32_t cells = board_cells(&rules->board);
    const uint32_t goals = rules_have(rules, RULES_LEVEL) ? 0 : rules_goal_count(rules);
    for (uint32_t first = 0, end = 0; first < goals; first = end) {
        end = first + goals_of_statement(puzzle, first);
        size_t index = 0;
        while (index < count &&
               !rules_match(rules, first, end - first, positions + index * cells)) {
            index++;
        }
        if (index == count) {
            return refuse_goal(puzzle, first, error);
        }
    }
    return check_names_among(puzzle, positions, count, error);
}
