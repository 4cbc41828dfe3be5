/* Runs fewest-gen, the one beside this program or else the one on the PATH, and reads its records.
 */
#ifndef FEWEST_COMMAND_LOAD_GENERATOR_H
#define FEWEST_COMMAND_LOAD_GENERATOR_H

#include "command/io/options.h"

#include "text/record.h"

/* `table` is KEY.table in the cache, or "-". Should the definition be a game's, the words of
 * `given` are its files of levels. Gives its records, or NULL. Only one runs at a time. */
FILE *generator_start(const char *definition, const char *table, const options *given,
                      input_error *error);

/* Shows the warnings and notes about the file `definition`, up to a record of another kind.
 * The end of the records is a failure. */
record_kind next_record(FILE *records, const char *definition, input_error *error, vector *bytes);

void generator_stop(FILE *records);

#endif
