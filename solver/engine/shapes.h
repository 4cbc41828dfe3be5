/* The shapes of sliding pieces. A table's index refuses a piece of another shape, along with all
 * else that `positions from` cannot reach. Live search has no index, and tests the shapes alone. */
#ifndef FEWEST_ENGINE_SHAPES_H
#define FEWEST_ENGINE_SHAPES_H

#include "rules/rules.h"
#include "text/error.h"

/* A bit for each symbol that keeps the shape it has in `positions from`: slides move it, and no
 * other move can write or overwrite it. */
uint64_t rigid_pieces(const puzzle_rules *rules);

/* Whether each of these pieces has that shape, or is not on the board. If not, sets the error. */
bool pieces_keep_shapes(const puzzle_rules *rules, uint64_t pieces, const uint8_t *cells,
                        place where, input_error *error);

#endif
