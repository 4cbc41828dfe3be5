/* Reads a file of levels, in constant memory. It does no I/O: the caller feeds it. */
#ifndef FEWEST_GEN_DEFINITION_LEVELS_H
#define FEWEST_GEN_DEFINITION_LEVELS_H

#include "definition/level.h"

#include "text/lines.h"

typedef struct level_reader level_reader;

/* The game must outlive it. NULL if memory runs out. */
level_reader *levels_open(const parsed_definition *game);
void levels_close(level_reader *reader);

/* Adds bytes; a count of 0 says that the file has ended. False if memory runs out. */
bool levels_feed(level_reader *reader, const char *bytes, size_t count);

/* READ_ERROR is final. A level that is past a limit is still read; level_make refuses it. */
read_result levels_next(level_reader *reader, level *found, input_error *error);

#endif
