/* Lists the moves of a `slide`: by piece, then by direction and length, or by where it ends. */
#include "definition/expand.h"

#include "bits.h"
#include "text/digits.h"

typedef struct {
    uint32_t count;
    point cells[BOARD_MAX_CELLS]; /* counted from the first */
    int width, height;
} piece_shape;

typedef struct {
    const action *move;
    const puzzle_board *board;
    const cell_grid *grid;
    move_list *moves;
    uint8_t symbol;
    piece_shape piece;
    uint32_t stands[BOARD_MAX_SIDE]; /* by y, a bit for each x where its first cell may be */
    move_draft draft;
} sliding;

enum { AT_START = 1, ON_THE_WAY = 2, AT_END = 4 };

static void find_shape(const puzzle_rules *rules, const cell_grid *grid, uint32_t symbol,
                       piece_shape *piece) {
    point first = {0, 0};
    int left = 0;
    int right = 0;
    piece->count = 0;
    piece->height = 0;
    for (uint32_t cell = 0, cells = board_cells(&rules->board); cell < cells; cell++) {
        if (rules->sample[cell] == symbol) {
            first = piece->count == 0 ? grid->points[cell] : first;
            const point at = {grid->points[cell].x - first.x, grid->points[cell].y - first.y};
            piece->cells[piece->count++] = at;
            left = at.x < left ? at.x : left;
            right = at.x > right ? at.x : right;
            piece->height = at.y + 1;
        }
    }
    piece->width = right - left + 1;
}

bool classify_pieces(const puzzle_rules *rules, const cell_grid *grid, uint64_t pieces,
                     uint8_t *alike) {
    bool found = false;
    for (; pieces != 0; pieces &= pieces - 1) {
        const uint32_t first = lowest_bit(pieces);
        piece_shape shape;
        find_shape(rules, grid, first, &shape);
        for (uint64_t left = pieces & (pieces - 1); shape.count > 0 && left != 0;
             left &= left - 1) {
            piece_shape other;
            find_shape(rules, grid, lowest_bit(left), &other);
            if (other.count == shape.count &&
                memcmp(other.cells, shape.cells, shape.count * sizeof *shape.cells) == 0) {
                alike[lowest_bit(left)] = (uint8_t)first;
                pieces &= ~(UINT64_C(1) << lowest_bit(left));
                found = true;
            }
        }
    }
    return found;
}

static uint32_t shifted_row(const uint32_t *rows, const puzzle_board *board, int y, int by) {
    const uint32_t row = y >= 0 && y < board->height ? rows[y] : 0;
    return by >= 0 ? row >> by : row << -by;
}

static void find_stands(sliding *work) {
    for (int y = 0; y < work->board->height; y++) {
        work->stands[y] = UINT32_MAX;
        for (const point *at = work->piece.cells; at < work->piece.cells + work->piece.count;
             at++) {
            work->stands[y] &= shifted_row(work->grid->rows, work->board, y + at->y, at->x);
        }
    }
}

/* The cell that part of the piece lies on after so many steps, or -1. */
static int cell_after(const sliding *work, point first, uint32_t part, uint32_t way, int steps) {
    const point at = work->piece.cells[part];
    return cell_at(work->grid, first.x + at.x + steps * way_x(way),
                   first.y + at.y + steps * way_y(way));
}

static void draft_path(sliding *work, const uint8_t *covered) {
    draft_clear(&work->draft);
    for (uint32_t cell = 0; cell < board_cells(work->board); cell++) {
        if (covered[cell] != 0) {
            const uint8_t before =
                (covered[cell] & AT_START) != 0 ? work->symbol : work->move->empty;
            const uint8_t after = (covered[cell] & AT_END) != 0 ? work->symbol : work->move->empty;
            draft_require(&work->draft, (uint8_t)cell, (uint8_t)cell, UINT64_C(1) << before);
            if (after != before) {
                draft_put(&work->draft, (uint8_t)cell, after);
            }
        }
    }
}

/* Adds the plain move from one place. With `fully`, something must then stop the piece: unless the
 * board does, there is a move for each cell ahead that may be the first to be taken. */
static bool add_from_place(sliding *work, point first, uint32_t way, int length) {
    uint8_t covered[BOARD_MAX_CELLS] = {0};
    bool must_be_stopped = (work->move->adverbs & FULLY) != 0;
    for (uint32_t part = 0; part < work->piece.count; part++) {
        covered[cell_after(work, first, part, way, 0)] |= AT_START;
        for (int step = 1; step <= length; step++) {
            covered[cell_after(work, first, part, way, step)] |=
                step < length ? ON_THE_WAY : AT_END;
        }
        must_be_stopped &= cell_after(work, first, part, way, length + 1) >= 0;
    }
    draft_path(work, covered);
    if (!must_be_stopped) {
        return moves_add(work->moves, &work->draft, work->move->where);
    }
    const uint64_t taken = all_symbols(work->board) & ~(UINT64_C(1) << work->move->empty);
    for (uint32_t part = 0; part < work->piece.count; part++) {
        const uint8_t ahead = (uint8_t)cell_after(work, first, part, way, length + 1);
        if (covered[ahead] == 0) {
            draft_path(work, covered);
            draft_require(&work->draft, ahead, ahead, taken);
            draft_sort(&work->draft);
            if (!moves_add(work->moves, &work->draft, work->move->where)) {
                return false;
            }
            covered[ahead] = ON_THE_WAY;
        }
    }
    return true;
}

