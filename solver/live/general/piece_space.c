#include "piece_space.h"

#include "bits.h"

#include <string.h>

enum { MOST_CELLS = 64, MOST_WORDS = 8, MOST_PLACEMENTS = 64 * MOST_WORDS, WAYS = 4, NOWHERE = -1 };

/* A slide from one placement to another. Sets of cells are bit masks. */
typedef struct {
    uint64_t path;    /* the cells that it enters, which must be free */
    uint64_t stop;    /* one of these must be covered; the piece's own if nothing need stop it */
    uint64_t touched; /* all the cells that it reads or writes */
    uint16_t from, to;
    uint16_t move;
    bool complete; /* whatever two slides of the piece do, one does */
} piece_step;

typedef struct {
    uint64_t cells;
    uint32_t steps, steps_end; /* those in a straight line from here */
    int16_t next[WAYS];        /* the placement one step away, or NOWHERE */
    uint8_t piece;             /* the first of its class */
    uint8_t free_ways;         /* in which it may go `freely` */
    int32_t arrival;           /* the step by which it comes here `freely`, or NOWHERE */
} placement;

/* A pattern is some of these in a row, the first of them `excluding`. It matches a key that has
 * none of the placements of that one, and one of those of each other. */
typedef struct {
    uint64_t placements[MOST_WORDS];
    bool excluding;
} key_clause;

typedef struct {
    search_space base;
    const puzzle_rules *rules;
    uint32_t cells, floor;
    uint64_t pieces; /* a bit for each symbol that slides */
    uint64_t walls;  /* the cells of all the others, but for the floor */
    uint8_t start[MOST_CELLS];
    int8_t beside[WAYS][MOST_CELLS]; /* the next cell that is no wall, or NOWHERE */
    vector steps;                    /* of piece_step */
    vector goals, avoided;           /* of key_clause */
    uint32_t placement_count;
    placement placements[MOST_PLACEMENTS];
} piece_space;

SPECIALISED void add_key(neighbour_list *list, size_t at, const uint64_t *key,
                         const piece_step *step, uint32_t from, uint32_t words) {
    for (uint32_t word = 0; word < words; word++) {
        const uint64_t leaves = (uint64_t)(words == 1 || from / 64 == word) << from % 64;
        const uint64_t comes = (uint64_t)(words == 1 || step->to / 64 == word) << step->to % 64;
        list->keys[at * words + word] = key[word] ^ leaves ^ comes;
    }
}

/* Adds each placement that a flood fill reaches from `from`. Returns the list's new count. */
static size_t add_journeys(const piece_space *self, const uint64_t *key, uint32_t from,
                           uint64_t others, neighbour_list *list, size_t count) {
    const placement *const placements = self->placements;
    const piece_step *const steps = self->steps.items;
    uint64_t reached = UINT64_C(1) << lowest_bit(placements[from].cells); /* by first cell */
    uint16_t waiting[MOST_CELLS];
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
                add_key(list, count, key, &steps[there->arrival], from, self->base.words);
                list->moves[count++] = (uint16_t)there->arrival;
            }
        }
    }
    return count;
}

/* Leaves out what breadth-first search has tried already: a second slide of the piece that has just
 * moved, if one would do; and an earlier placement's slide that has no cell in common with the
 * last, since those two were made in the other order. */
SPECIALISED void add_steps(const piece_space *self, const uint64_t *key, uint32_t last_step,
                           neighbour_list *list, uint32_t words) {
    const piece_step *const steps = self->steps.items;
    const piece_step last = last_step != MOVE_NONE ? steps[last_step] : (piece_step){0};
    uint64_t here[MOST_WORDS];
    uint64_t covered = 0;
    for (uint32_t word = 0; word < words; word++) {
        here[word] = key[word];
        for (uint64_t left = key[word]; left != 0; left &= left - 1) {
            covered |= self->placements[64 * word + lowest_bit(left)].cells;
        }
    }
    neighbour_list out = *list; /* a copy, which the writes of keys cannot change */
    for (uint32_t word = 0; word < words; word++) {
        for (uint64_t left = here[word]; left != 0; left &= left - 1) {
            const uint32_t from = 64 * word + lowest_bit(left);
            const placement *const piece = &self->placements[from];
            const uint64_t repeats = last.complete & (from == last.to);
            const uint64_t useful = (from < last.from ? last.touched : UINT64_MAX) & (repeats - 1);
            for (uint32_t i = piece->steps, end = piece->steps_end; i < end; i++) {
                add_key(&out, out.count, here, &steps[i], from, words);
                out.moves[out.count] = (uint16_t)i;
                out.count += ((steps[i].path & covered) == 0) & ((steps[i].stop & covered) != 0) &
                             ((steps[i].touched & useful) != 0);
            }
            if (piece->free_ways != 0 && repeats == 0) {
                out.count = add_journeys(self, key, from, covered ^ piece->cells, list, out.count);
            }
        }
    }
    list->count = out.count;
}

