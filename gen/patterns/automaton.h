/* Makes the automaton that keeps a search from sequences of steps that an earlier one equals. */
#ifndef FEWEST_GEN_PATTERNS_AUTOMATON_H
#define FEWEST_GEN_PATTERNS_AUTOMATON_H

#include "patterns/draft.h"

/* Stores it in about a sixteenth of `room` at most. False if memory runs out. */
bool automaton_add(pattern_draft *draft, uint64_t room);

#endif
