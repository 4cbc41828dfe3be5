/* The built-in ballbox: what it has beside the rules of ballbox.puzzle. */
#include "command/board/board.h"

#include "ballbox/census.h"
#include "checksum.h"
#include "fewest/ballbox.h"

static bool intact(void) {
    return fewest_ballbox_intact() &&
           checksum(0, &fewest_ballbox_census, sizeof fewest_ballbox_census) ==
               fewest_ballbox_census_checksum;
}

static const puzzle_listing LISTING = {open_ballbox_space, intact, NULL, builtin_unrank};

static const board_dialect DIALECT = {
    .cell_name = "ball",
    .columns = " L M R ",
    .cell_contents = "a ball",
    .cell_letters = "w or b",
    .layout = "three rows for each start and three for its goal, such as 'bwwwbww', 'w w w b', "
              "'wwbwbww'"};

static any_puzzle *open_puzzle(const options *given, const char *name) {
    return board_open_builtin(
        (any_puzzle){.listing = &LISTING, .name = name, .row = {ballbox_graph(), 0, true}},
        &DIALECT, given);
}

const puzzle_entry BALLBOX = {
    .name = "ballbox",
    .summary = "white and black balls around three cut-outs in a 7x3 box",
    .help = "A move, L, M or R, turns the eight balls around one cut-out a step clockwise.\n"
            "A case is the start, a blank line and the goal. A count may come first.\n"
            "\n"
            "  bwwwbww\n"
            "  w w w b\n"
            "  wwbwbww\n"
            "\n"
            "  wwbwbww\n"
            "  w w w b\n"
            "  bwwwbww\n",
    .options = BOARD_OPTIONS | OPTION(BLACK),
    .open = open_puzzle,
};
