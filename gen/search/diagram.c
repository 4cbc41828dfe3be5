/* A set is added in two passes: down the levels to find its states, and back up to give each a
 * node. */
#include "search/diagram.h"

#include "bits.h"

#include <string.h>

enum {
    LEVEL_MAX_BYTES = 128 << 20, /* for the states of one level */
    MAX_SLOTS = 3 * DIAGRAM_MAX_EDGES / 2
};

/* An edge between states. `target` is a state of the next level, unless it is `built`. */
typedef struct {
    uint32_t target;
    uint8_t symbol;
    bool built;
    bool last; /* of its state */
} state_edge;

typedef struct {
    const position_set *set;
    uint32_t level;
    vector states;
    key_set known;
    const void *sought;
} level_states;

static const void *state_at(const level_states *level, size_t number) {
    return (const uint8_t *)level->states.items + number * level->set->state_size;
}

static bool is_sought_state(const void *context, uint32_t id) {
    const level_states *const level = context;
    const position_set *const set = level->set;
    return set->same != NULL
               ? set->same(set->context, level->level, state_at(level, id), level->sought)
               : memcmp(state_at(level, id), level->sought, set->state_size) == 0;
}

/* Gives the state's number in its level, to which it is added if it is new. */
static stage_result number_state(level_states *level, const void *state, uint32_t *number) {
    const position_set *const set = level->set;
    void *const spare = vector_reserve(&level->states, 1, set->state_size);
    const uint64_t hash = set->hash != NULL ? set->hash(set->context, level->level, state)
                                            : checksum(0, state, set->state_size);
    level->sought = state;
    const int32_t found = key_set_intern(&level->known, hash, is_sought_state, level);
    if (spare == NULL || found < 0) {
        return STAGE_OUT_OF_MEMORY;
    }
    *number = (uint32_t)found;
    if (*number == level->states.count) {
        memcpy(spare, state, set->state_size);
        level->states.count++;
    }
    return level->states.count * set->state_size > LEVEL_MAX_BYTES ? STAGE_INDEX_TOO_LARGE
                                                                   : STAGE_DONE;
}

/* A state with no edges gets one that leads nowhere, so that each has a last. */
static stage_result expand_state(const level_states *level, size_t number, level_states *next,
                                 uint8_t *successors, vector *edges) {
    const position_set *const set = level->set;
    diagram_edge found[BOARD_MAX_SYMBOLS];
    uint32_t count =
        set->expand(set->context, level->level, state_at(level, number), found, successors);
    if (count == 0) {
        found[count++] = (diagram_edge){DIAGRAM_EMPTY, 0};
    }
    state_edge *const added = vector_extend(edges, count, sizeof *added);
    stage_result result = added == NULL ? STAGE_OUT_OF_MEMORY : STAGE_DONE;
    for (uint32_t i = 0; result == STAGE_DONE && i < count; i++) {
        added[i] = (state_edge){found[i].node, found[i].symbol, found[i].node != DIAGRAM_UNKNOWN,
                                i + 1 == count};
        if (!added[i].built) {
            result = number_state(next, successors + i * set->state_size, &added[i].target);
        }
    }
    return result;
}

/* Lists the edges of all states, and where each level's begin. Counts the widest level's states. */
static stage_result find_states(uint32_t cells, const position_set *set, const void *first_state,
                                uint64_t most_edges, vector *edges, size_t *level_starts,
                                size_t *widest) {
    level_states level = {.set = set};
    uint8_t *const successors = calloc(BOARD_MAX_SYMBOLS, set->state_size);
    uint32_t first = 0;
    stage_result result =
        successors == NULL ? STAGE_OUT_OF_MEMORY : number_state(&level, first_state, &first);
    while (result == STAGE_DONE && level.level < cells) {
        level_states next = {.set = set, .level = level.level + 1};
        for (size_t i = 0; result == STAGE_DONE && i < level.states.count; i++) {
            result = edges->count > most_edges ? STAGE_INDEX_TOO_LARGE
                                               : expand_state(&level, i, &next, successors, edges);
        }
        level_starts[next.level] = edges->count;
        *widest = next.states.count > *widest ? next.states.count : *widest;
        free(level.states.items);
        key_set_free(&level.known);
        level = next;
    }
    free(level.states.items);
    key_set_free(&level.known);
    free(successors);
    return result;
}

