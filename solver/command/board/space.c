/* How `pick`, `stats` and `verify` go through a table, and what that shares with the built-in
 * puzzles. */
#include "command/board/board.h"

#include "engine/solutions.h"

uint64_t board_walks(const any_puzzle *puzzle, int64_t distance) {
    uint64_t walks = 1;
    for (int64_t step = 0; step < distance && walks < UINT32_MAX; step++) {
        walks *= rules_move_count(puzzle->engine.rules);
    }
    return walks < UINT32_MAX ? walks : UINT32_MAX;
}

uint64_t board_walk_to(any_puzzle *puzzle, const puzzle_case *pair, int64_t distance) {
    solution_walk best;
    input_error damage;
    uint64_t walk = 0;
    walk_begin(&best, &puzzle->engine, pair, (engine_way){distance, distance});
    for (uint64_t unit = 1; best.left.moves > 0 && walk_step(&best, &damage);
         unit *= rules_move_count(puzzle->engine.rules)) {
        walk += unit * (uint64_t)best.made.number;
    }
    return walk;
}

bool board_walk(any_puzzle *puzzle, uint64_t walk, int64_t distance, puzzle_case *found) {
    const puzzle_rules *rules = puzzle->engine.rules;
    const uint32_t moves = rules_move_count(rules);
    any_move made;
    copy_position(&puzzle->engine, &found->goal, &found->start);
    for (uint64_t step = 0, rest = walk; step < (uint64_t)distance; step++, rest /= moves) {
        if (!rules_apply(rules, (uint32_t)(rest % moves), found->goal.cells, made.after.cells)) {
            return false;
        }
        copy_position(&puzzle->engine, &found->goal, &made.after);
    }
    return engine_distance(&puzzle->engine, found) == distance &&
           board_walk_to(puzzle, found, distance) == walk;
}

bool builtin_unrank(const any_puzzle *puzzle, uint32_t rank, any_position *at) {
    const size_t cells = puzzle->engine.position_size;
    for (size_t cell = 0, second = rank >> cells; cell < cells; cell++) {
        at->cells[cell] = (uint8_t)((rank >> cell & 1) | (second >> cell & 1) << 1);
    }
    return (rank & rank >> cells) == 0;
}

static bool unrank(const any_puzzle *puzzle, uint32_t rank, any_position *at) {
    table_unrank(puzzle->engine.table, rank, at->cells);
    return true;
}

/* Far pairs are rare, and in a table with no symmetry most starts have none. There, list 0 holds
 * the starts with the farthest goals first, and list 1 says for each distance, from the diameter
 * down, how many of them reach it. */
static uint64_t starts_reaching(const case_space *space, int64_t distance) {
    const uint32_t distances = list_size(space, 1);
    return distance >= 0 && distance < distances
               ? space_listed(space, 1, (uint64_t)(distances - 1 - distance))
               : space->puzzle->rows;
}

static void sort_starts(case_space *space, const fewest_table *table) {
    for (uint32_t rank = 0; rank < space->puzzle->rows; rank++) {
        space_list(space, 2 + table_farthest_from(table, rank), rank);
    }
    for (size_t list = 2 + table_diameter(table); list >= 2; list--) {
        for (size_t i = 0; i < list_size(space, list); i++) {
            space_list(space, 0, space_listed(space, list, i));
        }
        space_list(space, 1, list_size(space, 0));
    }
}

static bool is_near(const case_space *space, int64_t distance) {
    return distance >= 0 && board_walks(space->puzzle, distance) < space->puzzle->rows;
}

static digits sides(const case_space *space, stratum which) {
    const uint64_t walks = board_walks(space->puzzle, which.distance);
    const uint64_t goals = is_near(space, which.distance) ? walks : space->puzzle->rows;
    return (digits){
        {space_count(space, which.distance) > 0, 1, starts_reaching(space, which.distance), goals}};
}

static bool candidate(const case_space *space, stratum which, const digits *point,
                      puzzle_case *found) {
    const uint64_t start =
        list_size(space, 0) > 0 ? space_listed(space, 0, point->digit[2]) : point->digit[2];
    (void)unrank(space->puzzle, (uint32_t)start, &found->start);
    return is_near(space, which.distance)
               ? board_walk(space->puzzle, point->digit[3], which.distance, found)
               : unrank(space->puzzle, (uint32_t)point->digit[3], &found->goal);
}

static void open_space(const options *given, case_space *space) {
    const any_puzzle *puzzle = space->puzzle;
    const fewest_table *table = puzzle->engine.table;
    if (!fewest_table_intact(table)) {
        QUIT("the table does not match its checksum; make it again");
    }
    if (puzzle->engine.guided) {
        return;
    }
    if (puzzle->engine.own_goal || !has(given, OPTION(TO) | OPTION(FROM))) {
        for (uint32_t distance = 0; distance <= table_diameter(table); distance++) {
            space_add(space, distance, table_pairs_at(table, distance));
        }
    }
    if (!open_one_end_space(space)) {
        space->pairs = (uint64_t)puzzle->rows * puzzle->rows;
        space->sides = sides;
        space->candidate = candidate;
        if (table_layout_of(table) == LAYOUT_FLAT || table_layout_of(table) == LAYOUT_LABELS) {
            sort_starts(space, table);
        } else if (!table_has_piece_index(table)) {
            use_symmetry(space);
        }
    }
}

const puzzle_listing TABLE_LISTING = {open_space, NULL, NULL, unrank};
