/* Plays moves by name. Many may share one, and there may be thousands, so they are sorted. */
#ifndef FEWEST_GEN_EMIT_TEMPLATES_CHECKER_MOVES_H
#define FEWEST_GEN_EMIT_TEMPLATES_CHECKER_MOVES_H

#include "rules/rules.h"
#include "text/ascii.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    const puzzle_rules *rules;
    uint32_t number;
} sorted_move;

typedef enum { MOVE_PLAYED, MOVE_ILLEGAL, MOVE_UNKNOWN } play_result;

/* Standard C has no strcasecmp. */
static inline int compare_ignoring_case(const char *one, const char *other) {
    while (*one != '\0' && lower_case(*one) == lower_case(*other)) {
        one++;
        other++;
    }
    return lower_case(*one) - lower_case(*other);
}

static inline int compare_name(const sorted_move *move, const char *name) {
    const char *const own = move_name(rules_move(move->rules, move->number));
    return rules_have(move->rules, RULES_EXACT_NAMES) ? strcmp(own, name)
                                                      : compare_ignoring_case(own, name);
}

static inline int by_name(const void *one, const void *other) {
    const sorted_move *const second = (const sorted_move *)other;
    return compare_name((const sorted_move *)one,
                        move_name(rules_move(second->rules, second->number)));
}

static inline void sort_moves(const puzzle_rules *rules, sorted_move *moves) {
    for (uint32_t number = 0; number < rules_move_count(rules); number++) {
        moves[number].rules = rules;
        moves[number].number = number;
    }
    qsort(moves, rules_move_count(rules), sizeof *moves, by_name);
}

static inline play_result play_move(const puzzle_rules *rules, const sorted_move *moves,
                                    const char *name, uint8_t *position) {
    uint32_t first = 0;
    for (uint32_t end = rules_move_count(rules); first < end;) {
        const uint32_t middle = (first + end) / 2;
        if (compare_name(&moves[middle], name) < 0) {
            first = middle + 1;
        } else {
            end = middle;
        }
    }
    uint32_t next = first;
    for (; next < rules_move_count(rules) && compare_name(&moves[next], name) == 0; next++) {
        uint8_t after[BOARD_MAX_CELLS];
        if (rules_apply(rules, moves[next].number, position, after)) {
            memcpy(position, after, board_cells(&rules->board));
            return MOVE_PLAYED;
        }
    }
    return next == first ? MOVE_UNKNOWN : MOVE_ILLEGAL;
}

#endif
