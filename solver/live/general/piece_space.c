#include "piece_space.h"

#include "placements.h"

#include "bits.h"

#include <string.h>

enum { MOST_WORDS = MOST_PLACEMENTS / 64 };

/* A pattern is some of these in a row, the first of them `excluding`. It matches a key that has
 * none of the placements of that one, and one of those of each other. */
typedef struct {
    uint64_t placements[MOST_WORDS];
    bool excluding;
} key_clause;

typedef struct {
    search_space base;
    uint8_t start[MASK_CELLS];
    vector goals, avoided; /* of key_clause */
    /* By step, a key's worth of bits: the placements whose pieces are worth moving next. */
    uint64_t *followers;
    placement_map map;
} piece_space;

SPECIALISED void move_piece(const uint64_t *key, uint32_t from, uint32_t to, uint64_t *after,
                            uint32_t words) {
    for (uint32_t word = 0; word < words; word++) {
        after[word] = key[word] ^ (uint64_t)(words == 1 || from / 64 == word) << from % 64 ^
                      (uint64_t)(words == 1 || to / 64 == word) << to % 64;
    }
}

/* Adds each placement that a flood fill reaches from `from`. */
SPECIALISED void add_journeys(const piece_space *self, const uint64_t *key, uint32_t from,
                              uint64_t others, neighbour_list *list, uint32_t words) {
    const placement *const placements = self->map.placements;
    uint64_t reached = UINT64_C(1) << lowest_bit(placements[from].cells); /* by first cell */
    uint16_t waiting[MASK_CELLS];
    waiting[0] = (uint16_t)from;
    for (uint32_t left = 1; left > 0;) {
        const placement *const here = &placements[waiting[--left]];
        for (uint32_t ways = here->free_ways; ways != 0; ways &= ways - 1) {
            const placement *const there = &placements[here->next[lowest_bit(ways)]];
            const uint64_t first = there->cells & (~there->cells + 1);
            if (((there->cells & others) | (first & reached)) != 0) {
                continue;
            }
            reached |= first;
            waiting[left++] = (uint16_t)(there - placements);
            if (there->arrival != NOWHERE) {
                move_piece(key, from, (uint32_t)(there - placements),
                           list->keys + list->count * words, words);
                list->moves[list->count++] = (uint16_t)there->arrival;
            }
        }
    }
}

SPECIALISED void add_steps(const piece_space *self, const uint64_t *key, uint32_t last_step,
                           neighbour_list *list, uint32_t words) {
    const placement *const placements = self->map.placements;
    const piece_step *const steps = self->map.steps.items;
    const piece_step last = last_step != MOVE_NONE ? steps[last_step] : (piece_step){0};
    uint64_t covered = 0;
    for (uint32_t word = 0; word < words; word++) {
        for (uint64_t left = key[word]; left != 0; left &= left - 1) {
            covered |= placements[64 * word + lowest_bit(left)].cells;
        }
    }
    /* Which piece can move is hard to predict, so these lists are made without branches. */
    uint16_t pieces[MASK_CELLS];
    uint32_t loose = 0;
    for (uint32_t word = 0; word < words; word++) {
        const uint64_t worth =
            last_step != MOVE_NONE ? self->followers[last_step * words + word] : UINT64_MAX;
        for (uint64_t left = key[word] & worth; left != 0; left &= left - 1) {
            pieces[loose] = (uint16_t)(64 * word + lowest_bit(left));
            loose += (placements[pieces[loose]].exits & ~covered) != 0 ? 1 : 0;
        }
    }
    uint16_t *const chosen = list->moves;
    size_t end = list->count;
    for (uint32_t i = 0; i < loose; i++) {
        const placement *const piece = &placements[pieces[i]];
        const uint64_t useful = pieces[i] < last.from ? last.touched : UINT64_MAX;
        for (uint32_t step = piece->steps; step < piece->steps_end; step++) {
            chosen[end] = (uint16_t)step;
            end += ((steps[step].path & covered) == 0) & ((steps[step].stop & covered) != 0) &
                   ((steps[step].touched & useful) != 0);
        }
    }
    for (size_t i = list->count; i < end; i++) {
        move_piece(key, steps[chosen[i]].from, steps[chosen[i]].to, list->keys + i * words, words);
    }
    list->count = end;
    for (uint32_t i = 0; self->map.has_journeys && i < loose; i++) {
        add_journeys(self, key, pieces[i], covered ^ placements[pieces[i]].cells, list, words);
    }
}

