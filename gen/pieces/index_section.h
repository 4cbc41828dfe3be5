/* Writes the piece index, and its symmetry, as format/piece_index.h says. The pieces must be
 * recognisable, and the chains have their levels as group_of_moves has. */
#ifndef FEWEST_GEN_PIECES_INDEX_SECTION_H
#define FEWEST_GEN_PIECES_INDEX_SECTION_H

#include "pieces/group.h"

/* Each of these adds to a vector of bytes, and returns false if memory runs out. */

/* All that stands before the chains. It also lists the cells in `order`, for the table's header. */
bool index_add_pieces(vector *section, const piece_group *group, uint32_t symbols, uint8_t *order);

/* With its automaton, if that is small. */
bool index_add_chain(vector *section, const piece_group *group);

/* Only a chain's levels, from `first` on. */
bool index_add_levels(vector *section, const piece_group *group, uint32_t first);

bool index_add_padding(vector *section);

/* The section of the symmetry, for pieces with no gap. */
bool index_add_renaming(vector *section, const puzzle_pieces *pieces);

#endif
