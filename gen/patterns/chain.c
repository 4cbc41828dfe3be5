/* Call a way of a level harmless if it fits the goal itself, and what it makes of the goal passes
 * the later levels. If every way that fits the goal is harmless, the choice among those that fit
 * any other position does not matter: two of them differ by a harmless one. The harmless ways also
 * count the arrangements that look like the goal, and so like any one position. */
#include "patterns/chain.h"

#include "patterns/steps.h"
#include "pieces/chain_row.h"
#include "pieces/group.h"

#include <string.h>

/* Gives each cell the lowest cell whose sticker may stand in for its own. */
static void find_looks(const puzzle_pieces *pieces, uint8_t *looks) {
    for (uint32_t cell = 0; cell < pieces->cells; cell++) {
        looks[cell] = (uint8_t)cell;
    }
    for (uint32_t one = 0; one < pieces->placements; one++) {
        const piece_orbit *const orbit = placement_orbit(pieces, one);
        for (uint32_t i = 0; i < orbit->slots * orbit->twists; i++) {
            const uint8_t *const other = pieces->cells_of[orbit->first_placement + i];
            const bool alike = placements_look_alike(pieces, one, orbit->first_placement + i);
            for (uint32_t sticker = 0; alike && sticker < orbit->stickers; sticker++) {
                uint8_t *const look = &looks[pieces->cells_of[one][sticker]];
                *look = other[sticker] < *look ? other[sticker] : *look;
            }
        }
    }
}

/* The gap, and then the pieces with the fewest look-alikes: what they settle is certain, and the
 * common ones that are left can make up for any choice. */
static permutation order_by_rarity(const puzzle_pieces *pieces, const uint8_t *looks) {
    uint32_t alike[BOARD_MAX_CELLS] = {0};
    for (uint32_t cell = 0; cell < pieces->cells; cell++) {
        alike[looks[cell]]++;
    }
    permutation order = permutation_identity();
    uint32_t keys[BOARD_MAX_CELLS];
    for (uint32_t piece = 0; piece < pieces->slots; piece++) {
        const uint32_t look = looks[pieces->cells_of[pieces->untwisted[piece]][0]];
        const uint32_t key = piece == pieces->gap ? 0 : alike[look] * BOARD_MAX_CELLS + look;
        uint32_t place = piece;
        for (; place > 0 && keys[place - 1] > key; place--) {
            keys[place] = keys[place - 1];
            order.to[place] = order.to[place - 1];
        }
        keys[place] = key;
        order.to[place] = (uint8_t)piece;
    }
    return order;
}

/* Stores the levels that have a choice, or else the first, and returns their count. */
static uint32_t add_ways(pattern_draft *draft, const piece_group *group, uint8_t *ways,
                         pattern_level *levels) {
    const uint32_t cells = draft->cells;
    uint8_t last_level[BOARD_MAX_CELLS] = {0}; /* to move each sticker */
    uint32_t count = 0;
    for (uint32_t level = 0; level < group->pieces->slots; level++) {
        const chain_level *const own = &group->levels[level];
        if (own->size == 1 && level > 0) {
            continue;
        }
        for (uint32_t digit = 0; digit < own->size; digit++) {
            const permutation way =
                placements_on_cells(group->pieces, &level_way(own, digit)->there);
            memcpy(ways + (size_t)digit * cells, way.to, cells);
            for (uint32_t cell = 0; cell < cells; cell++) {
                last_level[cell] = way.to[cell] != cell ? (uint8_t)count : last_level[cell];
            }
        }
        store16(levels[count].ways, 0, own->size);
        draft_add_part(draft, ways, (size_t)own->size * cells, levels[count++].ways_at);
    }
    for (uint32_t level = 0; level < count; level++) {
        uint8_t settled[BOARD_MAX_CELLS];
        uint32_t size = 0;
        for (uint32_t cell = 0; cell < cells; cell++) {
            if (last_level[cell] == level) {
                settled[size++] = (uint8_t)cell;
            }
        }
        store16(levels[level].settled, 0, size);
        draft_add_part(draft, settled, size, levels[level].settled_at);
    }
    return count;
}

/* Marks whether a level's choice matters, given the marks of the later ones. Returns the count of
 * its harmless ways. */
static uint32_t judge_level(const pattern_chain *chain, pattern_level *own, uint32_t level) {
    const permutation identity = permutation_identity();
    uint32_t harmless = 0;
    for (uint32_t digit = 0; digit < load16(own->ways, 0); digit++) {
        const uint8_t *const way = chain_way_at(chain, level, digit);
        if (!chain_way_fits(chain, level, way, chain->goal, identity.to)) {
            continue;
        }
        uint8_t position[BOARD_MAX_CELLS];
        uint8_t arrangement[BOARD_MAX_CELLS];
        for (uint32_t cell = 0; cell < chain->cells; cell++) {
            position[cell] = chain->goal[way[cell]];
        }
        const bool passes = chain_sift(chain, level + 1, position, arrangement);
        harmless += passes;
        own->choice_matters |= !passes;
    }
    return harmless;
}

