/* The options that say how cases are written: --board, --from, --base and --counted. */
#ifndef FEWEST_COMMAND_KNIGHTPATH_SETUP_H
#define FEWEST_COMMAND_KNIGHTPATH_SETUP_H

#include "command/request.h"

/* Fills in the request's setup. Complains if it fails. */
bool read_board_options(request *asked);

#endif
