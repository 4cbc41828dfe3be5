/* Reads the words that end a `move`, such as "anywhere cost 2". */
#ifndef FEWEST_GEN_DEFINITION_ADVERBS_H
#define FEWEST_GEN_DEFINITION_ADVERBS_H

#include "definition/written.h"

/* Its bit, or 0 if it is none. */
uint32_t find_adverb(token text);

/* Reads to the end of the statement, or stops before a rewrite's `where`. */
bool read_adverbs(statement *words, action *move);

#endif
