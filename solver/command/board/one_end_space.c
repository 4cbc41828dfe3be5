/* The case space where the start or the goal is given, so that a case is one position.
 *
 * Its entries are those of the table's row, where the rules have a goal, and else all ranks.
 * Entries at a common distance are found by trying; those at a rare one are listed beforehand. */
#include "command/board/board.h"

enum { RARE = 64, NO_POSITION = -3 };

/* Where the rules have no goal, the space contains the distance of every entry. */
static uint32_t entry_count(const any_puzzle *puzzle) {
    return puzzle->engine.own_goal ? table_row_size(puzzle->engine.table) : puzzle->rows;
}

static any_position *free_end(const any_puzzle *puzzle, puzzle_case *query) {
    return board_of(puzzle)->has_goal ? &query->start : &query->goal;
}

static int64_t distance_of(const case_space *space, uint32_t entry) {
    return space->puzzle->engine.own_goal ? table_row_distance(space->puzzle->engine.table, entry)
                                          : ((const int16_t *)space->contents)[entry];
}

static size_t list_for(int64_t distance) {
    return (size_t)(distance - ANY_SOLVABLE);
}

/* A row may lack the starts that have no solution. */
static bool takes_ranks(const case_space *space, int64_t distance) {
    return !space->puzzle->engine.own_goal || distance == FEWEST_UNREACHABLE;
}

static uint32_t candidates_at(const case_space *space, int64_t distance) {
    const uint32_t listed = list_size(space, list_for(distance));
    const uint32_t all =
        takes_ranks(space, distance) ? space->puzzle->rows : entry_count(space->puzzle);
    return listed > 0 ? listed : all;
}

/* A shuffle mixes a number only if that has two digits. */
static uint64_t side_for(uint64_t count) {
    uint64_t side = 4;
    while (side * side < count) {
        side *= 2;
    }
    return side;
}

static digits sides(const case_space *space, stratum which) {
    const uint64_t side = side_for(candidates_at(space, which.distance));
    return (digits){{space_count(space, which.distance) > 0, 1, side, side}};
}

static bool candidate(const case_space *space, stratum which, const digits *point,
                      puzzle_case *found) {
    const any_puzzle *puzzle = space->puzzle;
    const uint32_t count = candidates_at(space, which.distance);
    uint32_t entry = (uint32_t)(point->digit[2] * side_for(count) + point->digit[3]);
    if (entry >= count) {
        return false;
    }
    if (list_size(space, list_for(which.distance)) > 0) {
        entry = space_listed(space, list_for(which.distance), entry);
    }
    if (which.distance >= 0 && distance_of(space, entry) != which.distance) {
        return false;
    }
    copy_case(&puzzle->engine, found, &board_of(puzzle)->given);
    if (takes_ranks(space, which.distance)) {
        return puzzle->listing->unrank(puzzle, entry, free_end(puzzle, found));
    }
    table_row_start(puzzle->engine.table, entry, found->start.cells);
    return true;
}

static void look_up_every_rank(case_space *space) {
    static puzzle_case batch[CASE_BATCH];
    const any_puzzle *puzzle = space->puzzle;
    int16_t *const all = space->contents = allocate(puzzle->rows, sizeof *all);
    for (uint32_t rank = 0; rank < puzzle->rows;) {
        uint32_t ranks[CASE_BATCH];
        int64_t distances[CASE_BATCH];
        size_t count = 0;
        for (; count < CASE_BATCH && rank < puzzle->rows; rank++) {
            copy_case(&puzzle->engine, &batch[count], &board_of(puzzle)->given);
            all[rank] = NO_POSITION;
            ranks[count] = rank;
            count += puzzle->listing->unrank(puzzle, rank, free_end(puzzle, &batch[count]));
        }
        engine_distances(&puzzle->engine, batch, distances, count);
        for (size_t i = 0; i < count; i++) {
            all[ranks[i]] = (int16_t)distances[i];
            space_add(space, distances[i], 1);
        }
        space->pairs += count;
    }
}

static void list_rare_distances(case_space *space) {
    const uint32_t entries = entry_count(space->puzzle);
    bool rare[RULES_MAX_DISTANCE + 1 - ANY_SOLVABLE] = {false};
    bool any = false;
    for (int64_t distance = space->nearest;
         distance <= space->farthest && distance <= space->diameter; distance++) {
        const uint64_t count = space_count(space, distance);
        any |= rare[list_for(distance)] =
            distance != FEWEST_UNREACHABLE && count > 0 && count <= entries / RARE;
    }
    for (uint32_t entry = 0; any && entry < entries; entry++) {
        const int64_t distance = distance_of(space, entry);
        const size_t list = list_for(space->nearest == ANY_SOLVABLE ? ANY_SOLVABLE : distance);
        if (distance >= 0 && rare[list]) {
            space_list(space, list, entry);
        }
    }
}

bool open_one_end_space(case_space *space) {
    const any_puzzle *puzzle = space->puzzle;
    if (!board_of(puzzle)->has_start && !board_of(puzzle)->has_goal) {
        return false;
    }
    space->one_end = true;
    space->sides = sides;
    space->candidate = candidate;
    if (puzzle->engine.own_goal) {
        space->pairs = puzzle->rows;
    } else {
        look_up_every_rank(space);
    }
    list_rare_distances(space);
    return true;
}
