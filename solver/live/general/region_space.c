/* A key is a string of bits. First comes one for each cell, set if it holds an object: a symbol
 * that is neither the floor nor the walker. If there are several kinds of object, each binary digit
 * of their kinds follows likewise. The top byte of the last word is the first cell of the region.
 */
#include "region_space.h"

#include "dead_ends.h"
#include "literal.h"
#include "walker.h"

#include "bits.h"

#include <string.h>

enum { MOST_WORDS = 8, WALKER_SHIFT = 56 };

/* What some cells must hold, with the walker counted as floor. */
typedef struct {
    uint64_t mask[MOST_WORDS], value[MOST_WORDS];
} key_test;

/* A move that has a cost, made or undone. */
typedef struct {
    key_test before;
    uint64_t flips[MOST_WORDS];
    uint8_t from, to; /* the walker's cells */
    uint16_t number;
} paid_move;

typedef struct {
    key_test objects;
    cell_set walker; /* where it may stand */
} region_goal;

/* A move that changes the object on a cell, and the cells that it needs clear of objects. */
typedef struct {
    cell_set clear;
    uint32_t cell;
} object_move;

/* Each list is in order of a cell, and `starts` say where those of each cell begin. */
typedef struct {
    vector paid, freeing; /* of paid_move by `from`, and of object_move */
    uint32_t paid_starts[BOARD_MAX_CELLS + 1], freeing_starts[BOARD_MAX_CELLS + 1];
    cell_set standing;  /* where some paid move begins */
    cell_set misplaced; /* where no object may stay */
} region_moves;

typedef struct {
    search_space base;
    uint32_t cells, cell_words;
    free_walker walker;
    uint64_t objects; /* a bit for each symbol */
    uint32_t digits;
    uint16_t codes[BOARD_MAX_SYMBOLS]; /* by symbol: its bits in a key, the first lowest */
    cell_set board;
    region_moves moves[2]; /* by direction */
    uint32_t goal_count;
    region_goal goals[];
} region_space;

static void add_code(const region_space *self, uint64_t *key, uint32_t cell, uint32_t code) {
    for (uint32_t digit = 0; digit < self->digits; digit++) {
        if ((code >> digit & 1) != 0) {
            add_bit(key, digit * self->cells + cell);
        }
    }
}

static void require(const region_space *self, key_test *test, uint32_t cell, uint32_t symbol) {
    add_code(self, test->mask, cell, UINT32_MAX);
    add_code(self, test->value, cell, self->codes[symbol]);
}

SPECIALISED bool passes(const key_test *test, const uint64_t *key, uint32_t words) {
    uint64_t differences = 0;
    for (uint32_t word = 0; word < words; word++) {
        differences |= (key[word] & test->mask[word]) ^ test->value[word];
    }
    return differences == 0;
}

SPECIALISED bool overlap(const cell_set *one, const cell_set *other, uint32_t cell_words) {
    uint64_t common = 0;
    for (uint32_t word = 0; word < cell_words; word++) {
        common |= one->words[word] & other->words[word];
    }
    return common != 0;
}

/* The cells to which the walker can walk from `cell`, ring by ring. */
SPECIALISED cell_set flood(const region_space *self, const uint64_t *key, uint32_t cell,
                           uint32_t cell_words) {
    cell_set region = {{0}};
    for (uint32_t word = 0; word < cell_words; word++) {
        region.words[word] = (uint64_t)(cell / 64 == word) << cell % 64;
    }
    cell_set ring = region;
    for (uint64_t grown = 1; grown != 0;) {
        cell_set next = {{0}};
        for (uint32_t word = 0; word < cell_words; word++) {
            for (uint64_t left = ring.words[word]; left != 0; left &= left - 1) {
                const cell_set *const walks = &self->walker.walks[64 * word + lowest_bit(left)];
                for (uint32_t other = 0; other < cell_words; other++) {
                    next.words[other] |= walks->words[other];
                }
            }
        }
        grown = 0;
        for (uint32_t word = 0; word < cell_words; word++) {
            ring.words[word] = next.words[word] & ~key[word] & ~region.words[word];
            region.words[word] |= ring.words[word];
            grown |= ring.words[word];
        }
    }
    return region;
}

