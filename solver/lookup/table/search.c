/* Iterative deepening (IDA*), guided by pattern tables.
 *
 * Batches find some shortest solution, not the earliest. So once the distance is known, the
 * solution is traced as a whole table's is: at each position, the lowest move from which the rest
 * can be done in the moves that are left. Each success remembers a few steps, which then need no
 * search. */
#include "search.h"

#include "arrange.h"
#include "search_batch.h"

#include "format/pattern_chain.h"

/* What runs once for a search, or for a bound, is compiled for size. */
#ifdef __GNUC__
#define SEARCH_SELDOM __attribute__((cold, noinline))
#else
#define SEARCH_SELDOM
#endif

/* Not a result: there is more to search. */
enum { SEARCH_GOES_ON = INT16_MIN };

static size_t scratch_padding(const void *scratch) {
    return (size_t)(0 - (uintptr_t)scratch) % _Alignof(search_state);
}

static search_state *state_in(void *scratch) {
    return (search_state *)((uint8_t *)scratch + scratch_padding(scratch));
}

static const search_state *state_seen_in(const void *scratch) {
    return (const search_state *)((const uint8_t *)scratch + scratch_padding(scratch));
}

/* Begins a depth-first search from this node. */
static void search_from(search_state *search, const node_chunk *root) {
    search_node *const node = stack_node(search, 0);
    copy_node(search, (const search_node *)root, node);
    node->path = 0;
    node->state = search->has_gap ? node_arrangement(node)[search->gap_home] : 0;
    search->root_depth = node->depth;
    search->next_bound = UINT32_MAX;
    search->found = false;
    search->top = 0;
    search->nodes++;
    push_node(search, 0);
}

/* Puts the step of the move in hand first in the batch. False if the move is not legal. */
static bool find_step(search_state *search) {
    const uint32_t step = load16(search->move_steps, search->move);
    search->batch->parent = (search_node *)search->reached;
    search->batch->step = (uint16_t)step;
    return step < search->steps.count &&
           move_fits(rules_move(search->rules, search->move), search->position);
}

/* Settles whether the move in hand is the solution's next, or begins the search that will. */
static void try_move(search_state *search) {
    search->found = false;
    search->top = 0;
    if (!find_step(search) || bound_children(search, 1) == 0) {
        return;
    }
    make_node(search, search->batch, (search_node *)search->tried);
    if (search->batch->step + 1U == (uint8_t)search->known_path) {
        search->found = true;
        search->found_path = search->known_path >> 8;
    } else {
        search_from(search, search->tried);
    }
}

static void take_move(search_state *search) {
    search_node *const reached = (search_node *)search->reached;
    search->moves[reached->depth] = (int)search->move;
    const uint8_t from = node_arrangement(reached)[search->gap_home];
    copy_node(search, (const search_node *)search->tried, reached);
    const uint8_t to = node_arrangement(reached)[search->gap_home];
    /* Cycles are legal whatever the position holds, so only a gap's steps need be right here. */
    const uint8_t gap = search->position[from];
    search->position[from] = search->position[to];
    search->position[to] = gap;
}

/* Acts on a depth-first search that has ended. Returns the result, or SEARCH_GOES_ON. */
SEARCH_SELDOM static int search_on(search_state *search) {
    if (!search->found && !search->tracing) {
        if (search->next_bound == UINT32_MAX) {
            return FEWEST_INVALID;
        }
        search->bound = search->next_bound;
        search->exhausted = search->bound > RULES_MAX_DISTANCE;
        search_from(search, search->reached);
        return SEARCH_GOES_ON;
    }
    if (!search->found) {
        search->move++;
    } else {
        if (search->tracing) {
            take_move(search);
        }
        if (search->moves == NULL ||
            ((const search_node *)search->reached)->depth == search->bound) {
            return (int)search->bound;
        }
        if (search->bound > search->move_capacity) {
            return FEWEST_NO_ROOM;
        }
        search->tracing = true;
        search->known_path = search->found_path;
        search->move = 0;
    }
    if (search->move == rules_move_count(search->rules)) {
        return FEWEST_INVALID;
    }
    try_move(search);
    return SEARCH_GOES_ON;
}

int fewest_table_resume(void *scratch, uint64_t max_nodes) {
    search_state *const search = state_in(scratch);
    const uint64_t before = search->nodes;
    int result = SEARCH_GOES_ON;
    while (result == SEARCH_GOES_ON) {
        if (search->exhausted ||
            (!search->found && max_nodes != 0 && search->nodes - before >= max_nodes)) {
            result = FEWEST_GAVE_UP;
        } else if (search->found || search->top == 0) {
            result = search_on(search);
        } else {
            search_batch(search);
        }
    }
    return result;
}

/* Where every piece can be recognised, a position is just one arrangement of the row's goal. This
 * names the stickers of an arrangement for their cells in another goal instead. */
static void rename_stickers(const fewest_table *table, const uint8_t *goal, uint8_t *arrangement) {
    uint8_t homes[BOARD_MAX_CELLS];
    if (fewest_table_arrange(table, 0, goal, homes)) {
        chain_prepend(homes, (uint32_t)fewest_table_cells(table), true, arrangement);
    }
}

SEARCH_SELDOM int fewest_table_search(const fewest_table *table, const uint8_t *start,
                                      const uint8_t *goal, int *moves, size_t capacity,
                                      uint64_t max_nodes, void *scratch) {
    if (fewest_table_scratch(table) == 0) {
        return moves == NULL ? fewest_table_distance(table, start, goal)
                             : fewest_table_solve(table, start, goal, moves, capacity);
    }
    /* Given no room, the call to format only tests the position. */
    if (scratch == NULL || (goal == NULL) != (rules_goal_count(section_rules(table)) > 0) ||
        fewest_table_format(table, start, NULL, 0) == FEWEST_INVALID ||
        (goal != NULL && fewest_table_format(table, goal, NULL, 0) == FEWEST_INVALID)) {
        return FEWEST_INVALID;
    }
    search_state *const search = state_in(scratch);
    search->nodes = 0;
    search->bound = 0;
    search->exhausted = false;
    uint8_t arrangement[BOARD_MAX_CELLS];
    const uint32_t row = patterns_relate(table, start, goal, search->position);
    if (row >= patterns_row_count(table)) {
        return FEWEST_INVALID;
    }
    if (!fewest_table_arrange(table, row, search->position, arrangement)) {
        return FEWEST_UNREACHABLE;
    }
    if (goal != NULL && patterns_header(table)->symmetry == LAYOUT_PIECES) {
        rename_stickers(table, goal, arrangement);
    }
    if (!search_prepare(search, table, patterns_rows(table) + row, arrangement)) {
        return FEWEST_INVALID;
    }
    /* The rules may name the tiles, so moves are tried on the start as it was given. */
    for (uint32_t cell = 0; cell < search->cells; cell++) {
        search->position[cell] = start[cell];
    }
    search->moves = moves;
    search->move_capacity = capacity;
    search->tracing = false;
    search_from(search, search->reached);
    return fewest_table_resume(scratch, max_nodes);
}

size_t fewest_table_scratch(const fewest_table *table) {
    return table != NULL && header_layout(table) == LAYOUT_PATTERNS ? PATTERN_SCRATCH_SIZE : 0;
}

int fewest_table_proved(const void *scratch) {
    return scratch == NULL ? 0 : (int)state_seen_in(scratch)->bound;
}

bool fewest_table_exhausted(const void *scratch) {
    return state_seen_in(scratch)->exhausted;
}

uint64_t fewest_table_nodes(const void *scratch) {
    return state_seen_in(scratch)->nodes;
}
