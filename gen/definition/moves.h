/* Collects moves in the form that rules.h lays down. */
#ifndef FEWEST_GEN_DEFINITION_MOVES_H
#define FEWEST_GEN_DEFINITION_MOVES_H

#include "definition/append.h"

#include "rules/rules.h"

/* The longest name lists every cell, as in "a10-", and then a power. */
enum { MOVE_NAME_SIZE = 4 * BOARD_MAX_CELLS + 16 };

typedef struct {
    uint32_t condition_count, write_count;
    move_condition conditions[BOARD_MAX_CELLS];
    move_write writes[BOARD_MAX_CELLS];
    move_trait trait;
    char name[MOVE_NAME_SIZE];
} move_draft;

/* All zeros at first, but for `error`. */
typedef struct {
    uint32_t count;
    vector bytes;
    vector offsets; /* of uint32_t: where each move begins in `bytes` */
    vector places;  /* of place: each move's statement */
    vector traits;  /* of move_trait */
    uint32_t flags; /* those of RULES_COSTS and RULES_SLIDES that they need */
    input_error *error;
} move_list;

static inline void draft_clear(move_draft *draft) {
    draft->condition_count = draft->write_count = 0;
}

void draft_require(move_draft *draft, uint8_t cell, uint8_t twin, uint64_t symbols);

static inline void draft_put(move_draft *draft, uint8_t cell, uint32_t symbol) {
    draft->writes[draft->write_count++] = (move_write){cell, 0, 0, (uint8_t)symbol};
}

static inline void draft_copy(move_draft *draft, uint8_t cell, uint8_t from, uint32_t steps) {
    draft->writes[draft->write_count++] = (move_write){cell, from, 1, (uint8_t)steps};
}

/* Orders the conditions and the writes by cell, so that equal effects are equal bytes. */
void draft_sort(move_draft *draft);

/* Whether a move in the list has the conditions and writes of a sorted draft. */
bool moves_have_effect(const move_list *moves, uint32_t number, const move_draft *draft);

/* Sets the error for a statement that passes the limit on moves, and returns false. */
bool refuse_move_count(place where, input_error *error);

/* Whether `count` more moves keep to the limit. If not, sets the error. */
bool moves_have_room(const move_list *moves, uint64_t count, place where);

bool moves_add(move_list *moves, const move_draft *draft, place where);

#endif
