#include "moves/slides.h"

#include "bits.h"

typedef struct {
    const puzzle_board *board;
    const uint8_t *position;
    slide_visitor *visit;
    void *context;
    uint32_t number;
    const move_trait *slide;
    slide_view view;
    uint32_t flooded_ways; /* for which `reached` holds; 0 for none */
    uint32_t reached[SLIDE_SIDE];
} slider;

static uint32_t opposite_ways(uint32_t ways) {
    return (ways & WAY_UP) << 3 | (ways & WAY_LEFT) << 1 | (ways & WAY_RIGHT) >> 1 |
           (ways & WAY_DOWN) >> 3;
}

static bool is_where_it_began(const slider *work, slide_point at) {
    return at.x == work->view.first.x && at.y == work->view.first.y;
}

static bool offer(const slider *work, slide_point end) {
    if (is_where_it_began(work, end)) {
        return true;
    }
    uint8_t neighbour[BOARD_MAX_CELLS];
    slide_place(work->board, work->slide, &work->view, end, work->position, neighbour);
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
    slider work = {
        .board = &rules->board, .position = position, .visit = visit, .context = context};
    for (; work.number < rules_move_count(rules); work.number++) {
        const move_trait *const slide = rules_slide(rules, work.number);
        if (slide == NULL) {
            continue;
        }
        if (work.slide == NULL || slide->piece != work.slide->piece ||
            slide->over != work.slide->over) {
            slide_look(work.board, slide, position, &work.view);
            work.flooded_ways = 0;
        }
        work.slide = slide;
        if (work.view.last_row != 0 && !(direction == FORWARD ? make(&work) : undo(&work))) {
            return false;
        }
    }
    return true;
}
