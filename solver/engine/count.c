/* Counts shortest solutions move by move: the ways to reach each position that lies on one. */
#include "engine/solutions.h"

#include "checksum.h"

/* A position on a shortest solution. Its bytes follow, padded to a multiple of eight. */
typedef struct {
    uint64_t ways;
    int64_t cost_left;
} reached;

/* The positions that are the same number of moves from the start, each once. */
typedef struct {
    vector records;
    size_t record_size, position_size;
    uint32_t *slots; /* a hash table of each record's number plus one; at most half full */
    size_t slot_count;
} layer;

static reached *record_at(const layer *self, size_t number) {
    return (reached *)((uint8_t *)self->records.items + number * self->record_size);
}

/* The position's slot, or the free one where it belongs. */
static uint32_t *slot_of(const layer *self, const void *position) {
    size_t slot = (size_t)checksum(0, position, self->position_size) & (self->slot_count - 1);
    while (self->slots[slot] != 0 &&
           memcmp(record_at(self, self->slots[slot] - 1) + 1, position, self->position_size) != 0) {
        slot = (slot + 1) & (self->slot_count - 1);
    }
    return &self->slots[slot];
}

static bool make_room(layer *self) {
    if (2 * self->records.count >= self->slot_count) {
        free(self->slots);
        self->slot_count = self->slot_count == 0 ? 16 : 2 * self->slot_count;
        self->slots = calloc(self->slot_count, sizeof *self->slots);
        for (size_t i = 0; self->slots != NULL && i < self->records.count; i++) {
            *slot_of(self, record_at(self, i) + 1) = (uint32_t)i + 1;
        }
    }
    return self->slots != NULL && vector_reserve(&self->records, 1, self->record_size) != NULL;
}

static bool add_ways(layer *self, const any_position *at, reached more, input_error *error) {
    if (!make_room(self)) {
        return error_out_of_memory(error);
    }
    uint32_t *const slot = slot_of(self, at);
    if (*slot == 0) {
        reached *const added = record_at(self, self->records.count);
        *added = more;
        memcpy(added + 1, at, self->position_size);
        *slot = (uint32_t)++self->records.count;
    } else {
        record_at(self, *slot - 1)->ways += more.ways;
    }
    return true;
}

static void free_layer(layer *self) {
    free(self->records.items);
    free(self->slots);
}

/* Fills the next layer, and sets *total to all the ways into it. Each goes on to a solution. */
static bool advance(puzzle_engine *engine, const puzzle_case *query, const layer *from,
                    int64_t moves_left, layer *next, uint64_t *total, input_error *error) {
    vector best = {0};
    any_position at = {{0}};
    bool fine = true;
    *total = 0;
    for (size_t i = 0; fine && i < from->records.count; i++) {
        const reached *const each = record_at(from, i);
        const engine_way left = {each->cost_left, moves_left};
        memcpy(&at, each + 1, from->position_size);
        best.count = 0;
        fine = add_best_moves(engine, query, &at, left, &best, error);
        for (size_t move = 0; fine && move < best.count; move++) {
            const any_move *const made = (const any_move *)best.items + move;
            const reached more = {each->ways, way_after(engine, left, made->number).cost};
            *total += each->ways;
            fine = *total >= each->ways
                       ? add_ways(next, &made->after, more, error)
                       : error_fail(error, CAUSE_LIMIT, (place){query->line, 1},
                                    "the shortest solutions are too many to count; expected at "
                                    "most 2^64 - 1");
        }
    }
    free(best.items);
    return fine;
}

bool count_solutions(puzzle_engine *engine, const puzzle_case *query, engine_way way,
                     uint64_t *count, input_error *error) {
    const layer empty = {.record_size = sizeof(reached) + (engine->position_size + 7) / 8 * 8,
                         .position_size = engine->position_size};
    layer current = empty;
    bool fine = add_ways(&current, &query->start, (reached){1, way.cost}, error);
    *count = way.moves >= 0;
    for (int64_t left = way.moves; fine && left > 0; left--) {
        layer next = empty;
        fine = advance(engine, query, &current, left, &next, count, error);
        free_layer(&current);
        current = next;
    }
    free_layer(&current);
    return fine;
}
