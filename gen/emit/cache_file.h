/* Writes a table into the command's cache, as cache_names.h says. */
#ifndef FEWEST_GEN_EMIT_CACHE_FILE_H
#define FEWEST_GEN_EMIT_CACHE_FILE_H

#include "layout/build.h"

/* Tells the command where the table is kept. Sends it the table itself if the path is "-", or after
 * saying why it cannot be kept. `max_mib` is 0 unless --max-size was given. */
bool cache_file_write(const char *path, uint32_t max_mib, const definition *puzzle,
                      const built_table *table);

#endif
