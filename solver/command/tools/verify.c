/* `fewest verify`: holds a table against its checksum and against search. */
#include "command/tools/shuffle.h"
#include "command/tools/source.h"
#include "command/tools/tools.h"

#include "jobs.h"
#include "live/bfs.h"

#include <inttypes.h>

enum { SAMPLED_PAIRS = 4000, LONGEST_WALK = 200 };

/* One search may visit so many positions, and those of a sample so many in all. A pack has
 * many tables, so each gets a part of a sample. */
enum { SEARCH_LIMIT = 1 << 18, SEARCH_BUDGET = 1 << 22, LEVEL_SHARE = 20 };

/* One thread's work. */
typedef struct {
    const any_puzzle *puzzle;
    live_bfs search;
    uint64_t pairs;
    size_t waiting;
    puzzle_case cases[CASE_BATCH];
    engine_way expected[CASE_BATCH];
    uint64_t shallow_pairs;      /* those held against search_one_move only */
    bool shallow;                /* the last ones were */
    const puzzle_case *mismatch; /* the first pair that is wrong */
    uint32_t percent_shown;
} verifier;

static bool compare_waiting(verifier *self) {
    int64_t looked_up[CASE_BATCH];
    const puzzle_engine *engine = &self->puzzle->engine;
    engine_distances(engine, self->cases, looked_up, self->waiting);
    for (size_t i = 0; i < self->waiting; i++) {
        const puzzle_case *query = &self->cases[i];
        if (looked_up[i] != self->expected[i].cost ||
            (engine->costs && engine_look_up_way(engine, &query->start, &query->goal).moves !=
                                  self->expected[i].moves)) {
            self->mismatch = query;
            return false;
        }
    }
    self->pairs += self->waiting;
    self->shallow_pairs += self->shallow ? self->waiting : 0;
    self->waiting = 0;
    return true;
}

static bool expect(verifier *self, const puzzle_case *query, engine_way expected) {
    copy_case(&self->puzzle->engine, &self->cases[self->waiting], query);
    self->expected[self->waiting++] = expected;
    return self->waiting < CASE_BATCH || compare_waiting(self);
}

/* What a search of one move finds, given the table's entries beyond it. If every entry equals that,
 * all are the true distances; and this takes no memory, however many the positions. */
static engine_way search_one_move(const puzzle_engine *engine, const puzzle_case *query) {
    if (engine_is_goal(engine, query, &query->start)) {
        return (engine_way){0, 0};
    }
    engine_way best = {FEWEST_UNREACHABLE, FEWEST_UNREACHABLE};
    any_move made;
    for (made.number = NO_MOVE; engine->next_move(engine, &query->start, &made);) {
        const engine_way left = engine_look_up_way(engine, &made.after, &query->goal);
        const engine_way way = {left.cost + engine_move_cost(engine, made.number), left.moves + 1};
        if (left.cost >= 0 && (best.cost < 0 || way.cost < best.cost ||
                               (way.cost == best.cost && way.moves < best.moves))) {
            best = way;
        }
    }
    return best;
}

static bool open_row(const any_puzzle *puzzle, uint32_t index, verify_row *row,
                     any_position *start) {
    *row = puzzle->row;
    row->start = index;
    return puzzle->listing->open_row != NULL ? puzzle->listing->open_row(puzzle, index, row, start)
                                             : puzzle->listing->unrank(puzzle, index, start);
}

static bool verify_one_row(void *workers, uint32_t index, uint32_t worker) {
    verifier *const self = (verifier *)workers + worker;
    const any_puzzle *puzzle = self->puzzle;
    verify_row row;
    puzzle_case query = {0};
    if (!open_row(puzzle, index, &row, &query.start)) {
        return true;
    }
    const bool searched = row.graph.after != NULL;
    self->shallow = !searched;
    require_memory(!searched ||
                   live_bfs_run(&self->search, &row.graph, row.start, row.graph.positions));
    const uint32_t goals = row.skips_unreachable ? self->search.reached : row.graph.positions;
    query.goal = query.start;
    for (uint32_t i = 0; i < goals; i++) {
        const uint32_t goal = row.skips_unreachable ? self->search.order[i] : i;
        if (puzzle->listing->unrank(puzzle, goal, &query.goal) &&
            !expect(self, &query,
                    searched ? (engine_way){.cost = self->search.distances[goal]}
                             : search_one_move(&puzzle->engine, &query))) {
            return false;
        }
    }
    return compare_waiting(self);
}

static void show_progress(void *workers, uint32_t done, uint32_t count) {
    verifier *const first = workers;
    const uint32_t percent = (uint32_t)(UINT64_C(100) * done / count);
    if (percent != first->percent_shown) {
        first->percent_shown = percent;
        put_progress("%.70s: %" PRIu32 "%%", name_of(first->puzzle->name).text, percent);
    }
}

