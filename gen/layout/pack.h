/* Puts the tables of a game's levels together, as format/pack.h says. */
#ifndef FEWEST_GEN_LAYOUT_PACK_H
#define FEWEST_GEN_LAYOUT_PACK_H

#include "layout/build.h"

#include "vector.h"

/* All zeros at first. */
typedef struct {
    vector tables; /* of bytes */
    vector ends;   /* of uint32_t: where each level's table ends among those */
} pack_draft;

/* Adds a copy of the next level's table; one of size 0 keeps the level's place, empty. */
bool pack_add(pack_draft *draft, const built_table *table, input_error *error);

/* Gives the pack's bytes, and frees the draft in any case. */
bool pack_finish(pack_draft *draft, built_table *pack, input_error *error);

void pack_free(pack_draft *draft);

#endif
