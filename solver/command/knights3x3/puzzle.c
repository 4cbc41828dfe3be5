#include "command/catalogue.h"
#include "command/picture/family.h"

#include "fewest/knights3x3.h"
#include "fewest/live.h"

#include "bits.h"
#include "knights3x3/rules.h"

#include <inttypes.h>

enum { USUAL_KNIGHTS = 2, MOST_PLACINGS = 1680 /* 9! / (3! 3! 3!) */ };

static spelling spell_move(int number) {
    const int from = number / KNIGHTS3X3_CELLS;
    const int to = number % KNIGHTS3X3_CELLS;
    return (spelling){{"abc"[from % 3], "321"[from / 3], '-', "abc"[to % 3], "321"[to / 3]}};
}

static uint32_t moved_cells(int number) {
    return 1U << number / KNIGHTS3X3_CELLS | 1U << number % KNIGHTS3X3_CELLS;
}

static void distances(const puzzle_case *cases, int64_t *found, size_t count) {
    for (size_t i = 0; i < count; i++) {
        found[i] = fewest_knights3x3_distance(cases[i].start.picture, cases[i].goal.picture);
    }
}

/* The catalogue has one pool: every pair of placings of the chosen knights. */
typedef struct {
    uint32_t count;
    uint32_t positions[MOST_PLACINGS];
} placings;

static digits sides(const catalogue *listing, pool_name name) {
    const placings *all = listing->contents;
    return (digits){{catalogue_count(listing, name.distance) > 0, 1, all->count, all->count}};
}

static bool candidate(const catalogue *listing, pool_name name, const digits *point,
                      puzzle_case *found) {
    const placings *all = listing->contents;
    (void)name;
    found->start.picture = all->positions[point->digit[2]];
    found->goal.picture = all->positions[point->digit[3]];
    return true;
}

static bool open_catalogue(const request *asked, catalogue *listing) {
    static const uint8_t only_pool[] = {0};
    uint64_t white = USUAL_KNIGHTS;
    uint64_t black = USUAL_KNIGHTS;
    if (!request_number(asked, OPTION_WHITE, KNIGHTS3X3_CELLS, &white) ||
        !request_number(asked, OPTION_BLACK, KNIGHTS3X3_CELLS, &black)) {
        return false;
    }
    if (white + black > KNIGHTS3X3_CELLS) {
        (void)complain("%" PRIu64 " white and %" PRIu64 " black knights do not fit; expected "
                       "--white and --black, each 2 if not given, to add up to at most 9",
                       white, black);
        return false;
    }

    placings *const all = allocate(1, sizeof *all);
    for (uint32_t each = 0; each < KNIGHTS3X3_POSITIONS; each++) {
        if (knights3x3_valid(each) && count_bits(each & KNIGHTS3X3_BOARD) == white &&
            count_bits(each >> KNIGHTS3X3_CELLS) == black) {
            all->positions[all->count++] = each;
        }
    }
    listing->pairs = (uint64_t)all->count * all->count;
    for (uint32_t pair = 0; pair < listing->pairs; pair++) {
        const int distance = fewest_knights3x3_distance(all->positions[pair / all->count],
                                                        all->positions[pair % all->count]);
        if (distance >= 0 && distance < HISTOGRAM_SIZE) {
            listing->histogram[distance]++;
        }
    }
    listing->pool_count = listing->wheel_count = 1;
    listing->wheels[0] = (wheel){only_pool, 1, 1};
    listing->sides = sides;
    listing->candidate = candidate;
    listing->contents = all;
    return true;
}

static const char *layout(const case_setup *setup) {
    (void)setup;
    return "three rows for each case, the start beside the goal, such as 'WBB ..W'";
}

static const picture_kind KIND = {
    .style = knights3x3_style,
    .rows = {"###", "###", "###"},
    .side_by_side = true,
    .cell_names = "cells",
    .cell_contents = "a knight or an empty square",
    .cell_letters = "W, B or .",
    .columns = "abc",
    .valid = knights3x3_valid,
    .moves = knights3x3_moves,
    .spell_move = spell_move,
    .moved_cells = moved_cells,
    .graph = knights3x3_graph,
    .live_size = fewest_knights3x3_live_size,
    .live_distance = fewest_knights3x3_live_distance,
};

const puzzle KNIGHTS3X3 = {
    .name = "knights3x3",
    .summary = "white and black knights on a 3x3 board",
    .layout = layout,
    .help = "White (W) and black (B) knights leap, in any order, onto empty squares (.).\n"
            "A case is three rows with the start beside the goal. A count may come first.\n"
            "\n"
            "  WBB ..W\n"
            "  W.. ..W\n"
            "  ... .BB\n",
    .options = OPTIONS_OF_ANY_PUZZLE | OPTION(ALL) | OPTION(WHITE) | OPTION(BLACK),
    .has_stats = true,
    .picks_counted = true,
    .family = &PICTURES,
    .picture = &KIND,
    .distances = distances,
    .open_catalogue = open_catalogue,
    .intact = fewest_knights3x3_intact,
    .rows = KNIGHTS3X3_POSITIONS,
    .set_row = picture_set_row,
};
