#include "placements.h"

#include "bits.h"

#include <string.h>

static uint32_t class_of(const placement_map *map, uint32_t symbol) {
    return rules_have(map->rules, RULES_ALIKE) ? rules_alike(map->rules)[symbol] : symbol;
}

/* Looks from number `first` on. */
static int32_t find_placement(const placement_map *map, uint32_t first, uint32_t piece,
                              uint64_t cells) {
    for (uint32_t i = first; i < map->placement_count; i++) {
        if (map->placements[i].cells == cells && map->placements[i].piece == piece) {
            return (int32_t)i;
        }
    }
    return NOWHERE;
}

int32_t placements_find(const placement_map *map, uint32_t piece, uint64_t cells) {
    return find_placement(map, 0, class_of(map, piece), cells);
}

void find_symbols(const uint8_t *pattern, uint32_t cells, uint64_t *holding) {
    for (uint32_t cell = 0; cell < cells; cell++) {
        if (pattern[cell] != RULES_ANY) {
            holding[pattern[cell]] |= UINT64_C(1) << cell;
        }
    }
}

/* Whether all moves slide pieces over one floor. Notes those of the pieces that the start has. */
static bool find_pieces(placement_map *map, const uint64_t *holding) {
    for (uint32_t number = 0; number < rules_move_count(map->rules); number++) {
        const move_trait *const slide = rules_slide(map->rules, number);
        if (slide == NULL || (number > 0 && slide->over != map->floor) ||
            slide->piece == slide->over) {
            return false;
        }
        map->floor = slide->over;
        map->pieces |= (uint64_t)(holding[slide->piece] != 0) << slide->piece;
    }
    for (uint32_t symbol = 0; symbol < BOARD_MAX_SYMBOLS; symbol++) {
        const bool wall = symbol != map->floor && (map->pieces >> symbol & 1) == 0;
        map->walls |= wall ? holding[symbol] : 0;
    }
    return map->pieces != 0;
}

static void map_board(placement_map *map) {
    const puzzle_board *const board = &map->rules->board;
    int8_t cell_at[BOARD_MAX_SIDE + 2][BOARD_MAX_SIDE + 2]; /* with a margin */
    uint8_t xs[MASK_CELLS] = {0};
    uint8_t ys[MASK_CELLS] = {0};
    memset(cell_at, NOWHERE, sizeof cell_at);
    int8_t cell = 0;
    for (uint8_t y = 1; y <= board->height; y++) {
        for (uint8_t x = 1; x <= board->width; x++) {
            if (board->picture[y - 1][x - 1] == BOARD_CELL) {
                cell_at[y][x] = (int8_t)((map->walls >> cell & 1) == 0 ? cell : NOWHERE);
                xs[cell] = x;
                ys[cell++] = y;
            }
        }
    }
    for (uint32_t way = 0; way < WAYS; way++) {
        for (uint32_t i = 0; i < map->cells; i++) {
            map->beside[way][i] = cell_at[ys[i] + way_y(1U << way)][xs[i] + way_x(1U << way)];
        }
    }
}

/* The cells that a piece covers after one step, or none if a wall or an edge stops it. */
static uint64_t step_cells(const placement_map *map, uint64_t cells, uint32_t way) {
    uint64_t after = 0;
    for (; cells != 0; cells &= cells - 1) {
        const int8_t cell = map->beside[way][lowest_bit(cells)];
        if (cell == NOWHERE) {
            return 0;
        }
        after |= UINT64_C(1) << cell;
    }
    return after;
}

