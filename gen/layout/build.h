/* Searches a puzzle and lays its distances out as a table, in the smallest layout that applies,
 * except that a flat one of a few MiB is taken without trying labels. */
#ifndef FEWEST_GEN_LAYOUT_BUILD_H
#define FEWEST_GEN_LAYOUT_BUILD_H

#include "definition/definition.h"

#include "format/inspect.h"

enum { DEFAULT_MAX_MIB = 256, DEFAULT_PATTERN_MIB = 64 };

/* Which index a whole table gets, where both kinds can serve. */
typedef enum {
    INDEX_BEST,
    INDEX_AS_BEFORE, /* the diagram, whose ranks are those of release 1.1 */
    INDEX_BY_PIECES
} index_choice;

typedef struct {
    uint64_t max_bytes;
    uint32_t workers; /* the bytes do not depend on it */
    uint32_t layouts; /* a bit for each table_layout that may be used; 0 for all with distances */
    /* Called often, on the calling thread, with a few words such as "searching". May be NULL. */
    void (*progress)(void *context, const char *stage, uint64_t done, uint64_t total);
    void *context;
    bool whole;    /* a whole table even past 2^28 positions */
    bool patterns; /* pattern tables even where a whole table would do */
    index_choice index;
    uint64_t memory;            /* the bytes that the work may take; 0 if that is not known */
    uint64_t max_pattern_bytes; /* takes the place of max_bytes for pattern tables; 0 for 64 MiB */
} table_options;

typedef struct {
    uint8_t *bytes; /* release with free() */
    size_t size;
} built_table;

/* Does no I/O and never exits. An error's line is 0 where it is about the whole definition. */
bool table_build(const definition *puzzle, const table_options *options, built_table *table,
                 input_error *error);

/* For people, as in "relabelling". */
const char *layout_name(table_layout layout);

#endif
