/* The cache keeps the table of each definition, under a name made from all that decides its bytes.
 *
 * fewest-gen gives a table that name only when it is whole, so a run that races or is killed leaves
 * nothing that another would trust. */
#ifndef FEWEST_COMMAND_LOAD_CACHE_H
#define FEWEST_COMMAND_LOAD_CACHE_H

#include "command/io/options.h"
#include "command/load/contents.h"

#ifdef _WIN32
#define HOME "LOCALAPPDATA"
#else
#define HOME "HOME"
#endif

/* Writes up to PATH_SIZE bytes. False if the environment names no place. */
bool cache_path(const vector *definition, const options *given, char *path);

/* False, with nothing to free, unless the file at `path` is this definition's table. */
bool cache_read(const char *path, const vector *definition, file_contents *table);

#endif
