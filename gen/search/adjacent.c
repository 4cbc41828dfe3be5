#include "search/adjacent.h"

static void add_rank(void *context, uint32_t rank) {
    adjacent_list *const list = context;
    if (rank == INDEX_OUTSIDE || rank == cursor_rank(list->at)) {
        return;
    }
    adjacent_rank *const next = vector_extend(&list->found, 1, sizeof *next);
    if (next != NULL) {
        *next = (adjacent_rank){rank, list->move};
    }
    list->failed |= next == NULL;
}

/* Once a power of a move leaves the position as it is, the later ones only repeat the earlier. So
 * the moves are ranked a few at a time. */
static void add_by_cursor(adjacent_list *list, const move_set *moves) {
    enum { AT_A_TIME = 16 * CURSOR_LANES };
    cursor *const at = list->at;
    for (uint32_t i = 0, ranked = 0; i < at->fitting_count; i++) {
        if (i >= ranked) {
            ranked = i + AT_A_TIME < at->fitting_count ? i + AT_A_TIME : at->fitting_count;
            cursor_rank_moves(at, moves, i, ranked - i);
        }
        list->move = at->fitting[i];
        add_rank(list, at->neighbours[i]);
        if (moves->has_choices) {
            cursor_visit_choices(at, moves, i, 1, add_rank, list);
        }
        const compiled_move *const move = moves_at(moves, list->move);
        if (at->neighbours[i] == cursor_rank(at) && move->powers > 0) {
            i += move->base + move->powers - 1 - list->move; /* they have no tests, so all fit */
        }
    }
}

/* The cursor knows neither slides nor canonical positions, so these are worked out on keys. */
static void add_by_keys(adjacent_list *list, const ranked_puzzle *puzzle,
                        const packed_moves *moves) {
    const diagram *const index = &puzzle->index;
    uint8_t position[BOARD_MAX_CELLS];
    for (uint32_t level = 0; level < index->cells; level++) {
        position[index->order[level]] = list->at->terms[level];
    }
    uint64_t key[KEY_MAX_WORDS];
    key_pack(&puzzle->packing, position, key);
    list->keys.count = 0;
    list->failed = !neighbours_add(&list->keys, moves, key, MOVE_NONE);
    for (size_t i = 0; !list->failed && i < list->keys.count; i++) {
        key_unpack(&puzzle->packing, list->keys.keys + i * puzzle->packing.words, position);
        list->move = list->keys.moves[i];
        add_rank(list, diagram_find(index, puzzle->root, position));
    }
}

bool adjacent_find(adjacent_list *list, const ranked_puzzle *puzzle, move_direction direction,
                   uint32_t rank) {
    list->at = list->at != NULL ? list->at : cursor_new(puzzle);
    if (list->at == NULL) {
        return false;
    }
    const move_set *const moves = direction == FORWARD ? &puzzle->forward : &puzzle->backward;
    list->found.count = 0;
    cursor_seek(list->at, rank, moves);
    if (ranked_needs_keys(puzzle)) {
        add_by_keys(list, puzzle, &puzzle->on_keys[direction]);
    } else {
        add_by_cursor(list, moves);
    }
    return !list->failed;
}

void adjacent_free(adjacent_list *list) {
    free(list->found.items);
    free(list->at);
    neighbours_free(&list->keys);
    *list = (adjacent_list){0};
}
