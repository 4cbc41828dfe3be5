/* How a slide is applied. The board is held as a bit mask for each row, with a margin of gaps all
 * round, so a step off the board is like a step onto a wall. */
#ifndef FEWEST_TABLES_RULES_SLIDE_H
#define FEWEST_TABLES_RULES_SLIDE_H

#include "board.h"
#include "trait.h"

enum { SLIDE_SIDE = BOARD_MAX_SIDE + 2 };

typedef struct {
    uint8_t x, y; /* from 1, for the margin */
} slide_point;

typedef struct {
    uint32_t piece[SLIDE_SIDE];
    uint32_t open[SLIDE_SIDE]; /* the piece's cells, and those that it may step onto */
    slide_point first;         /* the piece's first cell */
    uint32_t last_row;         /* the piece's; 0 if it is not on the board */
    slide_point points[BOARD_MAX_CELLS];
} slide_view;

static inline void slide_look(const puzzle_board *board, const move_trait *slide,
                              const uint8_t *position, slide_view *view) {
    uint32_t cell = 0;
    view->last_row = 0;
    for (uint32_t y = 0; y < SLIDE_SIDE; y++) {
        view->piece[y] = view->open[y] = 0;
        for (uint32_t x = 1; y - 1 < board->height && x <= board->width; x++) {
            if (board->picture[y - 1][x - 1] != BOARD_CELL) {
                continue;
            }
            const slide_point here = {(uint8_t)x, (uint8_t)y};
            const uint8_t symbol = position[cell];
            view->points[cell++] = here;
            view->open[y] |= (uint32_t)(symbol == slide->piece || symbol == slide->over) << x;
            if (symbol == slide->piece) {
                view->first = view->last_row == 0 ? here : view->first;
                view->last_row = y;
                view->piece[y] |= UINT32_C(1) << x;
            }
        }
    }
}

/* The piece's cells in row y, when its first cell is `at`. */
static inline uint32_t slide_row(const slide_view *view, slide_point at, uint32_t y) {
    const uint32_t from = y + view->first.y - at.y;
    const uint32_t row = from < SLIDE_SIDE ? view->piece[from] : 0;
    return at.x >= view->first.x ? row << (at.x - view->first.x) : row >> (view->first.x - at.x);
}

/* Takes one step from a place where the piece fits, if it fits after it too. */
static inline bool slide_step(const slide_view *view, uint32_t way, slide_point *at) {
    const slide_point next = {(uint8_t)(at->x + way_x(way)), (uint8_t)(at->y + way_y(way))};
    for (uint32_t y = next.y; y <= next.y + view->last_row - view->first.y; y++) {
        if ((slide_row(view, next, y) & ~view->open[y]) != 0) {
            return false;
        }
    }
    *at = next;
    return true;
}

/* Sets a bit in `reached` for each place to which steps lead the piece's first cell. */
static inline void slide_flood(const slide_view *view, uint32_t ways, uint32_t *reached) {
    for (uint32_t y = 0; y < SLIDE_SIDE; y++) {
        reached[y] = 0;
    }
    slide_point waiting[BOARD_MAX_CELLS];
    uint32_t count = 0;
    waiting[count++] = view->first;
    reached[view->first.y] = UINT32_C(1) << view->first.x;
    while (count > 0) {
        const slide_point from = waiting[--count];
        for (uint32_t way = WAY_UP; way <= WAY_DOWN; way *= 2) {
            slide_point at = from;
            if ((ways & way) != 0 && slide_step(view, way, &at) &&
                (reached[at.y] >> at.x & 1) == 0) {
                reached[at.y] |= UINT32_C(1) << at.x;
                waiting[count++] = at;
            }
        }
    }
}

/* Steps one way from `end`, for SLIDE_BY or SLIDE_FULLY. False if it is stopped too soon. */
static inline bool slide_straight(const slide_view *view, const move_trait *slide, uint32_t way,
                                  slide_point *end) {
    const uint32_t most = slide->kind == SLIDE_BY ? slide->extent : (uint32_t)BOARD_MAX_SIDE;
    uint32_t steps = 0;
    while (steps < most && slide_step(view, way, end)) {
        steps++;
    }
    return slide->kind == SLIDE_FULLY || steps == most;
}

/* Writes the position in which the piece's first cell is at `end`. */
static inline void slide_place(const puzzle_board *board, const move_trait *slide,
                               const slide_view *view, slide_point end, const uint8_t *before,
                               uint8_t *after) {
    for (uint32_t cell = board_cells(board); cell-- > 0;) {
        const slide_point at = view->points[cell];
        const uint8_t left = before[cell] == slide->piece ? slide->over : before[cell];
        after[cell] = (slide_row(view, end, at.y) >> at.x & 1) != 0 ? slide->piece : left;
    }
}

/* Whether the piece can go there, and is not there already. If so, writes `after`. */
static inline bool slide_apply(const puzzle_board *board, const move_trait *slide,
                               const uint8_t *before, uint8_t *after) {
    if (slide->kind == SLIDE_TO && before[slide->extent] != slide->over &&
        before[slide->extent] != slide->piece) {
        return false;
    }
    slide_view view;
    slide_look(board, slide, before, &view);
    if (view.last_row == 0) {
        return false;
    }
    slide_point end = view.first;
    bool arrives = true;
    if (slide->kind == SLIDE_TO) {
        end = view.points[slide->extent];
        uint32_t reached[SLIDE_SIDE];
        slide_flood(&view, slide->ways, reached);
        arrives = (reached[end.y] >> end.x & 1) != 0;
    } else {
        arrives = slide_straight(&view, slide, slide->ways, &end);
    }
    if (!arrives || (end.x == view.first.x && end.y == view.first.y)) {
        return false;
    }
    slide_place(board, slide, &view, end, before, after);
    return true;
}

#endif
