/* One search runs from all 64 positions of an orbit's first torus, its "home", at once. Bit
 * 8 * j + i of near[u] says that D(s, u) is at most the current distance, where s has phases (i, j)
 * in the home torus. A ring with a short period repeats to fill its eight places. */
#include "sinks.h"

#include "builtin/builders.h"
#include "coding.h"

#include "bits.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_TORI = 1024 };

struct sinks_workspace {
    uint64_t levels[2][BALLBOX_REACH];
    uint32_t sink_counts[MAX_TORI];
    /* The odd length spreads the lists over the cache's sets. */
    uint32_t sinks[MAX_TORI][BALLBOX_POINTS + 16];
    block_encoder encoder;
};

typedef struct {
    const all_tori *all;
    const torus_orbit *orbit;
    const colouring_graph *colouring;
    const torus_shape *home;
    uint64_t distinct; /* the bits that are no repeats */
    uint32_t distance;
    const uint64_t *before; /* within distance - 1 */
    const uint64_t *near;   /* within distance */
    sinks_workspace *work;
    orbit_sinks *result;
} search;

sinks_workspace *sinks_workspace_new(const ballbox_index *index) {
    sinks_workspace *work = malloc(sizeof *work);
    if (work != NULL) {
        block_encoder_prepare(&work->encoder, index);
    }
    return work;
}

static uint32_t home_position(const search *state, uint32_t bit) {
    const torus_shape *home = state->home;
    const uint32_t i = bit % 8 % home->left_period;
    const uint32_t j = bit / 8 % home->right_period;
    return state->colouring->positions[home->first + j * home->left_period + i];
}

/* The home positions from which one turn of L or R leads to a position in `bits`. */
static uint64_t one_turn_away(uint64_t bits) {
    const uint64_t last_column = UINT64_C(0x8080808080808080);
    return (bits >> 1 & ~last_column) | (bits << 7 & last_column) | bits >> 8 | bits << 56;
}

/* Adds the sinks at this distance to a torus's list, and returns how many pairs lie there. */
static uint32_t collect_sinks(const search *state, uint32_t place) {
    const torus_shape torus = state->all->tori[state->colouring->first_torus + place];
    const uint64_t *const before = state->before;
    uint32_t *const first_sink = state->work->sinks[place];
    uint32_t *sink = first_sink + state->work->sink_counts[place];
    uint32_t pairs = 0;
    uint32_t rank = torus.first;
    for (uint32_t j = 0; j < torus.right_period; j++) {
        for (uint32_t i = 0; i < torus.left_period; i++, rank++) {
            const uint64_t fresh = state->near[rank] & ~before[rank] & state->distinct;
            if (fresh == 0) {
                continue;
            }
            pairs += count_bits(fresh);
            const uint16_t *after = state->colouring->moves[rank].after;
            const uint64_t lowered =
                one_turn_away(before[rank]) | before[after[BALLBOX_L]] | before[after[BALLBOX_R]];
            const uint32_t key = state->distance << BALLBOX_POINT_BITS | j << 9 | i << 6;
            for (uint64_t sinks = fresh & ~lowered; sinks != 0; sinks &= sinks - 1) {
                *sink++ = key | lowest_bit(sinks);
            }
        }
    }
    state->work->sink_counts[place] = (uint32_t)(sink - first_sink);
    return pairs;
}

static bool keep_far_pair(orbit_sinks *result, uint64_t pair) {
    uint64_t *const next = vector_extend(&result->far, 1, sizeof *next);
    if (next == NULL) {
        return out_of_memory();
    }
    *next = pair;
    return true;
}

static bool collect_far_pairs(const search *state) {
    const torus_shape *last = &state->all->tori[state->orbit->end_torus - 1];
    const uint32_t end = last->first + last->left_period * last->right_period;
    for (uint32_t rank = 0; rank < end; rank++) {
        uint64_t fresh = state->near[rank] & ~state->before[rank] & state->distinct;
        for (; fresh != 0; fresh &= fresh - 1) {
            const uint64_t pair = ballbox_pair(home_position(state, lowest_bit(fresh)),
                                               ballbox_flip(state->colouring->positions[rank]));
            if (!keep_far_pair(state->result,
                               (uint64_t)state->distance << FAR_DISTANCE_SHIFT | pair)) {
                return false;
            }
        }
    }
    return true;
}

