/* Goes from the name of a file to a table in memory: for a definition, by way of the cache, and of
 * fewest-gen if the cache lacks it. A game or a pack has levels in its place, for levels.h. */
#ifndef FEWEST_COMMAND_LOAD_LOAD_H
#define FEWEST_COMMAND_LOAD_LOAD_H

#include "command/load/contents.h"
#include "command/load/generator.h"

#include "cache_names.h"
#include "fewest/table.h"

typedef enum { FILE_DEFINITION, FILE_TABLE, FILE_PACK, FILE_OTHER } file_kind;

typedef struct loaded_table {
    const char *path;
    const fewest_table *table; /* NULL for a game or a pack */
    char name[PATH_SIZE];      /* the file's, less its folders and its ending */
    cache_name stored_at;      /* empty unless the cache holds the table */
    file_contents contents;
    FILE *records;     /* for a game */
    char **level_file; /* the one that it is reading */
    uint64_t level;    /* the number of the last one read */
    input_error error; /* after a failure; its place is in the file */
} loaded_table;

/* By its ending. */
file_kind kind_of_file(const char *path);

/* The words of `given` are files of levels, in case it is a game. Close it even if this fails. */
bool load_table(loaded_table *loaded, const char *path, const options *given);
void load_close(loaded_table *loaded);

#endif
