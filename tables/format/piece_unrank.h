/* From a rank of the piece index back to its position. */
#ifndef FEWEST_TABLES_FORMAT_PIECE_UNRANK_H
#define FEWEST_TABLES_FORMAT_PIECE_UNRANK_H

#include "header.h"

/* Where the index is damaged, the position is some symbols of the puzzle. */
void pieces_unrank(const fewest_table *table, uint32_t root, uint32_t rank, uint8_t *position);

#endif
