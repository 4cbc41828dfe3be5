/* Tells the solvable positions from the rest, by a stabiliser chain.
 *
 * Each arrangement that moves can make is, in just one manner, a way of the first level applied
 * after one of the second, and so on. No later level moves the stickers that a level settles. So
 * sifting a position takes at each level a way that finds the right symbols for those stickers.
 *
 * Where pieces look alike, several ways may fit. The generator marks the levels at which the choice
 * matters, and only there are the others tried. */
#ifndef FEWEST_TABLES_FORMAT_PATTERN_CHAIN_H
#define FEWEST_TABLES_FORMAT_PATTERN_CHAIN_H

#include "patterns.h"

/* The bytes that sifting may look at. The generator refuses a chain that could need more. */
enum { CHAIN_MAX_WORK = 1 << 28 };

typedef struct {
    uint8_t settled[2], settled_at[4]; /* stickers */
    uint8_t ways[2], ways_at[4];       /* arrangements */
    uint8_t choice_matters;
} pattern_level;

/* A row's chain, whose bounds have been checked. */
typedef struct {
    const uint8_t *parts, *goal;
    const pattern_level *levels;
    uint32_t cells, level_count;
} pattern_chain;

static inline bool chain_open(const fewest_table *table, const pattern_row *row,
                              pattern_chain *chain) {
    const puzzle_board *const board = &section_rules(table)->board;
    chain->parts = section_bytes(table, SECTION_INDEX);
    chain->cells = board_cells(board);
    chain->level_count = load16(row->levels, 0);
    chain->goal = pattern_part_below(table, row->goal_at, chain->cells, board->symbol_count);
    chain->levels = (const pattern_level *)pattern_part(table, row->levels_at, chain->level_count,
                                                        sizeof(pattern_level));
    if (chain->goal == NULL || chain->levels == NULL || chain->level_count > BOARD_MAX_CELLS) {
        return false;
    }
    for (uint32_t i = 0; i < chain->level_count; i++) {
        const pattern_level *const level = &chain->levels[i];
        if (load16(level->ways, 0) - 1 >= BOARD_MAX_CELLS ||
            pattern_part(table, level->ways_at, load16(level->ways, 0), chain->cells) == NULL ||
            pattern_part_below(table, level->settled_at, load16(level->settled, 0), chain->cells) ==
                NULL) {
            return false;
        }
    }
    return true;
}

static inline const uint8_t *chain_way_at(const pattern_chain *chain, uint32_t level,
                                          uint32_t number) {
    return chain->parts + load32(chain->levels[level].ways_at, 0) + (size_t)number * chain->cells;
}

/* Makes `arrangement` do the way first, or takes that back. It has BOARD_MAX_CELLS bytes. */
static inline void chain_prepend(const uint8_t *way, uint32_t cells, bool undo,
                                 uint8_t *arrangement) {
    uint8_t before[BOARD_MAX_CELLS];
    for (uint32_t cell = 0; cell < cells; cell++) {
        before[cell] = arrangement[cell];
    }
    for (uint32_t cell = 0; cell < cells; cell++) {
        const uint32_t other = way[cell] < cells ? way[cell] : 0;
        arrangement[undo ? other : cell] = before[undo ? cell : other];
    }
}

static inline bool chain_way_fits(const pattern_chain *chain, uint32_t level, const uint8_t *way,
                                  const uint8_t *position, const uint8_t *arrangement) {
    const uint8_t *const settled = chain->parts + load32(chain->levels[level].settled_at, 0);
    for (uint32_t i = load16(chain->levels[level].settled, 0); i-- > 0;) {
        const uint32_t cell = way[settled[i]];
        if (cell >= chain->cells || position[arrangement[cell]] != chain->goal[settled[i]]) {
            return false;
        }
    }
    return true;
}

/* Whether the levels from `first` on make an arrangement of the goal that looks like the position,
 * which must have the goal's count of each symbol. If so, it is written. Whatever happens, the
 * arrangement holds only cells. */
static inline bool chain_sift(const pattern_chain *chain, uint32_t first, const uint8_t *position,
                              uint8_t *arrangement) {
    for (uint32_t cell = 0; cell < chain->cells; cell++) {
        arrangement[cell] = (uint8_t)cell;
    }
    uint8_t chosen[BOARD_MAX_CELLS];
    uint32_t level = first;
    uint32_t number = 0;
    for (uint32_t work = 0; level < chain->level_count && work <= CHAIN_MAX_WORK;) {
        const pattern_level *const here = &chain->levels[level];
        if (number < load16(here->ways, 0)) {
            const uint8_t *const way = chain_way_at(chain, level, number);
            work += load16(here->settled, 0) + 1;
            if (chain_way_fits(chain, level, way, position, arrangement)) {
                chain_prepend(way, chain->cells, false, arrangement);
                work += chain->cells;
                chosen[level++] = (uint8_t)number;
                number = 0;
            } else {
                number++;
            }
        } else if (level-- == first) {
            return false;
        } else {
            chain_prepend(chain_way_at(chain, level, chosen[level]), chain->cells, true,
                          arrangement);
            number = chain->levels[level].choice_matters != 0 ? chosen[level] + 1U : UINT32_MAX;
        }
    }
    return level == chain->level_count;
}

/* Draws evenly from the arrangements that moves can make. `draw` gives a number below its limit. */
static inline void chain_draw(const pattern_chain *chain, uint32_t (*draw)(void *, uint32_t),
                              void *context, uint8_t *arrangement) {
    for (uint32_t cell = 0; cell < chain->cells; cell++) {
        arrangement[cell] = (uint8_t)cell;
    }
    for (uint32_t level = 0; level < chain->level_count; level++) {
        const uint32_t number = draw(context, load16(chain->levels[level].ways, 0));
        chain_prepend(chain_way_at(chain, level, number), chain->cells, false, arrangement);
    }
}

#endif
