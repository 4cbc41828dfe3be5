/* Goes from the name of a file to a table in memory: for a definition, by way of the cache, and of
 * fewest-gen if the cache lacks it. */
#ifndef FEWEST_COMMAND_LOAD_LOAD_H
#define FEWEST_COMMAND_LOAD_LOAD_H

#include "command/io/options.h"
#include "command/load/contents.h"

#include "fewest/table.h"

typedef enum { FILE_DEFINITION, FILE_TABLE, FILE_OTHER } file_kind;

typedef struct {
    const fewest_table *table;
    char name[PATH_SIZE];  /* the file's, less its folders and its ending */
    const char *stored_at; /* `cache_path`, if the cache holds the table; or NULL */
    char cache_path[PATH_SIZE];
    file_contents contents;
    input_error error; /* after a failure; its place is in the file */
} loaded_table;

/* By its ending. */
file_kind kind_of_file(const char *path);

/* Free its contents whether this fails or not. */
bool load_table(const char *path, const options *given, loaded_table *loaded);

#endif
