/* The search from one orbit's first torus to every position, and all that it yields. Over all
 * orbits, with the symmetries, that is every pair. */
#ifndef FEWEST_GEN_BALLBOX_SINKS_H
#define FEWEST_GEN_BALLBOX_SINKS_H

#include "tori.h"

#include "ballbox/census.h"

#include "vector.h"

/* Pairs from this distance on are kept, for the census to choose from. */
enum { FAR_DISTANCE = 20, FAR_DISTANCE_SHIFT = 2 * BALLBOX_CELLS };

typedef struct {
    uint8_t *bytes; /* the orbit's blocks, end to end */
    uint16_t *block_sizes;
    uint64_t pairs[BALLBOX_DISTANCES]; /* with itself and lower orbits, either way round */
    vector far;                        /* of uint64_t: distance << FAR_DISTANCE_SHIFT | pair */
} orbit_sinks;

/* One thread's memory, good for any number of searches. Release it with free(). */
typedef struct sinks_workspace sinks_workspace;
sinks_workspace *sinks_workspace_new(const ballbox_index *index);

/* Fills `result`, which is all zeros. Says why if it fails. */
bool find_sinks(const all_tori *all, uint32_t orbit, sinks_workspace *work, orbit_sinks *result);

void orbit_sinks_free(orbit_sinks *result);

#endif
