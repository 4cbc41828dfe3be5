/* What the stages of making a user's table share: how they are run, and how they can end. */
#ifndef FEWEST_GEN_SEARCH_CONTROL_H
#define FEWEST_GEN_SEARCH_CONTROL_H

#include "bits.h"

#include <stddef.h>
#include <stdint.h>

typedef enum {
    STAGE_DONE,
    STAGE_OUT_OF_MEMORY,
    STAGE_NO_POSITIONS,
    STAGE_NO_GOAL,
    STAGE_COSTS_WITHOUT_GOAL,
    STAGE_TOO_MANY_POSITIONS,
    STAGE_TOO_MANY_REACHED,  /* `positions from` is past its count */
    STAGE_REACHED_TOO_LARGE, /* or past its memory */
    STAGE_INDEX_TOO_LARGE,
    STAGE_TABLE_TOO_LARGE,
    STAGE_GRAPH_TOO_LARGE,     /* to search between all pairs, whatever the limit on size */
    STAGE_COMPONENT_TOO_LARGE, /* likewise */
    STAGE_PAIRS_TOO_COSTLY,    /* in work or memory, for that limit */
    STAGE_TOO_FAR,
    STAGE_NO_LAYOUT,
    STAGE_WRONG_ANSWER,
    STAGE_MISTAKE /* in the definition, or anything else for which the error has been set */
} stage_result;

typedef struct {
    uint32_t workers;
    void (*progress)(void *context, const char *stage, uint64_t done, uint64_t total);
    void *context;
} stage_control;

static inline void stage_report(const stage_control *control, const char *stage, uint64_t done,
                                uint64_t total) {
    if (control->progress != NULL) {
        control->progress(control->context, stage, done, total);
    }
}

#endif
