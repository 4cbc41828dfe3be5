/* Finds a position with some property, or shows that there is none, without listing positions.
 *
 * It keeps the symbols that each cell may still hold, tries a choice wherever that leaves the
 * property in doubt, and backtracks. `avoid` can spell any problem of satisfiability, so the search
 * has a budget. It takes `positions from` for `any`. */
#ifndef FEWEST_GEN_DEFINITION_EXAMPLE_H
#define FEWEST_GEN_DEFINITION_EXAMPLE_H

#include "rules/rules.h"

typedef enum { EXAMPLE_NONE, EXAMPLE_FOUND, EXAMPLE_UNDECIDED } example_result;

typedef struct example_search example_search;

/* NULL if memory runs out. */
example_search *example_search_create(const puzzle_rules *rules);
void example_search_free(example_search *search);

/* Grants about a second of work, which all later calls share. */
void example_search_renew(example_search *search);

/* Takes from the budget for the caller's own work. False once it is spent. */
bool example_search_spend(example_search *search, uint64_t steps);

/* One that matches a pattern. */
example_result find_position_matching(example_search *search, const uint8_t *pattern,
                                      uint8_t *position);

/* One from which a move legally leads outside `positions like`. */
example_result find_position_escaping(example_search *search, uint32_t move, uint8_t *position);

/* One from which two moves legally lead to different positions. */
example_result find_position_forking(example_search *search, uint32_t move, uint32_t other,
                                     uint8_t *position);

#endif
