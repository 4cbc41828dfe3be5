/* Draws a small board with sliding pieces. Its symbols are the floor, a door, and letters. */
#include "model.h"

enum { FLOOR, DOOR, FIRST_PIECE };

static void write_position(model *puzzle, const char *keyword, const model_position *at) {
    text_add(&puzzle->text, "%s ", keyword);
    for (uint32_t cell = 0; cell < puzzle->cells; cell++) {
        text_add(&puzzle->text, "%c", at->cells[cell] == ANY ? '?' : ".+ABCD"[at->cells[cell]]);
    }
    text_add(&puzzle->text, "\n");
}

static void draw_board(model *puzzle, dice *random) {
    puzzle->width = 3 + roll32(random, 2);
    puzzle->height = 2 + roll32(random, 2);
    text_add(&puzzle->text, "board ");
    for (uint32_t square = 0; square < puzzle->width * puzzle->height; square++) {
        const bool gap = square % puzzle->width > 0 && one_in(random, 8);
        text_add(&puzzle->text, "%s%c", square > 0 && square % puzzle->width == 0 ? "/" : "",
                 gap ? '#' : 'o');
        if (!gap) {
            puzzle->squares[puzzle->cells++] = square;
        }
    }
    text_add(&puzzle->text, "\nsymbols . +\nletters A..D\n");
}

/* Tries to put a piece somewhere: a cell, a domino, or a corner that leans either way. */
static void draw_piece(model *puzzle, dice *random) {
    static const int32_t shapes[][3][2] = {{{0}},
                                           {{0}},
                                           {{0}},
                                           {{0, 0}, {1, 0}},
                                           {{0, 0}, {1, 0}},
                                           {{0, 0}, {0, 1}},
                                           {{0, 0}, {0, 1}, {1, 1}},
                                           {{0, 0}, {0, 1}, {-1, 1}}};
    const uint32_t shape = roll32(random, sizeof shapes / sizeof *shapes);
    const int32_t x = (int32_t)roll(random, puzzle->width);
    const int32_t y = (int32_t)roll(random, puzzle->height);
    model_position with = puzzle->start;
    for (uint32_t i = 0; i < 3; i++) {
        const int32_t cell =
            cell_at_square(puzzle, x + shapes[shape][i][0], y + shapes[shape][i][1]);
        if (cell < 0 || puzzle->start.cells[cell] != FLOOR) {
            return;
        }
        with.cells[cell] = (uint8_t)puzzle->symbols;
    }
    puzzle->start = with;
    puzzle->symbols++;
}

static void draw_slide(model *puzzle, dice *random, uint32_t first, uint32_t end, bool costs) {
    static const char *const adverbs[] = {
        [STEPWISE] = "", [REPEATED] = " repeated", [FULLY] = " fully", [FREELY] = " freely"};
    model_statement *const rule = &puzzle->statements[puzzle->statement_count++];
    rule->kind = (statement_kind)(STEPWISE + roll(random, 4));
    rule->lengthwise = one_in(random, 4);
    for (uint32_t piece = first; piece < end; piece++) {
        rule->items[rule->count++] = (uint8_t)piece;
    }
    const bool alike = puzzle->goal.present && one_in(random, 2);
    puzzle->alike |= alike;
    /* The range may run past the last piece on the board. */
    text_add(&puzzle->text, "move slide %c..%c over .%s%s%s", (char)('A' + first - FIRST_PIECE),
             end == puzzle->symbols ? 'D' : (char)('A' + end - 1 - FIRST_PIECE),
             adverbs[rule->kind], rule->lengthwise ? " lengthwise" : "", alike ? " alike" : "");
    draw_cost(puzzle, random, rule, costs);
    text_add(&puzzle->text, "\n");
}

static void draw_door(model *puzzle, dice *random, bool costs) {
    const char name = (char)('a' + puzzle->statement_count);
    model_statement *const rule = &puzzle->statements[puzzle->statement_count++];
    rule->count = 1;
    rule->items[0] = (uint8_t)roll(random, puzzle->cells);
    rule->before[0] = (rewrite_word){.symbol = FLOOR, .variable = -1};
    rule->after[0] = (rewrite_word){.symbol = DOOR, .variable = -1};
    rule->both_ways = one_in(random, 2);
    text_add(&puzzle->text, "move m%c = %s: . -> +%s", name, cell_name(puzzle, rule->items[0]).text,
             rule->both_ways ? " both-ways" : "");
    draw_cost(puzzle, random, rule, costs);
    text_add(&puzzle->text, "\n");
}

/* Keeps the floor or one piece of a position that some random moves reach. */
static void draw_pattern(model *puzzle, dice *random, const char *keyword, model_filter *filter) {
    model_position at = puzzle->start;
    for (uint32_t steps = 0; steps < 12; steps++) {
        model_move moves[MODEL_MOVES];
        const uint32_t count = model_moves(puzzle, &at, moves);
        at = count > 0 ? moves[roll(random, count)].after : at;
    }
    const uint8_t kept = one_in(random, 2) ? FLOOR : FIRST_PIECE;
    for (uint32_t cell = 0; cell < puzzle->cells; cell++) {
        filter->pattern.cells[cell] = at.cells[cell] == kept ? kept : ANY;
    }
    filter->present = true;
    write_position(puzzle, keyword, &filter->pattern);
}

void draw_slides(model *puzzle, dice *random) {
    draw_board(puzzle, random);
    puzzle->symbols = FIRST_PIECE;
    const uint32_t wanted = FIRST_PIECE + 2 + roll32(random, 3);
    for (uint32_t tries = 0;
         puzzle->symbols < wanted && (tries < 12 || puzzle->symbols == FIRST_PIECE); tries++) {
        draw_piece(puzzle, random);
    }
    puzzle->reached = true;
    write_position(puzzle, "positions from", &puzzle->start);
    puzzle->goal.present = !one_in(random, 6);
    const bool costs = one_in(random, 2);
    const uint32_t second = FIRST_PIECE + 1 + roll32(random, 4);
    draw_slide(puzzle, random, FIRST_PIECE, second < puzzle->symbols ? second : puzzle->symbols,
               costs);
    if (one_in(random, 4)) {
        draw_door(puzzle, random, costs);
    }
    if (second < puzzle->symbols) {
        draw_slide(puzzle, random, second, puzzle->symbols, costs);
    }
    if (one_in(random, 5)) {
        draw_pattern(puzzle, random, "avoid", &puzzle->avoid);
    }
    if (puzzle->goal.present) {
        draw_pattern(puzzle, random, "goal", &puzzle->goal);
    }
}