static bool expand(const search_space *space, move_direction direction, const uint64_t *key,
                   uint32_t last_step, neighbour_list *list) {
    (void)direction; /* no goals are listed, so it is forward */
    const piece_space *const self = (const piece_space *)space;
    const size_t most = self->steps.count + (size_t)MOST_CELLS * MOST_CELLS;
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

static uint32_t class_of(const piece_space *self, uint32_t symbol) {
    return rules_have(self->rules, RULES_ALIKE) ? rules_alike(self->rules)[symbol] : symbol;
}

/* Looks from number `first` on. */
static int32_t find_placement(const piece_space *self, uint32_t first, uint32_t piece,
                              uint64_t cells) {
    for (uint32_t i = first; i < self->placement_count; i++) {
        if (self->placements[i].cells == cells && self->placements[i].piece == piece) {
            return (int32_t)i;
        }
    }
    return NOWHERE;
}

/* Sets, for each symbol, the cells that hold it. `holding` has zeros. */
static void find_symbols(const piece_space *self, const uint8_t *position, uint64_t *holding) {
    for (uint32_t cell = 0; cell < self->cells; cell++) {
        if (position[cell] != RULES_ANY) {
            holding[position[cell]] |= UINT64_C(1) << cell;
        }
    }
}

/* Whether a position or a pattern has the start's walls, and no others. */
static bool keeps_walls(const piece_space *self, const uint8_t *pattern) {
    for (uint32_t cell = 0; cell < self->cells; cell++) {
        const uint32_t symbol = pattern[cell];
        if (symbol != RULES_ANY && symbol != self->start[cell] &&
            ((self->walls >> cell & 1) != 0 ||
             (symbol != self->floor && (self->pieces >> symbol & 1) == 0))) {
            return false;
        }
    }
    return true;
}

static bool pack(const search_space *space, const uint8_t *position, uint64_t *key) {
    const piece_space *const self = (const piece_space *)space;
    uint64_t holding[BOARD_MAX_SYMBOLS] = {0};
    find_symbols(self, position, holding);
    memset(key, 0, space->words * sizeof *key);
    for (uint64_t left = self->pieces; left != 0; left &= left - 1) {
        const uint32_t symbol = lowest_bit(left);
        const int32_t found = find_placement(self, 0, class_of(self, symbol), holding[symbol]);
        if (found == NOWHERE) {
            return false;
        }
        key[found / 64] |= UINT64_C(1) << found % 64;
    }
    return keeps_walls(self, position);
}

static void release(search_space *space) {
    piece_space *const self = (piece_space *)space;
    free(self->steps.items);
    free(self->goals.items);
    free(self->avoided.items);
}

/* Whether all moves slide pieces over one floor. Notes those of the pieces that the start has. */
static bool find_pieces(piece_space *self, const uint64_t *holding) {
    for (uint32_t number = 0; number < rules_move_count(self->rules); number++) {
        const move_trait *const slide = rules_slide(self->rules, number);
        if (slide == NULL || (number > 0 && slide->over != self->floor) ||
            slide->piece == slide->over) {
            return false;
        }
        self->floor = slide->over;
        self->pieces |= (uint64_t)(holding[slide->piece] != 0) << slide->piece;
    }
    for (uint32_t symbol = 0; symbol < BOARD_MAX_SYMBOLS; symbol++) {
        const bool wall = symbol != self->floor && (self->pieces >> symbol & 1) == 0;
        self->walls |= wall ? holding[symbol] : 0;
    }
    return self->pieces != 0;
}

static void map_board(piece_space *self) {
    const puzzle_board *const board = &self->rules->board;
    int8_t cell_at[BOARD_MAX_SIDE + 2][BOARD_MAX_SIDE + 2]; /* with a margin */
    uint8_t xs[MOST_CELLS] = {0};
    uint8_t ys[MOST_CELLS] = {0};
    memset(cell_at, NOWHERE, sizeof cell_at);
    int8_t cell = 0;
    for (uint8_t y = 1; y <= board->height; y++) {
        for (uint8_t x = 1; x <= board->width; x++) {
            if (board->picture[y - 1][x - 1] == BOARD_CELL) {
                cell_at[y][x] = (int8_t)((self->walls >> cell & 1) == 0 ? cell : NOWHERE);
                xs[cell] = x;
                ys[cell++] = y;
            }
        }
    }
    for (uint32_t way = 0; way < WAYS; way++) {
        for (uint32_t i = 0; i < self->cells; i++) {
            self->beside[way][i] = cell_at[ys[i] + way_y(1U << way)][xs[i] + way_x(1U << way)];
        }
    }
}

/* The cells that a piece covers after one step, or none if a wall or an edge stops it. */
static uint64_t step_cells(const piece_space *self, uint64_t cells, uint32_t way) {
    uint64_t after = 0;
    for (; cells != 0; cells &= cells - 1) {
        const int8_t cell = self->beside[way][lowest_bit(cells)];
        if (cell == NOWHERE) {
            return 0;
        }
        after |= UINT64_C(1) << cell;
    }
    return after;
}

/* The cheapest move of each kind that a piece has, or NOWHERE. */
typedef struct {
    int32_t by[WAYS][BOARD_MAX_SIDE], fully[WAYS], to[MOST_CELLS];
    uint32_t straight_ways, free_ways;
} piece_moves;

/* False if the piece goes `freely` in different ways to different cells. */
static bool find_moves(const puzzle_rules *rules, uint32_t piece, piece_moves *moves) {
    memset(moves, NOWHERE, sizeof *moves);
    moves->straight_ways = moves->free_ways = 0;
    for (uint32_t number = 0; number < rules_move_count(rules); number++) {
        const move_trait *const slide = rules_trait(rules, number);
        if (slide->piece != piece || (slide->kind == SLIDE_BY && slide->extent >= BOARD_MAX_SIDE)) {
            continue;
        }
        if (slide->kind == SLIDE_TO && moves->free_ways != 0 && moves->free_ways != slide->ways) {
            return false;
        }
        *(slide->kind == SLIDE_TO ? &moves->free_ways : &moves->straight_ways) |= slide->ways;
        int32_t *known = &moves->to[slide->extent % MOST_CELLS];
        if (slide->kind != SLIDE_TO) {
            const uint32_t way = lowest_bit(slide->ways);
            known = slide->kind == SLIDE_BY ? &moves->by[way][slide->extent] : &moves->fully[way];
        }
        if (*known == NOWHERE ||
            rules_move_cost(rules, number) < rules_move_cost(rules, (uint32_t)*known)) {
            *known = (int32_t)number;
        }
    }
    return true;
}

/* A piece's placement, which is added if it is new. NOWHERE if there are too many. */
static int32_t place(piece_space *self, uint32_t first, uint32_t piece, uint64_t cells) {
    const int32_t found = find_placement(self, first, piece, cells);
    if (found != NOWHERE || self->placement_count == MOST_PLACEMENTS) {
        return found;
    }
    self->placements[self->placement_count] =
        (placement){.cells = cells, .piece = (uint8_t)piece, .arrival = NOWHERE};
    return (int32_t)self->placement_count++;
}

/* Adds all that steps lead to from the placements from `first` on. False if they are too many. */
static bool spread(piece_space *self, uint32_t first, const piece_moves *moves) {
    for (uint32_t i = first; i < self->placement_count; i++) {
        placement *const here = &self->placements[i];
        for (uint32_t way = 0; way < WAYS; way++) {
            const bool allowed = ((moves->straight_ways | moves->free_ways) >> way & 1) != 0;
            const uint64_t cells = allowed ? step_cells(self, here->cells, way) : 0;
            here->next[way] =
                (int16_t)(cells != 0 ? place(self, first, here->piece, cells) : NOWHERE);
            if (cells != 0 && here->next[way] == NOWHERE) {
                return false;
            }
            here->free_ways |= (uint8_t)(cells != 0 ? moves->free_ways & 1U << way : 0);
        }
    }
    return true;
}

/* Adds the steps in one way from a placement, to a list that has room. Returns whether there is one
 * of every length. */
static bool add_line(piece_space *self, uint32_t from, uint32_t way, const piece_moves *moves) {
    piece_step *const steps = self->steps.items;
    const uint64_t own = self->placements[from].cells;
    uint64_t path = 0;
    bool complete = true;
    int32_t to = self->placements[from].next[way];
    for (uint32_t length = 1; to != NOWHERE; length++) {
        const placement *const end = &self->placements[to];
        const int32_t beyond = end->next[way];
        path |= end->cells & ~own;
        piece_step step = {path, own, own | path, (uint16_t)from, (uint16_t)to, 0, false};
        if (moves->by[way][length] != NOWHERE) {
            step.move = (uint16_t)moves->by[way][length];
            steps[self->steps.count++] = step;
        } else {
            complete = false;
        }
        if (moves->fully[way] != NOWHERE) {
            step.move = (uint16_t)moves->fully[way];
            step.stop = beyond != NOWHERE ? self->placements[beyond].cells & ~own : own;
            step.touched |= step.stop;
            steps[self->steps.count++] = step;
        }
        to = beyond;
    }
    return complete;
}

/* Lists the steps of the placements from `first` on. False if memory runs out. */
static bool list_steps(piece_space *self, uint32_t first, const piece_moves *moves) {
    const uint32_t ways = moves->straight_ways;
    const size_t first_step = self->steps.count;
    const bool one_line = (ways & (WAY_UP | WAY_DOWN)) == 0 || (ways & (WAY_LEFT | WAY_RIGHT)) == 0;
    bool complete = moves->free_ways != 0 ? ways == 0 : one_line;
    for (uint32_t from = first; from < self->placement_count; from++) {
        placement *const here = &self->placements[from];
        if (vector_reserve(&self->steps, 2 * WAYS * BOARD_MAX_SIDE, sizeof(piece_step)) == NULL) {
            return false;
        }
        here->steps = (uint32_t)self->steps.count;
        for (uint32_t left = ways; left != 0; left &= left - 1) {
            complete &= add_line(self, from, lowest_bit(left), moves);
        }
        here->steps_end = (uint32_t)self->steps.count;
        const int32_t arrival = moves->to[lowest_bit(here->cells)];
        if (arrival != NOWHERE) {
            here->arrival = (int32_t)self->steps.count++;
            ((piece_step *)self->steps.items)[here->arrival] =
                (piece_step){.to = (uint16_t)from, .move = (uint16_t)arrival};
        }
        complete &= moves->free_ways == 0 || arrival != NOWHERE;
    }
    for (size_t i = first_step; i < self->steps.count; i++) {
        ((piece_step *)self->steps.items)[i].complete = complete;
    }
    return true;
}

/* The pieces of a class have the same moves, so those of its first serve for all. */
static bool add_class(piece_space *self, uint32_t piece, const uint64_t *holding) {
    const uint32_t first = self->placement_count;
    piece_moves moves;
    bool fine = find_moves(self->rules, piece, &moves);
    for (uint64_t left = self->pieces; fine && left != 0; left &= left - 1) {
        fine = class_of(self, lowest_bit(left)) != piece ||
               place(self, first, piece, holding[lowest_bit(left)]) != NOWHERE;
    }
    return fine && spread(self, first, &moves) && list_steps(self, first, &moves);
}

/* No pattern names a piece that is like another. False if memory runs out. */
static bool add_pattern(const piece_space *self, const uint8_t *pattern, vector *patterns) {
    if (!keeps_walls(self, pattern)) {
        return true;
    }
    uint64_t wanted[BOARD_MAX_SYMBOLS] = {0};
    find_symbols(self, pattern, wanted);
    uint64_t named_cells = wanted[self->floor];
    uint64_t named_pieces = 0;
    for (uint64_t left = self->pieces; left != 0; left &= left - 1) {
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
    for (uint32_t i = 0; i < self->placement_count; i++) {
        const placement *const each = &self->placements[i];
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

static bool prepare(piece_space *self, const search_case *query) {
    const puzzle_rules *const rules = self->rules;
    uint64_t holding[BOARD_MAX_SYMBOLS] = {0};
    find_symbols(self, query->start, holding);
    if (!find_pieces(self, holding)) {
        return false;
    }
    map_board(self);
    uint64_t classes = 0;
    for (uint64_t left = self->pieces; left != 0; left &= left - 1) {
        classes |= UINT64_C(1) << class_of(self, lowest_bit(left));
    }
    bool fine = true;
    for (; fine && classes != 0; classes &= classes - 1) {
        fine = add_class(self, lowest_bit(classes), holding);
    }
    for (uint32_t i = 0; fine && i < rules_goal_count(rules) + rules_avoid_count(rules); i++) {
        fine = add_pattern(self, rules_pattern(rules, i),
                           i < rules_goal_count(rules) ? &self->goals : &self->avoided);
    }
    if (fine && rules_have(rules, RULES_COSTS)) {
        const piece_step *const steps = self->steps.items;
        self->base.weights = calloc(self->steps.count + 1, sizeof *self->base.weights);
        fine = self->base.weights != NULL;
        for (size_t i = 0; fine && i < self->steps.count; i++) {
            self->base.weights[i] = weight_of(rules_move_cost(rules, steps[i].move), 1);
        }
    }
    self->base.words = (self->placement_count + 63) / 64;
    return fine && self->steps.count <= RULES_MAX_MOVES;
}

search_space *piece_space_open(const search_case *query) {
    const puzzle_rules *const rules = query->rules;
    const uint32_t cells = board_cells(&rules->board);
    const bool possible = rules_have(rules, RULES_SLIDES) && cells <= MOST_CELLS &&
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
    self->rules = rules;
    self->cells = cells;
    memcpy(self->start, query->start, cells);
    if (!prepare(self, query)) {
        space_close(&self->base);
        return NULL;
    }
    return &self->base;
}
