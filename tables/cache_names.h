/* The cache's files for one key. The command chooses the path KEY.table, and fewest-gen writes:
 *
 *     KEY.table        the table
 *     KEY-MIB.table    in its place, pattern tables that --max-size has shaped
 *     KEY.warnings     the definition's warnings as records (text/record.h), if it has any
 */
#ifndef FEWEST_TABLES_CACHE_NAMES_H
#define FEWEST_TABLES_CACHE_NAMES_H

#include "text/error.h"
#include "text/path.h"

#include <inttypes.h>
#include <stdio.h>

typedef struct {
    char text[PATH_SIZE];
} cache_name;

static inline cache_name cache_name_for_size(const char *table, uint64_t max_mib) {
    cache_name name;
    (void)snprintf(name.text, sizeof name.text, "%.*s-%" PRIu64 ".table", stem_length(table), table,
                   max_mib);
    return name;
}

static inline cache_name cache_name_of_warnings(const char *table) {
    cache_name name;
    (void)snprintf(name.text, sizeof name.text, "%.*s.warnings", stem_length(table), table);
    return name;
}

#endif
