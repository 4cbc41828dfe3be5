/* The rules of knightpath. Squares count from 0. */
#ifndef FEWEST_TABLES_KNIGHTPATH_RULES_H
#define FEWEST_TABLES_KNIGHTPATH_RULES_H

#include "../graph.h"

#include <stdbool.h>

#define KNIGHTPATH_LIMIT INT64_C(1000000000000000000)

enum { KNIGHTPATH_MOVES = 8, KNIGHTPATH_SEARCH_LIMIT = 1 << 24 };

typedef struct {
    int32_t x, y;
} knightpath_leap;

/* Moves are ordered by the x, then the y, of the square that they reach. */
static inline knightpath_leap knightpath_move(uint32_t move) {
    static const knightpath_leap leaps[KNIGHTPATH_MOVES] = {{-2, -1}, {-2, 1}, {-1, -2}, {-1, 2},
                                                            {1, -2},  {1, 2},  {2, -1},  {2, 1}};
    return leaps[move];
}

static inline bool knightpath_valid_side(int64_t side) {
    return side >= 1 && side <= KNIGHTPATH_LIMIT;
}

static inline bool knightpath_within(int64_t width, int64_t height, int64_t x, int64_t y) {
    return x >= 0 && x < width && y >= 0 && y < height;
}

/* Whether a board is small enough for a search to mark every square. */
static inline bool knightpath_searchable(int64_t width, int64_t height) {
    return width >= 1 && height >= 1 && width <= KNIGHTPATH_SEARCH_LIMIT &&
           height <= KNIGHTPATH_SEARCH_LIMIT && width * height <= KNIGHTPATH_SEARCH_LIMIT;
}

/* A square's number in the graph of a searchable board. */
static inline uint32_t knightpath_number(int64_t width, int64_t x, int64_t y) {
    return (uint32_t)(y * width + x);
}

static inline uint32_t knightpath_neighbours(const puzzle_graph *graph, uint32_t position,
                                             uint32_t *out) {
    const uint32_t width = graph->shape[0];
    const int64_t x = position % width;
    const int64_t y = position / width;
    const bool clear_of_edges = x >= 2 && y >= 2 && x + 2 < width && y + 2 < graph->shape[1];
    uint32_t count = 0;
    FEWEST_UNROLL
    for (uint32_t move = 0; move < KNIGHTPATH_MOVES; move++) {
        const knightpath_leap leap = knightpath_move(move);
        if (clear_of_edges || knightpath_within(width, graph->shape[1], x + leap.x, y + leap.y)) {
            out[count++] = knightpath_number(width, x + leap.x, y + leap.y);
        }
    }
    return count;
}

static inline puzzle_graph knightpath_graph(int64_t width, int64_t height) {
    const uint32_t squares = (uint32_t)(width * height);
    const puzzle_graph graph = {squares,
                                squares,
                                {(uint32_t)width, (uint32_t)height},
                                knightpath_neighbours,
                                knightpath_neighbours};
    return graph;
}

#endif
