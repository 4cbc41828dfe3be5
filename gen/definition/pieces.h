/* Reads the pieces of a slide, and what they slide over, such as "A..Z over .". */
#ifndef FEWEST_GEN_DEFINITION_PIECES_H
#define FEWEST_GEN_DEFINITION_PIECES_H

#include "definition/written.h"

/* `keyword` is the word `slide`, which has been read. */
bool read_pieces(statement *words, token keyword, const puzzle_setting *setting, action *move);

#endif
