/* Shows how far a search has got, on one line of a terminal. */
#ifndef FEWEST_GEN_PROGRESS_H
#define FEWEST_GEN_PROGRESS_H

#include <stdint.h>

/* All zero at first, but for the label. */
typedef struct {
    const char *label; /* such as "level 3: ", or empty */
    int64_t shown_at;  /* in milliseconds */
    int width;         /* of the widest line so far */
} progress_line;

/* As table_options wants it; the context is a progress_line. A total of 0 is not yet known. */
void progress_show(void *context, const char *stage, uint64_t done, uint64_t total);

/* Leaves the line empty for a message. */
void progress_clear(progress_line *line);

#endif