static bool collect_level(const search *state) {
    const torus_orbit *orbit = state->orbit;
    const uint32_t first = state->colouring->first_torus;
    if (state->distance == BALLBOX_DISTANCES) {
        return build_failed("a ball-box distance is longer than the layout allows");
    }
    for (uint32_t torus = first; torus < orbit->end_torus; torus++) {
        /* A pair also counts for the orbit's other tori and, with a lower orbit, in reverse. */
        const uint64_t weight = (uint64_t)(orbit->end_torus - orbit->first_torus) *
                                (torus < orbit->first_torus ? 2 : 1);
        state->result->pairs[state->distance] += weight * collect_sinks(state, torus - first);
    }
    return state->distance < FAR_DISTANCE || collect_far_pairs(state);
}

static bool search_all_levels(search *state) {
    sinks_workspace *work = state->work;
    uint64_t *near = work->levels[0];
    uint64_t *spare = work->levels[1];
    memset(work->levels, 0, sizeof work->levels);
    memset(work->sink_counts, 0, sizeof work->sink_counts);
    for (uint32_t bit = 0; bit < 64; bit++) {
        near[state->all->ranks[ballbox_flip(home_position(state, bit))]] |= UINT64_C(1) << bit;
        if (bit % 8 < state->home->left_period && bit / 8 < state->home->right_period) {
            state->distinct |= UINT64_C(1) << bit;
        }
    }
    for (;; state->distance++) {
        state->before = spare;
        state->near = near;
        if (!collect_level(state)) {
            return false;
        }
        if (!all_pairs_step(state->colouring->moves, state->colouring->count, near, spare)) {
            return true;
        }
        uint64_t *const further = spare;
        spare = near;
        near = further;
    }
}

/* The tori of an orbit stand in the order of their blocks, so the bytes come out in order. */
static bool encode_blocks(const search *state) {
    const torus_orbit *orbit = state->orbit;
    const uint32_t first = state->colouring->first_torus;
    orbit_sinks *result = state->result;
    result->bytes = malloc((size_t)(orbit->end_torus - first) * BLOCK_MAX_BYTES);
    result->block_sizes = calloc(orbit->end_block - orbit->first_block, sizeof(uint16_t));
    if (result->bytes == NULL || result->block_sizes == NULL) {
        return out_of_memory();
    }
    size_t used = 0;
    for (uint32_t place = 0; first + place < orbit->end_torus; place++) {
        const ballbox_choice choice =
            ballbox_choose_block(&state->all->index, state->home->entry,
                                 state->all->tori[first + place].entry, orbit->black);
        if (choice.symmetry != 0) {
            continue;
        }
        const uint32_t size = encode_block(&state->work->encoder, state->work->sinks[place],
                                           state->work->sink_counts[place], result->bytes + used);
        if (size == 0) {
            return build_failed("a ball-box block is longer than the layout allows");
        }
        result->block_sizes[choice.block - orbit->first_block] = (uint16_t)size;
        used += size;
    }
    uint8_t *trimmed = realloc(result->bytes, used + 1);
    result->bytes = trimmed != NULL ? trimmed : result->bytes;
    return true;
}

bool find_sinks(const all_tori *all, uint32_t orbit, sinks_workspace *work, orbit_sinks *result) {
    search state = {.all = all, .orbit = &all->orbits[orbit], .work = work, .result = result};
    state.colouring = &all->colourings[state.orbit->black];
    state.home = &all->tori[state.orbit->first_torus];
    if (state.orbit->end_torus - state.colouring->first_torus > MAX_TORI) {
        return build_failed("a colouring has more tori than the search allows");
    }
    return search_all_levels(&state) && encode_blocks(&state);
}

void orbit_sinks_free(orbit_sinks *result) {
    free(result->bytes);
    free(result->block_sizes);
    free(result->far.items);
}