/* The most ways of a level that can fit a position. Each takes the level's piece to another cell,
 * which must have its symbol. */
static uint32_t most_that_fit(const pattern_chain *chain, uint32_t level) {
    const pattern_level *const own = &chain->levels[level];
    const uint8_t *const settled = chain->parts + load32(own->settled_at, 0);
    uint32_t most = load16(own->ways, 0);
    for (uint32_t i = 0; i < load16(own->settled, 0); i++) {
        bool met[BOARD_MAX_CELLS] = {false};
        bool all_differ = true;
        for (uint32_t digit = 0; digit < load16(own->ways, 0); digit++) {
            const uint8_t cell = chain_way_at(chain, level, digit)[settled[i]];
            all_differ &= !met[cell];
            met[cell] = true;
        }
        uint32_t alike = 0;
        for (uint32_t cell = 0; cell < chain->cells; cell++) {
            alike += chain->goal[cell] == chain->goal[settled[i]];
        }
        most = all_differ && alike < most ? alike : most;
    }
    return most;
}

/* Judges the levels from the last to the first. False if sifting could take too much work. */
static bool judge_levels(const pattern_chain *chain, pattern_level *levels, long_count *solvable) {
    uint64_t work = 0;
    *solvable = count_one();
    for (uint32_t level = chain->level_count; level-- > 0;) {
        pattern_level *const own = &levels[level];
        count_multiply(solvable, load16(own->ways, 0));
        count_divide(solvable, judge_level(chain, own, level));
        const uint32_t tried = own->choice_matters != 0 ? most_that_fit(chain, level) : 1;
        work = (uint64_t)load16(own->ways, 0) * (load16(own->settled, 0) + 1) +
               tried * (chain->cells + work);
        if (work > CHAIN_MAX_WORK) {
            return false;
        }
    }
    return true;
}

pattern_chain chain_of_row(const pattern_draft *draft, const draft_row *row) {
    const uint8_t *const parts = draft->index.items;
    return (pattern_chain){.parts = parts,
                           .goal = row->goal,
                           .levels =
                               (const pattern_level *)(parts + load32(row->stored.levels_at, 0)),
                           .cells = draft->cells,
                           .level_count = load16(row->stored.levels, 0)};
}

static chain_result add_levels(pattern_draft *draft, const piece_group *group, uint8_t *ways,
                               draft_row *row, long_count *solvable) {
    pattern_level levels[BOARD_MAX_CELLS] = {0};
    const uint32_t count = add_ways(draft, group, ways, levels);
    store16(row->stored.levels, 0, count);
    if (draft->out_of_memory) {
        return CHAIN_OUT_OF_MEMORY;
    }
    pattern_chain chain = chain_of_row(draft, row);
    chain.levels = levels;
    if (!judge_levels(&chain, levels, solvable)) {
        return CHAIN_TOO_COSTLY;
    }
    draft_add_part(draft, levels, count * sizeof *levels, row->stored.levels_at);
    draft_add_part(draft, row->goal, draft->cells, row->stored.goal_at);
    draft_add_part(draft, row->looks, draft->cells, row->stored.looks_at);
    return draft->out_of_memory ? CHAIN_OUT_OF_MEMORY : CHAIN_ADDED;
}

chain_result chain_add(pattern_draft *draft, const puzzle_pieces *pieces, draft_row *row,
                       long_count *solvable) {
    find_looks(pieces, row->looks);
    row->stored.gap = draft->has_gap ? (uint8_t)pieces->gap : 0;
    const permutation order = order_by_rarity(pieces, row->looks);
    piece_group *const group = group_in_order(pieces, order.to);
    uint8_t *const ways = calloc(BOARD_MAX_CELLS, draft->cells);
    chain_result result = CHAIN_OUT_OF_MEMORY;
    if (group != NULL && ways != NULL) {
        result = group->reversible ? add_levels(draft, group, ways, row, solvable) : CHAIN_ONE_WAY;
        if (row == draft->rows) {
            draft->arrangements = group_count(group, 0);
            const bool countable = pieces->recognisable && draft->arrangements <= UINT32_MAX;
            draft->least_bits = countable ? chain_least_bits(group) : 1;
        }
    }
    group_free(group);
    free(ways);
    return result;
}
