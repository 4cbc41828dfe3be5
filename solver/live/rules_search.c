/* Chooses, for each case, the quickest space that the rules allow, and the search that suits it. */
#include "rules_search.h"

#include "general/by_layers.h"
#include "general/by_weight.h"
#include "general/packed_space.h"
#include "general/piece_space.h"
#include "general/region_space.h"

#include <string.h>

enum {
    MEMORY_FOR_POSITIONS = 960 << 20, /* leaves the rest of 1 GiB to the program */
    KEPT_POSITIONS = 1 << 17          /* after a larger search, the next begins with no memory */
};

/* A search in one space. */
typedef struct {
    const search_space *space;
    layer_search by_layers;
    weight_search by_weight;
} space_search;

struct rules_search {
    const puzzle_rules *rules;
    search_space *packed; /* or NULL until it is needed */

    /* The rest describes the last case. */
    uint8_t start[BOARD_MAX_CELLS], goal[BOARD_MAX_CELLS];
    search_case query;
    search_limits limits;
    search_space *pieces, *regions; /* at most one */
    space_search by_moves, by_regions;
    int32_t cost, moves; /* `moves` is SEARCHING until rules_search_solutions */
    uint32_t visited;
};

static const search_sides *sides_of(const space_search *search) {
    return search->space->weights != NULL ? &search->by_weight.sides : &search->by_layers.sides;
}

static int32_t run(rules_search *search, space_search *stage, const search_space *space,
                   const search_guide *guide) {
    if (space == NULL) {
        return RULES_SEARCH_OUT_OF_MEMORY;
    }
    uint64_t start[KEY_MAX_WORDS];
    (void)space->pack(space, search->start, start);
    stage->space = space;
    const int32_t cost = space->weights != NULL
                             ? weights_run(&stage->by_weight, space, start, search->limits, guide)
                             : layers_run(&stage->by_layers, space, start, search->limits);
    search->visited += sides_held(sides_of(stage)) + sides_of(stage)->dropped_positions;
    return cost;
}

static bool mark_solutions(space_search *search) {
    return search->space->weights != NULL ? weights_mark_solutions(&search->by_weight)
                                          : layers_mark_solutions(&search->by_layers);
}

static way_weight way_left(const space_search *search, const uint8_t *position) {
    uint64_t key[KEY_MAX_WORDS];
    if (!search->space->pack(search->space, position, key)) {
        return NO_WAY;
    }
    if (search->space->weights != NULL) {
        return weights_left(&search->by_weight, key);
    }
    const int32_t left = layers_left(&search->by_layers, key);
    return left < 0 ? NO_WAY : weight_of((uint32_t)left, (uint32_t)left);
}

/* A level is asked once, so it is worth fitting the moves to its case. NULL if memory runs out. */
static const search_space *aim_packed_space(rules_search *search) {
    search->packed = search->packed != NULL ? search->packed : packed_space_open(search->rules);
    if (search->packed != NULL) {
        packed_space_aim(search->packed, &search->query);
        if (rules_have(search->rules, RULES_LEVEL)) {
            packed_space_prune(search->packed, &search->query);
        }
    }
    return search->packed;
}

static void free_search(space_search *search) {
    layers_free(&search->by_layers);
    weights_free(&search->by_weight);
    *search = (space_search){0};
}

static void forget_case(rules_search *search) {
    if (search->visited > KEPT_POSITIONS) {
        free_search(&search->by_moves);
        free_search(&search->by_regions);
    }
    space_close(search->pieces);
    space_close(search->regions);
    search->pieces = search->regions = NULL;
    if (rules_have(search->rules, RULES_LEVEL)) {
        space_close(search->packed);
        search->packed = NULL;
    }
}

rules_search *rules_search_open(const puzzle_rules *rules) {
    rules_search *const search = calloc(1, sizeof *search);
    if (search != NULL) {
        search->rules = rules;
        search->cost = search->moves = UNREACHABLE;
    }
    return search;
}

void rules_search_close(rules_search *search) {
    if (search != NULL) {
        space_close(search->packed);
        space_close(search->pieces);
        space_close(search->regions);
        free_search(&search->by_moves);
        free_search(&search->by_regions);
        free(search);
    }
}

int32_t rules_search_run(rules_search *search, const uint8_t *start, const uint8_t *goal,
                         uint32_t most_positions) {
    const puzzle_rules *const rules = search->rules;
    forget_case(search);
    memcpy(search->start, start, board_cells(&rules->board));
    search->query =
        (search_case){rules, search->start, rules_pattern(rules, 0), rules_goal_count(rules)};
    if (goal != NULL) {
        memcpy(search->goal, goal, board_cells(&rules->board));
        search->query = (search_case){rules, search->start, search->goal, 1};
    }
    search->limits = (search_limits){
        most_positions < RULES_SEARCH_MAX_POSITIONS ? most_positions : RULES_SEARCH_MAX_POSITIONS,
        MEMORY_FOR_POSITIONS};
    search->visited = 0;
    search->pieces = piece_space_open(&search->query);
    search->regions = region_space_open(&search->query);
    if (search->regions != NULL) {
        search->cost = run(search, &search->by_regions, search->regions, NULL);
    } else {
        search->cost =
            run(search, &search->by_moves,
                search->pieces != NULL ? search->pieces : aim_packed_space(search), NULL);
    }
    search->moves = search->cost >= 0 ? SEARCHING : search->cost;
    return search->cost;
}

uint32_t rules_search_visited(const rules_search *search) {
    return search->visited;
}

static bool keeps_least_cost(const void *context, const uint64_t *key, uint32_t cost) {
    const rules_search *const search = context;
    uint8_t position[BOARD_MAX_CELLS];
    packed_space_unpack(search->packed, key, position);
    const way_weight left = way_left(&search->by_regions, position);
    return left != NO_WAY && cost + weight_cost(left) == (uint32_t)search->cost;
}

/* Regions tell the cost alone. The moves take a second search, of whole positions, which keeps to
 * the regions of least-cost solutions. */
static int32_t search_within_regions(rules_search *search) {
    const search_guide guide = {keeps_least_cost, search};
    if (!mark_solutions(&search->by_regions)) {
        return RULES_SEARCH_OUT_OF_MEMORY;
    }
    search->limits.bytes -= sides_bytes(sides_of(&search->by_regions));
    return run(search, &search->by_moves, aim_packed_space(search), &guide);
}

int32_t rules_search_solutions(rules_search *search) {
    if (search->moves == SEARCHING) {
        search->moves = search->regions != NULL ? search_within_regions(search) : search->cost;
        if (search->moves >= 0) {
            search->moves = mark_solutions(&search->by_moves)
                                ? (int32_t)(uint32_t)way_left(&search->by_moves, search->start)
                                : RULES_SEARCH_OUT_OF_MEMORY;
        }
    }
    return search->moves;
}

search_way rules_search_way_left(const rules_search *search, const uint8_t *position) {
    const way_weight left = search->moves >= 0 ? way_left(&search->by_moves, position) : NO_WAY;
    return left == NO_WAY ? (search_way){UNREACHABLE, UNREACHABLE}
                          : (search_way){(int32_t)weight_cost(left), (int32_t)(uint32_t)left};
}
