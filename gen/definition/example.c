#include "definition/example.h"

#include "definition/arrange.h"
#include "definition/board.h"

#include "bits.h"

enum { BUDGET = 1 << 27, STEPS_PER_ROUND = 32, ZERO_GROUP = BOARD_MAX_CELLS };

/* What a cell holds: so many steps on from a group's symbol. Cells that must agree form a group,
 * named by one of them; ZERO_GROUP always holds symbol 0, and so gives the constants. */
typedef struct {
    uint16_t group;
    uint8_t steps;
} term;

typedef struct {
    uint8_t cell, symbol;
} literal;

/* A narrowing of one group's symbols, kept so that it can be undone. */
typedef struct {
    uint16_t group;
    uint64_t before;
    uint64_t untried; /* the other branch; 0 if there is none */
} trail_entry;

typedef enum { FAILS, HOLDS, NARROWED } verdict;

struct example_search {
    const puzzle_rules *rules;
    uint32_t cells, symbols;
    bool like;
    symbol_stock stock;
    vector literals;      /* the cells of each pattern to avoid that are not '?' */
    uint32_t *avoid_ends; /* by pattern, in `literals` */
    uint64_t steps;

    /* The question. View 0 is the position itself, and the others follow a move each. */
    uint32_t view_count;
    term views[3][BOARD_MAX_CELLS];
    bool escapes;

    uint64_t allowed[BOARD_MAX_CELLS + 1]; /* by group */
    uint16_t branch_group;                 /* where a property is in doubt, and */
    uint64_t branch_symbols;               /* what to try there first; 0 if none is */
    size_t trail_size;
    trail_entry trail[]; /* each entry takes a symbol from a cell */
};

example_search *example_search_create(const puzzle_rules *rules) {
    const uint32_t cells = board_cells(&rules->board);
    const uint32_t symbols = rules->board.symbol_count;
    example_search *const search =
        calloc(1, sizeof *search + (size_t)cells * symbols * sizeof *search->trail);
    if (search == NULL) {
        return NULL;
    }
    search->rules = rules;
    search->cells = search->stock.cells = cells;
    search->symbols = symbols;
    search->like = rules->positions == POSITIONS_LIKE;
    search->stock.symbols = search->like ? 0 : all_symbols(&rules->board);
    for (uint32_t cell = 0; search->like && cell < cells; cell++) {
        search->stock.counts[rules->sample[cell]]++;
        search->stock.symbols |= UINT64_C(1) << rules->sample[cell];
    }
    search->avoid_ends = calloc(rules_avoid_count(rules) + 1, sizeof *search->avoid_ends);
    bool good = search->avoid_ends != NULL;
    for (uint32_t avoid = 0; good && avoid < rules_avoid_count(rules); avoid++) {
        const uint8_t *const pattern = rules_pattern(rules, rules_goal_count(rules) + avoid);
        for (uint32_t cell = 0; good && cell < cells; cell++) {
            const literal each = {(uint8_t)cell, pattern[cell]};
            input_error ignored;
            good = each.symbol == RULES_ANY ||
                   append(&search->literals, &each, 1, sizeof each, &ignored);
        }
        search->avoid_ends[avoid] = (uint32_t)search->literals.count;
    }
    if (!good) {
        example_search_free(search);
        return NULL;
    }
    return search;
}

void example_search_free(example_search *search) {
    free(search->literals.items);
    free(search->avoid_ends);
    free(search);
}

void example_search_renew(example_search *search) {
    search->steps = 0;
}

bool example_search_spend(example_search *search, uint64_t steps) {
    search->steps += steps;
    return search->steps <= BUDGET;
}

/* A set of symbols, each moved on by 0 to `symbols` steps. */
static uint64_t stepped(const example_search *search, uint64_t set, uint32_t steps) {
    if (steps == 0 || steps == search->symbols) {
        return set;
    }
    return (set << steps | set >> (search->symbols - steps)) & all_symbols(&search->rules->board);
}

static uint64_t values_of(const example_search *search, term value) {
    return stepped(search, search->allowed[value.group], value.steps);
}

/* The symbols of a term's group for which the term is not among `values`. */
static uint64_t all_but(const example_search *search, term value, uint64_t values) {
    return search->allowed[value.group] & ~stepped(search, values, search->symbols - value.steps);
}

static void narrow(example_search *search, uint16_t group, uint64_t kept, uint64_t untried) {
    search->trail[search->trail_size++] = (trail_entry){group, search->allowed[group], untried};
    search->allowed[group] = kept;
}

/* Notes a group whose symbol still decides the property. The search branches on the first such. */
static void doubt(example_search *search, uint16_t group, uint64_t first_try) {
    if (search->branch_symbols == 0) {
        search->branch_group = group;
        search->branch_symbols = first_try;
    }
}

static void doubt_symbol(example_search *search, uint16_t group) {
    doubt(search, group, UINT64_C(1) << lowest_bit(search->allowed[group]));
}