/* The cheapest move of each kind that a piece has, or NOWHERE. */
typedef struct {
    int32_t by[WAYS][BOARD_MAX_SIDE], fully[WAYS], to[MASK_CELLS];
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
        int32_t *known = &moves->to[slide->extent % MASK_CELLS];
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
static int32_t place(placement_map *map, uint32_t first, uint32_t piece, uint64_t cells) {
    const int32_t found = find_placement(map, first, piece, cells);
    if (found != NOWHERE || map->placement_count == MOST_PLACEMENTS) {
        return found;
    }
    map->placements[map->placement_count] =
        (placement){.cells = cells, .piece = (uint8_t)piece, .arrival = NOWHERE};
    return (int32_t)map->placement_count++;
}

/* Adds all that steps lead to from the placements from `first` on. False if they are too many. */
static bool spread(placement_map *map, uint32_t first, const piece_moves *moves) {
    for (uint32_t i = first; i < map->placement_count; i++) {
        placement *const here = &map->placements[i];
        for (uint32_t way = 0; way < WAYS; way++) {
            const bool allowed = ((moves->straight_ways | moves->free_ways) >> way & 1) != 0;
            const uint64_t cells = allowed ? step_cells(map, here->cells, way) : 0;
            here->next[way] =
                (int16_t)(cells != 0 ? place(map, first, here->piece, cells) : NOWHERE);
            if (cells != 0 && here->next[way] == NOWHERE) {
                return false;
            }
            here->exits |= cells & ~here->cells;
            here->free_ways |= (uint8_t)(cells != 0 ? moves->free_ways & 1U << way : 0);
        }
    }
    return true;
}

/* Adds the steps in one way from a placement, to a list that has room. Returns whether there is one
 * of every length. */
static bool add_line(placement_map *map, uint32_t from, uint32_t way, const piece_moves *moves) {
    piece_step *const steps = map->steps.items;
    const uint64_t own = map->placements[from].cells;
    /* The position between two slides may be avoided in one order alone. */
    const uint64_t touched = rules_avoid_count(map->rules) > 0 ? UINT64_MAX : own;
    uint64_t path = 0;
    bool complete = true;
    int32_t to = map->placements[from].next[way];
    for (uint32_t length = 1; to != NOWHERE; length++) {
        const placement *const end = &map->placements[to];
        const int32_t beyond = end->next[way];
        path |= end->cells & ~own;
        piece_step step = {path, own, touched | path, (uint16_t)from, (uint16_t)to, 0, false};
        if (moves->by[way][length] != NOWHERE) {
            step.move = (uint16_t)moves->by[way][length];
            steps[map->steps.count++] = step;
        } else {
            complete = false;
        }
        if (moves->fully[way] != NOWHERE) {
            step.move = (uint16_t)moves->fully[way];
            step.stop = beyond != NOWHERE ? map->placements[beyond].cells & ~own : own;
            step.touched |= step.stop;
            steps[map->steps.count++] = step;
        }
        to = beyond;
    }
    return complete;
}

/* Lists the steps of the placements from `first` on. False if memory runs out. */
static bool list_steps(placement_map *map, uint32_t first, const piece_moves *moves) {
    const uint32_t ways = moves->straight_ways;
    const size_t first_step = map->steps.count;
    const bool one_line = (ways & (WAY_UP | WAY_DOWN)) == 0 || (ways & (WAY_LEFT | WAY_RIGHT)) == 0;
    bool complete = moves->free_ways != 0 ? ways == 0 : one_line;
    for (uint32_t from = first; from < map->placement_count; from++) {
        placement *const here = &map->placements[from];
        if (vector_reserve(&map->steps, (size_t)2 * WAYS * BOARD_MAX_SIDE, sizeof(piece_step)) ==
            NULL) {
            return false;
        }
        here->steps = (uint32_t)map->steps.count;
        for (uint32_t left = ways; left != 0; left &= left - 1) {
            complete &= add_line(map, from, lowest_bit(left), moves);
        }
        here->steps_end = (uint32_t)map->steps.count;
        here->touched = moves->free_ways != 0 ? UINT64_MAX : 0;
        for (uint32_t i = here->steps; i < here->steps_end; i++) {
            here->touched |= ((const piece_step *)map->steps.items)[i].touched;
        }
        const int32_t arrival = moves->to[lowest_bit(here->cells)];
        if (arrival != NOWHERE) {
            here->arrival = (int32_t)map->steps.count++;
            ((piece_step *)map->steps.items)[here->arrival] =
                (piece_step){.to = (uint16_t)from, .move = (uint16_t)arrival};
        }
        complete &= moves->free_ways == 0 || arrival != NOWHERE;
    }
    for (size_t i = first_step; i < map->steps.count; i++) {
        ((piece_step *)map->steps.items)[i].complete = complete;
    }
    return true;
}

/* The pieces of a class have the same moves, so those of its first serve for all. */
static bool add_class(placement_map *map, uint32_t piece, const uint64_t *holding) {
    const uint32_t first = map->placement_count;
    piece_moves moves;
    bool fine = find_moves(map->rules, piece, &moves);
    for (uint64_t left = map->pieces; fine && left != 0; left &= left - 1) {
        fine = class_of(map, lowest_bit(left)) != piece ||
               place(map, first, piece, holding[lowest_bit(left)]) != NOWHERE;
    }
    map->has_journeys |= moves.free_ways != 0;
    return fine && spread(map, first, &moves) && list_steps(map, first, &moves);
}

bool placements_map(placement_map *map, const puzzle_rules *rules, const uint8_t *start) {
    map->rules = rules;
    map->cells = board_cells(&rules->board);
    uint64_t holding[BOARD_MAX_SYMBOLS] = {0};
    find_symbols(start, map->cells, holding);
    if (!find_pieces(map, holding)) {
        return false;
    }
    map_board(map);
    uint64_t classes = 0;
    for (uint64_t left = map->pieces; left != 0; left &= left - 1) {
        classes |= UINT64_C(1) << class_of(map, lowest_bit(left));
    }
    bool fine = true;
    for (; fine && classes != 0; classes &= classes - 1) {
        fine = add_class(map, lowest_bit(classes), holding);
    }
    return fine && map->steps.count <= RULES_MAX_MOVES;
}
