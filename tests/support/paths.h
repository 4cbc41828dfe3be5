/* The ball-box lookup, compiled again with other flags and under other names. */
#ifndef FEWEST_TESTS_PATHS_H
#define FEWEST_TESTS_PATHS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    const char *name; /* of its vectors */
    int (*distance)(uint32_t start, uint32_t goal);
    void (*distances)(const uint32_t *starts, const uint32_t *goals, int8_t *distances,
                      size_t count);
} lookup_path;

/* With no vectors, with the build's flags, and with all that this machine has. */
extern const lookup_path scalar_path, built_path, native_path;

#endif
