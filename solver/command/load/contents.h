/* All of a file, mapped where the system can, and else read. */
#ifndef FEWEST_COMMAND_LOAD_CONTENTS_H
#define FEWEST_COMMAND_LOAD_CONTENTS_H

#include "text/error.h"
#include "vector.h"

typedef struct {
    vector bytes;
    bool mapped;
} file_contents;

/* Of a file that has no end, such as a device, gives up at about `most` bytes. */
bool contents_read(const char *path, size_t most, file_contents *contents, input_error *error);
void contents_free(file_contents *contents);

#endif
