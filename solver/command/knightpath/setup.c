/* The options that say how cases are written: --board, --from, --base and the like. */
#include "command/knightpath/knightpath.h"

#include "text/glyph.h"

#include <strings.h>

enum { LONGEST_SHOWN = 64 };

/* A value is spelled as it would be in a case. After an error, the list is empty. */
static token_list split_value(const char *value) {
    token_list list = {0};
    char *const folded = allocate(strlen(value) + 1, 1);
    fold_text(value, strlen(value), folded);
    if (split_tokens(folded, true, &list) != CASE_FINE) {
        list.count = 0;
    }
    free(folded);
    return list;
}

static void read_board(knightpath *self, const options *given) {
    const char *const value = given->values[OPTION_BOARD];
    if (strcasecmp(value, "open") == 0) {
        self->board = (fewest_board){FEWEST_OPEN, FEWEST_OPEN};
        return;
    }
    const token_list list = split_value(value);
    const token *const only = list.tokens;
    if (list.count != 1 || only->kind == TOKEN_CHESS || only->x < 1 || only->y < 1) {
        (void)option_refuse(given, OPTION_BOARD, "N, WxH or open, with sides from 1 to 10^18");
    }
    self->board = (fewest_board){only->x, only->y};
}

static void read_start(knightpath *self, const options *given) {
    const bool open = board_is_open(self->board);
    const token_list list = split_value(given->values[OPTION_FROM]);
    const token *const first = list.tokens;
    if (list.count == 1 && first->kind == TOKEN_CHESS && !open) {
        self->start = (fewest_square){first->x, first->y};
    } else if (list.count == 2 && first[0].kind == TOKEN_NUMBER && first[1].kind == TOKEN_NUMBER) {
        const int64_t base = base_of(self);
        self->start = (fewest_square){first[0].x - base, first[1].x - base};
    } else {
        (void)option_refuse(given, OPTION_FROM,
                            open ? "X,Y, from -10^18 to 10^18: the open board has no chess names"
                                 : "X,Y, up to 10^18, or a chess square such as a1");
    }
    const fewest_board largest = {KNIGHTPATH_LIMIT, KNIGHTPATH_LIMIT};
    const bool zero =
        list.count == 2 && (first[0].x == 0 || first[1].x == 0) && self->first_number == 1;
    if (!board_has(self->has_board ? self->board : largest, self->start, KNIGHTPATH_LIMIT)) {
        (void)option_refuse(given, OPTION_FROM,
                            zero ? "a square on the board; if squares count from 0, try --base 0"
                                 : "a square on the board");
    }
}

const char *knightpath_too_large(const knightpath *self, fewest_board board) {
    if (self->shown && (board.width > LONGEST_SHOWN || board.height > LONGEST_SHOWN)) {
        return "the board is too large for --show; expected at most 64×64";
    }
    return self->base.engine.live && !knightpath_searchable(board.width, board.height)
               ? "the board is too large for --live; expected at most 2^24 squares"
               : NULL;
}

static const char *layout_of(const knightpath *self) {
    static const char *const layouts[3][2] = {
        {"N x1 y1 x2 y2 for each case, such as '8 2 3 6 7' or 'a1 h8'",
         "N x y for each case, the board and the goal, such as '8 6 7' or 'h8'"},
        {"x1 y1 x2 y2 for each case, the start and the goal, such as '2 3 1 1'",
         "x y for each case, the goal, such as '2 3'"},
        {"W H x1 y1 x2 y2 for each case, such as '8 7 2 3 6 7'",
         "W H x y for each case, the board and the goal, such as '8 7 6 7'"}};
    return layouts[self->rectangles ? 2 : self->has_board][self->has_start];
}

void knightpath_read_options(knightpath *self, const options *given) {
    uint64_t base = 1;
    (void)option_number(given, OPTION_BASE, 1, &base);
    self->first_number = (int64_t)base;
    self->counted = has(given, OPTION(COUNTED));
    self->rectangles = has(given, OPTION(RECTANGLES));
    self->has_board = has(given, OPTION(BOARD));
    self->has_start = has(given, OPTION(FROM));
    self->shown = has(given, OPTION(SHOW));
    self->base.layout = layout_of(self);
    if (self->has_board) {
        read_board(self, given);
    }
    if (self->has_start) {
        read_start(self, given);
    }
    const char *const refusal = self->has_board && !has(given, OPTION(GRID))
                                    ? knightpath_too_large(self, self->board)
                                    : NULL;
    if (refusal != NULL) {
        QUIT("%s", refusal);
    }
}
