/* `pick` and `verify` on pattern tables, which list no positions and hold no distances. */
#include "command/tools/space.h"
#include "command/tools/tools.h"

#include "format/pattern_inspect.h"
#include "jobs.h"

#include <inttypes.h>

/* For `verify`: so many walks of up to so many moves, and the nodes that one search may take. */
enum { SAMPLED_WALKS = 60, LONGEST_WALK = 12, SEARCH_LIMIT = 1 << 17 };

exit_status refuse_patterns(const any_puzzle *puzzle, const char *what) {
    const char *const cure = "; try --whole, with the NAME.puzzle and without --patterns";
    return complain("%s needs a whole table, and this puzzle has pattern tables%s", what,
                    patterns_allow_whole(puzzle->engine.table) ? cure : "");
}

static uint32_t draw_below(void *state, uint32_t limit) {
    uint64_t *const key = state;
    return (uint32_t)(scramble(key[0], key[1]++) % limit);
}

static puzzle_case draw_case(const puzzle_engine *engine, uint64_t seed, uint64_t number) {
    puzzle_case drawn = {0};
    uint64_t state[] = {scramble(seed, number), 0};
    if (!patterns_draw(engine->table, draw_below, state, drawn.start.cells, drawn.goal.cells)) {
        QUIT("the table is damaged; run 'fewest verify'");
    }
    return drawn;
}

void put_even_picks(const case_space *space, uint64_t seed, uint64_t count) {
    for (uint64_t number = 0; number < count; number++) {
        const puzzle_case drawn = draw_case(&space->puzzle->engine, seed, number);
        put_picked(space, &drawn, number);
    }
}

bool verify_patterns(any_puzzle *puzzle) {
    puzzle_engine *const engine = &puzzle->engine;
    uint64_t entries = 0;
    uint32_t agreed = 0;
    const patterns_verdict found = patterns_check(engine->table, cores_available(), &entries);
    require_memory(found != PATTERNS_OUT_OF_MEMORY);
    if (found != PATTERNS_SOUND) {
        put_text("WRONG: the pattern tables are not consistent, so a bound may be too high\n");
        return false;
    }
    engine->search_limit = SEARCH_LIMIT;
    for (uint32_t key = 0; key < SAMPLED_WALKS; key++) {
        puzzle_case query = draw_case(engine, 0, key);
        engine_way guided;
        engine_way live;
        input_error beyond_limit;
        memcpy(query.start.cells,
               engine->own_goal ? rules_pattern(engine->rules, 0) : query.goal.cells,
               engine->position_size);
        walk_at_random(engine, key, key % LONGEST_WALK, &query.start);
        if (engine_find(engine, &query, false, &guided, &beyond_limit) &&
            engine->search->run(engine, &query, false, &live, &beyond_limit)) {
            if (guided.cost != live.cost) {
                put_format("WRONG: the tables give %" PRId64 " and search %" PRId64 " for\n",
                           guided.cost, live.cost);
                puzzle->notation->put_case(puzzle, &query);
                return false;
            }
            agreed++;
        }
    }
    put_format("ok: the checksum matches, all %" PRIu64 " entries are consistent, and %" PRIu32
               " near cases agree with search\n",
               entries, agreed);
    return true;
}
