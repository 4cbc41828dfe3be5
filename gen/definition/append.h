/* Adds to a growing array, and reports a lack of memory as any other failure. */
#ifndef FEWEST_GEN_DEFINITION_APPEND_H
#define FEWEST_GEN_DEFINITION_APPEND_H

#include "text/error.h"
#include "vector.h"

#include <string.h>

static inline bool append(vector *list, const void *items, size_t count, size_t item_size,
                          input_error *error) {
    void *const end = vector_extend(list, count, item_size);
    if (end == NULL) {
        (void)error_out_of_memory(error);
    } else if (count > 0) {
        memcpy(end, items, count * item_size);
    }
    return end != NULL;
}

#endif
