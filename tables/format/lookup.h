/* A lookup in any layout, in two steps, so that a batch can wait for many reads at once: first find
 * where the distance lies, then read it. */
#ifndef FEWEST_TABLES_FORMAT_LOOKUP_H
#define FEWEST_TABLES_FORMAT_LOOKUP_H

#include "../prefetch.h"
#include "all_pairs.h"
#include "index.h"
#include "relative.h"
#include "rows.h"

/* The generator cuts these blocks from a stand-alone file, but for the layout that it uses. */
#ifndef WITHOUT_FLAT
#include "all_pairs_flat.h"
#endif
#ifndef WITHOUT_LABELS
#include "all_pairs_labels.h"
#endif

/* A build for one table defines this as its table_layout, which leaves the others' code out. */
#ifdef TABLE_ONLY_LAYOUT
#define LOOKUP_LAYOUT(table) ((void)(table), (table_layout)(TABLE_ONLY_LAYOUT))
#else
#define LOOKUP_LAYOUT(table) header_layout(table)
#endif

/* The first three are FEWEST_NEEDS_SEARCH, FEWEST_INVALID and FEWEST_UNREACHABLE. */
typedef enum {
    LOOKUP_NEEDS_SEARCH = -4,
    LOOKUP_INVALID = -2,
    LOOKUP_NO_WAY = -1,
    LOOKUP_LOCATED = 0
} lookup_status;

typedef struct {
    lookup_status status; /* the rest is set only if it is LOOKUP_LOCATED */
    const table_row *row;
    const uint8_t *at;
    uint32_t start; /* its rank, or its entry in the row */
    uint32_t goal;  /* its rank; only for flat and labels */
} lookup_place;

/* Where every way to fill the board is a position, that takes no walk through the index. */
static inline bool lookup_is_position(const fewest_table *table, const uint8_t *position) {
    const puzzle_rules *const rules = section_rules(table);
    return rules->positions == POSITIONS_ANY && rules_avoid_count(rules) == 0
               ? symbols_in_range(&rules->board, position)
               : puzzle_rank(table, position) != INDEX_OUTSIDE;
}

static inline lookup_status lookup_in_rows(const fewest_table *table, const uint8_t *start,
                                           const uint8_t *goal, lookup_place *found) {
    uint8_t relative[BOARD_MAX_CELLS];
    uint32_t row = 0;
    if (LOOKUP_LAYOUT(table) != LAYOUT_ONE_ROW) {
        row = (uint32_t)relative_position(
            LOOKUP_LAYOUT(table), section_bytes(table, SECTION_SYMMETRY),
            section_size(table, SECTION_SYMMETRY), board_cells(&section_rules(table)->board), start,
            goal, relative);
        if (row >= section_row_count(table)) {
            return LOOKUP_INVALID;
        }
        start = relative;
    }
    found->row = section_rows(table) + row;
    found->start = index_rank(table, load32(found->row->root, 0), start);
    found->at = row_locate(table, found->row, found->start);
    /* The entry comes from memory while the goal is tested. */
    prefetch(found->at);
    if ((goal != NULL && !lookup_is_position(table, goal)) ||
        (found->at == NULL && !lookup_is_position(table, start))) {
        return LOOKUP_INVALID;
    }
    return found->at == NULL ? LOOKUP_NO_WAY : LOOKUP_LOCATED;
}

#ifndef WITHOUT_PIECE_INDEX
/* With the piece index and no goal, the symmetry acts on the pieces, and the cells are read once.
 */
INDEX_SHARED lookup_status lookup_by_renaming(const fewest_table *table, const uint8_t *start,
                                              const uint8_t *goal, lookup_place *found) {
    uint8_t in_start[BOARD_MAX_CELLS];
    uint8_t in_goal[BOARD_MAX_CELLS];
    uint8_t relative[BOARD_MAX_CELLS];
    if (!pieces_read(table, start, in_start) || !pieces_read(table, goal, in_goal) ||
        !pieces_rename(table, in_start, in_goal, relative)) {
        return LOOKUP_INVALID;
    }
    found->row = section_rows(table);
    found->start = pieces_rank(table, load32(found->row->root, 0), relative);
    found->at = row_locate(table, found->row, found->start);
    prefetch(found->at);
    const uint32_t root = load32(table->root, 0);
    if (pieces_rank(table, root, in_goal) == INDEX_OUTSIDE ||
        (found->at == NULL && pieces_rank(table, root, in_start) == INDEX_OUTSIDE)) {
        return LOOKUP_INVALID;
    }
    return found->at == NULL ? LOOKUP_NO_WAY : LOOKUP_LOCATED;
}
#endif

