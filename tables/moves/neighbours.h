/* The positions one move away from a packed position, in either direction. */
#ifndef FEWEST_TABLES_MOVES_NEIGHBOURS_H
#define FEWEST_TABLES_MOVES_NEIGHBOURS_H

#include "moves/compiler.h"
#include "moves/packing.h"

enum { MOVE_NONE = RULES_MAX_MOVES };

typedef struct packed_move packed_move;

/* A puzzle's moves, or their reverses, as they act on keys. Threads may share them. */
typedef struct {
    const puzzle_rules *rules;
    const key_packing *packing;
    move_direction direction;
    bool canonical; /* neighbours are made so, as RULES_ALIKE allows; the caller may clear this */
    move_set compiled;
    packed_move *moves; /* by number */
    vector changes;
    uint64_t *avoided; /* packed patterns */
    uint32_t avoid_count;
} packed_moves;

/* `packing` has the cells in reading order, and must outlive the moves. False if memory runs out;
 * free them in any case. */
bool packed_moves_prepare(packed_moves *moves, const puzzle_rules *rules,
                          const key_packing *packing, move_direction direction);
void packed_moves_free(packed_moves *moves);

/* Leaves out a move of conditions and writes, unless it is one that is undone in several ways. */
void packed_moves_drop(packed_moves *moves, uint32_t number);

/* Leaves out the powers of each move, as under `repeated`, where they reach nothing that the move
 * itself does not. For a search that wants no distances. */
void packed_moves_drop_powers(packed_moves *moves);

static inline bool packed_moves_avoid(const packed_moves *moves, const uint64_t *key) {
    return key_matches(key, moves->packing->words, moves->avoided, moves->avoid_count);
}

/* Zeros at first. One for each thread. */
typedef struct {
    size_t count; /* set it to 0 to empty the list */
    size_t room, words;
    uint64_t *keys;  /* end to end */
    uint16_t *moves; /* by key: the move that was made or undone */
    vector fitting;
    uint8_t *terms; /* these two are scratch for neighbours_add */
} neighbour_list;

bool neighbours_grow(neighbour_list *list, size_t more, size_t words);

/* Makes room for `more` keys of so many words. False if memory runs out. */
static inline bool neighbours_reserve(neighbour_list *list, size_t more, size_t words) {
    return (list->words == words && list->room - list->count >= more) ||
           neighbours_grow(list, more, words);
}

void neighbours_free(neighbour_list *list);

/* Adds to the list where each move leads from `key`; or, backward, each filling of the board from
 * which a move leads to it. One position may come several times, but never `key` itself. Avoided
 * ones come too: it is quicker to test only those that are new, with packed_moves_avoid.
 *
 * If breadth-first search first came to `key` by `last_move`, it needs neither another power
 * of that move, nor a move with a lower number that may change places with it. Those are left out,
 * unless `last_move` is MOVE_NONE.
 *
 * False if memory runs out or, backward, if there are too many to be worth listing. */
bool neighbours_add(neighbour_list *list, const packed_moves *moves, const uint64_t *key,
                    uint32_t last_move);

#endif
