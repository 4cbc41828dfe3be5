/* Memory, or the end of the program. */
#ifndef FEWEST_COMMAND_IO_MEMORY_H
#define FEWEST_COMMAND_IO_MEMORY_H

#include "command/io/output.h"

#include "vector.h"

static inline void require_memory(bool enough) {
    if (!enough) {
        QUIT("out of memory");
    }
}

/* Zeroed. */
static inline void *allocate(size_t count, size_t size) {
    void *const memory = calloc(count > 0 ? count : 1, size);
    require_memory(memory != NULL);
    return memory;
}

/* Adds an item to the list, and returns it. */
static inline void *extend(vector *list, size_t size) {
    void *const item = vector_extend(list, 1, size);
    require_memory(item != NULL);
    return item;
}

#endif
