/* Makes the automaton that finds a chain's digits in one step each: see format/piece_index.h. */
#ifndef FEWEST_GEN_PIECES_AUTOMATON_H
#define FEWEST_GEN_PIECES_AUTOMATON_H

#include "pieces/group.h"

/* Fills an empty vector with the links as they are stored, four bytes each. It stays empty if they
 * or the pieces would be too many. False if memory runs out. */
bool automaton_build(const piece_group *group, vector *links);

#endif
