#include "moves/powers.h"

enum { NO_PRODUCT = RULES_MAX_MOVES };

/* Whether all that a move does is to carry symbols about. */
static bool only_carries(const move_set *set, uint32_t number) {
    const compiled_move *const move = moves_at(set, number);
    bool plain = !move->conditional && move->choices == move->end;
    for (uint32_t cell = 0; plain && cell < set->cells; cell++) {
        plain = moves_terms(set, number)[cell] < BOARD_MAX_CELLS;
    }
    return plain;
}

/* Whether move `first` and then `second` do what `product` does, or nothing if that is NO_PRODUCT.
 */
static bool multiply_to(const move_set *set, uint32_t first, uint32_t second, uint32_t product) {
    for (uint32_t cell = 0; cell < set->cells; cell++) {
        if (moves_terms(set, first)[moves_terms(set, second)[cell]] !=
            (product == NO_PRODUCT ? cell : moves_terms(set, product)[cell])) {
            return false;
        }
    }
    return true;
}

void moves_find_powers(move_set *set) {
    compiled_move *const moves = set->moves.items;
    for (uint32_t base = 0, end = 1; base < set->moves.count; base = end++) {
        const bool plain = only_carries(set, base);
        while (plain && end < set->moves.count && only_carries(set, end) &&
               multiply_to(set, end - 1, base, end)) {
            end++;
        }
        const bool whole = plain && multiply_to(set, end - 1, base, NO_PRODUCT);
        for (uint32_t number = base; number < end; number++) {
            moves[number].base = base;
            moves[number].powers = whole ? end - base : 0;
        }
    }
}
