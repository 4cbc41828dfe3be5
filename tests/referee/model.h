/* A random puzzle, as a definition's text and as the referee's own rules. The referee follows the
 * manual, and shares nothing with the generator: it expands nothing, and ignores `alike`. */
#ifndef FEWEST_TESTS_REFEREE_MODEL_H
#define FEWEST_TESTS_REFEREE_MODEL_H

#include "formula.h"

#include "support/text.h"

enum { MODEL_CELLS = 16, MODEL_STATEMENTS = 6, REWRITE_CELLS = 3, MODEL_MOVES = 128, ANY = 15 };

/* Whatever is past the last cell is 0. In a pattern, ANY matches all. */
typedef struct {
    uint8_t cells[MODEL_CELLS];
} model_position;

/* A symbol, a variable, or after the arrow a formula. */
typedef struct {
    int32_t symbol, variable; /* -1 if it is none */
    formula number;
} rewrite_word;

typedef enum { REWRITE, CYCLE, STEPWISE, REPEATED, FULLY, FREELY } statement_kind;

typedef struct {
    statement_kind kind; /* the last four are slides */
    uint32_t cost;
    uint32_t count;
    uint8_t items[MODEL_CELLS]; /* its cells, or the pieces that it slides */
    rewrite_word before[REWRITE_CELLS], after[REWRITE_CELLS];
    formula where;
    bool both_ways, anywhere, lengthwise;
} model_statement;

/* A `goal` or an `avoid`: a condition, or if that is left out a pattern. */
typedef struct {
    bool present;
    formula where;
    model_position pattern;
} model_filter;

typedef struct {
    uint32_t width, height, cells;
    uint32_t squares[MODEL_CELLS]; /* by cell: its place in the rectangle, gaps counted */
    uint32_t symbols;
    uint32_t first_number; /* the symbols from this one on are numbers */
    int32_t least_number;
    bool reached; /* `positions from` the start; otherwise `any` */
    bool alike;
    model_position start;
    model_filter goal, avoid;
    uint32_t statement_count;
    model_statement statements[MODEL_STATEMENTS];
    text_buffer text;
} model;

typedef struct {
    char text[16];
} model_name;

typedef struct {
    model_name name;
    uint32_t cost;
    model_position after;
} model_move;

/* Each fills a model that is all zeros. The text may have a mistake. */
void draw_numbers(model *puzzle, dice *random);
void draw_slides(model *puzzle, dice *random);

/* Ends a statement's adverbs. If the puzzle is to have costs, many are 0. */
void draw_cost(model *puzzle, dice *random, model_statement *statement, bool costs);

model_name cell_name(const model *puzzle, uint32_t cell);

/* The cell at x and y, counted from the top left; or -1. */
int32_t cell_at_square(const model *puzzle, int32_t x, int32_t y);

bool model_matches(const model *puzzle, const model_filter *filter, const model_position *at);

/* Lists the legal moves in order, and returns their count; or MODEL_MOVES if they are too many. */
uint32_t model_moves(const model *puzzle, const model_position *at, model_move *moves);

#endif
