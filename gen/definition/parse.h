/* A definition as it is written: its moves are not yet placed on a board. */
#ifndef FEWEST_GEN_DEFINITION_PARSE_H
#define FEWEST_GEN_DEFINITION_PARSE_H

#include "definition/definition.h"
#include "definition/legend.h"
#include "definition/written.h"

/* Rules that would have no move get one of this name, which is never legal. */
#define IDLE_MOVE_NAME "stay"

struct parsed_definition {
    const char *text; /* the caller's */
    size_t text_size;
    source file;
    puzzle_setting setting;
    place positions_place;
    vector goals, avoided; /* of patterns, each a byte for each cell */
    vector goal_places;    /* of place, by goal */
    vector actions;        /* of action */
    legend_entry legend[LEGEND_SIZE];
    input_error warning;
};

#endif
