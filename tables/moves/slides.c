#include "moves/slides.h"

#include "bits.h"

#include <string.h>

typedef struct {
    const puzzle_board *board;
    const uint8_t *position;
    slide_visitor *visit;
    void *context;
    uint32_t number;
    const move_trait *slide;
    slide_view view;
    uint32_t holding[SLIDE_SIDE][BOARD_MAX_SYMBOLS]; /* by row and symbol: a bit for each x */
    uint8_t cell_at[SLIDE_SIDE][SLIDE_SIDE];
    uint32_t flooded_ways; /* for which `reached` holds; 0 for none */
    uint32_t reached[SLIDE_SIDE];
} slider;

static uint32_t opposite_ways(uint32_t ways) {
    return (ways & WAY_UP) << 3 | (ways & WAY_LEFT) << 1 | (ways & WAY_RIGHT) >> 1 |
           (ways & WAY_DOWN) >> 3;
}

static void look_at_board(slider *work) {
    const puzzle_board *const board = work->board;
    memset(work->holding[1], 0, board->height * sizeof *work->holding);
    memset(work->view.piece, 0, sizeof work->view.piece);
    memset(work->view.open, 0, sizeof work->view.open);
    memset(work->reached, 0, sizeof work->reached);
    uint32_t cell = 0;
    for (uint8_t y = 1; y <= board->height; y++) {
        for (uint8_t x = 1; x <= board->width; x++) {
            if (board->picture[y - 1][x - 1] == BOARD_CELL) {
                work->holding[y][work->position[cell]] |= UINT32_C(1) << x;
                work->cell_at[y][x] = (uint8_t)cell;
                work->view.points[cell++] = (slide_point){x, y};
            }
        }
    }
}

/* Makes the view that slide_look would, without reading the board again. Returns the ways in which
 * the piece can take a first step. */
static uint32_t look_at_piece(slider *work, const move_trait *slide) {
    slide_view *const view = &work->view;
    view->last_row = 0;
    for (uint8_t y = work->board->height; y > 0; y--) {
        const uint32_t row = work->holding[y][slide->piece];
        view->piece[y] = row;
        view->open[y] = row | work->holding[y][slide->over];
        if (row != 0) {
            view->first = (slide_point){(uint8_t)lowest_bit(row), y};
            view->last_row = view->last_row == 0 ? y : view->last_row;
        }
    }
    work->flooded_ways = 0;
    if (view->last_row == 0) {
        return 0;
    }
    uint32_t ways = WAYS_ALL;
    for (uint32_t y = view->first.y; y <= view->last_row; y++) {
        const uint32_t row = view->piece[y];
        ways &= ((row & ~view->open[y - 1]) == 0 ? WAY_UP : 0U) |
                ((row >> 1 & ~view->open[y]) == 0 ? WAY_LEFT : 0U) |
                ((row << 1 & ~view->open[y]) == 0 ? WAY_RIGHT : 0U) |
                ((row & ~view->open[y + 1]) == 0 ? WAY_DOWN : 0U);
    }
    return ways;
}

/* Writes a symbol on the cells that the piece covers when its first is `at`. */
static void cover(const slider *work, slide_point at, uint8_t symbol, uint8_t *position) {
    for (uint32_t y = at.y; y <= at.y + work->view.last_row - work->view.first.y; y++) {
        for (uint32_t row = slide_row(&work->view, at, y); row != 0; row &= row - 1) {
            position[work->cell_at[y][lowest_bit(row)]] = symbol;
        }
    }
}

static bool is_where_it_began(const slider *work, slide_point at) {
    return at.x == work->view.first.x && at.y == work->view.first.y;
}

static bool offer(const slider *work, slide_point end) {
    if (is_where_it_began(work, end)) {
        return true;
    }
    uint8_t neighbour[BOARD_MAX_CELLS];
    memcpy(neighbour, work->position, board_cells(work->board));
    cover(work, work->view.first, work->slide->over, neighbour);
    cover(work, end, work->slide->piece, neighbour);
    return work->visit(work->context, work->number, neighbour);
}

static void flood(slider *work, uint32_t ways) {
    if (work->flooded_ways != ways) {
        slide_flood(&work->view, ways, work->reached);
        work->flooded_ways = ways;
    }
}

static bool go_straight(const slider *work, uint32_t way) {
    slide_point end = work->view.first;
    return !slide_straight(&work->view, work->slide, way, &end) || offer(work, end);
}

static bool make(slider *work) {
    if (work->slide->kind != SLIDE_TO) {
        return go_straight(work, work->slide->ways);
    }
    const slide_point end = work->view.points[work->slide->extent];
    flood(work, work->slide->ways);
    return (work->reached[end.y] >> end.x & 1) == 0 || offer(work, end);
}

/* A piece that could have ended the slide here may have begun it wherever it can get back to. */
static bool undo(slider *work) {
    const move_trait *const slide = work->slide;
    if (slide->kind == SLIDE_BY) {
        return go_straight(work, opposite_ways(slide->ways));
    }
    slide_point ahead = work->view.first;
    if (slide->kind == SLIDE_TO ? !is_where_it_began(work, work->view.points[slide->extent])
                                : slide_step(&work->view, slide->ways, &ahead)) {
        return true;
    }
    flood(work, opposite_ways(slide->ways));
    for (uint32_t y = 1; y <= work->board->height; y++) {
        for (uint32_t row = work->reached[y]; row != 0; row &= row - 1) {
            if (!offer(work, (slide_point){(uint8_t)lowest_bit(row), (uint8_t)y})) {
                return false;
            }
        }
    }
    return true;
}

bool slides_visit(const puzzle_rules *rules, move_direction direction, const uint8_t *position,
                  slide_visitor *visit, void *context) {
    if (!rules_have(rules, RULES_SLIDES)) {
        return true;
    }
    slider work; /* too large to clear for each position */
    work.board = &rules->board;
    work.position = position;
    work.visit = visit;
    work.context = context;
    look_at_board(&work);
    const move_trait *const traits = rules_trait(rules, 0);
    const uint32_t count = rules_move_count(rules);
    const move_trait *seen = NULL; /* a slide of the piece in the view */
    uint32_t useful_ways = 0;
    for (uint32_t number = 0; number < count; number++) {
        const move_trait *const slide = &traits[number];
        if (slide->kind == SLIDE_NONE) {
            continue;
        }
        if (seen == NULL || slide->piece != seen->piece || slide->over != seen->over) {
            seen = slide;
            const uint32_t ways = look_at_piece(&work, slide);
            useful_ways = direction == FORWARD ? ways : opposite_ways(ways);
        }
        if ((slide->ways & useful_ways) != 0) {
            work.number = number;
            work.slide = slide;
            if (!(direction == FORWARD ? make(&work) : undo(&work))) {
                return false;
            }
        }
    }
    return true;
}
