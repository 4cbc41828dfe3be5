/* Chooses, of all the lookups that symmetries give the tables of orbits, the few that prune most.
 */
#ifndef FEWEST_GEN_PATTERNS_LOOKUP_CHOICE_H
#define FEWEST_GEN_PATTERNS_LOOKUP_CHOICE_H

#include "patterns/table.h"

enum { CHOSEN_LOOKUPS = 8 }; /* at most */

typedef struct {
    const made_table *tables;
    uint32_t count;
    const draft_row *owner;
    const uint8_t *piece_at; /* by cell */
} table_set;

/* Gives a row its lookups, the strongest first. False if memory runs out. */
bool lookups_choose(pattern_draft *draft, const table_set *tables, draft_row *row);

#endif
