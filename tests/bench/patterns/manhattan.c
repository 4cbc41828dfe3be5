/* As Korf's of 1985, with the usual refinements: the board is changed in place, the steps that do
 * not undo the last one are listed beforehand, and a table gives each one's change in the bound. */
#include "bench/patterns/manhattan.h"

#include <stdbool.h>
#include <stdlib.h>

enum { SIDE = 4, CELLS = SIDE * SIDE };

typedef struct {
    uint8_t board[CELLS];
    /* By the gap's cell and the one before, or at first its own: where it can go, and then CELLS.
     */
    uint8_t steps[CELLS][CELLS][SIDE + 1];
    bool goes_away[CELLS][CELLS][CELLS]; /* by the gap's cell, its next, and the tile */
    uint64_t nodes;
} tile_search;

static int cells_apart(int one, int other) {
    return abs(one / SIDE - other / SIDE) + abs(one % SIDE - other % SIDE);
}

/* `left` is the bound of this position. `detours` tiles may still step away from their homes. */
// NOLINTNEXTLINE(misc-no-recursion): it is the fastest form, and at most 80 deep
static bool reaches_goal(tile_search *search, int gap, int before, int left, int detours) {
    if (left == 0) {
        return true;
    }
    for (const uint8_t *next = search->steps[gap][before]; *next != CELLS; next++) {
        const uint8_t tile = search->board[*next];
        const int away = search->goes_away[gap][*next][tile];
        search->nodes++;
        if (away <= detours) {
            search->board[gap] = tile;
            if (reaches_goal(search, *next, gap, left + 2 * away - 1, detours - away)) {
                return true;
            }
            search->board[*next] = tile;
        }
    }
    return false;
}

/* In Korf's order, turned by half a circle as his cases are. The opposite order takes a third more
 * nodes on them. */
static void list_steps(tile_search *search, int gap, int before) {
    uint8_t *step = search->steps[gap][before];
    for (int next = CELLS; next-- > 0;) {
        if (next != before && cells_apart(gap, next) == 1) {
            *step++ = (uint8_t)next;
        }
    }
    *step = CELLS;
    for (int tile = 1; tile < CELLS; tile++) {
        search->goes_away[gap][before][tile] =
            cells_apart(gap, tile - 1) > cells_apart(before, tile - 1);
    }
}

int manhattan_distance(const uint8_t *position, uint64_t *nodes) {
    tile_search search = {.nodes = 0};
    int gap = 0;
    int bound = 0;
    for (int cell = 0; cell < CELLS; cell++) {
        search.board[cell] = position[cell];
        gap = position[cell] == 0 ? cell : gap;
        bound += position[cell] == 0 ? 0 : cells_apart(cell, position[cell] - 1);
        for (int before = 0; before < CELLS; before++) {
            list_steps(&search, cell, before);
        }
    }
    int detours = 0;
    while (!reaches_goal(&search, gap, gap, bound, detours)) {
        detours++;
    }
    *nodes += search.nodes;
    return bound + 2 * detours;
}
