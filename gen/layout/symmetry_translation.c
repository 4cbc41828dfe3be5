/* If every move is always allowed and adds a constant to each cell, then adding any one position to
 * all others maps moves onto moves. It must also keep the puzzle's positions: under `any` they are
 * all there are, and under `from` they are the sample plus all sums of moves, a set that the
 * difference of two members keeps. Those of `like` are no such set, nor is what `avoid` leaves. */
#include "layout/symmetry_kinds.h"

#include "pieces/move_forms.h"

#include <string.h>

static bool only_adds(const puzzle_move *move) {
    const move_write *const end = (const move_write *)move_name(move);
    for (const move_write *each = move_writes(move); each < end; each++) {
        if (each->copies == 0 || each->source != each->cell) {
            return false;
        }
    }
    return true;
}

symmetry_result find_translation(const puzzle_rules *rules, symmetry *found) {
    if (rules->positions == POSITIONS_LIKE || !moves_are_unconditional(rules)) {
        return SYMMETRY_NONE;
    }
    for (uint32_t number = 0; number < rules_move_count(rules); number++) {
        if (!only_adds(rules_move(rules, number))) {
            return SYMMETRY_NONE;
        }
    }
    static const uint8_t zeros[BOARD_MAX_CELLS] = {0};
    const uint8_t *const standard = rules->positions == POSITIONS_FROM ? rules->sample : zeros;
    const size_t cells = board_cells(&rules->board);
    const symmetry_result result = symmetry_allocate(rules, 1 + cells, standard, 1, found);
    if (result == SYMMETRY_FOUND) {
        found->bytes[0] = rules->board.symbol_count;
        memcpy(found->bytes + 1, standard, cells);
    }
    return result;
}
