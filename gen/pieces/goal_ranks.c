#include "pieces/goal_ranks.h"

/* The choice at one level of the chain. */
typedef struct {
    permutation earlier; /* the ways of the earlier levels, together */
    uint64_t first_rank, ranks_each;
    uint32_t next_digit;
    uint32_t unmet; /* the pattern's cells that no earlier piece has filled */
} choice;

/* How many of the pattern's cells a piece fills in this placement; -1 if one of them wrongly. */
static int32_t cells_met(const puzzle_pieces *pieces, const uint8_t *pattern, uint32_t home,
                         uint32_t placement) {
    int32_t met = 0;
    for (uint32_t sticker = 0; sticker < placement_orbit(pieces, home)->stickers; sticker++) {
        const uint8_t wanted = pattern[pieces->cells_of[placement][sticker]];
        if (wanted != RULES_ANY && wanted != pieces->home[pieces->cells_of[home][sticker]]) {
            return -1;
        }
        met += wanted != RULES_ANY;
    }
    return met;
}

bool group_visit_matches(const piece_group *group, const uint8_t *pattern, rank_visitor *visit,
                         void *context) {
    const puzzle_pieces *const pieces = group->pieces;
    choice *const choices = calloc(pieces->slots, sizeof *choices);
    if (choices == NULL) {
        return false;
    }
    for (uint32_t level = 0; level < pieces->slots; level++) {
        choices[level].ranks_each = group_count(group, level + 1);
    }
    choices[0].earlier = permutation_identity();
    for (uint32_t cell = 0; cell < pieces->cells; cell++) {
        choices[0].unmet += pattern[cell] != RULES_ANY;
    }
    for (uint32_t depth = 1; depth > 0;) {
        const chain_level *const level = &group->levels[depth - 1];
        choice *const own = &choices[depth - 1];
        if (own->next_digit == level->size) {
            depth--;
            continue;
        }
        const uint64_t rank = own->first_rank + own->next_digit * own->ranks_each;
        const permutation *const way = &level_way(level, own->next_digit++)->there;
        const uint32_t home = pieces->untwisted[level->piece];
        const int32_t met = cells_met(pieces, pattern, home, own->earlier.to[way->to[home]]);
        if (met == (int32_t)own->unmet) {
            depth = visit(context, rank, own->ranks_each) ? depth : 0;
        } else if (met >= 0) {
            /* The last piece leaves no cell unmet, so there is a next level. */
            choice *const next = &choices[depth++];
            *next = (choice){*way, rank, next->ranks_each, 0, own->unmet - (uint32_t)met};
            permutation_append(&next->earlier, &own->earlier, pieces->placements);
        }
    }
    free(choices);
    return true;
}
