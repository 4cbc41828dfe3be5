#include "pieces/move_forms.h"

bool moves_are_unconditional(const puzzle_rules *rules) {
    const uint64_t all = all_symbols(&rules->board);
    for (uint32_t number = 0; number < rules_move_count(rules); number++) {
        const puzzle_move *const move = rules_move(rules, number);
        const move_condition *const end = (const move_condition *)move_writes(move);
        for (const move_condition *each = move_conditions(move); each < end; each++) {
            if (each->twin != each->cell || (load64(each->symbols, 0) & all) != all) {
                return false;
            }
        }
    }
    return rules_avoid_count(rules) == 0 && (rules->flags & RULES_SLIDES) == 0;
}

bool move_only_copies(const puzzle_move *move) {
    const move_write *const end = (const move_write *)move_name(move);
    for (const move_write *each = move_writes(move); each < end; each++) {
        if (each->copies == 0 || each->steps != 0) {
            return false;
        }
    }
    return true;
}

static bool read_cycles(const puzzle_move *move, uint32_t cells, piece_move *read) {
    permutation sources = permutation_identity();
    const move_write *const end = (const move_write *)move_name(move);
    for (const move_write *each = move_writes(move); each < end; each++) {
        sources.to[each->cell] = each->source;
    }
    *read = (piece_move){permutation_inverse(&sources, cells), PIECES_NO_GAP, PIECES_NO_GAP, 0, 0};
    for (uint32_t cell = 0; cell < cells; cell++) {
        if (read->placements.to[sources.to[cell]] != cell) {
            return false; /* two cells have one source */
        }
    }
    return move_only_copies(move);
}

bool moves_read_as_cycles(const puzzle_rules *rules, puzzle_pieces *pieces) {
    bool read = moves_are_unconditional(rules);
    for (uint32_t number = 0; read && number < pieces->move_count; number++) {
        read = read_cycles(rules_move(rules, number), pieces->cells, &pieces->moves[number]);
    }
    return read;
}

/* Whether a write gives its cell what `source` held, where that is one of `held`. */
static bool brings(const move_write *write, uint32_t source, uint64_t held) {
    return write->copies != 0 ? write->source == source && write->steps == 0
                              : (held & ~(UINT64_C(1) << write->steps)) == 0;
}

/* `gap` and `tiles` have a bit for each symbol. */
static bool read_step(const puzzle_move *move, const move_write *left, const move_write *entered,
                      uint64_t gap, uint64_t tiles, piece_move *read) {
    *read = (piece_move){permutation_identity(), left->cell, entered->cell, tiles, 0};
    read->placements.to[left->cell] = entered->cell;
    read->placements.to[entered->cell] = left->cell;
    bool needs_gap = false;
    const move_condition *const end = (const move_condition *)move_writes(move);
    for (const move_condition *each = move_conditions(move); each < end; each++) {
        const uint64_t allowed = load64(each->symbols, 0) & (gap | tiles);
        if (each->twin != each->cell) {
            return false;
        }
        if (each->cell == left->cell) {
            needs_gap = allowed == gap;
        } else if (each->cell == entered->cell) {
            read->tiles &= allowed;
        } else if ((allowed & tiles) != tiles) {
            return false;
        }
    }
    return needs_gap && brings(left, entered->cell, read->tiles) &&
           brings(entered, left->cell, gap);
}

static bool steps_allow_every_tile(const puzzle_pieces *pieces, uint64_t tiles) {
    for (uint32_t from = 0; from < pieces->cells; from++) {
        uint64_t allowed[BOARD_MAX_CELLS] = {0};
        for (const piece_move *move = pieces->moves; move < pieces->moves + pieces->move_count;
             move++) {
            allowed[move->gap_to] |= move->gap_from == from ? move->tiles : 0;
        }
        for (const piece_move *move = pieces->moves; move < pieces->moves + pieces->move_count;
             move++) {
            if (move->gap_from == from && allowed[move->gap_to] != tiles) {
                return false;
            }
        }
    }
    return true;
}

static bool read_steps(const puzzle_rules *rules, uint64_t gap, uint64_t tiles,
                       puzzle_pieces *pieces) {
    for (uint32_t number = 0; number < pieces->move_count; number++) {
        const puzzle_move *const move = rules_move(rules, number);
        const move_write *const writes = move_writes(move);
        piece_move *const read = &pieces->moves[number];
        if (load16(move->write_count, 0) != 2 ||
            !(read_step(move, &writes[0], &writes[1], gap, tiles, read) ||
              read_step(move, &writes[1], &writes[0], gap, tiles, read))) {
            return false;
        }
    }
    return steps_allow_every_tile(pieces, tiles);
}

bool moves_read_as_gap_steps(const puzzle_rules *rules, puzzle_pieces *pieces) {
    uint64_t present = 0;
    uint64_t repeated = 0;
    for (uint32_t cell = 0; cell < pieces->cells; cell++) {
        repeated |= present & UINT64_C(1) << pieces->home[cell];
        present |= UINT64_C(1) << pieces->home[cell];
    }
    for (uint32_t cell = 0; cell < pieces->cells; cell++) {
        const uint64_t gap = UINT64_C(1) << pieces->home[cell];
        if ((gap & repeated) == 0 && read_steps(rules, gap, present & ~gap, pieces)) {
            pieces->gap = cell;
            return true;
        }
    }
    return false;
}
