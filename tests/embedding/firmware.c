/* Calls the knights' lookups and a one-goal table, with no operating system and no heap. */
#include "level.h"

#include <fewest/knightpath.h>
#include <fewest/knights3x3.h>

volatile uint32_t buttons;
volatile int64_t display;

void reset(void);

void reset(void) {
    for (;;) {
        int move = 0;
        fewest_square next = {buttons, buttons};
        display = fewest_knights3x3_hint(buttons, buttons, &move);
        display = fewest_knightpath_hint((fewest_board){8, 8}, next, (fewest_square){0, 0}, &next);
        display = level_hint(buttons, &move);
    }
}
