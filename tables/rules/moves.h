/* The moves of one position as a person sees them: by name, and each result once. Freestanding. */
#ifndef FEWEST_TABLES_RULES_MOVES_H
#define FEWEST_TABLES_RULES_MOVES_H

#include "../text/ascii.h"
#include "rules.h"

/* Whether a move is legal at `before` and leads to `after`. */
static inline bool rules_lead_to(const puzzle_rules *rules, uint32_t number, const uint8_t *before,
                                 const uint8_t *after) {
    uint8_t found[BOARD_MAX_CELLS];
    if (!rules_apply(rules, number, before, found)) {
        return false;
    }
    const uint32_t cells = board_cells(&rules->board);
    uint32_t cell = 0;
    while (cell < cells && found[cell] == after[cell]) {
        cell++;
    }
    return cell == cells;
}

/* Lists the legal moves in order, and returns their count. Of those that lead to one position, it
 * keeps the cheapest, and then the first. `moves` has room for all of the puzzle's. */
static inline uint32_t rules_distinct_moves(const puzzle_rules *rules, const uint8_t *position,
                                            uint32_t *moves) {
    uint32_t count = 0;
    for (uint32_t number = 0; number < rules_move_count(rules); number++) {
        uint8_t after[BOARD_MAX_CELLS];
        if (!rules_apply(rules, number, position, after)) {
            continue;
        }
        uint32_t earlier = 0;
        while (earlier < count && !rules_lead_to(rules, moves[earlier], position, after)) {
            earlier++;
        }
        if (earlier < count &&
            rules_move_cost(rules, number) < rules_move_cost(rules, moves[earlier])) {
            for (count--; earlier < count; earlier++) {
                moves[earlier] = moves[earlier + 1];
            }
        }
        if (earlier == count) {
            moves[count++] = number;
        }
    }
    return count;
}

/* Letter case matters only where two of the puzzle's names differ in nothing else. */
static inline bool rules_move_is_named(const puzzle_rules *rules, uint32_t number,
                                       const char *name) {
    const char *own = move_name(rules_move(rules, number));
    while (*own != '\0' &&
           (rules_have(rules, RULES_EXACT_NAMES) ? *own == *name
                                                 : lower_case(*own) == lower_case(*name))) {
        own++;
        name++;
    }
    return *own == '\0' && *name == '\0';
}

/* Whether a move of this name is legal at `before`. If so, `after` is where it leads. */
static inline bool rules_apply_named(const puzzle_rules *rules, const char *name,
                                     const uint8_t *before, uint8_t *after) {
    for (uint32_t number = 0; number < rules_move_count(rules); number++) {
        if (rules_move_is_named(rules, number, name) && rules_apply(rules, number, before, after)) {
            return true;
        }
    }
    return false;
}

#endif
