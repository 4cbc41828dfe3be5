/* A puzzle as every search sees it: numbered positions, and the moves between them. */
#ifndef FEWEST_TABLES_GRAPH_H
#define FEWEST_TABLES_GRAPH_H

#include <stdint.h>

_Static_assert(sizeof(int) >= sizeof(uint32_t), "the rules keep 18-bit numbers in enums");

enum { GRAPH_MAX_NEIGHBOURS = 8 };

/* Stands before a short loop over constants, which unrolling turns into plain arithmetic. */
#if defined(__clang__) || (defined(__GNUC__) && __GNUC__ >= 8)
#define FEWEST_UNROLL _Pragma("GCC unroll 9")
#else
#define FEWEST_UNROLL
#endif

typedef struct puzzle_graph puzzle_graph;

/* Writes the positions one move away and returns how many there are. */
typedef uint32_t neighbours_function(const puzzle_graph *graph, uint32_t position, uint32_t *out);

struct puzzle_graph {
    uint32_t positions; /* every position is below this */
    uint32_t reach;     /* a search from both ends visits no more positions than this */
    uint32_t shape[2];  /* for the two functions alone, where a puzzle comes in sizes */
    neighbours_function *after;
    neighbours_function *before;
};

#endif