static bool expand(const search_space *space, move_direction direction, const uint64_t *key,
                   uint32_t last_step, neighbour_list *list) {
    (void)direction; /* no goals are listed, so it is forward */
    const piece_space *const self = (const piece_space *)space;
    const size_t most = self->map.steps.count + (size_t)MASK_CELLS * MASK_CELLS;
    if (!neighbours_reserve(list, most, space->words)) {
        return false;
    }
    if (space->words == 1) {
        add_steps(self, key, last_step, list, 1);
    } else if (space->words == 2) {
        add_steps(self, key, last_step, list, 2);
    } else {
        add_steps(self, key, last_step, list, space->words);
    }
    return true;
}

static bool matches(const vector *patterns, const uint64_t *key, uint32_t words) {
    const key_clause *const clauses = patterns->items;
    bool holds = false;
    for (size_t i = 0; i < patterns->count && !(holds && clauses[i].excluding); i++) {
        uint64_t common = 0;
        for (uint32_t word = 0; word < words; word++) {
            common |= clauses[i].placements[word] & key[word];
        }
        holds = clauses[i].excluding ? common == 0 : holds && common != 0;
    }
    return holds;
}

static bool is_goal(const search_space *space, const uint64_t *key) {
    return matches(&((const piece_space *)space)->goals, key, space->words);
}

static bool is_avoided(const search_space *space, const uint64_t *key) {
    return matches(&((const piece_space *)space)->avoided, key, space->words);
}

/* Whether a position or a pattern has the start's walls, and no others. */
static bool keeps_walls(const piece_space *self, const uint8_t *pattern) {
    for (uint32_t cell = 0; cell < self->map.cells; cell++) {
        const uint32_t symbol = pattern[cell];
        if (symbol != RULES_ANY && symbol != self->start[cell] &&
            ((self->map.walls >> cell & 1) != 0 ||
             (symbol != self->map.floor && (self->map.pieces >> symbol & 1) == 0))) {
            return false;
        }
    }
    return true;
}

static bool pack(const search_space *space, const uint8_t *position, uint64_t *key) {
    const piece_space *const self = (const piece_space *)space;
    uint64_t holding[BOARD_MAX_SYMBOLS] = {0};
    find_symbols(position, self->map.cells, holding);
    memset(key, 0, space->words * sizeof *key);
    for (uint64_t left = self->map.pieces; left != 0; left &= left - 1) {
        const uint32_t symbol = lowest_bit(left);
        const int32_t found = placements_find(&self->map, symbol, holding[symbol]);
        if (found == NOWHERE) {
            return false;
        }
        key[found / 64] |= UINT64_C(1) << found % 64;
    }
    return keeps_walls(self, position);
}

static void release(search_space *space) {
    piece_space *const self = (piece_space *)space;
    free(self->map.steps.items);
    free(self->followers);
    free(self->goals.items);
    free(self->avoided.items);
}

