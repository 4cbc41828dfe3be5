/* Solves the 15-puzzle by a search of pattern tables, with no operating system and no heap. Its
 * exit status, for an emulator, is the number of wrong answers. */
#include "fifteen.h"

void reset(void);

/* In exit.S. */
void leave(int status);

enum { MOST_MOVES = 80 };

static uint8_t scratch[FIFTEEN_SCRATCH_SIZE];

static int is_wrong(const char *text, int distance) {
    uint8_t position[FIFTEEN_CELLS];
    int moves[MOST_MOVES];
    if (fifteen_parse(text, position) != 0 ||
        fifteen_search(position, moves, MOST_MOVES, 0, scratch) != distance) {
        return 1;
    }
    for (int step = 0; step < distance; step++) {
        fifteen_apply(position, moves[step]);
    }
    return distance > 0 && fifteen_search(position, NULL, 0, 0, scratch) != 0;
}

void reset(void) {
    leave(is_wrong("11 1 7 2/13 0 5 6/10 9 15 3/14 8 12 4", 42) +
          is_wrong("1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0", -1));
}