/* Completes a key that has its objects, for a walker on `cell`. */
SPECIALISED void add_region(const region_space *self, uint64_t *key, uint32_t cell, uint32_t words,
                            uint32_t cell_words) {
    const cell_set region = flood(self, key, cell, cell_words);
    uint64_t first = 0;
    for (uint32_t word = cell_words; word-- > 0;) {
        first = region.words[word] != 0 ? 64 * word + lowest_bit(region.words[word]) : first;
    }
    key[words - 1] = (key[words - 1] & UINT64_MAX >> (64 - WALKER_SHIFT)) | first << WALKER_SHIFT;
}

/* Whether a misplaced object can never move again. At first all objects count as stuck; then each
 * is let go for which some move needs no stuck one out of the way. */
SPECIALISED bool is_stuck(const region_space *self, const region_moves *moves, const uint64_t *key,
                          uint32_t cell_words) {
    const object_move *const freeing = moves->freeing.items;
    cell_set stuck = {{0}};
    for (uint32_t word = 0; word < cell_words; word++) {
        stuck.words[word] = key[word] & self->board.words[word];
    }
    for (bool freed = true; freed;) {
        if (!overlap(&stuck, &moves->misplaced, cell_words)) {
            return false;
        }
        freed = false;
        for (uint32_t word = 0; word < cell_words; word++) {
            for (uint64_t left = stuck.words[word]; left != 0; left &= left - 1) {
                const uint32_t *const starts =
                    moves->freeing_starts + (size_t)64 * word + lowest_bit(left);
                bool free = false;
                for (uint32_t i = starts[0]; i < starts[1]; i++) {
                    free |= !overlap(&freeing[i].clear, &stuck, cell_words);
                }
                stuck.words[word] ^= (uint64_t)free << lowest_bit(left);
                freed |= free;
            }
        }
    }
    return true;
}

SPECIALISED void add_steps(const region_space *self, const region_moves *moves, const uint64_t *key,
                           neighbour_list *list, uint32_t words, uint32_t cell_words) {
    if (is_stuck(self, moves, key, cell_words)) {
        return;
    }
    const paid_move *const paid = moves->paid.items;
    const cell_set region =
        flood(self, key, (uint32_t)(key[words - 1] >> WALKER_SHIFT), cell_words);
    for (uint32_t word = 0; word < cell_words; word++) {
        for (uint64_t left = region.words[word] & moves->standing.words[word]; left != 0;
             left &= left - 1) {
            const uint32_t *const starts =
                moves->paid_starts + (size_t)64 * word + lowest_bit(left);
            for (const paid_move *move = paid + starts[0]; move < paid + starts[1]; move++) {
                if (passes(&move->before, key, words)) {
                    uint64_t *const after = list->keys + list->count * words;
                    for (uint32_t i = 0; i < words; i++) {
                        after[i] = key[i] ^ move->flips[i];
                    }
                    add_region(self, after, move->to, words, cell_words);
                    list->moves[list->count++] = move->number;
                }
            }
        }
    }
}

static bool expand(const search_space *space, move_direction direction, const uint64_t *key,
                   uint32_t last_step, neighbour_list *list) {
    (void)last_step;
    const region_space *const self = (const region_space *)space;
    const region_moves *const moves = &self->moves[direction];
    if (!neighbours_reserve(list, moves->paid.count, space->words)) {
        return false;
    }
    if (space->words == 1) {
        add_steps(self, moves, key, list, 1, 1);
    } else if (space->words == 2 && self->cell_words == 2) {
        add_steps(self, moves, key, list, 2, 2);
    } else {
        add_steps(self, moves, key, list, space->words, self->cell_words);
    }
    return true;
}

