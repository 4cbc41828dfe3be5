/* `fewest stats`: how many pairs lie at each distance. */
#include "command/catalogue.h"
#include "command/commands.h"

#include <inttypes.h>
#include <stdlib.h>

enum { LONGEST_BAR = 50 };

static void put_json(const catalogue *listing) {
    put_format("{\"pairs\":%" PRIu64 ",\"solvable\":%" PRIu64 ",\"diameter\":%" PRId64
               ",\"histogram\":[",
               listing->pairs, catalogue_count(listing, ANY_SOLVABLE), listing->diameter);
    for (int64_t distance = 0; distance <= listing->diameter; distance++) {
        put_format("%s%" PRIu64, distance == 0 ? "" : ",", listing->histogram[distance]);
    }
    put_text("]}\n");
}

static void put_bars(const catalogue *listing) {
    uint64_t most = 1;
    for (int64_t distance = 0; distance <= listing->diameter; distance++) {
        most = listing->histogram[distance] > most ? listing->histogram[distance] : most;
    }
    put_format("%" PRIu64 " of %" PRIu64 " pairs are solvable.\n\ndistance       pairs\n",
               catalogue_count(listing, ANY_SOLVABLE), listing->pairs);
    for (int64_t distance = 0; distance <= listing->diameter; distance++) {
        const uint64_t pairs = listing->histogram[distance];
        put_format("%8" PRId64 "  %10" PRIu64 "  ", distance, pairs);
        put_repeated('#', (size_t)((pairs * LONGEST_BAR + most - 1) / most));
        put_char('\n');
    }
}

static void put_hardest_pair(const catalogue *listing) {
    put_format("\nOne hardest pair, at distance %" PRId64 ":\n\n", listing->diameter);
    for (uint32_t pool = 0; pool < listing->pool_count; pool++) {
        puzzle_case found;
        uint64_t cursor = 0;
        if (catalogue_next(listing, (pool_name){listing->diameter, pool}, NULL, &cursor, &found)) {
            family_of(&found)->put_case(&found);
            return;
        }
    }
}

exit_status run_stats(const request *asked) {
    catalogue listing;
    if (!asked->setup.game->has_stats) {
        return complain("stats does not apply to %s; see 'fewest stats --help'",
                        asked->setup.game->name);
    }
    if (!catalogue_open(&listing, asked, &asked->setup, 0, INT64_MAX)) {
        return EXIT_TROUBLE;
    }
    if (has(asked, OPTION(JSON))) {
        put_json(&listing);
    } else {
        put_bars(&listing);
        put_hardest_pair(&listing);
    }
    free(listing.contents);
    return EXIT_FINE;
}
