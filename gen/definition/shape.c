/* Places cycles, a step or a rewrite on the board, and adds each placement's powers. */
#include "definition/expand.h"

#include "definition/action.h"
#include "definition/plain.h"

#include "bits.h"
#include "text/digits.h"

enum { TURNS = 8 };

/* The board's cells that a move's cells fall on. A step's may be fewer. */
typedef struct {
    uint32_t count;
    uint8_t cells[BOARD_MAX_CELLS];
} placement;

typedef struct {
    const action *move;
    const puzzle_board *board;
    const cell_grid *grid;
    move_list *moves;
    uint64_t order; /* doing the move this often changes nothing; 1 for a rewrite */
    bool fits;
    bool idle; /* it has no condition and no write, wherever it is placed */
    move_draft draft;
    uint32_t kept_count;
    struct {
        uint32_t hash, number;
    } kept[TURNS * BOARD_MAX_CELLS]; /* the placements so far */
} expansion;

/* The bits of `turn` mirror x, mirror y, and swap the two. */
static bool place_shape(const expansion *work, point first, uint32_t turn, placement *placed) {
    const action *const move = work->move;
    placed->count = 0;
    for (const action_cell *each = move->cells; each < move->cells + move->count; each++) {
        const int x = (each->where.x - move->cells[0].where.x) * ((turn & 1) != 0 ? -1 : 1);
        const int y = (each->where.y - move->cells[0].where.y) * ((turn & 2) != 0 ? -1 : 1);
        const int cell = (turn & 4) != 0 ? cell_at(work->grid, first.x + y, first.y + x)
                                         : cell_at(work->grid, first.x + x, first.y + y);
        if (cell >= 0) {
            placed->cells[placed->count++] = (uint8_t)cell;
        } else if (move->kind != ACTION_STEP) {
            return false;
        }
    }
    return true;
}

static int by_cells(const void *left, const void *right) {
    const placement *const one = left;
    const placement *const other = right;
    const int order =
        memcmp(one->cells, other->cells, one->count < other->count ? one->count : other->count);
    return order != 0 ? order : (int)one->count - (int)other->count;
}

/* A group is read from its lowest cell, and a group of one symbol is that symbol. So placements
 * with one effect come out alike, in whatever order they list their cells. */
static void draft_rewrite(expansion *work, const placement *placed, uint32_t index, bool reversed) {
    cell_rewrite forward[BOARD_MAX_CELLS];
    cell_rewrite backward[BOARD_MAX_CELLS];
    plain_rewrite(work->move, index, forward);
    if (reversed) {
        reverse_rewrite(forward, placed->count, backward);
    }
    const cell_rewrite *const cells = reversed ? backward : forward;
    draft_clear(&work->draft);
    uint8_t lowest[BOARD_MAX_CELLS];
    memset(lowest, UINT8_MAX, sizeof lowest);
    for (uint32_t i = 0; i < placed->count; i++) {
        uint8_t *const least = &lowest[cells[i].group];
        *least = placed->cells[i] < *least ? placed->cells[i] : *least;
    }
    for (uint32_t i = 0; i < placed->count; i++) {
        const uint8_t cell = placed->cells[i];
        const uint64_t before = cells[cells[i].group].allowed;
        const uint8_t twin = is_single(before) ? cell : lowest[cells[i].group];
        if (twin != cell || before != all_symbols(work->board)) {
            draft_require(&work->draft, cell, twin, before);
        }
        const uint64_t after =
            cells[i].copies ? cells[cells[i].after].allowed : UINT64_C(1) << cells[i].after;
        if (!is_single(after)) {
            if (cells[i].after != cells[i].group) {
                draft_copy(&work->draft, cell, lowest[cells[i].after], 0);
            }
        } else if (after != 0 && after != before) {
            draft_put(&work->draft, cell, lowest_bit(after));
        }
    }
    draft_sort(&work->draft);
}

