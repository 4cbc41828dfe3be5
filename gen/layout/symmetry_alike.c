/* Moves and avoided patterns are compared as they are written, so two that have one effect in
 * different words count as different. That can miss a symmetry, but never invent one. */
#include "layout/symmetry_alike.h"

#include "pieces/move_forms.h"

#include "bits.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    uint8_t a, b;
} symbol_swap;

/* A move or an avoided pattern, as it is after a swap. */
typedef struct {
    const puzzle_rules *rules;
    uint32_t number; /* the moves come first */
    symbol_swap swap;
} swapped_rule;

/* A rule, in numbers that each describe a part and name its cell, in an order that does not depend
 * on how the definition lists the cells. */
typedef struct {
    uint32_t count;
    uint64_t words[3 * BOARD_MAX_CELLS];
} rule_spelling;

enum { WORD_ALLOWS, WORD_ALLOWS_MORE, WORD_WRITES, WORD_AVOIDS, WORD_STEPS_SWAPPED };

static uint32_t swap_symbol(symbol_swap swap, uint32_t symbol) {
    return symbol == swap.a || symbol == swap.b ? symbol ^ swap.a ^ swap.b : symbol;
}

static uint64_t swap_set(symbol_swap swap, uint64_t set) {
    const uint64_t differ = (set >> swap.a ^ set >> swap.b) & 1;
    return set ^ differ << swap.a ^ differ << swap.b;
}

static void add_word(rule_spelling *spelling, uint64_t part, uint64_t cell, uint64_t other_cell,
                     uint32_t detail) {
    const uint64_t word = part << 48 | cell << 40 | other_cell << 32 | detail;
    uint32_t at = spelling->count++;
    for (; at > 0 && spelling->words[at - 1] > word; at--) {
        spelling->words[at] = spelling->words[at - 1];
    }
    spelling->words[at] = word;
}

static void spell_move(const puzzle_move *move, symbol_swap swap, rule_spelling *spelling) {
    const move_write *const writes = move_writes(move);
    for (const move_condition *each = move_conditions(move); each < (const move_condition *)writes;
         each++) {
        const uint64_t set = swap_set(swap, load64(each->symbols, 0));
        add_word(spelling, WORD_ALLOWS, each->cell, each->twin, (uint32_t)set);
        add_word(spelling, WORD_ALLOWS_MORE, each->cell, each->twin, (uint32_t)(set >> 32));
    }
    for (const move_write *each = writes; each < (const move_write *)move_name(move); each++) {
        if (each->copies == 0) {
            add_word(spelling, WORD_WRITES, each->cell, 0, swap_symbol(swap, each->steps));
        } else {
            /* Stepping follows the order of the symbols, so its image is no move at all. */
            const bool lost = each->steps != 0 && swap.a != swap.b;
            add_word(spelling, lost ? WORD_STEPS_SWAPPED : WORD_WRITES, each->cell, each->source,
                     (uint32_t)BOARD_MAX_SYMBOLS + each->steps);
        }
    }
}

static void spell(const swapped_rule *rule, rule_spelling *spelling) {
    const puzzle_rules *const rules = rule->rules;
    spelling->count = 0;
    if (rule->number < rules_move_count(rules)) {
        spell_move(rules_move(rules, rule->number), rule->swap, spelling);
        return;
    }
    const uint8_t *const pattern =
        rules_pattern(rules, rules_goal_count(rules) + rule->number - rules_move_count(rules));
    for (uint32_t cell = 0; cell < board_cells(&rules->board); cell++) {
        add_word(spelling, WORD_AVOIDS, cell, 0, swap_symbol(rule->swap, pattern[cell]));
    }
}

static int compare_rules(const void *left, const void *right) {
    rule_spelling a;
    rule_spelling b;
    spell(left, &a);
    spell(right, &b);
    if (a.count != b.count) {
        return a.count < b.count ? -1 : 1;
    }
    return memcmp(a.words, b.words, a.count * sizeof *a.words);
}

/* A swap is its own inverse, so if it maps the rules into themselves, it maps them onto. */
static bool keeps_rules(const swapped_rule *sorted, size_t count, symbol_swap swap) {
    for (size_t i = 0; i < count; i++) {
        const swapped_rule image = {sorted[i].rules, sorted[i].number, swap};
        if (compare_rules(&image, &sorted[i]) != 0 &&
            bsearch(&image, sorted, count, sizeof *sorted, compare_rules) == NULL) {
            return false;
        }
    }
    return true;
}

/* Every swap keeps such a move. Leaving these out saves time, as cycles can be many and long. */
static bool ignores_symbols(const puzzle_move *move) {
    return load16(move->condition_count, 0) == 0 && move_only_copies(move);
}

bool find_alike_symbols(const puzzle_rules *rules, uint64_t candidates, uint64_t *labels) {
    const uint32_t moves = rules_move_count(rules);
    swapped_rule *const sorted =
        calloc((size_t)moves + rules_avoid_count(rules) + 1, sizeof *sorted);
    if (sorted == NULL) {
        return false;
    }
    size_t count = 0;
    for (uint32_t number = 0; number < moves + rules_avoid_count(rules); number++) {
        if (number >= moves || !ignores_symbols(rules_move(rules, number))) {
            sorted[count++] = (swapped_rule){.rules = rules, .number = number};
        }
    }
    qsort(sorted, count, sizeof *sorted, compare_rules);
    /* Swaps of one symbol with each of the others make up every permutation of them all. */
    *labels = 0;
    while (count_bits(candidates) > count_bits(*labels)) {
        const uint32_t first = lowest_bit(candidates);
        uint64_t alike = UINT64_C(1) << first;
        for (uint64_t rest = candidates ^ alike; rest != 0; rest &= rest - 1) {
            const symbol_swap swap = {(uint8_t)first, (uint8_t)lowest_bit(rest)};
            alike |= (uint64_t)keeps_rules(sorted, count, swap) << swap.b;
        }
        *labels = count_bits(alike) > count_bits(*labels) ? alike : *labels;
        candidates &= ~alike;
    }
    free(sorted);
    return true;
}
