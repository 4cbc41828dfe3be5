/* Reads a `move` statement as it is written, before it is placed on the board. */
#ifndef FEWEST_GEN_DEFINITION_ACTION_H
#define FEWEST_GEN_DEFINITION_ACTION_H

#include "definition/board.h"

#include "rules/rules.h"

/* A shape's cells need not exist, so its ranks run from 0 to 99. */
enum { NAME_LIMIT = 16, WRITTEN_RANKS = 100 };

typedef enum { ACTION_CYCLES, ACTION_STEP, ACTION_REWRITE, ACTION_SLIDE } action_kind;

enum { ANYWHERE = 1, TURNED = 2, BOTH_WAYS = 4, REPEATED = 8, LENGTHWISE = 16 };

typedef struct {
    token name;
    point where; /* y is minus the rank, since a game has boards of any height */

    /* In cycles: the index of the first cell of its cycle, and that cycle's length. */
    uint32_t cycle, length;

    /* In a rewrite. Cells that share a variable are a group, named by the first one's index. */
    token variable;
    uint32_t group;
    uint64_t allowed; /* of a group: a bit for each symbol that it matches */
    bool copies;      /* `after` is a group, not a symbol */
    uint32_t after;
} action_cell;

typedef struct {
    place where;
    char name[NAME_LIMIT + 1]; /* empty if it has none */
    action_kind kind;
    uint32_t adverbs;
    uint32_t count; /* of cells, or of a slide's pieces */
    uint8_t pieces[BOARD_MAX_SYMBOLS];
    uint8_t empty; /* the symbol that they slide over */
    action_cell *cells;
} action;

/* Call action_free afterwards, even on failure. */
bool read_action(statement *words, const puzzle_rules *rules, const cell_grid *grid, action *move);
void action_free(action *move);

static inline point point_on(const puzzle_board *board, const action_cell *cell) {
    return (point){cell->where.x, board->height + cell->where.y};
}

#endif
