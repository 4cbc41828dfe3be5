/* What the generator can write. Each builder says on standard error why it fails. */
#ifndef FEWEST_GEN_BUILDERS_H
#define FEWEST_GEN_BUILDERS_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

typedef struct {
    const char *directory;
    uint32_t workers;
    const char *goal; /* for a one-goal table, as is the name */
    const char *name;
} build_request;

/* A builder writes PUZZLE_table.c last: where that file is new, the others are too. */
typedef bool builder(const build_request *request);

builder build_knights3x3;
builder build_ballbox;
builder build_ballbox_for_one_goal;
builder build_knightpath;

/* The reason must be our own text: it is not escaped. */
static inline bool build_failed(const char *reason) {
    (void)fprintf(stderr, "fewest-gen: %s\n", reason);
    return false;
}

static inline bool out_of_memory(void) {
    return build_failed("out of memory");
}

#endif
