/* Runs fewest-gen, the one beside this program or else the one on the PATH, and reads its records.
 */
#ifndef FEWEST_COMMAND_LOAD_GENERATOR_H
#define FEWEST_COMMAND_LOAD_GENERATOR_H

#include "command/io/options.h"

#include "text/record.h"

typedef struct {
    FILE *records;
    intptr_t process;
} generator;

/* What is asked of it beside the options that shape a table. */
typedef struct {
    const char *definition;
    const char *table; /* KEY.table in the cache, or "-" */
    bool diagram;      /* it is to have the ranks that seeded picks follow */
    /* For a game: its files of levels, and if not NULL, the number of the one level to print. */
    char **level_files;
    size_t level_file_count;
    const char *level;
} generator_task;

bool generator_start(generator *running, const generator_task *task, const options *given,
                     input_error *error);

/* Shows the warnings and notes about the file `definition`, up to a record of another kind.
 * The end of the records is a failure. */
record_kind next_record(FILE *records, const char *definition, input_error *error, vector *bytes);

void generator_stop(const generator *running);

#endif
