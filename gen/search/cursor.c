#include "search/cursor.h"

#include "bits.h"

static void descend(cursor *at, uint32_t level, uint32_t rank) {
    const diagram *const index = at->index;
    uint32_t node = at->nodes[level];
    uint32_t left = rank - at->ranks[level];
    for (const uint32_t cells = index->cells; level < cells; level++) {
        uint64_t symbols = index->symbols_at[node];
        uint32_t chosen = lowest_bit(symbols);
        while ((symbols &= symbols - 1) != 0) {
            const uint32_t symbol = lowest_bit(symbols);
            chosen = diagram_before(index, node, symbol) <= left ? symbol : chosen;
        }
        left -= diagram_before(index, node, chosen);
        node = diagram_child(index, node, chosen);
        at->terms[level] = (uint8_t)chosen;
        at->nodes[level + 1] = node;
        at->ranks[level + 1] = rank - left;
    }
}

cursor *cursor_new(const ranked_puzzle *puzzle) {
    /* The lists lie behind the cursor, and a spare cache line keeps other threads' data away. */
    const size_t moves = puzzle->forward.moves.count + 1;
    cursor *const at = malloc(sizeof *at + moves * (sizeof(uint32_t) + sizeof(uint16_t)) + 128);
    if (at != NULL) {
        at->index = &puzzle->index;
        at->neighbours = (uint32_t *)(at + 1);
        at->fitting = (uint16_t *)(at->neighbours + moves);
        at->nodes[0] = puzzle->root;
        at->ranks[0] = 0;
        moves_set_constants(at->terms);
        descend(at, 0, 0);
        at->has_all = true;
        for (uint32_t level = 0; level < at->index->cells; level++) {
            at->weights[level] = at->index->counts[at->nodes[level + 1]];
            at->has_all &= at->index->counts[at->nodes[level]] ==
                           (uint64_t)at->weights[level] * at->index->symbols;
        }
    }
    return at;
}

void cursor_seek(cursor *at, uint32_t rank, const move_set *moves) {
    uint32_t level = at->index->cells;
    while (rank - at->ranks[level] >= at->index->counts[at->nodes[level]]) {
        level--;
    }
    descend(at, level, rank);
    at->fitting_count = moves_fitting(moves, at->terms, at->fitting);
}

/* A position one move from the cursor's, on its way through the diagram. */
typedef struct {
    const uint16_t *terms; /* from the level where it sets out */
    uint32_t node, rank;
} walk;

static inline walk walk_from(const cursor *at, const move_set *moves, uint32_t number,
                             uint32_t level) {
    return (walk){moves_terms(moves, number) + level, at->nodes[level], at->ranks[level]};
}

/* Takes an edge on trust, and returns 0 in the low bits if it was there. If not, it still comes to
 * some node. */
static inline uint32_t walk_on(const uint8_t *slots, const uint8_t *terms, walk *way, size_t step) {
    const uint32_t symbol = terms[way->terms[step]];
    const uint8_t *const edge = slots + (size_t)(way->node + symbol) * INDEX_SLOT_SIZE;
    const uint32_t link = load32(edge, 0);
    way->node = link >> INDEX_SYMBOL_BITS;
    way->rank += load32(edge, 1);
    return link - symbol - 1;
}

/* Finishes a walk from `level` on, and returns its rank. Past the levels that the move changes, the
 * walk joins the cursor's own path at some node; the rest of the rank is then the cursor's. */
static inline uint32_t walk_to_end(const cursor *at, const move_set *moves, uint32_t number,
                                   walk way, uint32_t level) {
    const compiled_move *const move = moves_at(moves, number);
    if (move->choices < move->end) {
        return INDEX_OUTSIDE;
    }
    way.terms = moves_terms(moves, number);
    for (; level < move->past || way.node != at->nodes[level]; level++) {
        if ((walk_on(at->index->slots, at->terms, &way, level) & INDEX_SYMBOL_MASK) != 0) {
            return INDEX_OUTSIDE;
        }
    }
    return way.rank + (at->ranks[moves->cells] - at->ranks[level]);
}

/* Each step waits for the one before, so three walks side by side take little longer than one.
 * False if any leaves the diagram. */
