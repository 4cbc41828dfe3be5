/* Live search as an engine's search: by the rules, or by a built-in puzzle's own faster one. */
#include "engine/builtin.h"
#include "engine/engine.h"
#include "engine/shapes.h"

#include "fewest/live.h"
#include "live/rules_search.h"

#include <stdlib.h>

typedef struct {
    rules_search *search;
    void *scratch; /* for a built-in puzzle's search */
} live_memory;

/* It gives only the distance. */
static bool run_builtin(const puzzle_engine *engine, live_memory *memory, const puzzle_case *query,
                        engine_way *way, input_error *error) {
    const bool ballbox = engine->builtin == BUILTIN_BALLBOX;
    const size_t size = ballbox ? fewest_ballbox_live_size() : fewest_knights3x3_live_size();
    const uint8_t *const start = query->start.cells;
    const uint8_t *const goal = query->goal.cells;
    memory->scratch = memory->scratch != NULL ? memory->scratch : malloc(size);
    if (memory->scratch == NULL) {
        return error_out_of_memory(error);
    }
    way->cost = way->moves =
        ballbox ? fewest_ballbox_live_distance(pack_ballbox(start), pack_ballbox(goal),
                                               memory->scratch, size)
                : fewest_knights3x3_live_distance(pack_knights3x3(start), pack_knights3x3(goal),
                                                  memory->scratch, size);
    return true;
}

static bool run_rules(puzzle_engine *engine, live_memory *memory, const puzzle_case *query,
                      bool for_moves, engine_way *way, input_error *error) {
    memory->search = memory->search != NULL ? memory->search : rules_search_open(engine->rules);
    if (memory->search == NULL) {
        return error_out_of_memory(error);
    }
    const bool limited =
        engine->search_limit != 0 && engine->search_limit < RULES_SEARCH_MAX_POSITIONS;
    const int32_t cost = rules_search_run(
        memory->search, query->start.cells, engine->own_goal ? NULL : query->goal.cells,
        limited ? (uint32_t)engine->search_limit : (uint32_t)RULES_SEARCH_MAX_POSITIONS);
    const int32_t moves = for_moves ? rules_search_solutions(memory->search) : cost;
    engine->searched += rules_search_visited(memory->search);
    if (moves == RULES_SEARCH_OUT_OF_MEMORY) {
        return error_out_of_memory(error);
    }
    if (moves < FEWEST_UNREACHABLE) {
        return error_fail(
            error, CAUSE_LIMIT, (place){query->line, 1}, "%s; expected %s",
            rules_have(engine->rules, RULES_LEVEL) ? "it is too large to search"
                                                   : "this case is too large for --live",
            moves == RULES_SEARCH_TOO_FAR ? "a distance of at most 32767"
                                          : "a search of at most 2^24 positions and 1 GiB");
    }
    *way = (engine_way){cost, moves};
    return true;
}

static bool run(puzzle_engine *engine, const puzzle_case *query, bool for_moves, engine_way *way,
                input_error *error) {
    if (engine->search_memory == NULL) {
        engine->search_memory = calloc(1, sizeof(live_memory));
    }
    if (engine->search_memory == NULL) {
        return error_out_of_memory(error);
    }
    return engine->builtin != BUILTIN_NONE && !for_moves
               ? run_builtin(engine, engine->search_memory, query, way, error)
               : run_rules(engine, engine->search_memory, query, for_moves, way, error);
}

static engine_way way_left(puzzle_engine *engine, const any_position *at) {
    const live_memory *const memory = engine->search_memory;
    const search_way way = rules_search_way_left(memory->search, at->cells);
    return (engine_way){way.cost, way.moves};
}

static void release(puzzle_engine *engine) {
    live_memory *const memory = engine->search_memory;
    if (memory->search != NULL) {
        rules_search_close(memory->search);
    }
    free(memory->scratch);
    free(memory);
}

void engine_add_live(puzzle_engine *engine, bool always) {
    static const engine_search live = {run, way_left, release};
    engine->search = &live;
    engine->live = always;
    engine->rigid_pieces = always ? rigid_pieces(engine->rules) : 0;
}