static bool pack(const search_space *space, const uint8_t *position, uint64_t *key) {
    const region_space *const self = (const region_space *)space;
    uint32_t walkers = 0;
    uint32_t walker_cell = 0;
    memset(key, 0, space->words * sizeof *key);
    for (uint32_t cell = 0; cell < self->cells; cell++) {
        add_code(self, key, cell, self->codes[position[cell]]);
        walkers += position[cell] == self->walker.symbol;
        walker_cell = position[cell] == self->walker.symbol ? cell : walker_cell;
    }
    add_region(self, key, walker_cell, space->words, self->cell_words);
    return walkers == 1;
}

static bool is_goal(const search_space *space, const uint64_t *key) {
    const region_space *const self = (const region_space *)space;
    const uint32_t cell = (uint32_t)(key[space->words - 1] >> WALKER_SHIFT);
    for (const region_goal *goal = self->goals; goal < self->goals + self->goal_count; goal++) {
        if (passes(&goal->objects, key, space->words)) {
            const cell_set region = flood(self, key, cell, self->cell_words);
            if (overlap(&region, &goal->walker, CELL_WORDS)) {
                return true;
            }
        }
    }
    return false;
}

static void release(search_space *space) {
    for (move_direction direction = FORWARD; direction <= BACKWARD; direction++) {
        free(((region_space *)space)->moves[direction].paid.items);
        free(((region_space *)space)->moves[direction].freeing.items);
    }
}

/* False if a key would be too long. */
static bool choose_codes(region_space *self, uint32_t symbols) {
    uint32_t kinds = 0;
    for (uint32_t symbol = 0; symbol < symbols; symbol++) {
        if (symbol != self->walker.symbol && symbol != self->walker.floor) {
            self->objects |= UINT64_C(1) << symbol;
            self->codes[symbol] = (uint16_t)(2 * kinds++ + 1);
        }
    }
    self->digits = kinds > 1 ? 1 + bits_for(kinds - 1) : 1;
    self->base.words = (self->digits * self->cells + 64 - WALKER_SHIFT + 63) / 64;
    return self->base.words <= MOST_WORDS;
}

/* Adds a move to both lists. False if memory runs out. */
static bool add_paid_move(region_space *self, const puzzle_move *move, uint32_t number,
                          move_direction direction) {
    region_moves *const moves = &self->moves[direction];
    const size_t first = moves->freeing.count;
    paid_move *const paid = vector_extend(&moves->paid, 1, sizeof *paid);
    if (paid == NULL || vector_reserve(&moves->freeing, load16(move->condition_count, 0),
                                       sizeof(object_move)) == NULL) {
        return false;
    }
    object_move *const freeing = moves->freeing.items;
    *paid = (paid_move){.number = (uint16_t)number};
    cell_set clear = {{0}};
    for (const move_condition *each = move_conditions(move);
         each < (const move_condition *)move_writes(move); each++) {
        const uint32_t symbols[2] = {(uint32_t)condition_symbol(each), symbol_after(move, each)};
        const uint32_t before = symbols[direction != FORWARD];
        const uint32_t after = symbols[direction == FORWARD];
        require(self, &paid->before, each->cell, before);
        add_code(self, paid->flips, each->cell, self->codes[before] ^ self->codes[after]);
        paid->from = before == self->walker.symbol ? each->cell : paid->from;
        paid->to = after == self->walker.symbol ? each->cell : paid->to;
        if (self->codes[before] == 0) {
            add_bit(clear.words, each->cell);
        } else if (after != before) {
            freeing[moves->freeing.count++].cell = each->cell;
        }
    }
    for (size_t i = first; i < moves->freeing.count; i++) {
        freeing[i].clear = clear;
    }
    add_bit(moves->standing.words, paid->from);
    return true;
}

static int compare_paid(const void *one, const void *other) {
    const paid_move *const left = one;
    const paid_move *const right = other;
    return left->from != right->from ? left->from - right->from : left->number - right->number;
}

static int compare_freeing(const void *one, const void *other) {
    return (int)((const object_move *)one)->cell - (int)((const object_move *)other)->cell;
}