/* No pattern names a piece that is like another. False if memory runs out. */
static bool add_pattern(const piece_space *self, const uint8_t *pattern, vector *patterns) {
    if (!keeps_walls(self, pattern)) {
        return true;
    }
    uint64_t wanted[BOARD_MAX_SYMBOLS] = {0};
    find_symbols(pattern, self->map.cells, wanted);
    uint64_t named_cells = wanted[self->map.floor];
    uint64_t named_pieces = 0;
    for (uint64_t left = self->map.pieces; left != 0; left &= left - 1) {
        named_cells |= wanted[lowest_bit(left)];
        named_pieces |= (uint64_t)(wanted[lowest_bit(left)] != 0) << lowest_bit(left);
    }
    const size_t count = 1 + count_bits(named_pieces);
    key_clause *const clauses = vector_extend(patterns, count, sizeof *clauses);
    if (clauses == NULL) {
        return false;
    }
    memset(clauses, 0, count * sizeof *clauses);
    clauses[0].excluding = true;
    for (uint32_t i = 0; i < self->map.placement_count; i++) {
        const placement *const each = &self->map.placements[i];
        const uint64_t own = wanted[each->piece];
        if ((each->cells & named_cells & ~own) != 0) {
            clauses[0].placements[i / 64] |= UINT64_C(1) << i % 64;
        } else if (own != 0 && (own & ~each->cells) == 0) {
            const uint32_t before = count_bits(named_pieces & ((UINT64_C(1) << each->piece) - 1));
            clauses[1 + before].placements[i / 64] |= UINT64_C(1) << i % 64;
        }
    }
    return true;
}

/* After a step, breadth-first search needs no second slide of that piece, if one would do; nor an
 * earlier placement's slide that has no cell in common with it, since those two are made in the
 * other order. False if memory runs out. */
static bool list_followers(piece_space *self) {
    const size_t words = self->base.words;
    uint64_t touching[MASK_CELLS][MOST_WORDS] = {{0}}; /* by cell: placements whose slides do */
    for (uint32_t i = 0; i < self->map.placement_count; i++) {
        for (uint64_t left = self->map.placements[i].touched; left != 0; left &= left - 1) {
            touching[lowest_bit(left)][i / 64] |= UINT64_C(1) << i % 64;
        }
    }
    self->followers = calloc(self->map.steps.count * words + 1, sizeof *self->followers);
    for (size_t i = 0; self->followers != NULL && i < self->map.steps.count; i++) {
        const piece_step *const step = (const piece_step *)self->map.steps.items + i;
        uint64_t *const followers = self->followers + i * words;
        followers[step->from / 64] = UINT64_MAX << step->from % 64;
        for (size_t word = 0; word < words; word++) {
            followers[word] |= word > step->from / 64U ? UINT64_MAX : 0;
            for (uint64_t left = step->touched; left != 0; left &= left - 1) {
                followers[word] |= touching[lowest_bit(left)][word];
            }
        }
        followers[step->to / 64] &= ~((uint64_t)step->complete << step->to % 64);
    }
    return self->followers != NULL;
}

static bool prepare(piece_space *self, const search_case *query) {
    const puzzle_rules *const rules = query->rules;
    bool fine = placements_map(&self->map, rules, query->start);
    for (uint32_t i = 0; fine && i < rules_goal_count(rules) + rules_avoid_count(rules); i++) {
        fine = add_pattern(self, rules_pattern(rules, i),
                           i < rules_goal_count(rules) ? &self->goals : &self->avoided);
    }
    if (fine && rules_have(rules, RULES_COSTS)) {
        const piece_step *const steps = self->map.steps.items;
        self->base.weights = calloc(self->map.steps.count + 1, sizeof *self->base.weights);
        fine = self->base.weights != NULL;
        for (size_t i = 0; fine && i < self->map.steps.count; i++) {
            self->base.weights[i] = weight_of(rules_move_cost(rules, steps[i].move), 1);
        }
    }
    self->base.words = (self->map.placement_count + 63) / 64;
    return fine && list_followers(self);
}

search_space *piece_space_open(const search_case *query) {
    const puzzle_rules *const rules = query->rules;
    const uint32_t cells = board_cells(&rules->board);
    const bool possible = rules_have(rules, RULES_SLIDES) && cells <= MASK_CELLS &&
                          query->goals == rules_pattern(rules, 0);
    piece_space *const self = possible ? calloc(1, sizeof *self) : NULL;
    if (self == NULL) {
        return NULL;
    }
    self->base = (search_space){.pack = pack,
                                .expand = expand,
                                .is_goal = is_goal,
                                .is_avoided = rules_avoid_count(rules) > 0 ? is_avoided : NULL,
                                .release = release};
    memcpy(self->start, query->start, cells);
    if (!prepare(self, query)) {
        space_close(&self->base);
        return NULL;
    }
    return &self->base;
}
