/* What the moves can do to the pieces, as a stabiliser chain made by the Schreier-Sims algorithm.
 *
 * The chain has a level for each piece. A level lists the placements that its piece can reach while
 * the pieces of all earlier levels end at home, and for each one a way to get it there. Every
 * arrangement that moves can make is, in just one manner, a way of the last level, then one of the
 * level before, and so on to the first. So the count of arrangements is the product of the levels'
 * sizes, and the choices are the digits of a rank.
 *
 * With a gap, the first level is the gap's, and its ways are paths of the gap. The other levels are
 * those of the group of its loops. */
#ifndef FEWEST_GEN_PIECES_GROUP_H
#define FEWEST_GEN_PIECES_GROUP_H

#include "pieces/pieces.h"

#include "vector.h"

typedef struct {
    permutation there, back;
} chain_way;

typedef struct {
    uint32_t piece;
    uint32_t size;
    int16_t digit[BOARD_MAX_CELLS]; /* by placement: the number of its way, or -1. Home has 0 */
    vector ways;                    /* of chain_way; `size` of them */
} chain_level;

typedef struct {
    const puzzle_pieces *pieces;
    /* False where the gap has one-way steps that it can never undo. The chain then describes what
     * it could do if it might take them backward too. */
    bool reversible;
    chain_level levels[]; /* pieces->slots of them */
} piece_group;

/* The arrangements that moves make from the home position. NULL if memory runs out. */
piece_group *group_of_moves(const puzzle_pieces *pieces);

/* The same with the levels in this order of all the pieces. A gap must be first. */
piece_group *group_in_order(const puzzle_pieces *pieces, const uint8_t *order);

/* All arrangements of PIECES_OF_ONE_CELL, with the levels as group_of_moves has them. */
piece_group *group_of_all(const puzzle_pieces *pieces);

/* Takes NULL too. */
void group_free(piece_group *group);

static inline const chain_way *level_way(const chain_level *level, uint32_t digit) {
    return (const chain_way *)level->ways.items + digit;
}

/* The product of the sizes from level `first` on, or UINT64_MAX if it is more. */
uint64_t group_count(const piece_group *group, uint32_t first);

/* The arrangements make at least so many positions, and exactly so many if the pieces are
 * recognisable; or UINT64_MAX if it is more. */
uint64_t group_least_positions(const piece_group *group);

bool group_contains(const piece_group *group, const permutation *arrangement);

/* The arrangement with this rank, whose last level's digit is the lowest. */
permutation group_unrank(const piece_group *group, uint64_t rank);

#endif