typedef struct {
    const diagram *graph;
    uint64_t symbols;
    uint32_t children[BOARD_MAX_SYMBOLS];
} new_node;

static bool is_sought_node(const void *context, uint32_t number) {
    const new_node *const sought = context;
    const uint32_t node = ((const uint32_t *)sought->graph->nodes.items)[number];
    uint64_t left = sought->symbols;
    if (sought->graph->symbols_at[node] != left) {
        return false;
    }
    while (left != 0 && diagram_child(sought->graph, node, lowest_bit(left)) ==
                            sought->children[lowest_bit(left)]) {
        left &= left - 1;
    }
    return left == 0;
}

static bool grow_zeroed(void *pointer, size_t old_size, size_t size) {
    uint8_t *bytes = NULL;
    memcpy(&bytes, pointer, sizeof bytes);
    bytes = realloc(bytes, size);
    if (bytes != NULL) {
        memset(bytes + old_size, 0, size - old_size);
        memcpy(pointer, &bytes, sizeof bytes);
    }
    return bytes != NULL;
}

/* Makes room for one more node, wherever it goes. */
static bool reserve_node(diagram *graph) {
    const size_t old = graph->room;
    if (graph->slot_count + 2 * BOARD_MAX_SYMBOLS >= old) {
        const size_t room = old + old / 4 + (size_t)4 * BOARD_MAX_SYMBOLS;
        if (!grow_zeroed(&graph->slots, old * INDEX_SLOT_SIZE, room * INDEX_SLOT_SIZE) ||
            !grow_zeroed(&graph->symbols_at, old * sizeof(uint64_t), room * sizeof(uint64_t)) ||
            !grow_zeroed(&graph->counts, old * sizeof(uint32_t), room * sizeof(uint32_t))) {
            return false;
        }
        graph->room = (uint32_t)room;
        graph->counts[DIAGRAM_END] = 1;
    }
    return vector_reserve(&graph->nodes, 1, sizeof(uint32_t)) != NULL;
}

/* The first number, not far from the end, that is no node yet and whose slots are free. */
static uint32_t place_node(const diagram *graph, uint64_t symbols) {
    const uint32_t reach = 3 * graph->symbols;
    for (uint32_t node = graph->slot_count > reach ? graph->slot_count - reach : 1;; node++) {
        uint64_t left = symbols;
        while (left != 0 && load32(graph->slots, (size_t)2 * (node + lowest_bit(left))) == 0) {
            left &= left - 1;
        }
        if (left == 0 && graph->symbols_at[node] == 0) {
            return node;
        }
    }
}

static stage_result find_node(diagram *graph, const new_node *sought, uint64_t sum,
                              uint32_t *node) {
    const int32_t number =
        reserve_node(graph) ? key_set_intern(&graph->known, sum, is_sought_node, sought) : -1;
    if (number < 0) {
        return STAGE_OUT_OF_MEMORY;
    }
    uint32_t *const nodes = graph->nodes.items;
    const bool fresh = (size_t)number == graph->nodes.count;
    if (fresh) {
        nodes[graph->nodes.count++] = place_node(graph, sought->symbols);
    }
    *node = nodes[number];
    for (uint64_t left = fresh ? sought->symbols : 0; left != 0; left &= left - 1) {
        const uint32_t symbol = lowest_bit(left);
        const uint32_t at = *node + symbol;
        store32(graph->slots, (size_t)2 * at,
                sought->children[symbol] << INDEX_SYMBOL_BITS | (symbol + 1));
        store32(graph->slots, (size_t)2 * at + 1, graph->counts[*node]);
        graph->slot_count = at < graph->slot_count ? graph->slot_count : at + 1;
        if (graph->counts[sought->children[symbol]] > UINT32_MAX - graph->counts[*node]) {
            return STAGE_TOO_MANY_POSITIONS;
        }
        graph->counts[*node] += graph->counts[sought->children[symbol]];
    }
    graph->symbols_at[*node] = sought->symbols;
    return graph->slot_count > MAX_SLOTS ? STAGE_INDEX_TOO_LARGE : STAGE_DONE;
}