static void sort_moves(region_moves *moves) {
    qsort(moves->paid.items, moves->paid.count, sizeof(paid_move), compare_paid);
    qsort(moves->freeing.items, moves->freeing.count, sizeof(object_move), compare_freeing);
    for (size_t i = 0; i < moves->paid.count; i++) {
        moves->paid_starts[((const paid_move *)moves->paid.items)[i].from + 1]++;
    }
    for (size_t i = 0; i < moves->freeing.count; i++) {
        moves->freeing_starts[((const object_move *)moves->freeing.items)[i].cell + 1]++;
    }
    for (uint32_t cell = 0; cell < BOARD_MAX_CELLS; cell++) {
        moves->paid_starts[cell + 1] += moves->paid_starts[cell];
        moves->freeing_starts[cell + 1] += moves->freeing_starts[cell];
    }
}

/* False if memory runs out. */
static bool list_moves(region_space *self, const search_case *query, move_direction direction) {
    const puzzle_rules *const rules = query->rules;
    region_moves *const moves = &self->moves[direction];
    dead_ends dead;
    dead_ends_find(&dead, query, direction);
    for (uint32_t cell = 0; cell < self->cells; cell++) {
        if ((dead.ending[cell] & self->objects) == 0) {
            add_bit(moves->misplaced.words, cell);
        }
    }
    bool fine = vector_reserve(&moves->paid, 1, sizeof(paid_move)) != NULL &&
                vector_reserve(&moves->freeing, 1, sizeof(object_move)) != NULL;
    for (uint32_t number = 0; fine && number < rules_move_count(rules); number++) {
        const puzzle_move *const move = rules_move(rules, number);
        if (rules_move_cost(rules, number) != 0 && !is_dead_end(&dead, move)) {
            fine = add_paid_move(self, move, number, direction);
        }
    }
    if (fine) {
        sort_moves(moves);
    }
    return fine;
}

static void add_goal(region_space *self, const uint8_t *pattern) {
    region_goal *const goal = &self->goals[self->goal_count++];
    uint32_t walkers = 0;
    for (uint32_t cell = 0; cell < self->cells; cell++) {
        walkers += pattern[cell] == self->walker.symbol;
        if (pattern[cell] != RULES_ANY) {
            require(self, &goal->objects, cell, pattern[cell]);
        }
    }
    for (uint32_t cell = 0; walkers <= 1 && cell < self->cells; cell++) {
        if (pattern[cell] == (walkers == 1 ? self->walker.symbol : RULES_ANY)) {
            add_bit(goal->walker.words, cell);
        }
    }
}

/* False if memory runs out. */
static bool weigh_steps(region_space *self, const puzzle_rules *rules) {
    bool dear = false;
    for (uint32_t number = 0; number < rules_move_count(rules); number++) {
        dear |= rules_move_cost(rules, number) > 1;
    }
    way_weight *const weights = dear ? calloc(rules_move_count(rules) + 1, sizeof *weights) : NULL;
    for (uint32_t number = 0; weights != NULL && number < rules_move_count(rules); number++) {
        weights[number] = weight_of(rules_move_cost(rules, number), 0);
    }
    self->base.weights = weights;
    return !dear || weights != NULL;
}

search_space *region_space_open(const search_case *query) {
    const puzzle_rules *const rules = query->rules;
    region_space *const self =
        rules_have(rules, RULES_COSTS)
            ? calloc(1, sizeof *self + query->goal_count * sizeof *self->goals)
            : NULL;
    if (self == NULL) {
        return NULL;
    }
    self->base =
        (search_space){.pack = pack, .expand = expand, .is_goal = is_goal, .release = release};
    self->cells = board_cells(&rules->board);
    self->cell_words = (self->cells + 63) / 64;
    if (!walker_find(&self->walker, query) || !choose_codes(self, rules->board.symbol_count) ||
        !weigh_steps(self, rules) || !list_moves(self, query, FORWARD) ||
        !list_moves(self, query, BACKWARD)) {
        space_close(&self->base);
        return NULL;
    }
    for (uint32_t cell = 0; cell < self->cells; cell++) {
        add_bit(self->board.words, cell);
    }
    for (uint32_t i = 0; i < query->goal_count; i++) {
        add_goal(self, case_goal(query, i));
    }
    list_goals(query, &self->base);
    return &self->base;
}
