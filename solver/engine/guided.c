#include "engine/guided.h"

#include "lookup/table/search.h"

#include <inttypes.h>
#include <stdlib.h>

/* A few hundredths of a second. */
enum { SLICE_NODES = 1 << 19 };

/* How many nodes the search may take next, after `used`; 0 at its limit. */
static uint64_t next_slice(const puzzle_engine *engine, uint64_t used) {
    const uint64_t limit = engine->search_limit != 0 ? engine->search_limit : UINT64_MAX;
    const uint64_t left = used < limit ? limit - used : 0;
    return left < SLICE_NODES ? left : SLICE_NODES;
}

static bool give_up(puzzle_engine *engine, const puzzle_case *query, const void *scratch,
                    input_error *error) {
    engine->proved = fewest_table_proved(scratch);
    (void)error_fail(error, CAUSE_LIMIT, (place){query->line, 1},
                     "the search gave up after %" PRIu64 " nodes", fewest_table_nodes(scratch));
    error_add(error, "%s; the distance is at least %" PRId32,
              fewest_table_exhausted(scratch) ? ", as deep as it can go" : "", engine->proved);
    return false;
}

bool guided_find(puzzle_engine *engine, const puzzle_case *query, bool for_moves, engine_way *way,
                 input_error *error) {
    const size_t capacity = (size_t)fewest_table_max_moves(engine->table);
    if (engine->route == NULL) {
        engine->route = malloc(capacity * sizeof(int) + fewest_table_scratch(engine->table));
    }
    if (engine->route == NULL) {
        return error_out_of_memory(error);
    }
    void *const scratch = engine->route + capacity;
    int found = fewest_table_search(
        engine->table, query->start.cells, engine->own_goal ? NULL : query->goal.cells,
        for_moves ? engine->route : NULL, capacity, next_slice(engine, 0), scratch);
    while (found == FEWEST_GAVE_UP) {
        const uint64_t slice = next_slice(engine, fewest_table_nodes(scratch));
        if (slice == 0 || fewest_table_exhausted(scratch) ||
            (engine->progress != NULL &&
             !engine->progress(engine->progress_context, fewest_table_proved(scratch)))) {
            return give_up(engine, query, scratch, error);
        }
        found = fewest_table_resume(scratch, slice);
    }
    *way = (engine_way){found, found};
    return found >= FEWEST_UNREACHABLE || engine_damaged(error);
}
