#include "command/picture/family.h"

#include "command/output.h"
#include "command/picture/read.h"

#include <string.h>

static const picture_kind *kind_of(const puzzle_case *posed) {
    return posed->setup->game->picture;
}

static uint32_t cells_in(const char *row, size_t columns) {
    uint32_t cells = 0;
    for (size_t i = 0; i < columns; i++) {
        cells += row[i] == '#';
    }
    return cells;
}

uint32_t picture_cells_above(const picture_kind *kind, uint32_t row) {
    uint32_t cells = 0;
    for (uint32_t i = 0; i < row; i++) {
        cells += cells_in(kind->rows[i], strlen(kind->rows[i]));
    }
    return cells;
}

/* Writes the rows of `count` pictures side by side. */
static void put_pictures(const picture_kind *kind, const any_position *pictures, size_t count) {
    const picture_style *style = kind->style();
    uint32_t cell = 0;
    for (uint32_t row = 0; row < PICTURE_ROWS; row++) {
        const uint32_t first = cell;
        for (size_t i = 0; i < count; i++) {
            cell = first;
            for (const char *shape = kind->rows[row]; *shape != '\0'; shape++) {
                put_char((char)(*shape == '#' ? picture_cell(style, pictures[i].picture, cell++)
                                              : *shape));
            }
            put_char(i + 1 < count ? ' ' : '\n');
        }
    }
}

static void put_case(const puzzle_case *posed) {
    if (kind_of(posed)->side_by_side) {
        put_pictures(kind_of(posed), (any_position[]){posed->start, posed->goal}, 2);
    } else {
        put_pictures(kind_of(posed), &posed->start, 1);
        put_char('\n');
        put_pictures(kind_of(posed), &posed->goal, 1);
    }
}

static spelling spell_position(const puzzle_case *posed, any_position at) {
    spelling spelt;
    (void)picture_format(kind_of(posed)->style(), at.picture, spelt.text);
    return spelt;
}

static spelling spell_move(const puzzle_case *posed, const any_move *made) {
    return kind_of(posed)->spell_move(made->number);
}

static sketch_plan plan_sketch(const puzzle_case *posed) {
    const char *const columns = kind_of(posed)->columns;
    return (sketch_plan){(int64_t)strlen(columns), PICTURE_ROWS, 1, columns, true,
                         "; [ ] marks what moved"};
}

static sketch_cell sketch(const puzzle_case *posed, const any_move *made, int64_t x, int64_t y) {
    const picture_kind *kind = kind_of(posed);
    const uint32_t row = PICTURE_ROWS - 1 - (uint32_t)y;
    if (kind->rows[row][x] != '#') {
        return (sketch_cell){kind->rows[row][x], false};
    }
    const uint32_t cell = picture_cells_above(kind, row) + cells_in(kind->rows[row], (size_t)x);
    return (sketch_cell){picture_cell(kind->style(), made->after.picture, cell),
                         made->number >= 0 && (kind->moved_cells(made->number) >> cell & 1) != 0};
}

static uint32_t list_moves(const puzzle_case *posed, any_position at, any_move *moves) {
    int numbers[GRAPH_MAX_NEIGHBOURS];
    uint32_t after[GRAPH_MAX_NEIGHBOURS];
    const uint32_t count = kind_of(posed)->moves(at.picture, numbers, after);
    for (uint32_t i = 0; i < count; i++) {
        moves[i] = (any_move){at, {.picture = after[i]}, numbers[i]};
    }
    return count;
}

static bool same(any_position a, any_position b) {
    return a.picture == b.picture;
}

static size_t live_size(const puzzle_case *posed) {
    return kind_of(posed)->live_size();
}

static int64_t live_distance(const puzzle_case *posed, void *scratch, size_t size) {
    return kind_of(posed)->live_distance(posed->start.picture, posed->goal.picture, scratch, size);
}

static puzzle_graph graph(const puzzle_case *posed) {
    return kind_of(posed)->graph();
}

static uint32_t number(const puzzle_case *posed, any_position at) {
    (void)posed;
    return at.picture;
}

static bool numbered(const puzzle_case *posed, uint32_t picture, any_position *at) {
    at->picture = picture;
    return kind_of(posed)->valid(picture);
}

bool picture_set_row(uint32_t index, puzzle_case *posed) {
    return numbered(posed, index, &posed->start);
}

const puzzle_family PICTURES = {
    .progress_size = sizeof(picture_progress),
    .take_line = picture_take_line,
    .may_end = picture_may_end,
    .holds_data = picture_holds_data,
    .resembles = picture_resembles,
    .put_case = put_case,
    .spell_position = spell_position,
    .spell_move = spell_move,
    .plan_sketch = plan_sketch,
    .sketch = sketch,
    .list_moves = list_moves,
    .same = same,
    .live_size = live_size,
    .live_distance = live_distance,
    .graph = graph,
    .number = number,
    .numbered = numbered,
};
