/* A checker's verdict, and how each contest system wants to be told it. */
#ifndef FEWEST_GEN_EMIT_TEMPLATES_CHECKER_VERDICT_H
#define FEWEST_GEN_EMIT_TEMPLATES_CHECKER_VERDICT_H

#include "text/error.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

/* From best to worst. FAILED is the judge's fault; the two before it are the contestant's. */
typedef enum { ACCEPTED, WRONG_ANSWER, WRONG_FORMAT, FAILED } verdict_kind;

typedef struct {
    verdict_kind kind;
    char reason[ERROR_SIZE];
} checker_verdict;

/* Keeps the first reason for the worst verdict so far. Returns false. */
PRINTF_LIKE(3)
static inline bool decide(checker_verdict *verdict, verdict_kind kind, const char *format, ...) {
    if (kind > verdict->kind || verdict->reason[0] == '\0') {
        va_list arguments;
        va_start(arguments, format);
        verdict->kind = kind;
        (void)vsnprintf(verdict->reason, sizeof verdict->reason, format, arguments);
        va_end(arguments);
        for (char *next = verdict->reason; *next != '\0'; next++) {
            *next = (char)(*next < ' ' || *next > '~' ? '?' : *next);
        }
    }
    return false;
}

static inline void write_xml(FILE *file, const checker_verdict *verdict) {
    static const char *const outcomes[] = {"accepted", "wrong-answer", "presentation-error",
                                           "fail"};
    (void)fprintf(file,
                  "<?xml version=\"1.0\" encoding=\"windows-1251\"?><result outcome = \"%s\">",
                  outcomes[verdict->kind]);
    for (const char *next = verdict->reason; *next != '\0'; next++) {
        if (strchr("&<>\"", *next) != NULL) {
            (void)fprintf(file, "&#%d;", *next);
        } else {
            (void)fputc(*next, file);
        }
    }
    (void)fputs("</result>\n", file);
}

static inline bool write_report(const char *path, bool xml, const checker_verdict *verdict) {
    FILE *const file = fopen(path, "w");
    if (file == NULL) {
        return false;
    }
    if (xml) {
        write_xml(file, verdict);
    } else {
        (void)fprintf(file, "%s\n", verdict->reason);
    }
    return fclose(file) == 0;
}

/* These two return the exit status. The report's path may be NULL. */
static inline int tell_testlib(checker_verdict *verdict, const char *report, bool xml) {
    static const char *const headings[] = {"ok", "wrong answer", "wrong output format", "FAIL"};
    /* Two systems compile testlib with a macro that changes its exit codes. */
#if defined(EJUDGE)
    static const int statuses[] = {0, 5, 4, 6};
#elif defined(CONTESTER)
    static const int statuses[] = {0xAC, 0xAB, 0xAA, 0xA3};
#else
    static const int statuses[] = {0, 1, 2, 3};
#endif
    if (report != NULL && !write_report(report, xml, verdict)) {
        (void)decide(verdict, FAILED, "cannot write the report %s", report);
    }
    (void)fprintf(stderr, "%s %s\n", headings[verdict->kind], verdict->reason);
    return statuses[verdict->kind];
}

/* Feedback is optional there, so a folder that cannot be written changes no verdict. */
static inline int tell_kattis(const checker_verdict *verdict, const char *feedback) {
    static const int statuses[] = {42, 43, 43, 1};
    char path[FILENAME_MAX];
    if (feedback != NULL && feedback[0] != '\0' &&
        snprintf(path, sizeof path, "%s/judgemessage.txt", feedback) < (int)sizeof path) {
        (void)write_report(path, false, verdict);
    }
    (void)fprintf(stderr, "%s\n", verdict->reason);
    return statuses[verdict->kind];
}

#endif
