/* The negative results that all of fewest's calls share.
 *
 * No call needs a set-up call, allocates, does I/O or writes a global, so all are safe from any
 * thread. */
#ifndef FEWEST_STATUS_H
#define FEWEST_STATUS_H

enum {
    FEWEST_UNREACHABLE = -1,  /* no moves lead from the start to the goal */
    FEWEST_INVALID = -2,      /* an argument breaks the puzzle's rules */
    FEWEST_NO_ROOM = -3,      /* a buffer is too small, and has not been written */
    FEWEST_NEEDS_SEARCH = -4, /* the table holds patterns: only fewest_table_search answers */
    FEWEST_GAVE_UP = -5       /* a search has reached its limit */
};

#endif
