#include "layout/cures.h"

#include "definition/example.h"
#include "search/reachable.h"

#include "format/header.h"

#include <string.h>

/* Few enough to be listed in a moment. */
enum { TRIED_POSITIONS = 1 << 18 };

static bool arrangements_fit(const puzzle_rules *rules) {
    uint32_t counts[BOARD_MAX_SYMBOLS] = {0};
    uint64_t arrangements = 1;
    for (uint32_t cell = 0; cell < board_cells(&rules->board); cell++) {
        arrangements = arrangements * (cell + 1) / ++counts[rules->sample[cell]];
        if (arrangements > TABLE_USUAL_POSITIONS) {
            return false;
        }
    }
    return true;
}

/* Under `any` there is no position to be like, so one with all the symbols stands in for it. */
static bool moves_only_rearrange(const definition *puzzle) {
    puzzle_rules *const rules = malloc(puzzle->rules_size);
    if (rules == NULL) {
        return false;
    }
    memcpy(rules, puzzle->rules, puzzle->rules_size);
    for (uint32_t cell = 0; rules->positions == POSITIONS_ANY && cell < board_cells(&rules->board);
         cell++) {
        rules->sample[cell] = (uint8_t)(cell % rules->board.symbol_count);
    }
    rules->positions = POSITIONS_LIKE;
    example_search *const search = example_search_create(rules);
    bool rearrange = search != NULL;
    if (search != NULL) {
        example_search_renew(search);
        for (uint32_t move = 0; rearrange && move < rules_move_count(rules); move++) {
            uint8_t before[BOARD_MAX_CELLS];
            rearrange = find_position_escaping(search, move, before) == EXAMPLE_NONE;
        }
        example_search_free(search);
    }
    free(rules);
    return rearrange;
}

static bool sample_reaches_few(const puzzle_rules *rules) {
    const stage_control alone = {.workers = 1};
    packed_positions reached;
    const stage_result result = reachable_find(rules, TRIED_POSITIONS, false, &alone, &reached);
    free(reached.list.items);
    return result == STAGE_DONE;
}

uint32_t narrowing_cures(const definition *puzzle) {
    const puzzle_rules *const rules = puzzle->rules;
    switch ((positions_kind)rules->positions) {
    case POSITIONS_ANY:
        return moves_only_rearrange(puzzle) ? CURE_LIKE : CURE_FROM;
    case POSITIONS_LIKE:
        return sample_reaches_few(rules) ? CURE_FROM : 0;
    case POSITIONS_FROM:
        break;
    }
    return !puzzle->has_slides && arrangements_fit(rules) && moves_only_rearrange(puzzle)
               ? CURE_LIKE
               : 0;
}