static void draft_power(expansion *work, const placement *placed, uint64_t power) {
    const action *const move = work->move;
    draft_clear(&work->draft);
    if (work->board->symbol_count > 1) {
        for (uint32_t i = 0; i < placed->count; i++) {
            const action_cell *const cell = &move->cells[i];
            if (move->kind == ACTION_STEP) {
                draft_copy(&work->draft, placed->cells[i], placed->cells[i], (uint32_t)power);
            } else if (power % cell->length != 0) {
                const uint64_t to = cell->cycle + (i - cell->cycle + power) % cell->length;
                draft_copy(&work->draft, placed->cells[to], placed->cells[i], 0);
            }
        }
    }
    draft_sort(&work->draft);
}

/* Names the draft for its placement, and returns the name's end. */
static char *name_placement(expansion *work, const placement *placed) {
    const action *const move = work->move;
    char *end = work->draft.name;
    if (move->name[0] != '\0') {
        memcpy(end, move->name, sizeof move->name);
        end += strlen(move->name);
    } else {
        const bool by_first = move->kind == ACTION_STEP && (move->adverbs & TURNED) == 0;
        for (uint32_t i = 0; i < (by_first ? 1 : placed->count); i++) {
            if (i > 0) {
                *end++ = '-';
            }
            end = spell_cell(end, work->board, work->grid->points[placed->cells[i]]);
        }
    }
    *end = '\0';
    return end;
}

static void name_power(expansion *work, const placement *placed, uint64_t power) {
    char *end = name_placement(work, placed);
    if (power > 1 && power + 1 == work->order) {
        *end++ = '\'';
    } else if (power > 1) {
        if (is_digit(end[-1])) {
            *end++ = '^';
        }
        end = spell_number(end, (int64_t)power);
    }
    *end = '\0';
}

/* A placement's effect is one draft, or one for each plain rewrite. */
static uint32_t effect_count(const action *move) {
    return move->kind == ACTION_REWRITE ? move->plain_count : 1;
}

static void draft_effect(expansion *work, const placement *placed, uint32_t index) {
    if (work->move->kind == ACTION_REWRITE) {
        draft_rewrite(work, placed, index, false);
    } else {
        draft_power(work, placed, 1);
    }
}

static uint32_t hash_draft(const move_draft *draft) {
    uint32_t hash = 0;
    for (uint32_t i = 0; i < draft->condition_count; i++) {
        hash = hash * 257 + draft->conditions[i].cell;
    }
    for (uint32_t i = 0; i < draft->write_count; i++) {
        hash = (hash * 257 + draft->writes[i].cell) * 257 + draft->writes[i].source;
    }
    return hash;
}

/* Whether the moves from number `first` on have all of a placement's effect, in any order. */
static bool is_effect_of(expansion *work, const placement *placed, uint32_t first) {
    const uint32_t count = effect_count(work->move);
    for (uint32_t index = 0; index < count; index++) {
        draft_effect(work, placed, index);
        uint32_t other = 0;
        while (other < count && !moves_have_effect(work->moves, first + other, &work->draft)) {
            other++;
        }
        if (other == count) {
            return false;
        }
    }
    return true;
}

/* Whether a placement has an earlier one's effect. If not, notes that its moves come next. */
static bool repeats_effect(expansion *work, const placement *placed) {
    uint32_t hash = 0;
    for (uint32_t index = 0; index < effect_count(work->move); index++) {
        draft_effect(work, placed, index);
        hash += hash_draft(&work->draft);
    }
    work->idle = hash == 0 && work->draft.condition_count + work->draft.write_count == 0;
    for (uint32_t i = work->kept_count; i-- > 0;) {
        if (work->kept[i].hash == hash && is_effect_of(work, placed, work->kept[i].number)) {
            return true;
        }
    }
    work->kept[work->kept_count].hash = hash;
    work->kept[work->kept_count++].number = work->moves->count;
    return false;
}