static inline void lookup_locate(const fewest_table *table, const uint8_t *start,
                                 const uint8_t *goal, lookup_place *found) {
    const lookup_place nowhere = {LOOKUP_INVALID, NULL, NULL, 0, 0};
    *found = nowhere;
    if (table != NULL && LOOKUP_LAYOUT(table) == LAYOUT_PATTERNS) {
        found->status = LOOKUP_NEEDS_SEARCH;
        return;
    }
    if (table == NULL || LOOKUP_LAYOUT(table) == LAYOUT_RULES_ONLY || start == NULL ||
        (goal == NULL) != (LOOKUP_LAYOUT(table) == LAYOUT_ONE_ROW)) {
        return;
    }
#ifndef WITHOUT_PIECE_INDEX
    if (LOOKUP_LAYOUT(table) == LAYOUT_PIECES && header_has_piece_index(table)) {
        found->status = lookup_by_renaming(table, start, goal, found);
        return;
    }
#endif
    if (LOOKUP_LAYOUT(table) < LAYOUT_FLAT) {
        found->status = lookup_in_rows(table, start, goal, found);
        return;
    }
    found->start = puzzle_rank(table, start);
    found->goal = puzzle_rank(table, goal);
    if (found->start != INDEX_OUTSIDE && found->goal != INDEX_OUTSIDE) {
        found->status = LOOKUP_LOCATED;
    }
}

/* lookup_locate has already done this for an entry in a row. */
static inline void lookup_prefetch(const fewest_table *table, const lookup_place *found) {
    if (found->status != LOOKUP_LOCATED || LOOKUP_LAYOUT(table) < LAYOUT_FLAT) {
        return;
    }
#ifndef WITHOUT_FLAT
    if (LOOKUP_LAYOUT(table) == LAYOUT_FLAT) {
        flat_prefetch(section_bytes(table, SECTION_DISTANCES),
                      section_size(table, SECTION_DISTANCES), found->start, found->goal);
    }
#endif
#ifndef WITHOUT_LABELS
    if (LOOKUP_LAYOUT(table) == LAYOUT_LABELS) {
        labels_prefetch(section_bytes(table, SECTION_DISTANCES),
                        section_size(table, SECTION_DISTANCES), found->start, found->goal);
    }
#endif
}

static inline int lookup_read(const fewest_table *table, const lookup_place *found) {
    if (found->status != LOOKUP_LOCATED) {
        return (int)found->status;
    }
    if (LOOKUP_LAYOUT(table) < LAYOUT_FLAT) {
        return row_distance(table, found->row, found->start, found->at);
    }
    int distance = -1;
#ifndef WITHOUT_FLAT
    if (LOOKUP_LAYOUT(table) == LAYOUT_FLAT) {
        distance = flat_distance(section_bytes(table, SECTION_DISTANCES),
                                 section_size(table, SECTION_DISTANCES), found->start, found->goal);
    }
#endif
#ifndef WITHOUT_LABELS
    if (LOOKUP_LAYOUT(table) == LAYOUT_LABELS) {
        distance =
            labels_distance(section_bytes(table, SECTION_DISTANCES),
                            section_size(table, SECTION_DISTANCES), found->start, found->goal);
    }
#endif
    return distance <= (int)load32(table->diameter, 0) ? distance : -1;
}

static inline int lookup_distance(const fewest_table *table, const uint8_t *start,
                                  const uint8_t *goal) {
    lookup_place found;
    lookup_locate(table, start, goal, &found);
    return lookup_read(table, &found);
}

#endif
