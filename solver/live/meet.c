#include "live/meet.h"

#include "fewest/status.h"

enum { MARKS_PER_WORD = 16, FROM_START = 1, FROM_GOAL = 2 };

/* The two sides share one queue, and fill it from its two ends with different positions. */
typedef struct {
    neighbours_function *neighbours;
    uint32_t mark;
    uint32_t *queue;
    ptrdiff_t direction;
    uint32_t head, tail; /* the frontier */
} meet_side;

static uint32_t mark_words(const puzzle_graph *graph) {
    return (graph->positions + MARKS_PER_WORD - 1) / MARKS_PER_WORD;
}

size_t fewest_meet_size(const puzzle_graph *graph) {
    /* One word more, so that the scratch can be aligned. */
    return sizeof(uint32_t) * ((size_t)mark_words(graph) + graph->reach + 1);
}

/* False if the other side has been there. */
static inline bool visit(meet_side *side, uint32_t *marks, uint32_t position) {
    const uint32_t shift = position % MARKS_PER_WORD * 2;
    const uint32_t seen = marks[position / MARKS_PER_WORD] >> shift & (FROM_START | FROM_GOAL);
    if (seen == 0) {
        marks[position / MARKS_PER_WORD] |= side->mark << shift;
        side->queue[side->direction * (ptrdiff_t)side->tail++] = position;
    }
    return (seen & ~side->mark) == 0;
}

/* Moves the frontier one step on. False if it touches the other side. */
static bool advance(const puzzle_graph *graph, meet_side *side, uint32_t *marks) {
    meet_side own = *side;
    for (const uint32_t end = own.tail; own.head < end; own.head++) {
        uint32_t next[GRAPH_MAX_NEIGHBOURS];
        const uint32_t count =
            own.neighbours(graph, own.queue[own.direction * (ptrdiff_t)own.head], next);
        for (uint32_t i = 0; i < count; i++) {
            if (!visit(&own, marks, next[i])) {
                return false;
            }
        }
    }
    *side = own;
    return true;
}

int32_t fewest_meet(const puzzle_graph *graph, uint32_t start, uint32_t goal, void *scratch,
                    size_t size) {
    if (!fewest_meet_fits(graph, scratch, size)) {
        return FEWEST_NO_ROOM;
    }
    const size_t misalignment = (0U - (uintptr_t)scratch) % sizeof(uint32_t);
    uint32_t *const marks = (uint32_t *)(void *)((char *)scratch + misalignment);
    uint32_t *const queue = marks + mark_words(graph);
    for (uint32_t *word = marks; word < queue; word++) {
        *word = 0;
    }

    meet_side forward = {graph->after, FROM_START, queue, 1, 0, 0};
    meet_side backward = {graph->before, FROM_GOAL, queue + graph->reach - 1, -1, 0, 0};
    (void)visit(&forward, marks, start);
    int32_t distance = 0;
    for (bool apart = visit(&backward, marks, goal); apart; distance++) {
        meet_side *smaller =
            forward.tail - forward.head <= backward.tail - backward.head ? &forward : &backward;
        if (smaller->head == smaller->tail) {
            return FEWEST_UNREACHABLE;
        }
        apart = advance(graph, smaller, marks);
    }
    return distance;
}