/* Gives each state of a level its node, from those of the level `below`. */
static stage_result build_level(diagram *graph, const state_edge *edge, const state_edge *end,
                                const uint32_t *below, uint32_t *nodes) {
    new_node node = {.graph = graph};
    uint64_t sum = 0;
    stage_result result = STAGE_DONE;
    for (; result == STAGE_DONE && edge < end; edge++) {
        const uint32_t child = edge->built ? edge->target : below[edge->target];
        if (child != DIAGRAM_EMPTY) {
            node.symbols |= UINT64_C(1) << edge->symbol;
            node.children[edge->symbol] = child;
            sum = checksum_step(sum, (uint64_t)child << 8 | edge->symbol);
        }
        if (edge->last) {
            *nodes = DIAGRAM_EMPTY;
            result = node.symbols == 0 ? STAGE_DONE : find_node(graph, &node, sum, nodes);
            nodes++;
            node.symbols = sum = 0;
        }
    }
    return result;
}

stage_result diagram_add(diagram *graph, const position_set *set, const void *first_state,
                         uint64_t most_edges, uint32_t *root) {
    vector edges = {0};
    size_t level_starts[BOARD_MAX_CELLS + 1] = {0};
    size_t widest = 1;
    stage_result result =
        find_states(graph->cells, set, first_state,
                    most_edges < DIAGRAM_MAX_EDGES ? most_edges : DIAGRAM_MAX_EDGES, &edges,
                    level_starts, &widest);
    /* Even and odd levels take turns. Zeros make each state past the last level DIAGRAM_END. */
    uint32_t *const nodes = result == STAGE_DONE ? calloc(2 * widest, sizeof *nodes) : NULL;
    if (nodes == NULL) {
        free(edges.items);
        return result == STAGE_DONE ? STAGE_OUT_OF_MEMORY : result;
    }
    const state_edge *const all = edges.items;
    for (uint32_t level = graph->cells; result == STAGE_DONE && level-- > 0;) {
        result = build_level(graph, all + level_starts[level], all + level_starts[level + 1],
                             nodes + (level + 1) % 2 * widest, nodes + level % 2 * widest);
    }
    *root = nodes[0];
    free(nodes);
    free(edges.items);
    return result == STAGE_DONE && *root == DIAGRAM_EMPTY ? STAGE_NO_POSITIONS : result;
}

void diagram_free(diagram *graph) {
    free(graph->slots);
    free(graph->symbols_at);
    free(graph->counts);
    key_set_free(&graph->known);
    free(graph->nodes.items);
    *graph = (diagram){0};
}

typedef struct {
    uint64_t untried; /* a bit for each symbol */
    uint32_t node, rank, symbol;
    uint32_t matches; /* how many there had been on coming here */
} visit_step;

void diagram_visit(const diagram *graph, uint32_t root, const diagram_filter *filter,
                   void (*visit)(void *context, uint32_t rank), void *context) {
    visit_step path[BOARD_MAX_CELLS];
    path[0] = (visit_step){graph->symbols_at[root] & filter->allowed[0], root, 0, 0, 0};
    uint32_t matches = 0;
    for (uint32_t depth = 1; depth > 0;) {
        visit_step *const step = &path[depth - 1];
        if (step->untried == 0) {
            if (filter->no_match != NULL && step->matches == matches) {
                filter->no_match[step->node] = filter->stamp;
            }
            depth--;
            continue;
        }
        step->symbol = lowest_bit(step->untried);
        step->untried &= step->untried - 1;
        const uint32_t child = diagram_child(graph, step->node, step->symbol);
        const uint32_t rank = step->rank + diagram_before(graph, step->node, step->symbol);
        if (depth == graph->cells) {
            visit(context, rank);
            matches++;
        } else if (filter->no_match == NULL || filter->no_match[child] != filter->stamp) {
            const uint32_t twin = filter->twin[depth];
            const uint64_t agreeing = twin < depth ? UINT64_C(1) << path[twin].symbol : UINT64_MAX;
            path[depth] = (visit_step){graph->symbols_at[child] & filter->allowed[depth] & agreeing,
                                       child, rank, 0, matches};
            depth++;
        }
    }
}