static bool add_rewrites(expansion *work, const placement *placed) {
    const action *const move = work->move;
    const uint32_t first = work->moves->count;
    char *const name_end = name_placement(work, placed);
    bool added = true;
    for (uint32_t index = 0; added && index < move->plain_count; index++) {
        draft_rewrite(work, placed, index, false);
        added = moves_add(work->moves, &work->draft, move->where);
    }
    memcpy(name_end, "'", 2);
    const uint32_t reverses = (move->adverbs & BOTH_WAYS) != 0 ? move->plain_count : 0;
    for (uint32_t index = 0; added && index < reverses; index++) {
        draft_rewrite(work, placed, index, true);
        added = moves_have_effect(work->moves, first + index, &work->draft) ||
                moves_add(work->moves, &work->draft, move->where);
    }
    return added;
}

static bool add_power(expansion *work, const placement *placed, uint64_t power) {
    draft_power(work, placed, power);
    name_power(work, placed, power);
    return moves_add(work->moves, &work->draft, work->move->where);
}

static bool add_placement(expansion *work, const placement *placed) {
    const action *const move = work->move;
    work->fits = true;
    if (repeats_effect(work, placed)) {
        return true;
    }
    if (move->kind == ACTION_REWRITE) {
        return add_rewrites(work, placed);
    }
    const bool repeated = (move->adverbs & REPEATED) != 0;
    bool added = (!repeated || moves_have_room(work->moves, work->order - 1, move->where)) &&
                 add_power(work, placed, 1);
    for (uint64_t power = 2; added && repeated && power + 1 < work->order; power++) {
        added = add_power(work, placed, power);
    }
    const bool inverse = (move->adverbs & (REPEATED | BOTH_WAYS)) != 0 && work->order > 2;
    return added && (!inverse || add_power(work, placed, work->order - 1));
}

static bool add_turns(expansion *work, point first) {
    placement placed[TURNS];
    size_t count = 0;
    for (uint32_t turn = 0; turn < ((work->move->adverbs & TURNED) != 0 ? TURNS : 1); turn++) {
        count += place_shape(work, first, turn, &placed[count]);
    }
    qsort(placed, count, sizeof *placed, by_cells);
    for (size_t i = 0; i < count; i++) {
        if (!add_placement(work, &placed[i])) {
            return false;
        }
    }
    return true;
}

/* For cycles, the least common multiple of their lengths. On 256 cells it is below 2^56. */
static uint64_t order_of(const action *move, const puzzle_board *board) {
    if (move->kind != ACTION_CYCLES) {
        return move->kind == ACTION_STEP ? board->symbol_count : 1;
    }
    uint64_t order = 1;
    for (uint32_t i = 0; i < move->count; i += move->cells[i].length) {
        const uint64_t so_far = order;
        while (order % move->cells[i].length != 0) {
            order += so_far;
        }
    }
    return order;
}

bool expand_shape(const action *move, const puzzle_board *board, const cell_grid *grid,
                  move_list *moves, bool *fits) {
    *fits = false;
    if ((move->kind != ACTION_STEP && move->count > board_cells(board)) ||
        find_missing_cell(move, board, grid) != NULL) {
        return true;
    }
    expansion work;
    work.move = move;
    work.board = board;
    work.grid = grid;
    work.moves = moves;
    work.order = order_of(move, board);
    work.fits = work.idle = false;
    work.kept_count = 0;
    work.draft.trait = (move_trait){.cost = move->cost};
    draft_clear(&work.draft);
    const bool anywhere = (move->adverbs & ANYWHERE) != 0;
    bool good = anywhere || add_turns(&work, point_on(board, move->cells));
    for (uint32_t cell = 0; good && anywhere && cell < board_cells(board) && !work.idle; cell++) {
        good = add_turns(&work, grid->points[cell]);
    }
    *fits = work.fits;
    return good;
}
