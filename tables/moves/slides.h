/* Slide moves, made or undone all at once: each piece is looked at once, and flooded once. */
#ifndef FEWEST_TABLES_MOVES_SLIDES_H
#define FEWEST_TABLES_MOVES_SLIDES_H

#include "moves/direction.h"
#include "rules/rules.h"

/* May change `neighbour`. Returns false to stop. */
typedef bool slide_visitor(void *context, uint32_t move, uint8_t *neighbour);

/* Calls `visit` with the position to which each slide leads or, backward, with each from which one
 * leads here, avoided or not. False if it is stopped. */
bool slides_visit(const puzzle_rules *rules, move_direction direction, const uint8_t *position,
                  slide_visitor *visit, void *context);

#endif
