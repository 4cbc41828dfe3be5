#include "walker.h"

#include "literal.h"

#include "bits.h"

static bool has_bit(const uint64_t *words, uint32_t bit) {
    return (words[bit / 64] >> bit % 64 & 1) != 0;
}

/* If a move only swaps two symbols, returns its two conditions; or else NULL. */
static const move_condition *swapped_pair(const puzzle_move *move) {
    const move_condition *const pair = move_conditions(move);
    const bool swaps = load16(move->condition_count, 0) == 2 &&
                       (int32_t)symbol_after(move, pair) == condition_symbol(pair + 1) &&
                       (int32_t)symbol_after(move, pair + 1) == condition_symbol(pair);
    return swaps ? pair : NULL;
}

/* Whether the moves of cost 0 are steps of the walker over one floor, each with its reverse. */
static bool find_walks(free_walker *walker, const puzzle_rules *rules) {
    walker->floor = BOARD_MAX_SYMBOLS;
    for (uint32_t number = 0; number < rules_move_count(rules); number++) {
        if (rules_move_cost(rules, number) != 0) {
            continue;
        }
        const move_condition *const pair = swapped_pair(rules_move(rules, number));
        if (pair == NULL) {
            return false;
        }
        const bool walker_first = condition_symbol(pair) == (int32_t)walker->symbol;
        const move_condition *const to = &pair[walker_first];
        if (walker->floor != BOARD_MAX_SYMBOLS && condition_symbol(to) != (int32_t)walker->floor) {
            return false;
        }
        walker->floor = (uint32_t)condition_symbol(to);
        add_bit(walker->walks[pair[!walker_first].cell].words, to->cell);
    }
    for (uint32_t from = 0; from < board_cells(&rules->board); from++) {
        for (uint32_t to = 0; to < from; to++) {
            if (has_bit(walker->walks[from].words, to) != has_bit(walker->walks[to].words, from)) {
                return false;
            }
        }
    }
    return walker->floor != BOARD_MAX_SYMBOLS;
}

/* The first symbol that the start has once, and that every move has once before and once after; or
 * BOARD_MAX_SYMBOLS. */
static uint32_t find_symbol(const search_case *query) {
    const puzzle_rules *const rules = query->rules;
    uint64_t met = 0;
    uint64_t again = 0;
    for (uint32_t cell = 0; cell < board_cells(&rules->board); cell++) {
        again |= met & UINT64_C(1) << query->start[cell];
        met |= UINT64_C(1) << query->start[cell];
    }
    for (uint32_t number = 0; number < rules_move_count(rules); number++) {
        const puzzle_move *const move = rules_move(rules, number);
        uint64_t before = 0;
        uint64_t after = 0;
        for (const move_condition *each = move_conditions(move);
             each < (const move_condition *)move_writes(move); each++) {
            const uint64_t taken = load64(each->symbols, 0);
            const uint64_t left = UINT64_C(1) << symbol_after(move, each);
            again |= (before & taken) | (after & left);
            before |= taken;
            after |= left;
        }
        met &= before & after;
    }
    return (met & ~again) != 0 ? lowest_bit(met & ~again) : BOARD_MAX_SYMBOLS;
}

bool walker_find(free_walker *walker, const search_case *query) {
    const puzzle_rules *const rules = query->rules;
    if (rules_avoid_count(rules) > 0 || !moves_are_literal(rules)) {
        return false;
    }
    walker->symbol = find_symbol(query);
    return walker->symbol != BOARD_MAX_SYMBOLS && find_walks(walker, rules);
}
