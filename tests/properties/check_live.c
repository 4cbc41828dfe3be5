#include "checks.h"

#include "live/rules_search.h"
#include "moves/neighbours.h"
#include "support/suite.h"

#include <string.h>

/* Marks the positions of every shortest solution, from the start on. */
static void mark_solutions(const reference *solved, uint32_t start, uint32_t goal, bool *marked) {
    const int16_t *const left = solved->distances[goal];
    uint32_t queue[REFERENCE_MAX_POSITIONS] = {start};
    uint32_t count = 1;
    marked[start] = true;
    for (uint32_t next = 0; next < count; next++) {
        for (uint32_t move = 0; left[queue[next]] > 0 && move < solved->moves; move++) {
            const int32_t after = solved->after[queue[next]][move];
            if (after >= 0 && !marked[after] && left[after] == left[queue[next]] - 1) {
                marked[after] = true;
                queue[count++] = (uint32_t)after;
            }
        }
    }
}

static void check_moves_left(const reference *solved, rules_search *search, uint32_t start,
                             uint32_t goal) {
    bool on_solution[REFERENCE_MAX_POSITIONS] = {false};
    mark_solutions(solved, start, goal, on_solution);
    assert_true(rules_search_solutions(search) >= 0);
    for (uint32_t number = 0; number < solved->count; number++) {
        const int32_t left = rules_search_way_left(search, reference_position(solved, number)).cost;
        if (on_solution[number] || left != -1) {
            expect_equal(solved, "moves left on the way", reference_position(solved, start),
                         reference_goal(solved, goal), left, solved->distances[goal][number]);
        }
    }
}

static void check_case(const reference *solved, rules_search *search, uint32_t start, uint32_t goal,
                       dice *random) {
    const uint8_t *const from = reference_position(solved, start);
    const uint8_t *const to = reference_goal(solved, goal);
    /* Often just enough room, or too little, so that the backward side has to be dropped. */
    const uint32_t room = one_in(random, 4) ? 1 + roll32(random, solved->count) : solved->count;
    int32_t distance = rules_search_run(search, from, to, room);
    if (distance == RULES_SEARCH_TOO_MANY && room < solved->count) {
        distance = rules_search_run(search, from, to, RULES_SEARCH_MAX_POSITIONS);
    }
    expect_equal(solved, "distance by live search", from, to, distance,
                 solved->distances[goal][start]);
    if (distance >= 0 && one_in(random, solved->goals / 4 + 1)) {
        check_moves_left(solved, search, start, goal);
    }
}

void check_live_search(const reference *solved, dice *random) {
    rules_search *const search = rules_search_open(solved->puzzle.rules);
    assert_non_null(search);
    for (uint32_t goal = 0; goal < solved->goals; goal++) {
        for (uint32_t start = 0; start < solved->count; start++) {
            check_case(solved, search, start, goal, random);
        }
    }
    rules_search_close(search);
}

enum { MOST_FILLINGS = 256 };

/* The place of a way to fill the board in the order of next_filling. */
static uint32_t filling_number(const puzzle_rules *rules, const uint8_t *position) {
    uint32_t number = 0;
    for (uint32_t cell = board_cells(&rules->board); cell-- > 0;) {
        assert_true(position[cell] < rules->board.symbol_count);
        number = number * rules->board.symbol_count + position[cell];
    }
    return number;
}

static void check_listed(const reference *solved, const key_packing *packing,
                         const neighbour_list *list, const uint8_t *target, uint32_t move) {
    const puzzle_rules *const rules = solved->puzzle.rules;
    uint32_t times[MOST_FILLINGS] = {0};
    for (size_t i = 0; i < list->count; i++) {
        uint8_t listed[BOARD_MAX_CELLS];
        key_unpack(packing, list->keys + i * packing->words, listed);
        times[filling_number(rules, listed)] += list->moves[i] == move;
    }
    uint8_t before[BOARD_MAX_CELLS] = {0};
    do {
        uint8_t after[BOARD_MAX_CELLS];
        const bool leads =
            rules_apply(rules, move, before, after) && memcmp(after, target, solved->cells) == 0;
        expect_equal(solved, "times listed as a predecessor", before, target,
                     times[filling_number(rules, before)], leads);
    } while (next_filling(rules, before));
}

bool check_predecessors(const reference *solved, dice *random) {
    const puzzle_rules *const rules = solved->puzzle.rules;
    if (filling_count(rules) > MOST_FILLINGS || solved->moves == 0) {
        return false;
    }
    key_packing packing;
    packed_moves moves;
    neighbour_list list = {0};
    packing_prepare(&packing, rules, NULL);
    assert_true(packed_moves_prepare(&moves, rules, &packing, BACKWARD));
    for (uint32_t round = 0; round < 100; round++) {
        const uint8_t *const target = reference_position(solved, roll32(random, solved->count));
        uint64_t key[KEY_MAX_WORDS];
        key_pack(&packing, target, key);
        list.count = 0;
        assert_true(neighbours_add(&list, &moves, key, MOVE_NONE));
        check_listed(solved, &packing, &list, target, roll32(random, solved->moves));
    }
    neighbours_free(&list);
    packed_moves_free(&moves);
    return true;
}
