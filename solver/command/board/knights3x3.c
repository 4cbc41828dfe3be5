/* The built-in knights3x3: what it has beside the rules of knights3x3.puzzle. */
#include "command/board/board.h"

#include "bits.h"
#include "fewest/knights3x3.h"
#include "knights3x3/rules.h"

#include <inttypes.h>

enum { USUAL_KNIGHTS = 2 };

/* The case space is every pair of placings of the chosen knights, which its one list holds. */
static digits sides(const case_space *space, stratum which) {
    const uint64_t placings = list_size(space, 0);
    return (digits){{space_count(space, which.distance) > 0, 1, placings, placings}};
}

static bool candidate(const case_space *space, stratum which, const digits *point,
                      puzzle_case *found) {
    (void)which;
    return builtin_unrank(space->puzzle, space_listed(space, 0, point->digit[2]), &found->start) &&
           builtin_unrank(space->puzzle, space_listed(space, 0, point->digit[3]), &found->goal);
}

static void open_space(const options *given, case_space *space) {
    uint64_t white = USUAL_KNIGHTS;
    uint64_t black = USUAL_KNIGHTS;
    if (open_one_end_space(space)) {
        return;
    }
    (void)option_number(given, OPTION_WHITE, KNIGHTS3X3_CELLS, &white);
    (void)option_number(given, OPTION_BLACK, KNIGHTS3X3_CELLS, &black);
    if (white + black > KNIGHTS3X3_CELLS) {
        QUIT("%" PRIu64 " white and %" PRIu64 " black knights do not fit; expected "
             "--white and --black, each 2 if not given, to add up to at most 9",
             white, black);
    }
    for (uint32_t each = 0; each < KNIGHTS3X3_POSITIONS; each++) {
        if (knights3x3_valid(each) && count_bits(each & KNIGHTS3X3_BOARD) == white &&
            count_bits(each >> KNIGHTS3X3_CELLS) == black) {
            space_list(space, 0, each);
        }
    }
    const uint64_t placings = list_size(space, 0);
    space->pairs = placings * placings;
    for (uint64_t pair = 0; pair < space->pairs; pair++) {
        space_add(space,
                  fewest_knights3x3_distance(space_listed(space, 0, pair / placings),
                                             space_listed(space, 0, pair % placings)),
                  1);
    }
    space->sides = sides;
    space->candidate = candidate;
}

static const puzzle_listing LISTING = {open_space, fewest_knights3x3_intact, NULL, builtin_unrank};

static const board_dialect DIALECT = {
    .cell_name = "cell",
    .columns = FILE_LETTERS,
    .counted = true,
    .cell_contents = "a knight or an empty square",
    .cell_letters = "W, B or .",
    .layout = "three rows for each case, the start beside the goal, such as 'WBB ..W'"};

static any_puzzle *open_puzzle(const options *given, const char *name) {
    return board_open_builtin(
        (any_puzzle){.listing = &LISTING, .name = name, .row = {knights3x3_graph(), 0, false}},
        &DIALECT, given);
}

const puzzle_entry KNIGHTS3X3 = {
    .name = "knights3x3",
    .summary = "white and black knights on a 3x3 board",
    .help = "White (W) and black (B) knights leap, in any order, onto empty squares (.).\n"
            "A case is three rows with the start beside the goal. A count may come first.\n"
            "\n"
            "  WBB ..W\n"
            "  W.. ..W\n"
            "  ... .BB\n",
    .options = BOARD_OPTIONS | OPTION(WHITE) | OPTION(BLACK),
    .open = open_puzzle,
};
