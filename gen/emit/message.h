/* What fewest-gen says: lines on standard error, or records for the command. */
#ifndef FEWEST_GEN_EMIT_MESSAGE_H
#define FEWEST_GEN_EMIT_MESSAGE_H

#include "text/error.h"

/* From now on, failures and warnings go to standard output as records (text/record.h). */
void say_in_records(void);

/* Writes a line after the program's name, with control characters escaped. */
PRINTF_LIKE(1) void say(const char *format, ...);

/* These two are about a place in the file at `path`. A failure gets its cures, and gives false. */
void say_warning(const char *path, const input_error *warning);
bool say_failure(const char *path, const input_error *error);

/* For failures that have no place: a mistake, and a file that cannot be read or written. */
void say_mistake(const char *message);
PRINTF_LIKE(2) void say_cause(failure_cause cause, const char *format, ...);

/* So that `return fail_with(...)` gives false. */
#define fail_with(...) (say_cause(CAUSE_SYSTEM, __VA_ARGS__), false)

/* Likewise for a mistake on the command line. */
#define usage_error(format, ...)                                                                   \
    (say_cause(CAUSE_MISTAKE, format "; see 'fewest-gen --help'", __VA_ARGS__), false)

#endif
