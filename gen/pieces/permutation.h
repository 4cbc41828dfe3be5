/* Permutations of up to 256 points. */
#ifndef FEWEST_GEN_PIECES_PERMUTATION_H
#define FEWEST_GEN_PIECES_PERMUTATION_H

#include "rules/board.h"

/* What is at point x goes to point to[x]. Points past those in use stay where they are. */
typedef struct {
    uint8_t to[BOARD_MAX_CELLS];
} permutation;

static inline permutation permutation_identity(void) {
    permutation identity;
    for (uint32_t point = 0; point < BOARD_MAX_CELLS; point++) {
        identity.to[point] = (uint8_t)point;
    }
    return identity;
}

/* Makes `first` do `second` as well, afterward. */
static inline void permutation_append(permutation *first, const permutation *second,
                                      uint32_t points) {
    for (uint32_t point = 0; point < points; point++) {
        first->to[point] = second->to[first->to[point]];
    }
}

static inline permutation permutation_inverse(const permutation *forward, uint32_t points) {
    permutation inverse = *forward;
    for (uint32_t point = 0; point < points; point++) {
        inverse.to[forward->to[point]] = (uint8_t)point;
    }
    return inverse;
}

#endif
