/* `fewest verify`: holds the tables in this program against their checksums and against search. */
#include "command/commands.h"
#include "command/oracle.h"
#include "command/shuffle.h"

#include "cores.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

enum { SAMPLED_PAIRS = 4000, LONGEST_WALK = 200, PROGRESS_WIDTH = 24 };

/* One thread's work. */
typedef struct {
    oracle search;
    uint64_t pairs;
    size_t waiting;
    puzzle_case cases[CASE_BATCH];
    int64_t searched[CASE_BATCH];
    bool failed; /* then cases[0] and searched[0] are the witness */
    int64_t looked_up;
} inspector;

typedef struct {
    case_setup setup;
    inspector *inspectors;
    uint32_t percent_shown;
} inspection;

static bool compare_waiting(inspector *self) {
    int64_t looked_up[CASE_BATCH];
    if (self->waiting > 0) {
        self->cases[0].setup->game->distances(self->cases, looked_up, self->waiting);
    }
    for (size_t i = 0; i < self->waiting; i++) {
        if (looked_up[i] != self->searched[i]) {
            self->failed = true;
            self->cases[0] = self->cases[i];
            self->searched[0] = self->searched[i];
            self->looked_up = looked_up[i];
            return false;
        }
    }
    self->pairs += self->waiting;
    self->waiting = 0;
    return true;
}

static bool expect(inspector *self, const puzzle_case *posed, int64_t searched) {
    self->cases[self->waiting] = *posed;
    self->searched[self->waiting++] = searched;
    return self->waiting < CASE_BATCH || compare_waiting(self);
}

static bool inspect_row(void *context, uint32_t row, uint32_t worker) {
    const inspection *work = context;
    const puzzle *game = work->setup.game;
    inspector *const self = &work->inspectors[worker];
    flood *const field = &self->search.field;
    puzzle_case posed = {.setup = &work->setup};
    if (!game->set_row(row, &posed)) {
        return true;
    }
    flood_from_start(field, &posed);
    const uint32_t goals =
        game->rows_skip_unreachable ? field->reached : game->family->graph(&posed).positions;
    for (uint32_t i = 0; i < goals; i++) {
        const uint32_t goal = game->rows_skip_unreachable ? field->order[i] : i;
        if (game->family->numbered(&posed, goal, &posed.goal) &&
            !expect(self, &posed, field->distances[goal])) {
            return false;
        }
    }
    return compare_waiting(self);
}

/* Half of the goals end a random walk, since few positions drawn at random can be reached. */
static bool draw_pair(uint64_t key, puzzle_case *posed) {
    const puzzle *game = posed->setup->game;
    if (!game->set_row((uint32_t)(scramble(key, 0) % game->rows), posed)) {
        return false;
    }
    if (key % 2 == 0) {
        const uint64_t goal = scramble(key, 1) % game->family->graph(posed).positions;
        return game->family->numbered(posed, (uint32_t)goal, &posed->goal);
    }
    posed->goal = posed->start;
    for (uint64_t step = scramble(key, 1) % LONGEST_WALK + 2; step > 2; step--) {
        any_move moves[GRAPH_MAX_NEIGHBOURS];
        const uint32_t count = game->family->list_moves(posed, posed->goal, moves);
        if (count > 0) {
            posed->goal = moves[scramble(key, step) % count].after;
        }
    }
    return true;
}

static void inspect_sample(const inspection *work) {
    inspector *const self = work->inspectors;
    self->search.live = true;
    for (uint64_t key = 0; self->pairs < SAMPLED_PAIRS && !self->failed; key++) {
        puzzle_case posed = {.setup = &work->setup};
        if (draw_pair(key, &posed) &&
            expect(self, &posed, oracle_distance(&self->search, &posed))) {
            (void)compare_waiting(self);
        }
    }
}

static void show_progress(void *context, uint32_t done, uint32_t count) {
    inspection *const work = context;
    const uint32_t percent = (uint32_t)(UINT64_C(100) * done / count);
    if (done == 1 || percent != work->percent_shown) {
        work->percent_shown = percent;
        (void)fprintf(stderr, "\r%s: %" PRIu32 "%%", work->setup.game->name, percent);
    }
}

static void inspect_every_pair(inspection *work, uint32_t workers) {
    const bool watched = isatty(STDERR_FILENO) != 0;
    const job_list rows = {work->setup.game->rows, work, inspect_row,
                           watched ? show_progress : NULL};
    (void)cores_run(&rows, workers);
    if (watched) {
        (void)fprintf(stderr, "\r%*s\r", PROGRESS_WIDTH, "");
    }
}

static bool report(const inspection *work, uint32_t workers, bool exhaustive) {
    const puzzle *game = work->setup.game;
    uint64_t pairs = 0;
    for (const inspector *each = work->inspectors; each < work->inspectors + workers; each++) {
        if (each->failed) {
            put_format("%s: WRONG: the table gives %" PRId64 " and search %" PRId64 " for\n",
                       game->name, each->looked_up, each->searched[0]);
            game->family->put_case(each->cases);
            return false;
        }
        pairs += each->pairs;
    }
    put_format("%s: ok: the checksum matches, and %s%" PRIu64 " %spairs agree with search\n",
               game->name, exhaustive ? "all " : "", pairs, exhaustive ? "" : "sampled ");
    return true;
}

static bool verify(const puzzle *game, bool exhaustive) {
    if (!game->intact()) {
        put_format("%s: WRONG: the table does not match its checksum\n", game->name);
        return false;
    }
    const uint32_t workers = exhaustive ? cores_available() : 1;
    inspection work = {{.game = game, .base = 1}, allocate(workers, sizeof(inspector)), 0};
    inspect_sample(&work);
    if (exhaustive && !work.inspectors->failed) {
        work.inspectors->pairs = 0;
        inspect_every_pair(&work, workers);
    }
    const bool right = report(&work, workers, exhaustive);
    for (uint32_t i = 0; i < workers; i++) {
        oracle_close(&work.inspectors[i].search);
    }
    free(work.inspectors);
    return right;
}

exit_status run_verify(const request *asked) {
    exit_status status = EXIT_FINE;
    for (const puzzle *const *game = PUZZLES; *game != NULL; game++) {
        if ((asked->setup.game == NULL || asked->setup.game == *game) &&
            !verify(*game, has(asked, OPTION(EXHAUSTIVE)))) {
            status = EXIT_WRONG;
        }
        flush_output();
    }
    return status;
}