/* Each test from here on is false if its property cannot hold, whatever the undecided cells get. If
 * the property depends on them, it calls doubt(). */
static bool views_differ(example_search *search, const term *one, const term *other) {
    uint32_t open = search->cells;
    for (uint32_t cell = 0; cell < search->cells; cell++) {
        if (one[cell].group == other[cell].group) {
            if (one[cell].steps != other[cell].steps) {
                return true;
            }
            continue;
        }
        const uint64_t values = values_of(search, one[cell]);
        const uint64_t others = values_of(search, other[cell]);
        if ((values & others) == 0) {
            return true;
        }
        open = is_single(values | others) ? open : cell;
    }
    if (open == search->cells) {
        return false;
    }
    const bool one_is_known = is_single(values_of(search, one[open]));
    const term known = one_is_known ? one[open] : other[open];
    const term unknown = one_is_known ? other[open] : one[open];
    if (is_single(values_of(search, known))) {
        doubt(search, unknown.group, all_but(search, unknown, values_of(search, known)));
    } else {
        doubt_symbol(search, known.group);
    }
    return true;
}

static bool counts_change(example_search *search) {
    int16_t by_symbol[BOARD_MAX_SYMBOLS] = {0};
    int16_t by_group[BOARD_MAX_CELLS + 1] = {0};
    for (uint32_t view = 0; view < 2; view++) {
        for (uint32_t cell = 0; cell < search->cells; cell++) {
            const term value = search->views[view][cell];
            const uint64_t values = values_of(search, value);
            if (!is_single(values) && value.steps != 0) {
                doubt_symbol(search, value.group);
                return true;
            }
            int16_t *const gain =
                is_single(values) ? &by_symbol[lowest_bit(values)] : &by_group[value.group];
            *gain = (int16_t)(*gain + (view == 0 ? -1 : 1));
        }
    }
    for (uint32_t group = 0; group < search->cells; group++) {
        if (by_group[group] != 0) {
            doubt_symbol(search, (uint16_t)group);
            return true;
        }
    }
    static const int16_t unchanged[BOARD_MAX_SYMBOLS];
    return memcmp(by_symbol, unchanged, sizeof unchanged) != 0;
}

/* Also fills in a position that is the example if no doubt is left. */
static bool symbols_suffice(example_search *search, uint8_t *position) {
    uint64_t allowed[BOARD_MAX_CELLS];
    for (uint32_t cell = 0; cell < search->cells; cell++) {
        const uint16_t group = search->views[0][cell].group;
        allowed[cell] = search->allowed[group];
        position[cell] = (uint8_t)lowest_bit(allowed[cell]);
        /* arrange() cannot make two cells hold one symbol, so that symbol is chosen here. */
        if (search->like && group != cell && !is_single(allowed[cell])) {
            doubt_symbol(search, group);
        }
    }
    return !search->like || arrange(&search->stock, allowed, position, &search->steps);
}

/* In how many cells a pattern may or may not match a view, with the last of them as a term and its
 * symbols that would not. UINT32_MAX if the pattern cannot match. */
static uint32_t open_cells(example_search *search, const term *view, uint32_t avoid, term *last,
                           uint64_t *way_out) {
    const literal *const literals = search->literals.items;
    uint32_t open = 0;
    for (uint32_t i = avoid == 0 ? 0 : search->avoid_ends[avoid - 1]; i < search->avoid_ends[avoid];
         i++) {
        const term value = view[literals[i].cell];
        const uint64_t others = all_but(search, value, UINT64_C(1) << literals[i].symbol);
        search->steps++;
        if (others == search->allowed[value.group]) {
            return UINT32_MAX;
        }
        if (others != 0) {
            open++;
            *last = value;
            *way_out = others;
        }
    }
    return open;
}

static verdict is_not_avoided(example_search *search, const term *view) {
    verdict result = HOLDS;
    uint32_t fewest = UINT32_MAX;
    uint16_t best_group = 0;
    uint64_t best_way_out = 0;
    for (uint32_t avoid = 0; avoid < rules_avoid_count(search->rules); avoid++) {
        term last = {0, 0};
        uint64_t way_out = 0;
        const uint32_t open = open_cells(search, view, avoid, &last, &way_out);
        if (open == 0) {
            return FAILS;
        }
        if (open == 1) {
            narrow(search, last.group, way_out, 0);
            result = NARROWED;
        } else if (open < fewest) {
            fewest = open;
            best_group = last.group;
            best_way_out = way_out;
        }
    }
    doubt(search, best_group, best_way_out);
    return result;
}

