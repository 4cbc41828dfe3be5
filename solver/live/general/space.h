/* What a live search explores: positions as keys, and the steps between them. There is one kind of
 * space for any rules, and there are quicker ones for rules of certain forms. */
#ifndef FEWEST_SOLVER_LIVE_GENERAL_SPACE_H
#define FEWEST_SOLVER_LIVE_GENERAL_SPACE_H

#include "moves/neighbours.h"

/* For a function that is compiled once for each common number of words. */
#ifdef __GNUC__
#define SPECIALISED static inline __attribute__((always_inline))
#else
#define SPECIALISED static inline
#endif

/* A cost above a count of moves, so that the lighter way is the shorter one. */
typedef uint64_t way_weight;

#define NO_WAY UINT64_MAX

static inline way_weight weight_of(uint32_t cost, uint32_t moves) {
    return (uint64_t)cost << 32 | moves;
}

static inline uint32_t weight_cost(way_weight weight) {
    return (uint32_t)(weight >> 32);
}

typedef struct search_space search_space;

/* Each kind begins its own struct with this one. */
struct search_space {
    uint32_t words;
    way_weight *weights; /* by the number of a step, and none is 0; NULL if every step costs 1 */
    bool goals_listed;   /* so that a search can go backward from them */
    vector goal_keys;    /* one may come twice */

    /* False for a position that is none of the space's. */
    bool (*pack)(const search_space *space, const uint8_t *position, uint64_t *key);
    /* As neighbours_add, but with the space's own numbers for the steps. It may leave out what is
     * on no way from the start to a goal. */
    bool (*expand)(const search_space *space, move_direction direction, const uint64_t *key,
                   uint32_t last_step, neighbour_list *list);
    bool (*is_goal)(const search_space *space, const uint64_t *key);
    bool (*is_avoided)(const search_space *space, const uint64_t *key); /* NULL if none is */
    void (*release)(search_space *space); /* frees what the kind holds beyond its struct */
};

static inline bool space_avoids(const search_space *space, const uint64_t *key) {
    return space->is_avoided != NULL && space->is_avoided(space, key);
}

static inline void space_close(search_space *space) {
    if (space != NULL) {
        space->release(space);
        free(space->weights);
        free(space->goal_keys.items);
        free(space);
    }
}

#endif
