#include "command/ballbox/catalogue.h"
#include "command/picture/family.h"

#include "fewest/ballbox.h"
#include "fewest/live.h"

#include "ballbox/census.h"
#include "checksum.h"

static spelling spell_move(int number) {
    return (spelling){{"LMR"[number]}};
}

static uint32_t moved_cells(int number) {
    uint32_t cells = 0;
    for (uint32_t step = 0; step < BALLBOX_RING; step++) {
        cells |= 1U << ballbox_ring_cell((uint32_t)number, step);
    }
    return cells;
}

static void distances(const puzzle_case *cases, int64_t *found, size_t count) {
    if (count == 1) {
        *found = fewest_ballbox_distance(cases->start.picture, cases->goal.picture);
        return;
    }
    uint32_t starts[CASE_BATCH] = {0};
    uint32_t goals[CASE_BATCH] = {0};
    int8_t looked_up[CASE_BATCH];
    for (size_t i = 0; i < count; i++) {
        starts[i] = cases[i].start.picture;
        goals[i] = cases[i].goal.picture;
    }
    fewest_ballbox_distances(starts, goals, looked_up, count);
    for (size_t i = 0; i < count; i++) {
        found[i] = (int64_t)looked_up[i];
    }
}

static bool intact(void) {
    return fewest_ballbox_intact() &&
           checksum(0, &fewest_ballbox_census, sizeof fewest_ballbox_census) ==
               fewest_ballbox_census_checksum;
}

static const char *layout(const case_setup *setup) {
    (void)setup;
    return "three rows for each start and three for its goal, such as 'bwwwbww', 'w w w b', "
           "'wwbwbww'";
}

static const picture_kind KIND = {
    .style = ballbox_style,
    .rows = {"#######", "# # # #", "#######"},
    .cell_names = "balls",
    .cell_contents = "a ball",
    .cell_letters = "w or b",
    .columns = " L M R ",
    .valid = ballbox_valid,
    .moves = ballbox_moves,
    .spell_move = spell_move,
    .moved_cells = moved_cells,
    .graph = ballbox_graph,
    .live_size = fewest_ballbox_live_size,
    .live_distance = fewest_ballbox_live_distance,
};

const puzzle BALLBOX = {
    .name = "ballbox",
    .summary = "white and black balls around three cut-outs in a 7x3 box",
    .layout = layout,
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
    .options = OPTIONS_OF_ANY_PUZZLE | OPTION(ALL) | OPTION(BLACK),
    .has_stats = true,
    .family = &PICTURES,
    .picture = &KIND,
    .distances = distances,
    .open_catalogue = ballbox_open_catalogue,
    .intact = intact,
    .rows = BALLBOX_POSITIONS,
    .set_row = picture_set_row,
    .rows_skip_unreachable = true,
};
