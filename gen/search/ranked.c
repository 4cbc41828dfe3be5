#include "search/ranked.h"

#include "moves/powers.h"

bool ranked_prepare(ranked_puzzle *puzzle, const puzzle_rules *rules) {
    puzzle->rules = rules;
    if (!moves_compile(&puzzle->forward, rules, puzzle->index.order, FORWARD) ||
        !moves_compile(&puzzle->backward, rules, puzzle->index.order, BACKWARD)) {
        return false;
    }
    /* One power may cost less than another that leads to the same position. */
    if (!rules_have(rules, RULES_COSTS)) {
        moves_find_powers(&puzzle->forward);
        moves_find_powers(&puzzle->backward);
    }
    packing_prepare(&puzzle->packing, rules, NULL);
    return !ranked_needs_keys(puzzle) ||
           (packed_moves_prepare(&puzzle->on_keys[FORWARD], rules, &puzzle->packing, FORWARD) &&
            packed_moves_prepare(&puzzle->on_keys[BACKWARD], rules, &puzzle->packing, BACKWARD));
}

void ranked_free(ranked_puzzle *puzzle) {
    diagram_free(&puzzle->index);
    moves_free(&puzzle->forward);
    moves_free(&puzzle->backward);
    packed_moves_free(&puzzle->on_keys[FORWARD]);
    packed_moves_free(&puzzle->on_keys[BACKWARD]);
}

bool ranked_visit_matches(const ranked_puzzle *puzzle, const uint8_t *patterns, uint32_t count,
                          void (*visit)(void *context, uint32_t rank), void *context) {
    const diagram *const index = &puzzle->index;
    diagram_filter filter = {.no_match = calloc(index->slot_count, sizeof *filter.no_match)};
    if (filter.no_match == NULL) {
        return false;
    }
    for (filter.stamp = 1; filter.stamp <= count; filter.stamp++, patterns += index->cells) {
        for (uint32_t level = 0; level < index->cells; level++) {
            const uint8_t symbol = patterns[index->order[level]];
            filter.allowed[level] = symbol == RULES_ANY ? UINT64_MAX : UINT64_C(1) << symbol;
            filter.twin[level] = (uint8_t)level;
        }
        diagram_visit(index, puzzle->root, &filter, visit, context);
    }
    free(filter.no_match);
    return true;
}
