/* Growing arrays, with a lack of memory reported as any other error in reading is. */
#ifndef FEWEST_GEN_DEFINITION_MEMORY_H
#define FEWEST_GEN_DEFINITION_MEMORY_H

#include "vector.h"

#include "text/error.h"

#include <string.h>

static inline bool out_of_memory(input_error *error) {
    error_set(error, (place){0, 0}, "out of memory");
    return false;
}

/* The vector counts bytes, whatever it holds. */
static inline bool append_bytes(vector *list, const void *bytes, size_t size, input_error *error) {
    void *const end = vector_extend(list, size, 1);
    if (end == NULL) {
        return out_of_memory(error);
    }
    memcpy(end, bytes, size);
    return true;
}

#endif
