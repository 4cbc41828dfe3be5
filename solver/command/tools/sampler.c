/* Draws the cases that `pick` writes. A seed must give the same ones in every release. */
#include "command/tools/space.h"

/* What has been drawn at one distance. */
typedef struct {
    bool opened;
    uint8_t schedule; /* whose turn it is */
    uint8_t turns[MOST_SCHEDULES];
    bool spent;
} layer;

typedef struct {
    const case_space *space;
    uint64_t key;
    size_t layer_count;
    size_t layers_left;
    layer *layers;
    uint64_t *cursors; /* by layer, then stratum */
} sampler;

static bool draw_on_schedule(sampler *sample, size_t index, uint32_t which, puzzle_case *found) {
    const case_space *space = sample->space;
    const schedule *order = &space->schedules[which];
    const uint64_t layer_key = scramble(sample->key, index);
    uint8_t *const turns = &sample->layers[index].turns[which];
    for (uint32_t tried = 0; tried < order->count; tried++) {
        const stratum next = {space->nearest + (int64_t)index,
                              order->strata[(layer_key % order->openers + *turns) % order->count]};
        const uint64_t key = scramble(layer_key, next.index);
        *turns = (uint8_t)((*turns + 1U) % order->count);
        if (space_next(space, next, &key,
                       &sample->cursors[index * space->stratum_count + next.index], found)) {
            return true;
        }
    }
    return false;
}

static bool draw_at_layer(sampler *sample, size_t index, uint64_t drawn, puzzle_case *found) {
    const uint32_t schedules = sample->space->schedule_count;
    layer *const from = &sample->layers[index];
    /* Layers begin on different schedules, so that a single round uses them all. */
    if (!from->opened) {
        from->opened = true;
        from->schedule = (uint8_t)((sample->key % schedules + drawn) % schedules);
    }
    for (uint32_t tried = 0; tried < schedules; tried++) {
        if (draw_on_schedule(sample, index, (from->schedule + tried) % schedules, found)) {
            from->schedule = (uint8_t)((from->schedule + 1U) % schedules);
            return true;
        }
    }
    from->spent = true;
    sample->layers_left--;
    return false;
}

/* Whether the layer with this rank among `layers` is one of `wanted` evenly spaced ones. They take
 * in the first and the last; one alone is chosen by the key. */
static bool is_due(uint64_t rank, uint64_t layers, uint64_t wanted, uint64_t key) {
    const uint64_t steps = layers - 1;
    if (steps == 0 || wanted > steps) {
        return true;
    }
    if (wanted == 1) {
        return rank == key % layers;
    }
    return rank == 0 || rank * (wanted - 1) / steps != (rank - 1) * (wanted - 1) / steps;
}

/* Draws until there are `count` cases in all, or each has come once. Returns how many there are. */
static uint64_t draw_without_repeats(sampler *sample, uint64_t drawn, uint64_t count) {
    sample->layers_left = 0;
    sample->layers = allocate(sample->layer_count, sizeof *sample->layers);
    sample->cursors =
        allocate(sample->layer_count, sample->space->stratum_count * sizeof *sample->cursors);
    for (size_t index = 0; index < sample->layer_count; index++) {
        sample->layers[index].spent =
            !space_has(sample->space, sample->space->nearest + (int64_t)index);
        sample->layers_left += !sample->layers[index].spent;
    }
    while (drawn < count && sample->layers_left > 0) {
        const uint64_t layers = sample->layers_left;
        const uint64_t wanted = count - drawn;
        for (size_t index = 0, rank = 0; index < sample->layer_count; index++) {
            puzzle_case found;
            if (!sample->layers[index].spent && is_due(rank++, layers, wanted, sample->key) &&
                draw_at_layer(sample, index, drawn, &found)) {
                put_picked(sample->space, &found, drawn++);
            }
        }
    }
    free(sample->layers);
    free(sample->cursors);
    return drawn;
}

void put_sample(const case_space *space, uint64_t seed, uint64_t count) {
    sampler sample = {.space = space, .key = seed};
    sample.layer_count = (size_t)(space->farthest - space->nearest + 1);
    for (uint64_t drawn = 0; drawn < count;) {
        const uint64_t before = drawn;
        sample.key = scramble(sample.key, drawn);
        drawn = draw_without_repeats(&sample, drawn, count);
        if (drawn == before) {
            QUIT("the tables contradict themselves; run 'fewest verify'");
        }
    }
}
