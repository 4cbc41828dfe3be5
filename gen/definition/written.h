/* A `move` statement as it is written, before it is placed on a board. */
#ifndef FEWEST_GEN_DEFINITION_WRITTEN_H
#define FEWEST_GEN_DEFINITION_WRITTEN_H

#include "definition/board.h"
#include "definition/expression.h"
#include "definition/symbols.h"

#include "rules/rules.h"

enum { NAME_LIMIT = 16 };

typedef enum { ACTION_CYCLES, ACTION_STEP, ACTION_REWRITE, ACTION_SLIDE } action_kind;

enum {
    ANYWHERE = 1,
    TURNED = 2,
    BOTH_WAYS = 4,
    REPEATED = 8,
    LENGTHWISE = 16,
    FULLY = 32,
    FREELY = 64,
    ALIKE = 128,
    COST = 256,
    WHERE = 512
};

/* What a rewrite does to one cell. Cells that share a variable are a group, named by the first
 * one's index. */
typedef struct {
    uint32_t group;
    uint64_t allowed; /* of a group: a bit for each symbol that it matches */
    bool copies;      /* `after` is a group, not a symbol */
    uint32_t after;
} cell_rewrite;

typedef struct {
    token name;
    point where; /* y is minus the rank, since a game has boards of any height */

    /* In cycles: the index of the first cell of its cycle, and that cycle's length. */
    uint32_t cycle, length;

    /* In a rewrite. */
    token variable;
    cell_rewrite plain;
    bool calculated;   /* arithmetic names its group */
    expression result; /* where it has steps, it takes the place of `plain.after` */
} action_cell;

typedef struct {
    place where;
    statement words, adverb_words; /* all of it, and from its adverbs on */
    char name[NAME_LIMIT + 1];     /* empty if it has none */
    action_kind kind;
    uint32_t adverbs;
    uint8_t cost;
    uint32_t count; /* of cells, or of a slide's pieces */
    action_cell *cells;

    uint8_t pieces[BOARD_MAX_SYMBOLS];
    uint8_t empty; /* the symbol that they slide over */

    /* A rewrite stands for `plain_count` plain ones. With arithmetic, each has an item in
     * `choices`: `count` bytes for the symbols of the groups, and as many for the results. */
    uint32_t plain_count;
    vector choices;
    expression condition;

    uint64_t named_symbols;     /* those that it treats unlike the others */
    uint64_t disturbed_symbols; /* those that it may add, remove, or move other than as a piece */
} action;

/* What a `move` is read against. */
typedef struct {
    puzzle_rules head; /* the board, the symbols and the `positions` */
    cell_grid grid;
    number_set numbers;
    bool is_game; /* `head` has no sample, and perhaps no cells */
} puzzle_setting;

static inline point point_on(const puzzle_board *board, const action_cell *cell) {
    return (point){cell->where.x, board->height + cell->where.y};
}

#endif
