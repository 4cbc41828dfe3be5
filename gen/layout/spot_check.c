#include "layout/spot_check.h"

#include "format/lookup.h"

#include <stdlib.h>
#include <string.h>

enum {
    STARTS = 8,
    COST_WEIGHT = 1 << 20,
    MOST_POSITIONS = 512, /* that one search visits */
    MOST_TRIES = 1 << 17  /* of a move, in one search or along one solution */
};

typedef struct {
    const fewest_table *table;
    const puzzle_rules *rules;
    uint32_t cells;
    uint32_t count;
    uint8_t positions[MOST_POSITIONS][BOARD_MAX_CELLS]; /* nearest the start first */
    int64_t ranks[MOST_POSITIONS];
    int depths[MOST_POSITIONS];
} nearby;

static void add_if_new(nearby *search, const uint8_t *position, int depth) {
    const int64_t rank = table_rank(search->table, position);
    for (uint32_t i = 0; i < search->count; i++) {
        if (search->ranks[i] == rank) {
            return;
        }
    }
    memcpy(search->positions[search->count], position, search->cells);
    search->ranks[search->count] = rank;
    search->depths[search->count++] = depth;
}

static void search_from(nearby *search, const uint8_t *start) {
    const uint32_t moves = rules_move_count(search->rules);
    search->count = 0;
    add_if_new(search, start, 0);
    for (uint32_t head = 0; head < search->count && head * moves < MOST_TRIES; head++) {
        for (uint32_t move = 0; move < moves && search->count < MOST_POSITIONS; move++) {
            uint8_t after[BOARD_MAX_CELLS];
            if (rules_apply(search->rules, move, search->positions[head], after)) {
                add_if_new(search, after, search->depths[head] + 1);
            }
        }
    }
}

/* A cost above a count of moves, so that ways compare as numbers; -1 for no way. */
static int64_t way_from(const nearby *search, const uint8_t *position, const uint8_t *goal) {
    const int cost = lookup_distance(search->table, position, goal);
    if (cost < 0) {
        return cost;
    }
    return (int64_t)cost * COST_WEIGHT + (rules_have(search->rules, RULES_COSTS)
                                              ? row_moves_left(search->table, position)
                                              : cost);
}

/* Follows a solution, as far as time allows. Each way on it must be 0 at the goal, and elsewhere
 * the least that any move and the way after it add up to. */
static bool solution_holds(const nearby *search, const uint8_t *start, const uint8_t *goal) {
    const uint32_t moves = rules_move_count(search->rules);
    uint8_t position[BOARD_MAX_CELLS];
    memcpy(position, start, search->cells);
    for (uint32_t tries = 0; tries < MOST_TRIES; tries += moves + 1) {
        const int64_t way = way_from(search, position, goal);
        if (goal == NULL ? rules_is_goal(search->rules, position)
                         : memcmp(position, goal, search->cells) == 0) {
            return way == 0;
        }
        uint8_t best[BOARD_MAX_CELLS];
        int64_t least = -1;
        for (uint32_t move = 0; move < moves; move++) {
            uint8_t after[BOARD_MAX_CELLS];
            const int64_t left = rules_apply(search->rules, move, position, after)
                                     ? way_from(search, after, goal)
                                     : -1;
            if (left < -1) {
                return false;
            }
            const int64_t sum =
                left + (int64_t)rules_move_cost(search->rules, move) * COST_WEIGHT + 1;
            if (left != -1 && (least == -1 || sum < least)) {
                least = sum;
                memcpy(best, after, search->cells);
            }
        }
        if (least == -1 || way != least) {
            return way == least;
        }
        memcpy(position, best, search->cells);
    }
    return true;
}

static bool start_holds(nearby *search, const uint8_t *start, const uint8_t *other) {
    if (rules_goal_count(search->rules) > 0) {
        return solution_holds(search, start, NULL) && solution_holds(search, other, NULL);
    }
    search_from(search, start);
    for (uint32_t i = 0; i < search->count; i++) {
        if (lookup_distance(search->table, start, search->positions[i]) != search->depths[i]) {
            return false;
        }
    }
    return solution_holds(search, start, other);
}

stage_result spot_check(const fewest_table *table) {
    nearby *const search = malloc(sizeof *search);
    if (search == NULL) {
        return STAGE_OUT_OF_MEMORY;
    }
    search->table = table;
    search->rules = table_rules(table);
    search->cells = board_cells(&search->rules->board);
    bool holds = true;
    for (uint32_t round = 1; holds && round <= STARTS; round++) {
        const uint64_t random = checksum_step(checksum_step(0, round), round);
        uint8_t start[BOARD_MAX_CELLS];
        uint8_t other[BOARD_MAX_CELLS];
        table_unrank(table, (uint32_t)random % table_position_count(table), start);
        /* With a goal, few positions may be solvable, and the row knows them. */
        if (table_layout_of(table) == LAYOUT_ONE_ROW && table_row_size(table) > 0) {
            table_row_start(table, (uint32_t)(random >> 32) % table_row_size(table), other);
        } else {
            table_unrank(table, (uint32_t)(random >> 32) % table_position_count(table), other);
        }
        holds = start_holds(search, start, other);
    }
    free(search);
    return holds ? STAGE_DONE : STAGE_WRONG_ANSWER;
}
