#include "patterns/steps.h"

#include <string.h>

typedef struct {
    uint64_t words[BOARD_MAX_CELLS / 8];
} step_key;

static step_key key_of_step(const pattern_draft *draft, const permutation *targets) {
    step_key key = {{0}};
    memcpy(key.words, targets->to, draft->cells);
    return key;
}

permutation placements_on_cells(const puzzle_pieces *pieces, const permutation *placements) {
    permutation cells = permutation_identity();
    for (uint32_t piece = 0; piece < pieces->slots; piece++) {
        const uint32_t home = pieces->untwisted[piece];
        for (uint32_t sticker = 0; sticker < placement_orbit(pieces, home)->stickers; sticker++) {
            cells.to[pieces->cells_of[home][sticker]] =
                pieces->cells_of[placements->to[home]][sticker];
        }
    }
    return cells;
}

static bool add_cycles(pattern_draft *draft, uint8_t *move_steps) {
    const uint32_t cells = draft->cells;
    const permutation identity = permutation_identity();
    key_set *const set = &draft->step_set;
    set->words = (cells + 7) / 8;
    if (!key_set_reserve(set, draft->pieces->move_count + 1) ||
        vector_reserve(&draft->step_bytes, (size_t)draft->pieces->move_count * 2, cells) == NULL) {
        return false;
    }
    uint8_t *const bytes = draft->step_bytes.items;
    for (uint32_t move = 0; move < draft->pieces->move_count; move++) {
        const permutation targets =
            placements_on_cells(draft->pieces, &draft->pieces->moves[move].placements);
        const step_key key = key_of_step(draft, &targets);
        const uint32_t hash = key_hash(key.words, set->words);
        uint32_t *const slot = key_set_slot(set, key.words, hash);
        if (*slot == 0 && memcmp(targets.to, identity.to, cells) != 0) {
            uint8_t *const step = bytes + (size_t)set->count * 2 * cells;
            const permutation sources = permutation_inverse(&targets, cells);
            memcpy(step, targets.to, cells);
            memcpy(step + cells, sources.to, cells);
            key_set_add(set, slot, key.words, hash);
        }
        store16(move_steps, move,
                *slot == 0 ? PATTERN_NO_STEP : (uint32_t)key_set_number(set, slot));
    }
    draft->steps = draft->sides = (pattern_steps){bytes, set->count, cells};
    draft_add_part(draft, bytes, (size_t)set->count * 2 * cells, draft->header.steps_at);
    return true;
}

/* Lists for each cell those that the gap can go to; or, if `both_ways`, also come from. */
static pattern_steps list_gap_steps(const pattern_draft *draft, bool both_ways, uint8_t *bytes) {
    const uint32_t cells = draft->cells;
    bool joins[PATTERN_MAX_SLOTS][PATTERN_MAX_SLOTS] = {{false}};
    for (uint32_t move = 0; move < draft->pieces->move_count; move++) {
        const piece_move *const each = &draft->pieces->moves[move];
        joins[each->gap_from][each->gap_to] = true;
        joins[each->gap_to][each->gap_from] |= both_ways;
    }
    uint32_t most = 0;
    for (uint32_t from = 0; from < cells; from++) {
        uint32_t count = 0;
        for (uint32_t to = 0; to < cells; to++) {
            count += joins[from][to];
        }
        most = count > most ? count : most;
    }
    memset(bytes, PATTERN_NO_CELL, (size_t)most * cells);
    for (uint32_t from = 0; from < cells; from++) {
        uint8_t *next = bytes + (size_t)from * most;
        for (uint32_t to = 0; to < cells; to++) {
            if (joins[from][to]) {
                *next++ = (uint8_t)to;
            }
        }
    }
    return (pattern_steps){bytes, most, cells};
}

bool steps_colour_cells(const pattern_draft *draft, uint32_t gap, uint8_t *colours) {
    const pattern_steps *const sides = &draft->sides;
    uint8_t taken[BOARD_MAX_CELLS] = {0};
    uint8_t region[BOARD_MAX_CELLS];
    bool coloured[BOARD_MAX_CELLS] = {false};
    bool all_even = true;
    colours[gap] = 0;
    coloured[gap] = true;
    const uint32_t count = pattern_region(sides, gap, taken, region);
    for (uint32_t i = 0; i < count; i++) {
        for (uint32_t side = 0; side < sides->count; side++) {
            const uint8_t cell = sides->cells_of[region[i] * sides->count + side];
            if (cell != PATTERN_NO_CELL) {
                colours[cell] = coloured[cell] ? colours[cell] : colours[region[i]] ^ 1;
                coloured[cell] = true;
                all_even &= colours[cell] != colours[region[i]];
            }
        }
    }
    return all_even;
}

static bool add_gap_steps(pattern_draft *draft, uint8_t *move_steps) {
    const size_t cells = draft->cells;
    uint8_t *const bytes = vector_reserve(&draft->step_bytes, 2 * cells, cells);
    if (bytes == NULL) {
        return false;
    }
    draft->steps = list_gap_steps(draft, false, bytes);
    draft->sides = list_gap_steps(draft, true, bytes + cells * cells);
    for (uint32_t move = 0; move < draft->pieces->move_count; move++) {
        const piece_move *const each = &draft->pieces->moves[move];
        uint32_t step = 0;
        while (bytes[each->gap_from * draft->steps.count + step] != each->gap_to) {
            step++;
        }
        store16(move_steps, move, step);
    }
    uint8_t colours[BOARD_MAX_CELLS] = {0};
    for (uint32_t cell = 0; cell < cells; cell++) {
        steps_colour_cells(draft, cell, colours);
    }
    pattern_header *const header = &draft->header;
    store16(header->sides, 0, draft->sides.count);
    draft_add_part(draft, draft->steps.cells_of, draft->steps.count * cells, header->steps_at);
    draft_add_part(draft, draft->sides.cells_of, draft->sides.count * cells, header->sides_at);
    draft_add_part(draft, colours, cells, header->colours_at);
    return true;
}

bool steps_add(pattern_draft *draft) {
    const size_t size = 2 * (size_t)draft->pieces->move_count;
    uint8_t *const move_steps = malloc(size + 1);
    const bool added =
        move_steps != NULL && (draft->has_gap ? add_gap_steps : add_cycles)(draft, move_steps);
    draft_add_part(draft, move_steps, added ? size : 0, draft->header.move_steps_at);
    free(move_steps);
    store16(draft->header.steps, 0, draft->steps.count);
    return added;
}

bool steps_have(const pattern_draft *draft, const permutation *targets) {
    const step_key key = key_of_step(draft, targets);
    const key_set *const set = &draft->step_set;
    return key_set_find(set, key.words, key_hash(key.words, set->words)) >= 0;
}

bool steps_move_cell(const pattern_draft *draft, uint32_t cell) {
    const pattern_steps *const sides = &draft->sides;
    for (uint32_t step = 0; step < sides->count; step++) {
        if (draft->has_gap ? sides->cells_of[cell * sides->count + step] != PATTERN_NO_CELL
                           : step_targets(draft, step)[cell] != cell) {
            return true;
        }
    }
    return false;
}
