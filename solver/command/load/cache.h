/* The cache keeps the table of each definition, under a name made from all that decides its bytes.
 *
 * fewest-gen gives a table that name only when it is whole, so a run that races or is killed leaves
 * nothing that another would trust. */
#ifndef FEWEST_COMMAND_LOAD_CACHE_H
#define FEWEST_COMMAND_LOAD_CACHE_H

#include "command/io/options.h"
#include "command/load/contents.h"

#include "cache_names.h"

#ifdef _WIN32
#define HOME "LOCALAPPDATA"
#else
#define HOME "HOME"
#endif

/* KEY.table. Empty if the environment names no place. */
cache_name cache_path(const vector *definition, const options *given);

/* False, with nothing to free, unless the cache has this definition's table, undamaged. `path` is
 * from cache_path, and becomes the table's own. */
bool cache_read(cache_name *path, const vector *definition, const options *given,
                file_contents *table);

#endif
