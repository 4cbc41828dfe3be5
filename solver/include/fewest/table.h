/* Any puzzle that a user defines, read in place from the table that fewest-gen made of it.
 *
 * A position is a byte for each cell, in reading order: the place of its symbol in `symbols`. Where
 * the table has a goal of its own, pass NULL for `goal`. Moves are numbered in the definition's
 * order. A table damaged past its header may give wrong answers, but never a crash or a hang.
 *
 * Where moves have costs, a distance is the least total cost, and a shortest solution is one with
 * the fewest moves among the cheapest.
 *
 * A table made with --rules-only has no distances. It opens, and the calls on positions and moves
 * work, but every call that asks for a distance or a solution gives FEWEST_INVALID. */
#ifndef FEWEST_TABLE_H
#define FEWEST_TABLE_H

#include "status.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct fewest_table fewest_table;

/* The table in these bytes, which may have any alignment and must outlive it; there is nothing to
 * close. NULL if they are no table, are cut short, are damaged in the header or are of a later
 * format. Reads the header and the rules only. */
const fewest_table *fewest_table_open(const void *bytes, size_t size);

/* The bytes in a position. */
size_t fewest_table_cells(const fewest_table *table);

/* The fewest moves from start to goal, or FEWEST_UNREACHABLE. FEWEST_INVALID for a position that
 * is not the puzzle's, or for a goal that is missing or one too many. Never searches. */
int fewest_table_distance(const fewest_table *table, const uint8_t *start, const uint8_t *goal);

/* The same for count positions laid end to end. Faster than single calls on a table that is larger
 * than the cache, since it waits for many reads at once. */
void fewest_table_distances(const fewest_table *table, const uint8_t *starts, const uint8_t *goals,
                            int16_t *distances, size_t count);

/* The distance. If that is above 0, and move is not null, sets *move to the lowest-numbered move
 * that shortens it. With costs, sets it for any solvable start: to the first move of a shortest
 * solution, or to -1 at a goal. Up to a lookup for each legal move. */
int fewest_table_hint(const fewest_table *table, const uint8_t *start, const uint8_t *goal,
                      int *move);

/* Writes a shortest solution, the hint at every step, and returns how many moves it has: without
 * costs, the distance. FEWEST_NO_ROOM if they are more than capacity. */
int fewest_table_solve(const fewest_table *table, const uint8_t *start, const uint8_t *goal,
                       int *moves, size_t capacity);

/* The bytes of scratch that fewest_table_search needs, at any alignment: at most 64 KiB for pattern
 * tables, and 0 for a whole table. */
size_t fewest_table_scratch(const fewest_table *table);

/* fewest_table_solve for any table, or with null `moves` fewest_table_distance. Those two and the
 * hint give FEWEST_NEEDS_SEARCH on pattern tables, which this call searches, with no heap and no
 * recursion. FEWEST_UNREACHABLE and FEWEST_INVALID come at once.
 *
 * FEWEST_GAVE_UP once it has made `max_nodes` nodes, unless that is 0, or where the search is too
 * deep for the scratch; some moves may then have been written. Only with such a limit is a damaged
 * table sure not to hang it. Searches that run at once each need their own scratch. */
int fewest_table_search(const fewest_table *table, const uint8_t *start, const uint8_t *goal,
                        int *moves, size_t capacity, uint64_t max_nodes, void *scratch);

/* After FEWEST_GAVE_UP: the distance is at least this. */
int fewest_table_proved(const void *scratch);

/* No shortest solution has more moves, so a capacity of this many is always enough. */
int fewest_table_max_moves(const fewest_table *table);

/* Makes a move and returns 0. FEWEST_INVALID, and no change, for a bad position or a move that is
 * not legal there. A move that would change nothing is not legal. */
int fewest_table_apply(const fewest_table *table, uint8_t *position, int move);

/* Moves are numbered from 0 up to this, with each placement of a family counted apart. */
int fewest_table_move_count(const fewest_table *table);

/* The name, which lies in the table's bytes; several moves may share one. NULL for no such move. */
const char *fewest_table_move_name(const fewest_table *table, int move);

/* From 0 to 255; 1 unless the definition says otherwise. FEWEST_INVALID for no such move. */
int fewest_table_move_cost(const fewest_table *table, int move);

/* Reads one line of ASCII, such as "123/456/780", and returns 0. FEWEST_INVALID, and no change, for
 * text that is no position of the puzzle. */
int fewest_table_parse(const fewest_table *table, const char *text, uint8_t *position);

/* Writes that text and returns its length. FEWEST_INVALID for a bad position, FEWEST_NO_ROOM if the
 * text and its terminator do not fit; nine bytes a cell are always enough. */
int fewest_table_format(const fewest_table *table, const uint8_t *position, char *text,
                        size_t size);

/* Whether the table matches its checksum. Reads all of it. */
bool fewest_table_intact(const fewest_table *table);

/* The board's size, gaps included. */
int fewest_table_width(const fewest_table *table);
int fewest_table_height(const fewest_table *table);

/* The cell's place in a position, with x and y counted from 0 at the top left. FEWEST_INVALID at a
 * gap or off the board. */
int fewest_table_cell_at(const fewest_table *table, int x, int y);

/* The symbol that every goal wants in this cell, or -1. FEWEST_INVALID for no such cell. */
int fewest_table_goal_at(const fewest_table *table, int cell);

/* Writes the position that a level starts from, and returns 0. FEWEST_INVALID if the table is no
 * level's. */
int fewest_table_start(const fewest_table *table, uint8_t *position);

/* How many levels the pack in these bytes has. FEWEST_INVALID if they are no pack, are cut short,
 * are damaged in the header or are of a later format. Reads four bytes for each level. */
int fewest_pack_levels(const void *bytes, size_t size);

/* The table of a level, counted from 0, in place. NULL if there is no such level, if it was left
 * out, or if the pack or this table cannot be opened. */
const fewest_table *fewest_pack_level(const void *bytes, size_t size, int index);

#ifdef __cplusplus
}
#endif

#endif
