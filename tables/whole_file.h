/* Reads all of a file into memory. */
#ifndef FEWEST_TABLES_WHOLE_FILE_H
#define FEWEST_TABLES_WHOLE_FILE_H

#include "vector.h"

#include <errno.h>
#include <stdbool.h>
#include <stdio.h>

/* Closes the file, which is NULL if fopen has just failed. Stops once it has at least `most` bytes,
 * since a device may have no end. False, with errno set, if it fails; free the bytes even then. */
static inline bool read_whole(FILE *file, size_t most, vector *bytes) {
    enum { BLOCK = 1 << 16 };
    if (file == NULL) {
        return false;
    }
    bool fine = true;
    while (fine && bytes->count < most && !feof(file)) {
        void *const room = vector_reserve(bytes, BLOCK, 1);
        bytes->count += room != NULL ? fread(room, 1, BLOCK, file) : 0;
        fine = room != NULL && !ferror(file);
    }
    const int error = errno;
    (void)fclose(file);
    errno = error;
    return fine;
}

#endif
