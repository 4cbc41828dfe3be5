#include "dead_ends.h"

#include "literal.h"

#include "bits.h"

/* The symbol that a write leaves in its cell when it is made, or undone. */
static uint32_t symbol_left(const puzzle_move *move, const move_write *write,
                            move_direction direction) {
    return direction == FORWARD ? write->steps : (uint32_t)symbol_before(move, write->cell);
}

/* A bit for each symbol whose count no move changes. */
static uint64_t conserved_symbols(const puzzle_rules *rules) {
    uint64_t changed = 0;
    int32_t gained[BOARD_MAX_SYMBOLS] = {0}; /* a symbol's is only right until it has changed */
    for (uint32_t number = 0; number < rules_move_count(rules); number++) {
        const puzzle_move *const move = rules_move(rules, number);
        uint64_t touched = 0;
        for (const move_write *each = move_writes(move); each < (const move_write *)move_name(move);
             each++) {
            const uint32_t before = symbol_left(move, each, BACKWARD);
            gained[before]--;
            gained[each->steps]++;
            touched |= UINT64_C(1) << before | UINT64_C(1) << each->steps;
        }
        for (; touched != 0; touched &= touched - 1) {
            changed |= (uint64_t)(gained[lowest_bit(touched)] != 0) << lowest_bit(touched);
        }
    }
    return ~changed;
}

/* Where a pattern has a '?', there may be any symbol that it has not used up. */
static void add_ending(dead_ends *found, const search_case *query, const uint8_t *pattern,
                       uint64_t conserved) {
    const uint32_t cells = board_cells(&query->rules->board);
    int32_t spare[BOARD_MAX_SYMBOLS] = {0};
    for (uint32_t cell = 0; cell < cells; cell++) {
        spare[query->start[cell]]++;
        if (pattern[cell] != RULES_ANY) {
            spare[pattern[cell]]--;
        }
    }
    uint64_t open = ~conserved;
    for (uint32_t symbol = 0; symbol < BOARD_MAX_SYMBOLS; symbol++) {
        open |= (uint64_t)(spare[symbol] > 0) << symbol;
    }
    for (uint32_t cell = 0; cell < cells; cell++) {
        found->ending[cell] |= pattern[cell] == RULES_ANY ? open : UINT64_C(1) << pattern[cell];
    }
}

/* A symbol is alive where a move takes it from, if it is alive at some cell where the move puts it.
 * Returns whether that is news. */
static bool spread(dead_ends *found, const puzzle_move *move) {
    const move_write *const end = (const move_write *)move_name(move);
    const move_direction opposite = found->direction == FORWARD ? BACKWARD : FORWARD;
    uint64_t arriving = 0;
    for (const move_write *each = move_writes(move); each < end; each++) {
        arriving |= found->alive[each->cell] & UINT64_C(1)
                                                   << symbol_left(move, each, found->direction);
    }
    uint64_t news = 0;
    for (const move_write *each = move_writes(move); each < end; each++) {
        const uint64_t taken = arriving & UINT64_C(1) << symbol_left(move, each, opposite);
        news |= taken & ~found->alive[each->cell];
        found->alive[each->cell] |= taken;
    }
    return news != 0;
}

void dead_ends_find(dead_ends *found, const search_case *query, move_direction direction) {
    const puzzle_rules *const rules = query->rules;
    const uint64_t conserved = conserved_symbols(rules);
    *found = (dead_ends){.direction = direction};
    for (uint32_t i = 0; i < (direction == FORWARD ? query->goal_count : 1); i++) {
        add_ending(found, query, direction == FORWARD ? case_goal(query, i) : query->start,
                   conserved);
    }
    for (uint32_t cell = 0; cell < board_cells(&rules->board); cell++) {
        found->alive[cell] = found->ending[cell] | ~conserved;
    }
    for (bool news = true; news;) {
        news = false;
        for (uint32_t number = 0; number < rules_move_count(rules); number++) {
            news |= spread(found, rules_move(rules, number));
        }
    }
}

bool is_dead_end(const dead_ends *found, const puzzle_move *move) {
    for (const move_write *each = move_writes(move); each < (const move_write *)move_name(move);
         each++) {
        if ((found->alive[each->cell] >> symbol_left(move, each, found->direction) & 1) == 0) {
            return true;
        }
    }
    return false;
}