/* Half of the goals end a random walk, since few positions drawn at random can be reached. */
static bool draw_pair(const any_puzzle *puzzle, uint64_t key, verify_row *row, puzzle_case *query) {
    if (!open_row(puzzle, (uint32_t)(scramble(key, 0) % puzzle->rows), row, &query->start)) {
        return false;
    }
    query->goal = query->start;
    if (key % 2 == 0 || puzzle->engine.own_goal) {
        return puzzle->listing->unrank(puzzle, (uint32_t)(scramble(key, 1) % row->graph.positions),
                                       &query->goal);
    }
    walk_at_random(&puzzle->engine, key, scramble(key, 1) % LONGEST_WALK, &query->goal);
    return true;
}

static void verify_sample(any_puzzle *puzzle, verifier *self) {
    const uint64_t share = puzzle->level > 0 ? LEVEL_SHARE : 1;
    puzzle->engine.search_limit = SEARCH_LIMIT;
    for (uint64_t key = 0, drawn = 0; drawn < SAMPLED_PAIRS / share && self->mismatch == NULL;
         key++) {
        verify_row row;
        puzzle_case query = {0};
        input_error beyond_limit;
        engine_way way = {0, 0};
        if (!draw_pair(puzzle, key, &row, &query)) {
            continue;
        }
        drawn++;
        self->shallow = puzzle->engine.searched >= SEARCH_BUDGET / share ||
                        !puzzle->engine.search->run(&puzzle->engine, &query, puzzle->engine.costs,
                                                    &way, &beyond_limit);
        (void)(expect(self, &query,
                      self->shallow ? search_one_move(&puzzle->engine, &query) : way) &&
               compare_waiting(self));
    }
}

static bool report(const verifier *workers, const any_puzzle *puzzle, bool exhaustive) {
    uint64_t pairs = 0;
    uint64_t shallow = 0;
    for (const verifier *each = workers; each < workers + THREADS_MAX; each++) {
        if (each->mismatch != NULL) {
            const engine_way right = each->expected[each->mismatch - each->cases];
            const int64_t given = engine_distance(&puzzle->engine, each->mismatch);
            put_format("WRONG: the table gives %" PRId64 " and %s %" PRId64 "%s for\n", given,
                       each->shallow ? "the entries one move on" : "search", right.cost,
                       given == right.cost ? " in another count of moves" : "");
            puzzle->notation->put_case(puzzle, each->mismatch);
            return false;
        }
        pairs += each->pairs;
        shallow += each->shallow_pairs;
    }
    put_format("ok: the checksum matches, and %s%" PRIu64 " %spairs agree with search",
               exhaustive ? "all " : "", pairs, exhaustive ? "" : "sampled ");
    if (shallow > 0) {
        put_format(" (%" PRIu64 " of them searched one move deep, against the next entries)",
                   shallow);
    }
    put_char('\n');
    return true;
}

static void put_verdict(const any_puzzle *puzzle, const char *text) {
    put_text(name_of(puzzle->name).text);
    if (puzzle->level > 0) {
        put_format(", level %" PRIu64, puzzle->level);
    }
    put_format(": %s", text);
}

static bool verify_table(any_puzzle *puzzle, bool exhaustive) {
    if ((puzzle->engine.table != NULL && !fewest_table_intact(puzzle->engine.table)) ||
        (puzzle->listing->intact != NULL && !puzzle->listing->intact())) {
        put_verdict(puzzle, "WRONG: the table does not match its checksum\n");
        return false;
    }
    if (puzzle->engine.guided) {
        put_verdict(puzzle, "");
        return verify_patterns(puzzle);
    }
    verifier *const workers = allocate(THREADS_MAX, sizeof *workers);
    for (size_t i = 0; i < THREADS_MAX; i++) {
        workers[i].puzzle = puzzle;
    }
    verify_sample(puzzle, workers);
    if (exhaustive && workers->mismatch == NULL) {
        workers->pairs = workers->shallow_pairs = 0;
        workers->percent_shown = UINT32_MAX;
        (void)threads_run(&(job_list){puzzle->rows, workers, verify_one_row, show_progress},
                          cores_available());
    }
    put_verdict(puzzle, "");
    const bool right = report(workers, puzzle, exhaustive);
    for (size_t i = 0; i < THREADS_MAX; i++) {
        live_bfs_free(&workers[i].search);
    }
    free(workers);
    return right;
}

exit_status run_verify(any_puzzle *puzzle, const options *given) {
    const bool exhaustive = has(given, OPTION(EXHAUSTIVE));
    case_source levels = {puzzle, .given = given};
    bool right = puzzle->levels != NULL || verify_table(puzzle, exhaustive);
    while (puzzle->levels != NULL && next_case(&levels)) {
        right &= levels.level.table != NULL ? verify_table(levels.puzzle, exhaustive)
                                            : levels.level.cause != CAUSE_DAMAGE;
    }
    flush_output();
    return right || levels.stopped ? levels.status : EXIT_WRONG;
}
