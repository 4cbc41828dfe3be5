#include "progress.h"

#include <inttypes.h>
#include <stdio.h>
#include <time.h>

enum { MILLISECONDS_APART = 100, LINE_SIZE = 80 };

void progress_show(void *context, const char *stage, uint64_t done, uint64_t total) {
    progress_line *const line = context;
    struct timespec time = {0};
    (void)clock_gettime(CLOCK_MONOTONIC, &time);
    const int64_t now = (int64_t)time.tv_sec * 1000 + time.tv_nsec / 1000000;
    if (line->width > 0 && now - line->shown_at < MILLISECONDS_APART) {
        return;
    }
    char text[LINE_SIZE];
    (void)snprintf(text, sizeof text, "fewest-gen: %s%s: %" PRIu64 "%s", line->label, stage,
                   total == 0 ? done : 100 * done / total, total == 0 ? "" : "%");
    line->width = fprintf(stderr, "\r%-*s", line->width, text) - 1;
    line->shown_at = now;
}

void progress_clear(progress_line *line) {
    if (line->width > 0) {
        (void)fprintf(stderr, "\r%*s\r", line->width, "");
    }
    line->width = 0;
}
