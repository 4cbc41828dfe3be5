/* Reads a rewrite, such as "?k=W|B . -> . ?k". */
#ifndef FEWEST_GEN_DEFINITION_REWRITE_H
#define FEWEST_GEN_DEFINITION_REWRITE_H

#include "definition/written.h"

/* The move's cells and the colon have been read. Reads all the rest, the adverbs too. */
bool read_rewrite(statement *words, const puzzle_setting *setting, action *move);

#endif
