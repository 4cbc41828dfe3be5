/* A state is the symbols still to be placed, and the avoided patterns that still match. */
#include "layout/index_sets.h"

#include <string.h>

/* How many bytes of states may be gone through, which bounds the time. */
#define MOST_WORK (UINT64_C(1) << 33)

/* A state is `count_words` words with 16 bits for each symbol, then a bit for each pattern. */
typedef struct {
    uint32_t symbols;
    size_t count_words, pattern_words;
    /* For each level, sets of patterns: those that allow each symbol there, and then those that ask
     * nothing of any later level. */
    uint64_t *patterns;
} description;

static uint64_t *pattern_set(const description *set, uint32_t level, uint32_t symbol) {
    return set->patterns + ((size_t)level * (set->symbols + 1) + symbol) * set->pattern_words;
}

static uint32_t expand(const void *context, uint32_t level, const void *state, diagram_edge *edges,
                       void *next) {
    const description *const set = context;
    const uint64_t *const before = state;
    const uint64_t *const complete = pattern_set(set, level, set->symbols);
    uint32_t count = 0;
    for (uint32_t symbol = 0; symbol < set->symbols; symbol++) {
        uint64_t *const after = (uint64_t *)next + count * (set->count_words + set->pattern_words);
        if (set->count_words > 0) {
            if ((uint16_t)(before[symbol / 4] >> symbol % 4 * 16) == 0) {
                continue;
            }
            memcpy(after, before, set->count_words * sizeof *after);
            after[symbol / 4] -= UINT64_C(1) << symbol % 4 * 16;
        }
        const uint64_t *const allowing = pattern_set(set, level, symbol);
        uint64_t avoided = 0;
        for (size_t word = 0; word < set->pattern_words; word++) {
            after[set->count_words + word] = before[set->count_words + word] & allowing[word];
            avoided |= after[set->count_words + word] & complete[word];
        }
        if (avoided == 0) {
            edges[count++] = (diagram_edge){DIAGRAM_UNKNOWN, (uint8_t)symbol};
        }
    }
    return count;
}

static void enter_pattern(description *set, const diagram *index, const uint8_t *pattern,
                          uint32_t number) {
    const uint64_t bit = UINT64_C(1) << number % 64;
    bool complete = true;
    for (uint32_t level = index->cells; level-- > 0;) {
        const uint8_t wanted = pattern[index->order[level]];
        for (uint32_t symbol = 0; symbol < set->symbols; symbol++) {
            pattern_set(set, level, symbol)[number / 64] |=
                wanted == RULES_ANY || wanted == symbol ? bit : 0;
        }
        pattern_set(set, level, set->symbols)[number / 64] |= complete ? bit : 0;
        complete &= wanted == RULES_ANY;
    }
}

/* Roughly how many ways there are to fill the board that match a pattern; with NULL, in all. */
static double count_matches(const puzzle_rules *rules, const uint8_t *pattern) {
    const uint32_t cells = board_cells(&rules->board);
    int32_t left[BOARD_MAX_SYMBOLS] = {0};
    uint32_t open = 0;
    for (uint32_t cell = 0; cell < cells; cell++) {
        left[rules->sample[cell]]++;
        if (pattern == NULL || pattern[cell] == RULES_ANY) {
            open++;
        } else {
            left[pattern[cell]]--;
        }
    }
    double ways = 1;
    for (uint32_t i = 0; rules->positions == POSITIONS_ANY && i < open; i++) {
        ways *= rules->board.symbol_count;
    }
    uint32_t placed = 0;
    for (uint32_t symbol = 0; rules->positions == POSITIONS_LIKE && symbol < BOARD_MAX_SYMBOLS;
         symbol++) {
        for (int32_t alike = 1; alike <= left[symbol]; alike++) {
            ways = ways * ++placed / alike;
        }
        ways = left[symbol] < 0 ? 0 : ways;
    }
    return ways;
}

bool described_are_too_many(const puzzle_rules *rules, uint32_t most) {
    const double all = count_matches(rules, NULL);
    double avoided = 0;
    for (uint32_t i = 0; i < rules_avoid_count(rules); i++) {
        avoided += count_matches(rules, rules_pattern(rules, rules_goal_count(rules) + i));
    }
    /* With nothing avoided the diagram is quick to make, and its count makes for better advice. */
    return 0.99 * all > avoided + (rules_avoid_count(rules) > 0 ? most : UINT32_MAX);
}

stage_result index_add_described(diagram *index, const puzzle_rules *rules, uint32_t most_edges,
                                 uint32_t *root) {
    const uint32_t avoided = rules_avoid_count(rules);
    description set = {index->symbols,
                       rules->positions == POSITIONS_LIKE ? (index->symbols + 3) / 4 : 0,
                       avoided / 64 + 1, NULL};
    const size_t words = set.count_words + set.pattern_words;
    set.patterns = calloc((size_t)index->cells * (set.symbols + 1) * set.pattern_words + words,
                          sizeof *set.patterns);
    if (set.patterns == NULL) {
        return STAGE_OUT_OF_MEMORY;
    }
    uint64_t *const first = pattern_set(&set, index->cells, 0);
    for (uint32_t cell = 0; set.count_words > 0 && cell < index->cells; cell++) {
        first[rules->sample[cell] / 4] += UINT64_C(1) << rules->sample[cell] % 4 * 16;
    }
    for (uint32_t i = 0; i < avoided; i++) {
        enter_pattern(&set, index, rules_pattern(rules, rules_goal_count(rules) + i), i);
        first[set.count_words + i / 64] |= UINT64_C(1) << i % 64;
    }
    const position_set machine = {words * sizeof *first, &set, expand, NULL, NULL};
    const uint64_t affordable = MOST_WORK / machine.state_size;
    const stage_result result = diagram_add(
        index, &machine, first, affordable < most_edges ? affordable : most_edges, root);
    free(set.patterns);
    return result;
}