static bool rank_three(const cursor *at, const move_set *moves, const uint16_t *numbers,
                       uint32_t *ranks) {
    uint32_t steps = 0;
    uint32_t levels[CURSOR_LANES];
    for (uint32_t lane = 0; lane < CURSOR_LANES; lane++) {
        const compiled_move *const move = moves_at(moves, numbers[lane]);
        const uint32_t span = (uint32_t)move->past - move->first;
        steps = span > steps ? span : steps;
    }
    for (uint32_t lane = 0; lane < CURSOR_LANES; lane++) {
        const uint32_t first = moves_at(moves, numbers[lane])->first;
        levels[lane] = first < moves->cells - steps ? first : moves->cells - steps;
    }
    walk one = walk_from(at, moves, numbers[0], levels[0]);
    walk two = walk_from(at, moves, numbers[1], levels[1]);
    walk three = walk_from(at, moves, numbers[2], levels[2]);
    const uint8_t *const slots = at->index->slots;
    uint32_t strayed = 0;
    for (size_t step = 0; step < steps; step++) {
        strayed |= walk_on(slots, at->terms, &one, step) | walk_on(slots, at->terms, &two, step) |
                   walk_on(slots, at->terms, &three, step);
    }
    if ((strayed & INDEX_SYMBOL_MASK) != 0) {
        return false;
    }
    ranks[0] = walk_to_end(at, moves, numbers[0], one, levels[0] + steps);
    ranks[1] = walk_to_end(at, moves, numbers[1], two, levels[1] + steps);
    ranks[2] = walk_to_end(at, moves, numbers[2], three, levels[2] + steps);
    return true;
}

/* Where every way to fill the board is a position, its symbols are the digits of its rank. */
static void rank_by_digits(cursor *at, const move_set *moves, uint32_t first, uint32_t end) {
    const move_change *const changes = moves->changes.items;
    const uint32_t here = at->ranks[moves->cells];
    for (uint32_t i = first; i < end; i++) {
        const compiled_move *const move = moves_at(moves, at->fitting[i]);
        uint32_t rank = here;
        for (const move_change *each = changes + move->changes; each < changes + move->changes_end;
             each++) {
            rank += ((uint32_t)at->terms[each->term] - at->terms[each->level]) *
                    at->weights[each->level];
        }
        at->neighbours[i] = move->choices < move->end ? INDEX_OUTSIDE : rank;
    }
}

void cursor_rank_moves(cursor *at, const move_set *moves, uint32_t first, uint32_t count) {
    const uint32_t end = first + count;
    if (at->has_all) {
        rank_by_digits(at, moves, first, end);
        return;
    }
    while (end - first >= CURSOR_LANES &&
           rank_three(at, moves, at->fitting + first, at->neighbours + first)) {
        first += CURSOR_LANES;
    }
    for (; first < end; first++) {
        const uint32_t number = at->fitting[first];
        const uint32_t level = moves_at(moves, number)->first;
        at->neighbours[first] =
            walk_to_end(at, moves, number, walk_from(at, moves, number, level), level);
    }
}

void cursor_visit_choices(const cursor *at, const move_set *moves, uint32_t first, uint32_t count,
                          void (*visit)(void *context, uint32_t rank), void *context) {
    const move_test *const tests = moves->tests.items;
    for (uint32_t i = first; moves->has_choices && i < first + count; i++) {
        const compiled_move *const move = moves_at(moves, at->fitting[i]);
        if (move->choices == move->end) {
            continue;
        }
        const uint16_t *const terms = moves_terms(moves, at->fitting[i]);
        diagram_filter filter;
        filter.no_match = NULL;
        for (uint32_t level = 0; level < moves->cells; level++) {
            filter.allowed[level] = UINT64_C(1) << at->terms[terms[level]];
            filter.twin[level] = (uint8_t)level;
        }
        for (const move_test *choice = tests + move->choices; choice < tests + move->end;
             choice++) {
            filter.allowed[choice->level] = choice->symbols;
            filter.twin[choice->level] = (uint8_t)choice->term;
        }
        diagram_visit(at->index, at->nodes[0], &filter, visit, context);
    }
}
