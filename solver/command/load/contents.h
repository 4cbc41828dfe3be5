/* All of a file, mapped where the system can, and else read. */
#ifndef FEWEST_COMMAND_LOAD_CONTENTS_H
#define FEWEST_COMMAND_LOAD_CONTENTS_H

#include "text/error.h"
#include "vector.h"

typedef struct {
    vector bytes;
    bool mapped;
} file_contents;

/* Gives up after about `most` bytes, since a device may have no end. */
bool contents_read(const char *path, size_t most, file_contents *contents, input_error *error);

/* For one file at a time. If a table is written to before it is freed, the program ends with a
 * message, before any more output leaves. A pack has rules all through it, and is read instead. */
bool contents_map(const char *path, file_contents *contents, input_error *error);

void contents_free(file_contents *contents);

#endif
