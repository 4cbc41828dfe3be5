#include "command/knightpath/setup.h"

#include "command/input/glyph.h"
#include "command/knightpath/tokens.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

/* A value is spelled as it would be in a case. After a flaw, the list is empty. */
static token_list split_value(const char *value) {
    token_list list;
    char *const folded = allocate(strlen(value) + 1, 1);
    fold_text(value, strlen(value), folded);
    if (split_tokens(folded, true, &list) != FLAW_NONE) {
        list.count = 0;
    }
    free(folded);
    return list;
}

static bool read_board(request *asked) {
    const char *const value = asked->values[OPTION_BOARD];
    if (strcasecmp(value, "open") == 0) {
        asked->setup.board = (fewest_board){FEWEST_OPEN, FEWEST_OPEN};
        return true;
    }
    const token_list list = split_value(value);
    const token *const only = list.tokens;
    if (list.count != 1 || only->kind == TOKEN_CHESS || only->x < 1 || only->y < 1) {
        return request_refuse(asked, OPTION_BOARD, "N, WxH or open, with sides from 1 to 10^18");
    }
    asked->setup.board = (fewest_board){only->x, only->y};
    return true;
}

static bool read_start(request *asked) {
    case_setup *const setup = &asked->setup;
    const bool open = board_is_open(setup->board);
    const token_list list = split_value(asked->values[OPTION_FROM]);
    const token *const first = list.tokens;
    if (list.count == 1 && first->kind == TOKEN_CHESS && !open) {
        setup->start = (fewest_square){first->x, first->y};
    } else if (list.count == 2 && first[0].kind == TOKEN_NUMBER && first[1].kind == TOKEN_NUMBER) {
        const int64_t base = base_of(setup);
        setup->start = (fewest_square){first[0].x - base, first[1].x - base};
    } else {
        return request_refuse(asked, OPTION_FROM,
                              open ? "X,Y, from -10^18 to 10^18: the open board has no chess names"
                                   : "X,Y, up to 10^18, or a chess square such as a1");
    }
    const fewest_board largest = {KNIGHTPATH_LIMIT, KNIGHTPATH_LIMIT};
    if (board_has(setup->has_board ? setup->board : largest, setup->start, KNIGHTPATH_LIMIT)) {
        return true;
    }
    const bool zero = list.count == 2 && (first[0].x == 0 || first[1].x == 0) && setup->base == 1;
    return request_refuse(asked, OPTION_FROM,
                          zero ? "a square on the board; if squares count from 0, try --base 0"
                               : "a square on the board");
}

bool read_board_options(request *asked) {
    case_setup *const setup = &asked->setup;
    uint64_t base = 1;
    if (!request_number(asked, OPTION_BASE, 1, &base)) {
        return false;
    }
    setup->base = (int64_t)base;
    setup->counted = has(asked, OPTION(COUNTED));
    setup->has_board = has(asked, OPTION(BOARD));
    setup->has_start = has(asked, OPTION(FROM));
    return (!setup->has_board || read_board(asked)) && (!setup->has_start || read_start(asked));
}