static bool add_from_places(sliding *work, const uint32_t *starts, uint32_t way, int length) {
    for (int y = 0; y < work->board->height; y++) {
        for (uint32_t left = starts[y]; left != 0; left &= left - 1) {
            if (!add_from_place(work, (point){(int)lowest_bit(left), y}, way, length)) {
                return false;
            }
        }
    }
    return true;
}

static bool add_slide_move(sliding *work, slide_kind kind, uint32_t ways, uint32_t extent) {
    draft_clear(&work->draft);
    work->draft.trait = (move_trait){work->move->cost,  (uint8_t)kind, work->symbol,
                                     work->move->empty, (uint8_t)ways, (uint8_t)extent};
    return moves_add(work->moves, &work->draft, work->move->where);
}

static char *spell_word(char *end, const char *word) {
    while (*word != '\0') {
        *end++ = *word++;
    }
    return end;
}

/* Begins the draft's name, and returns its end. */
static char *spell_piece(sliding *work) {
    return spell_word(spell_word(work->draft.name, work->board->symbols[work->symbol]), "-");
}

/* Keeps those `starts` from which the piece fits after `length` steps too. False if none is left.
 */
static bool keep_starts(const sliding *work, uint32_t way, int length, uint32_t *starts) {
    uint32_t any = 0;
    for (int y = 0; y < work->board->height; y++) {
        starts[y] &=
            shifted_row(work->stands, work->board, y + length * way_y(way), length * way_x(way));
        any |= starts[y];
    }
    return any != 0;
}

static bool add_direction(sliding *work, uint32_t way, bool expanded) {
    static const char *const names[] = {"up", "left", "right", "down"};
    const bool fully = (work->move->adverbs & FULLY) != 0;
    const bool every_length = (work->move->adverbs & REPEATED) != 0 || (fully && expanded);
    char *const name_end = spell_word(spell_piece(work), names[lowest_bit(way)]);
    uint32_t starts[BOARD_MAX_SIDE];
    memcpy(starts, work->stands, sizeof starts);
    bool good = true;
    for (int length = 1;
         good && (length == 1 || every_length) && keep_starts(work, way, length, starts);
         length++) {
        *(length > 1 && !fully ? spell_number(name_end, length) : name_end) = '\0';
        if (expanded) {
            good = add_from_places(work, starts, way, length);
        } else {
            good = fully ? add_slide_move(work, SLIDE_FULLY, way, 0)
                         : add_slide_move(work, SLIDE_BY, way, (uint32_t)length);
        }
    }
    return good;
}

/* A journey can end wherever the piece fits, and has room for a step. */
static bool add_journeys(sliding *work, uint32_t ways) {
    char *const name_end = spell_piece(work);
    for (uint32_t cell = 0; cell < board_cells(work->board); cell++) {
        const point end = work->grid->points[cell];
        uint32_t beside = 0;
        for (uint32_t way = WAY_UP; way <= WAY_DOWN; way *= 2) {
            if ((ways & way) != 0) {
                beside |= shifted_row(work->stands, work->board, end.y + way_y(way), way_x(way));
            }
        }
        if (((work->stands[end.y] & beside) >> end.x & 1) != 0) {
            *spell_cell(name_end, work->board, end) = '\0';
            if (!add_slide_move(work, SLIDE_TO, ways, cell)) {
                return false;
            }
        }
    }
    return true;
}

static bool add_piece(sliding *work, bool expanded) {
    const piece_shape *const piece = &work->piece;
    uint32_t ways = WAYS_ALL;
    if ((work->move->adverbs & LENGTHWISE) != 0 && piece->width != piece->height) {
        ways = piece->width > piece->height ? WAY_LEFT | WAY_RIGHT : WAY_UP | WAY_DOWN;
    }
    find_stands(work);
    if ((work->move->adverbs & FREELY) != 0) {
        return add_journeys(work, ways);
    }
    work->draft.trait = (move_trait){.cost = work->move->cost};
    for (uint32_t way = WAY_UP; way <= WAY_DOWN; way *= 2) {
        if ((ways & way) != 0 && !add_direction(work, way, expanded)) {
            return false;
        }
    }
    return true;
}

bool expand_slide(const action *move, const puzzle_rules *rules, const cell_grid *grid,
                  uint64_t unexpanded, move_list *moves) {
    sliding work = {.move = move, .board = &rules->board, .grid = grid, .moves = moves};
    for (uint32_t i = 0; i < move->count; i++) {
        work.symbol = move->pieces[i];
        find_shape(rules, grid, work.symbol, &work.piece);
        if (work.piece.count > 0 && !add_piece(&work, (unexpanded >> work.symbol & 1) == 0)) {
            return false;
        }
    }
    return true;
}
