/* `fewest pick`: writes cases. */
#include "command/tools/space.h"
#include "command/tools/tools.h"

#include "text/digits.h"

#include <inttypes.h>

typedef struct {
    bool everything;
    uint64_t count, seed;
    int64_t nearest, farthest;
} order;

/* Returns the end of a distance, or NULL if there is none. */
static const char *scan_distance(const char *text, int64_t *distance) {
    const char *const first = text + (*text == '-');
    const digit_run run = scan_digits(first);
    if (run.end == first || run.value > (first == text ? NUMBER_LIMIT : 1)) {
        return NULL;
    }
    *distance = first == text ? (int64_t)run.value : -(int64_t)run.value;
    return run.end;
}

static void read_range(const options *given, order *wanted) {
    const char *end = scan_distance(given->values[OPTION_DISTANCE], &wanted->nearest);
    wanted->farthest = wanted->nearest;
    if (end != NULL && strncmp(end, "..", 2) == 0) {
        end = scan_distance(end + 2, &wanted->farthest);
    }
    if (end == NULL || *end != '\0' || wanted->nearest > wanted->farthest) {
        (void)option_refuse(given, OPTION_DISTANCE,
                            "a distance from -1 up, or a rising range such as 3..7");
    }
}

static order read_order(const options *given) {
    const char *const cases = given->values[OPTION_CASES];
    order wanted = {cases != NULL && strcmp(cases, "all") == 0, 1, 0, ANY_SOLVABLE, ANY_SOLVABLE};
    if (wanted.everything) {
        (void)options_exclude(given, OPTION(UNIFORM), "with ", "--cases all");
        wanted.nearest = 0;
        wanted.farthest = INT64_MAX;
    } else {
        (void)option_number(given, OPTION_CASES, NUMBER_LIMIT, &wanted.count);
    }
    (void)option_number(given, OPTION_SEED, UINT64_MAX, &wanted.seed);
    if (has(given, OPTION(DISTANCE))) {
        read_range(given, &wanted);
    }
    return wanted;
}

/* Where moves have costs, some distances below the greatest may have no case. A range may hold such
 * distances, but not only those. */
static void require_distances(const case_space *space) {
    bool any = false;
    for (int64_t missing = space->nearest; missing <= space->farthest; missing++) {
        any |= space_has(space, missing);
        if (!space_has(space, missing) &&
            (missing < 0 || missing > space->diameter || (!any && missing == space->farthest))) {
            QUIT("no %s is at distance %" PRId64 "; expected a --distance from %d to %" PRId64 "%s",
                 space->one_end ? "position" : "pair", missing, space_has(space, -1) ? -1 : 0,
                 space->diameter, space->puzzle->engine.costs ? " that 'fewest stats' counts" : "");
        }
    }
}

static void put_cases(const case_space *space, const order *wanted) {
    const int64_t last = space->farthest < space->diameter ? space->farthest : space->diameter;
    uint64_t count = wanted->everything ? 0 : wanted->count;
    for (int64_t distance = space->nearest; wanted->everything && distance <= last; distance++) {
        count += space_count(space, distance);
    }
    if (space->puzzle->counted) {
        put_format("%" PRIu64 "\n", count);
    }
    if (!wanted->everything) {
        (space->puzzle->engine.guided ? put_even_picks : put_sample)(space, wanted->seed, count);
        return;
    }
    uint64_t written = 0;
    for (int64_t distance = space->nearest < 0 ? 0 : space->nearest; distance <= last; distance++) {
        put_cases_at(space, distance, &written, UINT64_MAX);
    }
    if (space->nearest < 0) {
        put_cases_at(space, -1, &written, UINT64_MAX);
    }
}

exit_status run_pick(any_puzzle *puzzle, const options *given) {
    const order wanted = read_order(given);
    case_space space;
    if (puzzle->engine.guided &&
        (wanted.nearest != ANY_SOLVABLE ||
         (!puzzle->engine.own_goal && has(given, OPTION(TO) | OPTION(FROM))))) {
        return refuse_patterns(puzzle, wanted.nearest != ANY_SOLVABLE
                                           ? "--distance or --cases all"
                                           : "pick with --from, or with --to on a NAME.table,");
    }
    space_open(&space, puzzle, given, wanted.nearest, wanted.farthest);
    if (has(given, OPTION(DISTANCE))) {
        require_distances(&space);
    }
    put_cases(&space, &wanted);
    space_close(&space);
    return EXIT_FINE;
}
