/* What the page asks about a puzzle's rules, in order to draw it. */
#ifndef FEWEST_PLAYGROUND_PUZZLE_H
#define FEWEST_PLAYGROUND_PUZZLE_H

#include <fewest/table.h>

/* Where a cell's symbol comes from in a move, if not unchanged from a cell. */
enum { SOURCE_KEPT = -1, SOURCE_CONSTANT = -2, SOURCE_STEP = -3 };

#pragma GCC visibility push(default)

/* A character of the board's picture; y counts from the top. */
char puzzle_picture(const fewest_table *table, uint32_t x, uint32_t y);

/* These two give NULL after the last one. A goal is a pattern. */
const char *puzzle_symbol(const fewest_table *table, uint32_t number);
const uint8_t *puzzle_goal(const fewest_table *table, uint32_t number);

/* The position after `positions like` or `positions from`; NULL for `positions any`. */
const uint8_t *puzzle_sample(const fewest_table *table);

bool puzzle_has_costs(const fewest_table *table);

/* As rules_distinct_moves. */
uint32_t puzzle_moves(const fewest_table *table, const uint8_t *position, uint32_t *moves);

/* Fills two entries for each cell. `needs` is the one symbol that the move requires there, or -1.
 * `sources` is the cell whose symbol it receives, or a SOURCE_ value. */
void puzzle_move_cells(const fewest_table *table, uint32_t move, int16_t *needs, int16_t *sources);

/* The symbol that a slide moves, or -1 for any other move; and the symbol that it moves over. */
int32_t puzzle_slide_piece(const fewest_table *table, uint32_t move);
uint32_t puzzle_slide_over(const fewest_table *table, uint32_t slide);

/* Reads a position and returns NULL, or says what is wrong in a text that lasts until the next
 * call. */
const char *puzzle_read(const fewest_table *table, const char *text, uint8_t *position);

#pragma GCC visibility pop

#endif
