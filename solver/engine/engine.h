/* One puzzle's positions, moves and distances, wherever the distances come from. The command and
 * the Python and JavaScript packages are thin over this and solutions.h.
 *
 * Any number of threads may share an engine in the calls that take it as const. The others search,
 * in memory that the engine holds until engine_release; for them, each thread has its own copy. */
#ifndef FEWEST_ENGINE_ENGINE_H
#define FEWEST_ENGINE_ENGINE_H

#include "fewest/table.h"
#include "rules/rules.h"
#include "text/error.h"

#include <string.h>

/* Only the first position_size bytes count. On a board they are a symbol for each cell. */
typedef union {
    uint8_t cells[BOARD_MAX_CELLS];
    int64_t numbers[BOARD_MAX_CELLS / sizeof(int64_t)];
} any_position;

typedef struct {
    uint64_t line;            /* where it begins, for a message */
    any_position start, goal; /* the goal is not read if the puzzle has its own */
} puzzle_case;

enum { NO_MOVE = -1 };

typedef struct {
    int32_t number; /* NO_MOVE before the first, and for standing still */
    any_position after;
} any_move;

/* The least cost of reaching the goal, and the fewest moves at that cost. They are equal where
 * every move costs 1, and FEWEST_UNREACHABLE where there is no way. */
typedef struct {
    int64_t cost, moves;
} engine_way;

typedef enum { BUILTIN_NONE, BUILTIN_BALLBOX, BUILTIN_KNIGHTS3X3 } builtin_puzzle;

typedef struct puzzle_engine puzzle_engine;

/* Every way of searching. The engine's `search_memory` is theirs, and NULL at first. */
typedef struct {
    /* As engine_find. */
    bool (*run)(puzzle_engine *engine, const puzzle_case *query, bool for_moves, engine_way *way,
                input_error *error);
    /* After a run `for_moves`: right for every position on a shortest solution, and for any other
     * either right or no way. */
    engine_way (*way_left)(puzzle_engine *engine, const any_position *at);
    void (*release)(puzzle_engine *engine);
} engine_search;

/* engine_open fills this in. A puzzle that has no rules as data does so itself: position_size, the
 * two functions, `search` and `live`. */
struct puzzle_engine {
    const fewest_table *table; /* of a built-in puzzle, only the rules */
    const puzzle_rules *rules;
    builtin_puzzle builtin;
    size_t position_size;
    bool own_goal; /* the rules have one, and cases none */
    bool costs;    /* some move costs other than 1 */

    /* Goes on to the next legal move after made->number. False if there is none. `at` is not
     * made->after. */
    bool (*next_move)(const puzzle_engine *engine, const any_position *at, any_move *made);

    /* The distances of `count` cases, whose starts and whose goals lie `stride` bytes apart.
     * FEWEST_INVALID for a position that is not the puzzle's. Never searches. */
    void (*look_up)(const puzzle_engine *engine, const uint8_t *starts, const uint8_t *goals,
                    size_t stride, int64_t *distances, size_t count);

    const engine_search *search; /* or NULL */
    bool live;                   /* engine_find searches, and looks nothing up */
    uint64_t search_limit;       /* on the positions of one search; 0 for none of the caller's */
    uint64_t searched;           /* the positions that all searches have visited */
    void *search_memory;
    uint64_t rigid_pieces; /* with `live`, as in shapes.h */

    /* Pattern tables hold no distances: look_up refuses every case, and engine_find searches, with
     * search_limit as its nodes. If it gives up, the cause is CAUSE_LIMIT. */
    bool guided;
    int32_t proved; /* after it gave up: the distance is at least this */
    int *route;     /* the moves that it found; its scratch lies after them */

    /* NULL, or called every few hundredths of a second in that search. False makes it give up. */
    bool (*progress)(void *context, int32_t proved);
    void *progress_context;
};

/* The table must outlive the engine. */
void engine_open(puzzle_engine *engine, const fewest_table *table);

/* The same for a file's bytes, which must be a table. The error's text is a clause. */
bool engine_open_bytes(puzzle_engine *engine, const void *bytes, size_t size, input_error *error);

/* "ballbox" or "knights3x3". In the library fewest_engine_builtin. */
bool engine_open_builtin(puzzle_engine *engine, const char *name, input_error *error);

/* Gives an open engine live search as its `search`; with `always`, engine_find then uses nothing
 * else. In the library fewest_engine_live. */
void engine_add_live(puzzle_engine *engine, bool always);

/* Frees what searches have taken. The engine can still be used. */
void engine_release(puzzle_engine *engine);

/* Whether these cells, each of which holds a symbol, are one of the puzzle's positions. If not, the
 * error says why. Needs rules. */
bool engine_validate(const puzzle_engine *engine, const uint8_t *cells, place where,
                     input_error *error);

/* Answers a valid case, by lookup or by search. False, with the error set, if a search meets a
 * limit or the table is damaged. The calls of solutions.h need this one first, `for_moves`. */
bool engine_find(puzzle_engine *engine, const puzzle_case *query, bool for_moves, engine_way *way,
                 input_error *error);

/* The way by lookup alone. */
engine_way engine_look_up_way(const puzzle_engine *engine, const any_position *start,
                              const any_position *goal);

/* Sets the error for a table whose entries cannot all be right. Returns false. */
bool engine_damaged(input_error *error);

static inline uint32_t engine_move_cost(const puzzle_engine *engine, int32_t number) {
    return engine->costs ? rules_move_cost(engine->rules, (uint32_t)number) : 1;
}

static inline void engine_distances(const puzzle_engine *engine, const puzzle_case *cases,
                                    int64_t *distances, size_t count) {
    engine->look_up(engine, cases->start.cells, cases->goal.cells, sizeof *cases, distances, count);
}

static inline int64_t engine_distance(const puzzle_engine *engine, const puzzle_case *query) {
    int64_t distance = 0;
    engine_distances(engine, query, &distance, 1);
    return distance;
}

static inline void copy_position(const puzzle_engine *engine, any_position *to,
                                 const any_position *from) {
    const size_t numbers = (engine->position_size + sizeof *to->numbers - 1) / sizeof *to->numbers;
    for (size_t i = 0; i < numbers; i++) {
        to->numbers[i] = from->numbers[i];
    }
}

static inline bool same_position(const puzzle_engine *engine, const any_position *a,
                                 const any_position *b) {
    return memcmp(a, b, engine->position_size) == 0;
}

static inline void copy_case(const puzzle_engine *engine, puzzle_case *to,
                             const puzzle_case *from) {
    to->line = from->line;
    copy_position(engine, &to->start, &from->start);
    copy_position(engine, &to->goal, &from->goal);
}

static inline bool engine_is_goal(const puzzle_engine *engine, const puzzle_case *query,
                                  const any_position *at) {
    return engine->own_goal ? rules_is_goal(engine->rules, at->cells)
                            : same_position(engine, at, &query->goal);
}

#endif
