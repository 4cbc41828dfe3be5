/* Finds the moves that share a name, and any two of them that part ways: that lead from one
 * position to different ones. */
#ifndef FEWEST_GEN_DEFINITION_NAMES_H
#define FEWEST_GEN_DEFINITION_NAMES_H

#include "definition/definition.h"
#include "definition/example.h"

/* Sets RULES_EXACT_NAMES, and unless the positions are `from`, checks them all. Only that
 * needs `search`. */
bool check_names(definition *puzzle, example_search *search, input_error *error);

bool check_names_among(const definition *puzzle, const uint8_t *positions, size_t count,
                       input_error *error);

#endif
