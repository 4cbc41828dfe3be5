/* Tries out the other kinds of `positions`, so that a refusal advises only one that can work. */
#ifndef FEWEST_GEN_LAYOUT_CURES_H
#define FEWEST_GEN_LAYOUT_CURES_H

#include "definition/definition.h"

/* CURE_LIKE, CURE_FROM, both or neither. */
uint32_t narrowing_cures(const definition *puzzle);

#endif
