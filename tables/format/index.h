/* The index: a decision diagram that ranks the positions of a set, and rejects all others.
 *
 * A walk starts at a root and reads the cells in the header's order, taking for each the edge with
 * its symbol. An edge says how many positions go on from its node by smaller symbols, and the sum
 * of those is the rank. The puzzle's positions have one root, and each row's may have another.
 *
 * The section is an array of slots. A node is a number, and its edge for symbol s lies in slot
 * node + s. Nodes interleave, each filling slots that others leave free, so an edge also names its
 * symbol. A slot is two 32-bit numbers:
 *
 *     link      the next node times 128, plus the symbol, plus 1; or 0 in a free slot
 *     before    the positions that go on by smaller symbols
 */
#ifndef FEWEST_TABLES_FORMAT_INDEX_H
#define FEWEST_TABLES_FORMAT_INDEX_H

#include "header.h"

/* The generator cuts from a stand-alone file the kind of index that it does not have. */
#ifndef WITHOUT_PIECE_INDEX
#include "piece_index.h"
#endif

enum { INDEX_SLOT_SIZE = 8, INDEX_SYMBOL_BITS = 7, INDEX_SYMBOL_MASK = 127 };

typedef struct {
    const uint8_t *slots;
    uint32_t slot_count;
} position_index;

static inline position_index section_index(const fewest_table *table) {
    const position_index index = {section_bytes(table, SECTION_INDEX),
                                  section_size(table, SECTION_INDEX) / INDEX_SLOT_SIZE};
    return index;
}

/* Takes an edge, if there is one, and adds its count to the rank. */
static inline bool index_follow(const position_index *index, uint32_t symbol, uint32_t *node,
                                uint32_t *rank) {
    const size_t slot = (size_t)*node + symbol;
    if (slot >= index->slot_count) {
        return false;
    }
    const uint8_t *const edge = index->slots + slot * INDEX_SLOT_SIZE;
    const uint32_t link = load32(edge, 0);
    if ((link & INDEX_SYMBOL_MASK) - 1 != symbol) {
        return false;
    }
    *node = link >> INDEX_SYMBOL_BITS;
    *rank += load32(edge, 1);
    return true;
}

/* A damaged index may let through what this does not, and the rules must never meet that. */
static inline bool symbols_in_range(const puzzle_board *board, const uint8_t *position) {
    const uint32_t cells = board_cells(board);
    uint32_t strange = 0;
    size_t cell = 0;
    for (; cell + 4 <= cells; cell += 4) {
        strange |= bytes_not_below(load32(position + cell, 0), board->symbol_count);
    }
    for (; cell < cells; cell++) {
        strange |= position[cell] >= board->symbol_count;
    }
    return strange == 0;
}

/* Where pieces are alike, the diagram holds only canonical positions. */
INDEX_SHARED uint32_t diagram_rank(const fewest_table *table, uint32_t node,
                                   const uint8_t *position) {
#ifndef WITHOUT_EXTENSION
    uint8_t canonical[BOARD_MAX_CELLS];
    if (rules_have(section_rules(table), RULES_ALIKE)) {
        if (!symbols_in_range(&section_rules(table)->board, position)) {
            return INDEX_OUTSIDE;
        }
        rules_canonical(section_rules(table), position, canonical);
        position = canonical;
    }
#endif
    const position_index index = section_index(table);
    const uint8_t *const end = table->order + board_cells(&section_rules(table)->board);
    uint32_t rank = 0;
    for (const uint8_t *cell = table->order; cell < end; cell++) {
        if (!index_follow(&index, position[*cell], &node, &rank)) {
            return INDEX_OUTSIDE;
        }
    }
    return rank;
}

/* The rank in either kind of index, or INDEX_OUTSIDE. A damaged one may give any number. */
static inline uint32_t index_rank(const fewest_table *table, uint32_t root,
                                  const uint8_t *position) {
#ifndef WITHOUT_PIECE_INDEX
    if (header_has_piece_index(table)) {
        return piece_index_rank(table, root, position);
    }
#endif
    return diagram_rank(table, root, position);
}

/* The rank among the puzzle's positions, or INDEX_OUTSIDE. */
static inline uint32_t puzzle_rank(const fewest_table *table, const uint8_t *position) {
    const uint32_t rank = index_rank(table, load32(table->root, 0), position);
    return rank < load32(table->positions, 0) ? rank : INDEX_OUTSIDE;
}

#endif
