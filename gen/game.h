/* Goes from a game and its levels to what the options ask for. Failures get a message. */
#ifndef FEWEST_GEN_GAME_H
#define FEWEST_GEN_GAME_H

#include "definition/definition.h"
#include "options.h"

/* Writes a pack, as a file or as C. */
bool game_pack(const gen_options *options, const parsed_definition *game);

/* Sends the command the rules of each level as it is read, or the definition of one. */
bool game_send(const gen_options *options, const parsed_definition *game);

#endif
