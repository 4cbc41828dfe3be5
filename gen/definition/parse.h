/* A definition as it is written: its moves are not yet placed on a board. */
#ifndef FEWEST_GEN_DEFINITION_PARSE_H
#define FEWEST_GEN_DEFINITION_PARSE_H

#include "definition/action.h"
#include "definition/definition.h"
#include "definition/symbols.h"

struct parsed_definition {
    const char *text; /* the caller's */
    size_t text_size;
    source file;
    puzzle_rules head; /* the board, the symbols and the `positions` */
    number_set numbers;
    place positions_place;
    vector goals, avoided; /* of patterns, each a byte for each cell */
    vector goal_places;    /* of place, by goal */
    vector actions;        /* of action */
    input_error warning;
};

#endif