static verdict judge(example_search *search, uint8_t *position) {
    search->branch_symbols = 0;
    if ((search->escapes && !counts_change(search)) || !symbols_suffice(search, position)) {
        return FAILS;
    }
    /* Two moves part ways, and each changes something. */
    for (uint32_t view = 3; search->view_count == 3 && view > 0; view--) {
        if (!views_differ(search, search->views[view - 1], search->views[view % 3])) {
            return FAILS;
        }
    }
    for (uint32_t view = 0; view < search->view_count; view++) {
        const verdict result = is_not_avoided(search, search->views[view]);
        if (result != HOLDS) {
            return result;
        }
    }
    if (search->branch_symbols == 0) {
        return HOLDS;
    }
    narrow(search, search->branch_group, search->branch_symbols,
           search->allowed[search->branch_group] & ~search->branch_symbols);
    return NARROWED;
}

static bool backtrack(example_search *search) {
    while (search->trail_size > 0) {
        const trail_entry last = search->trail[--search->trail_size];
        search->allowed[last.group] = last.before;
        if (last.untried != 0) {
            narrow(search, last.group, last.untried, 0);
            return true;
        }
    }
    return false;
}

static example_result solve(example_search *search, uint8_t *position) {
    bool possible = true;
    for (uint32_t cell = 0; cell < search->cells; cell++) {
        possible &= search->allowed[search->views[0][cell].group] != 0;
    }
    while (example_search_spend(search, STEPS_PER_ROUND + search->cells * search->view_count)) {
        const verdict result = possible ? judge(search, position) : FAILS;
        if (result == HOLDS) {
            return EXAMPLE_FOUND;
        }
        if (result == FAILS && !backtrack(search)) {
            return EXAMPLE_NONE;
        }
    }
    return EXAMPLE_UNDECIDED;
}

static void require_conditions(example_search *search, const puzzle_move *move) {
    term *const own = search->views[0];
    const move_condition *const end = (const move_condition *)move_writes(move);
    for (const move_condition *each = move_conditions(move); each < end; each++) {
        const uint16_t kept = own[each->twin].group;
        const uint16_t merged = own[each->cell].group;
        search->allowed[kept] &= search->allowed[merged] & load64(each->symbols, 0);
        for (uint32_t cell = 0; kept != merged && cell < search->cells; cell++) {
            own[cell].group = own[cell].group == merged ? kept : own[cell].group;
        }
        search->steps += kept != merged ? search->cells / 8 : 0;
    }
}

/* Begins a question about the positions in which the conditions of all these moves hold. */
static void ask(example_search *search, const uint32_t *moves, uint32_t count) {
    search->view_count = count + 1;
    search->escapes = false;
    search->trail_size = 0;
    search->allowed[ZERO_GROUP] = 1;
    for (uint32_t cell = 0; cell < search->cells; cell++) {
        search->allowed[cell] = search->stock.symbols;
        search->views[0][cell] = (term){(uint16_t)cell, 0};
    }
    for (uint32_t i = 0; i < count; i++) {
        require_conditions(search, rules_move(search->rules, moves[i]));
    }
    for (uint32_t i = 0; i < count; i++) {
        const puzzle_move *const move = rules_move(search->rules, moves[i]);
        term *const view = search->views[i + 1];
        memcpy(view, search->views[0], search->cells * sizeof *view);
        const move_write *const end = (const move_write *)move_name(move);
        for (const move_write *each = move_writes(move); each < end; each++) {
            const uint16_t group =
                each->copies != 0 ? search->views[0][each->source].group : (uint16_t)ZERO_GROUP;
            view[each->cell] = (term){group, each->steps};
        }
    }
}

example_result find_position_matching(example_search *search, const uint8_t *pattern,
                                      uint8_t *position) {
    ask(search, NULL, 0);
    for (uint32_t cell = 0; cell < search->cells; cell++) {
        search->allowed[cell] &=
            pattern[cell] == RULES_ANY ? UINT64_MAX : UINT64_C(1) << pattern[cell];
    }
    return solve(search, position);
}

/* Whether the move steps every cell equally, and keeps the counts of the symbols in the sample. It
 * then keeps them in every arrangement. */
static bool only_renames_symbols(const example_search *search) {
    const uint32_t steps = search->views[1][0].steps;
    for (uint32_t cell = 0; cell < search->cells; cell++) {
        const uint8_t symbol = search->rules->sample[cell];
        if (search->views[1][cell].group != cell || search->views[1][cell].steps != steps ||
            search->stock.counts[symbol] !=
                search->stock.counts[(symbol + steps) % search->symbols]) {
            return false;
        }
    }
    return true;
}

example_result find_position_escaping(example_search *search, uint32_t move, uint8_t *position) {
    /* Setting up costs no budget, so that any number of moves that plainly rearrange can pass. */
    const uint64_t steps = search->steps;
    ask(search, &move, 1);
    search->steps = steps;
    search->escapes = true;
    return only_renames_symbols(search) ? EXAMPLE_NONE : solve(search, position);
}

example_result find_position_forking(example_search *search, uint32_t move, uint32_t other,
                                     uint8_t *position) {
    ask(search, (const uint32_t[]){move, other}, 2);
    return solve(search, position);
}
