/* What the judges' programs share. The `dist` target joins each with the files that it includes. */
#ifndef FEWEST_SOLVER_JUDGE_JUDGE_H
#define FEWEST_SOLVER_JUDGE_JUDGE_H

#include <ctype.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

#ifdef __cplusplus
#define _Static_assert static_assert
#endif

static unsigned long judge_line = 1;

static inline void judge_refuse(const char *what) {
    (void)fprintf(stderr, "line %lu: %s\n", judge_line, what);
    exit(2);
}

/* The next character that is no space, left unread. A Ctrl-Z ends the input. */
static inline int judge_peek(void) {
    int next = getchar();
    for (; isspace(next); next = getchar()) {
        judge_line += next == '\n';
    }
    return next == EOF || next == 0x1A ? EOF : ungetc(next, stdin);
}

static inline int64_t judge_number(void) {
    const uint64_t limit = UINT64_C(1000000000000000000);
    if (!isdigit(judge_peek())) {
        judge_refuse("expected a number");
    }
    uint64_t number = 0;
    int next = getchar();
    for (; isdigit(next); next = getchar()) {
        number = 10 * number + (uint64_t)(next - '0');
        if (number > limit) {
            judge_refuse("a number is past the limit of 10^18");
        }
    }
    (void)ungetc(next, stdin);
    return (int64_t)number;
}

static inline int judge_finish(void) {
    return fflush(stdout) == 0 && !ferror(stdout) ? 0 : 2;
}

#endif
