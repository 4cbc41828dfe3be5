/* The baseline of levels.sh: a search written by hand for Rush Hour alone. Prints the fewest moves
 * for each line of a file that has a word of 36 cells.
 *
 * It is breadth-first over bitboards. A position is one word, with three bits for each car's place
 * in its lane; the queue keeps the covered cells beside it, and the car that moved last, which is
 * not moved again. */
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SIDE = 6, CELLS = SIDE * SIDE, MOST_CARS = 18, MOST_SUCCESSORS = 4 * MOST_CARS };

#define IN_USE (UINT64_C(1) << 63) /* in every position, so that 0 is a free slot */

typedef struct {
    uint64_t cells[SIDE]; /* by place */
    uint32_t last_place;
} car;

typedef struct {
    uint64_t places, covered;
    uint32_t moved;
} position;

typedef struct {
    car cars[MOST_CARS]; /* the one that must leave is first */
    uint32_t car_count;
    position *queue;
    uint64_t *slots;
    size_t count, slot_bits, most_bits;
} search;

static bool is_new(const search *work, uint64_t places) {
    const size_t mask = ((size_t)1 << work->slot_bits) - 1;
    size_t at = (size_t)(places * UINT64_C(0x9E3779B97F4A7C15) >> (64 - work->slot_bits));
    for (; work->slots[at] != 0; at = (at + 1) & mask) {
        if (work->slots[at] == places) {
            return false;
        }
    }
    work->slots[at] = places;
    return true;
}

/* The memory is kept from one level to the next. The queue holds a quarter as many as the slots. */
static void use_slots(search *work, size_t bits) {
    if (bits > work->most_bits) {
        work->most_bits = bits;
        work->slots = realloc(work->slots, sizeof *work->slots << bits);
        work->queue = realloc(work->queue, sizeof *work->queue << (bits - 2));
        if (work->slots == NULL || work->queue == NULL) {
            abort();
        }
    }
    work->slot_bits = bits;
    memset(work->slots, 0, sizeof *work->slots << bits);
    for (size_t i = 0; i < work->count; i++) {
        (void)is_new(work, work->queue[i].places);
    }
}

static inline void visit(search *work, position next) {
    if (is_new(work, next.places)) {
        work->queue[work->count++] = next;
    }
}

/* True once the first car can reach the exit. */
static bool expand(search *work, position from) {
    for (uint32_t i = 0; i < work->car_count; i++) {
        if (i == from.moved) {
            continue;
        }
        const car *const each = &work->cars[i];
        const uint32_t place = (uint32_t)(from.places >> 3 * i & 7);
        const uint64_t others = from.covered ^ each->cells[place];
        const uint64_t step = UINT64_C(1) << 3 * i;
        uint64_t places = from.places;
        for (uint32_t to = place + 1; to <= each->last_place && (each->cells[to] & others) == 0;
             to++) {
            if (i == 0 && to == each->last_place) {
                return true;
            }
            visit(work, (position){places += step, others | each->cells[to], i});
        }
        places = from.places;
        for (uint32_t to = place; to-- > 0 && (each->cells[to] & others) == 0;) {
            visit(work, (position){places -= step, others | each->cells[to], i});
        }
    }
    return false;
}

static position read_cars(search *work, const char *level) {
    position start = {IN_USE, 0, MOST_CARS};
    uint64_t by_letter[26] = {0};
    for (uint32_t cell = 0; cell < CELLS; cell++) {
        start.covered |= (uint64_t)(level[cell] != 'o' && level[cell] != '.') << cell;
        if (level[cell] >= 'A' && level[cell] <= 'Z') {
            by_letter[level[cell] - 'A'] |= UINT64_C(1) << cell;
        }
    }
    work->car_count = 0;
    for (uint32_t letter = 0; letter < 26 && work->car_count < MOST_CARS; letter++) {
        const uint64_t cells = by_letter[letter];
        if (cells != 0) {
            const uint32_t first = (uint32_t)__builtin_ctzll(cells);
            const uint32_t stride = (cells >> first & 2) != 0 ? 1 : SIDE;
            const uint32_t place = first / stride % SIDE;
            car *const added = &work->cars[work->car_count];
            added->last_place = SIDE - (uint32_t)__builtin_popcountll(cells);
            for (uint32_t to = 0; to <= added->last_place; to++) {
                added->cells[to] = cells >> place * stride << to * stride;
            }
            start.places |= (uint64_t)place << 3 * work->car_count++;
        }
    }
    return start;
}

static int solve(search *work, const char *level) {
    const position start = read_cars(work, level);
    if ((start.places & 7) == work->cars[0].last_place) {
        return 0;
    }
    work->count = 0;
    use_slots(work, 10);
    visit(work, start);
    int moves = 1;
    for (size_t next = 0, layer_end = 1; next < work->count; next++) {
        if (next == layer_end) {
            moves++;
            layer_end = work->count;
        }
        if (work->count + MOST_SUCCESSORS > (size_t)1 << (work->slot_bits - 2)) {
            use_slots(work, work->slot_bits + 2);
        }
        if (expand(work, work->queue[next])) {
            return moves;
        }
    }
    return -1;
}

int main(int count, char **arguments) {
    FILE *const file = count == 2 ? fopen(arguments[1], "r") : NULL;
    if (file == NULL) {
        (void)fputs("usage: fewest_bench_rush_hour FILE\n", stderr);
        return 2;
    }
    search work = {0};
    for (char word[64]; fscanf(file, "%63s", word) == 1;) {
        if (strlen(word) == CELLS) {
            printf("%d\n", solve(&work, word));
        }
    }
    free(work.queue);
    free(work.slots);
    return fclose(file) != 0;
}
