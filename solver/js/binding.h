/* The engine as JavaScript calls it. An instance of the module holds one case at a time. After a
 * call fails, binding_error says why. */
#ifndef FEWEST_JS_BINDING_H
#define FEWEST_JS_BINDING_H

#include <fewest/table.h>

/* WebAssembly exports what is visible. */
#pragma GCC visibility push(default)

const char *binding_error(void);

/* The table in these bytes, if they are a whole one. */
const fewest_table *binding_open(const void *bytes, size_t size);

/* A pack's count of levels, or -1; and where a level's table begins in it, or the last one ends. */
int32_t binding_pack_levels(const void *bytes, size_t size);
uint32_t binding_pack_bound(const void *pack, uint32_t level);

/* The text of a level's start, or NULL; and of what every goal wants in a cell, or NULL. */
const char *binding_start(const fewest_table *table);
const char *binding_goal_at(const fewest_table *table, int32_t cell);

/* Begins a case of this table. Returns whether the table has a goal of its own. */
bool binding_begin(const fewest_table *table);

/* Reads the case's start or goal; and then, whether that is one of the puzzle's positions. */
bool binding_read(const char *text, bool is_goal);
bool binding_validate(bool is_goal);

/* Answers the case. After that: its distance, its count of moves and, `for_moves`, each's name. */
bool binding_find(bool for_moves, uint64_t max_nodes);
int32_t binding_distance(void);
int32_t binding_moves_left(void);
const char *binding_next_move(void);

/* After binding_find has failed: the bound that its search proved if it gave up, and else -1. */
int32_t binding_proved(void);

/* Counts the legal moves at the start, as rules_distinct_moves does; and then, each one's name. */
uint32_t binding_list_moves(void);
const char *binding_listed_move(uint32_t index);

/* The text of the position that this move leads to from the start. NULL, with no error, if no move
 * of that name is legal. */
const char *binding_apply(const char *name);

#pragma GCC visibility pop

#endif
