/* Where each sliding piece can be, given the walls, and the slides between those places. Sets of
 * cells are bit masks. */
#ifndef FEWEST_SOLVER_LIVE_GENERAL_PLACEMENTS_H
#define FEWEST_SOLVER_LIVE_GENERAL_PLACEMENTS_H

#include "rules/rules.h"
#include "vector.h"

enum { MASK_CELLS = 64, MOST_PLACEMENTS = 512, WAYS = 4, NOWHERE = -1 };

/* A slide from one placement to another. */
typedef struct {
    uint64_t path;    /* the cells that it enters, which must be free */
    uint64_t stop;    /* one of these must be covered; the piece's own if nothing need stop it */
    uint64_t touched; /* the cells that it reads or writes; all, if there is an `avoid` */
    uint16_t from, to;
    uint16_t move;
    bool complete; /* whatever two slides of the piece do, one does */
} piece_step;

typedef struct {
    uint64_t cells;
    uint64_t exits;            /* the cells that it may enter by one step */
    uint64_t touched;          /* those that any of its slides reads or writes */
    uint32_t steps, steps_end; /* those in a straight line from here */
    int16_t next[WAYS];        /* the placement one step away, or NOWHERE */
    uint8_t piece;             /* the first of its class */
    uint8_t free_ways;         /* in which it may go `freely` */
    int32_t arrival;           /* the step by which it comes here `freely`, or NOWHERE */
} placement;

typedef struct {
    const puzzle_rules *rules;
    uint32_t cells, floor;
    uint64_t pieces;                 /* a bit for each symbol that slides */
    uint64_t walls;                  /* the cells of all the others, but for the floor */
    int8_t beside[WAYS][MASK_CELLS]; /* the next cell that is no wall, or NOWHERE */
    bool has_journeys;               /* some piece goes `freely` */
    vector steps;                    /* of piece_step; release its items with free() */
    uint32_t placement_count;
    placement placements[MOST_PLACEMENTS];
} placement_map;

/* Fills in a map of zeros, for the pieces and walls of `start`, on at most MASK_CELLS. False unless
 * every move slides a piece over one floor; and if there is too much to list. */
bool placements_map(placement_map *map, const puzzle_rules *rules, const uint8_t *start);

/* The number of the placement of a piece, or of one like it, that has these cells; or NOWHERE. */
int32_t placements_find(const placement_map *map, uint32_t piece, uint64_t cells);

/* Adds to `holding`, by symbol, the cells of a position or a pattern that hold it. */
void find_symbols(const uint8_t *pattern, uint32_t cells, uint64_t *holding);

#endif
