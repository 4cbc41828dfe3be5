#include "definition/plain.h"

#include "definition/choices.h"
#include "definition/moves.h"

#include "bits.h"

typedef struct {
    action *move;
    input_error *error;
} listing;

static bool is_calculated(const action_cell *cell) {
    return cell->result.steps.count > 0;
}

static bool keep_choice(void *context, const uint8_t *variables, const uint8_t *results) {
    const listing *const work = context;
    action *const move = work->move;
    uint8_t both[2 * BOARD_MAX_CELLS];
    memcpy(both, variables, move->count);
    memcpy(both + move->count, results, move->count);
    return ++move->plain_count <= RULES_MAX_MOVES
               ? append(&move->choices, both, 1, (size_t)2 * move->count, work->error)
               : refuse_move_count(move->where, work->error);
}

/* Going backwards, a cell cannot be given a symbol that was neither known nor kept. */
static bool keeps_variables(const statement *words, const action *move) {
    for (uint32_t group = 0; group < move->count; group++) {
        const action_cell *const first = &move->cells[group];
        bool kept =
            first->plain.group != group || first->calculated || is_single(first->plain.allowed);
        for (uint32_t i = 0; !kept && i < move->count; i++) {
            kept = move->cells[i].plain.copies && move->cells[i].plain.after == group;
        }
        if (!kept) {
            error_set(
                words->error, word_place(first->variable),
                "%s is lost, so 'both-ways' cannot undo this 'move'; expected it after '->' too",
                quote_word(first->variable).text);
            return false;
        }
    }
    return true;
}

static void note_symbols(const puzzle_setting *setting, action *move) {
    const uint64_t numbers = setting->numbers.symbols;
    for (const action_cell *cell = move->cells; cell < move->cells + move->count; cell++) {
        const cell_rewrite *const plain = &cell->plain;
        const uint64_t before = move->cells[plain->group].plain.allowed;
        const uint64_t put = is_calculated(cell) ? numbers : UINT64_C(1) << plain->after % 64;
        const uint64_t after = plain->copies ? move->cells[plain->after].plain.allowed : put;
        move->named_symbols |= (before != all_symbols(&setting->head.board) ? before : 0) |
                               (cell->calculated ? numbers : 0) | (plain->copies ? 0 : put);
        const bool unchanged =
            plain->copies ? plain->after == plain->group : after == before && is_single(before);
        move->disturbed_symbols |= unchanged ? 0 : before | after;
    }
}

bool list_plain_rewrites(const statement *words, const puzzle_setting *setting, action *move) {
    if (move->count > BOARD_MAX_CELLS) {
        return true;
    }
    note_symbols(setting, move);
    if ((move->adverbs & BOTH_WAYS) != 0 && !keeps_variables(words, move)) {
        return false;
    }
    arithmetic sums = {
        .numbers = &setting->numbers, .count = move->count, .condition = &move->condition};
    bool has_arithmetic = (move->adverbs & WHERE) != 0;
    for (uint32_t i = 0; i < move->count; i++) {
        const action_cell *const cell = &move->cells[i];
        sums.named[i] = cell->calculated;
        sums.allowed[i] = cell->plain.allowed;
        sums.results[i] = is_calculated(cell) ? &cell->result : NULL;
        has_arithmetic |= is_calculated(cell);
    }
    move->plain_count = !has_arithmetic;
    return !has_arithmetic ||
           expand_choices(&sums, words, keep_choice, &(listing){move, words->error});
}

void plain_rewrite(const action *move, uint32_t index, cell_rewrite *cells) {
    for (uint32_t i = 0; i < move->count; i++) {
        cells[i] = move->cells[i].plain;
    }
    for (uint32_t i = 0; move->choices.count > 0 && i < move->count; i++) {
        const uint8_t *const chosen =
            (const uint8_t *)move->choices.items + (size_t)2 * move->count * index;
        if (chosen[i] != RULES_ANY) {
            cells[i].allowed = UINT64_C(1) << chosen[i];
        }
        if (chosen[move->count + i] != RULES_ANY) {
            cells[i].after = chosen[move->count + i];
        }
    }
}

void reverse_rewrite(const cell_rewrite *cells, uint32_t count, cell_rewrite *reversed) {
    uint32_t first_copy[BOARD_MAX_CELLS] = {0}; /* by group */
    for (uint32_t i = count; i-- > 0;) {
        if (cells[i].copies) {
            first_copy[cells[i].after] = i;
        }
    }
    for (uint32_t i = 0; i < count; i++) {
        const cell_rewrite *const cell = &cells[i];
        const uint64_t before = cells[cell->group].allowed;
        const uint64_t after =
            cell->copies ? cells[cell->after].allowed : UINT64_C(1) << cell->after;
        reversed[i] = (cell_rewrite){.group = is_single(after) ? i : first_copy[cell->after],
                                     .allowed = after,
                                     .copies = !is_single(before),
                                     .after = first_copy[cell->group]};
        if (before == 0) {
            /* The rewrite is never legal, and so neither is its reverse. */
            reversed[i].after = 0;
            reversed[reversed[i].group].allowed = 0;
        } else if (is_single(before)) {
            reversed[i].after = lowest_bit(before);
        }
    }
}
