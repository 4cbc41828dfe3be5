#include "command/puzzle.h"

extern const puzzle KNIGHTS3X3, BALLBOX, KNIGHTPATH;

const puzzle *const PUZZLES[] = {&KNIGHTS3X3, &BALLBOX, &KNIGHTPATH, NULL};
