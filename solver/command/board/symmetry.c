/* Finds the pairs at a rare distance without trying every pair, in a table with a symmetry.
 *
 * The symmetry takes each start to the standard goal of one of the table's rows. The goals at each
 * distance from that position are listed once, and carried back to any start of the same row. */
#include "command/board/board.h"

/* A distance is rare if at most one point in RARE has it. One look ahead finds about KEPT cases. */
enum { RARE = 16, KEPT = 1 << 20 };

/* One for each distance. The indexes from `from` up to `to` that name cases are listed
 * in `indexes`, the lowest last. */
typedef struct {
    uint64_t from, to;
    uint64_t tries;          /* since the last look ahead */
    vector *indexes, *goals; /* among the space's lists; the goals' ranks are listed by row */
} look_ahead;

/* Adds the indexes of this start's cases that lie in the range. */
static void list_cases_from(const case_space *space, int64_t distance, const uint64_t *key,
                            digits point, look_ahead *ahead) {
    const fewest_table *table = space->puzzle->engine.table;
    const digits sides = space->sides(space, (stratum){distance, 0});
    puzzle_case pair = {0};
    puzzle_case standard = {0};
    any_position back;
    table_unrank(table, (uint32_t)point.digit[2], pair.start.cells);
    const uint32_t row =
        table_relative_position(table, pair.start.cells, pair.start.cells, standard.start.cells);
    vector *const goals = &ahead->goals[row];
    const bool listed = goals->items != NULL;
    require_memory(vector_reserve(goals, 0, sizeof(uint32_t)) != NULL);
    for (uint32_t rank = 0; !listed && rank < space->puzzle->rows; rank++) {
        table_unrank(table, rank, standard.goal.cells);
        if (has_distance(engine_distance(&space->puzzle->engine, &standard), distance)) {
            *(uint32_t *)extend(goals, sizeof rank) = rank;
        }
    }
    /* Relating to `back` undoes relating to the start. */
    (void)table_relative_position(table, standard.start.cells, pair.start.cells, back.cells);
    for (size_t i = 0; i < goals->count; i++) {
        /* NOLINTNEXTLINE(clang-analyzer-core.CallAndMessage): with no memory, it had no items */
        table_unrank(table, ((const uint32_t *)goals->items)[i], standard.goal.cells);
        (void)table_relative_position(table, standard.goal.cells, back.cells, pair.goal.cells);
        point.digit[3] = sides.digit[3] < space->puzzle->rows
                             ? board_walk_to(space->puzzle, &pair, distance)
                             : (uint64_t)table_rank(table, pair.goal.cells);
        digits tried = point;
        shuffle_point(&sides, key, true, &tried);
        const uint64_t index = tried.digit[2] * sides.digit[3] + tried.digit[3];
        if (index >= ahead->from && index < ahead->to) {
            *(uint64_t *)extend(ahead->indexes, sizeof index) = index;
        }
    }
}

static int compare_falling(const void *first, const void *second) {
    return (*(const uint64_t *)first < *(const uint64_t *)second) -
           (*(const uint64_t *)first > *(const uint64_t *)second);
}

/* In order, it looks one start ahead. A shuffle mixes all starts, so there it must go through every
 * pair at the distance, and does so only after trying has taken as long. */
static uint64_t skip(const case_space *space, int64_t distance, const uint64_t *key,
                     uint64_t index) {
    look_ahead *const ahead = (look_ahead *)space->contents + (distance - ANY_SOLVABLE);
    const digits sides = space->sides(space, (stratum){distance, 0});
    const uint64_t starts = sides.digit[2];
    const uint64_t points = starts * sides.digit[3];
    const uint64_t pairs = space_count(space, distance);
    if (index < ahead->from || index >= ahead->to) {
        ahead->to = 0;
        if (pairs == 0 || pairs > points / RARE || index >= points ||
            (key != NULL && ahead->tries++ < pairs + starts)) {
            return index;
        }
        const uint64_t first = key != NULL ? 0 : index / sides.digit[3];
        const uint64_t reach =
            key != NULL ? points / (pairs / KEPT + 1) : sides.digit[3] - index % sides.digit[3];
        ahead->from = index;
        ahead->to = reach < points - index ? index + reach : points;
        ahead->tries = ahead->indexes->count = 0;
        for (uint64_t start = first; start < (key != NULL ? starts : first + 1); start++) {
            list_cases_from(space, distance, key, (digits){{0, 0, start, 0}}, ahead);
        }
        require_memory(vector_reserve(ahead->indexes, 1, sizeof index) != NULL);
        qsort(ahead->indexes->items, ahead->indexes->count, sizeof index, compare_falling);
    }
    /* With none left, the last index of the range is tried in vain, and the next range begins. */
    ahead->from = ahead->indexes->count > 0
                      ? ((const uint64_t *)ahead->indexes->items)[--ahead->indexes->count] + 1
                      : ahead->to;
    return ahead->from - 1;
}

void use_symmetry(case_space *space) {
    const size_t lists = 1 + table_row_count(space->puzzle->engine.table);
    const size_t distances = (size_t)(space->diameter + 1 - ANY_SOLVABLE);
    look_ahead *const all = space->contents = allocate(distances, sizeof *all);
    vector *const first = space_vector(space, (distances + 2) * lists) - distances * lists;
    for (size_t i = 0; i < distances; i++) {
        all[i] = (look_ahead){.indexes = first + i * lists, .goals = first + i * lists + 1};
    }
    space->skip = skip;
}
