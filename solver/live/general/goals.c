#include "goals.h"

enum { MOST_LISTED_GOALS = 1024 };

typedef struct {
    uint32_t symbols;
    int32_t spare[BOARD_MAX_SYMBOLS]; /* how many more cells each symbol may fill */
    uint32_t open_count, filled;
    uint8_t open[BOARD_MAX_CELLS]; /* the cells with a '?'; the first `filled` have a symbol now */
    uint8_t position[BOARD_MAX_CELLS];
} pattern_filler;

/* False if the pattern has more of a symbol than `positions like` allows. */
static bool begin_pattern(const puzzle_rules *rules, const uint8_t *pattern,
                          pattern_filler *filler) {
    const uint32_t cells = board_cells(&rules->board);
    const bool counted = rules->positions == POSITIONS_LIKE;
    *filler = (pattern_filler){.symbols = rules->board.symbol_count};
    for (uint32_t symbol = 0; !counted && symbol < filler->symbols; symbol++) {
        filler->spare[symbol] = BOARD_MAX_CELLS;
    }
    for (uint32_t cell = 0; counted && cell < cells; cell++) {
        filler->spare[rules->sample[cell]]++;
    }
    for (uint32_t cell = 0; cell < cells; cell++) {
        filler->position[cell] = pattern[cell];
        if (pattern[cell] == RULES_ANY) {
            filler->open[filler->open_count++] = (uint8_t)cell;
        } else if (--filler->spare[pattern[cell]] < 0) {
            return false;
        }
    }
    return true;
}

/* Fills the next open cell with the first spare symbol from `least` on, if there is one. */
static bool fill_cell(pattern_filler *filler, uint32_t least) {
    for (uint32_t symbol = least; symbol < filler->symbols; symbol++) {
        if (filler->spare[symbol] > 0) {
            filler->spare[symbol]--;
            filler->position[filler->open[filler->filled++]] = (uint8_t)symbol;
            return true;
        }
    }
    return false;
}

/* Empties cells from the last on, until one can take a later symbol. False if none can. */
static bool backtrack(pattern_filler *filler) {
    while (filler->filled > 0) {
        const uint32_t symbol = filler->position[filler->open[--filler->filled]];
        filler->spare[symbol]++;
        if (fill_cell(filler, symbol + 1)) {
            return true;
        }
    }
    return false;
}

void list_goals(const search_case *query, search_space *space) {
    vector *const keys = &space->goal_keys;
    keys->count = 0;
    space->goals_listed = false;
    uint32_t tried = 0;
    for (uint32_t goal = 0; goal < query->goal_count; goal++) {
        pattern_filler filler;
        for (bool more = begin_pattern(query->rules, case_goal(query, goal), &filler); more;
             more = backtrack(&filler)) {
            uint64_t *const key = vector_reserve(keys, 1, space->words * sizeof *key);
            if (key == NULL || tried++ == MOST_LISTED_GOALS) {
                return;
            }
            while (filler.filled < filler.open_count) {
                fill_cell(&filler, 0); /* there are always as many spare symbols as open cells */
            }
            keys->count += !rules_is_avoided(query->rules, filler.position) &&
                           space->pack(space, filler.position, key);
        }
    }
    space->goals_listed = true;
}
