/* All of fewest: the fewest moves between two positions of a puzzle. */
#ifndef FEWEST_FEWEST_H
#define FEWEST_FEWEST_H

#include "ballbox.h"
#include "knightpath.h"
#include "knights3x3.h"
#include "live.h"
#include "table.h"

#define FEWEST_VERSION "1.2.0"

#endif
