/* The levels of a game, one at a time: from its files by way of fewest-gen, or from a pack. */
#ifndef FEWEST_COMMAND_LOAD_LEVELS_H
#define FEWEST_COMMAND_LOAD_LEVELS_H

#include "command/load/load.h"

#include "text/lines.h"

typedef struct {
    const fewest_table *table; /* good until the next level; NULL if it cannot be answered, */
    failure_cause cause;       /* and then why: it is too large, or CAUSE_DAMAGE in a pack */
    uint64_t number;           /* in its file, from 1 */
    const char *path;          /* of that file, or of the pack */
    place where;               /* line 0 in a pack */
} loaded_level;

/* READ_ONE, READ_END or READ_ERROR. Complains of an error, and of a level that has no table.
 * With OPTION_PRINT_LEVEL, prints that level and ends. */
read_result next_level(loaded_table *source, loaded_level *level);

/* As "FILE:LINE:1: level N: text". */
exit_status complain_of_level(const loaded_level *level, const input_error *error);

#endif
