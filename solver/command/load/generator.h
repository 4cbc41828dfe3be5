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

/* `task` lists options of fewest-gen's, up to a NULL. Those of `given` that shape a table follow.
 */
bool generator_start(generator *running, const options *given, const char *const *task,
                     const char *definition, input_error *error);

/* The next record that is no warning. Warnings are shown, as being about the file `definition`. */
record_kind next_record(FILE *records, const char *definition, input_error *error, vector *bytes);

void generator_stop(const generator *running);

#endif
