/* `fewest stats`: how many pairs lie at each distance. */
#include "command/tools/space.h"
#include "command/tools/tools.h"

#include <inttypes.h>

enum { LONGEST_BAR = 50 };

static void put_figures(const case_space *space) {
    put_format("{\"pairs\":%" PRIu64 ",\"solvable\":%" PRIu64 ",\"diameter\":%" PRId64
               ",\"histogram\":[",
               space->pairs, space->solvable, space->diameter);
    for (int64_t distance = 0; distance <= space->diameter; distance++) {
        put_format("%s%" PRIu64, distance == 0 ? "" : ",", space->histogram[distance]);
    }
    put_text("]}\n");
}

static void put_bars(const case_space *space) {
    const char *const counted = space->one_end ? "positions" : "pairs";
    uint64_t most = 1;
    for (int64_t distance = 0; distance <= space->diameter; distance++) {
        most = space->histogram[distance] > most ? space->histogram[distance] : most;
    }
    const uint64_t unit = most / (UINT64_MAX / 64) + 1; /* keeps the product below in range */
    put_format("%" PRIu64 " of %" PRIu64 " %s are solvable.\n\n%8s%12s\n", space->solvable,
               space->pairs, counted, space->puzzle->engine.costs ? "cost" : "distance", counted);
    for (int64_t distance = 0; distance <= space->diameter; distance++) {
        const uint64_t pairs = space->histogram[distance];
        put_format("%8" PRId64 "  %10" PRIu64 "%s", distance, pairs, pairs > 0 ? "  " : "");
        const uint64_t parts = (pairs + unit - 1) / unit * LONGEST_BAR;
        put_repeated('#', (size_t)(parts == 0 ? 0 : (parts - 1) / ((most + unit - 1) / unit) + 1));
        put_char('\n');
    }
}

exit_status run_stats(any_puzzle *puzzle, const options *given) {
    case_space space;
    if (puzzle->engine.rules == NULL) {
        return complain("stats does not apply to %s; see 'fewest stats --help'", puzzle->name);
    }
    if (puzzle->engine.guided) {
        return refuse_patterns(puzzle, "stats");
    }
    space_open(&space, puzzle, given, ANY_SOLVABLE, ANY_SOLVABLE);
    if (has(given, OPTION(JSON))) {
        put_figures(&space);
    } else {
        put_bars(&space);
        put_format("\nOne hardest %s, at distance %" PRId64 ":\n\n",
                   space.one_end ? "position" : "pair", space.diameter);
        put_cases_at(&space, space.diameter, &(uint64_t){0}, 1);
    }
    space_close(&space);
    return EXIT_FINE;
}
