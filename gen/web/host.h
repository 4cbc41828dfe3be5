/* How a job in the worker tells JavaScript its results. */
#ifndef FEWEST_GEN_WEB_HOST_H
#define FEWEST_GEN_WEB_HOST_H

#include "text/error.h"

#ifdef __wasm__
#define IMPORTED(name) __attribute__((import_module("host"), import_name(#name))) name
#else
#define IMPORTED(name) name
#endif

typedef enum { REPORT_WARNING, REPORT_DEFINITION, REPORT_LEVELS } report_subject;

/* The fraction is 0 where the total is not known. */
void IMPORTED(host_progress)(const char *stage, double fraction);

/* The parts of an input_error. */
void IMPORTED(host_report)(report_subject subject, failure_cause cause, uint32_t cures,
                           uint32_t line, uint32_t column, const char *text);

void IMPORTED(host_file)(const char *name, const void *bytes, size_t size);

static inline void report(const input_error *error, report_subject subject) {
    host_report(subject, error->cause, error->cures, (uint32_t)error->where.line,
                (uint32_t)error->where.column, error->text);
}

#endif
