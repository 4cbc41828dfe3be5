/* How every failure is told: a cause for programs, and a place and a text for people. */
#ifndef FEWEST_TABLES_TEXT_ERROR_H
#define FEWEST_TABLES_TEXT_ERROR_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#if defined(__MINGW32__) && !defined(__clang__)
#define PRINTF_LIKE(at) __attribute__((format(gnu_printf, at, (at) + 1)))
#elif defined(__GNUC__)
#define PRINTF_LIKE(at) __attribute__((format(printf, at, (at) + 1)))
#else
#define PRINTF_LIKE(at)
#endif

enum { ERROR_SIZE = 768, QUOTATION_SIZE = 64, PATH_SIZE = 4096 };

/* Both count from 1, and a column is a character. Line 0 stands for the whole file. */
typedef struct {
    uint64_t line, column;
} place;

/* An error on this line is in the value of --to, not in the file. */
#define LINE_OF_TO UINT64_MAX

typedef enum {
    CAUSE_MISTAKE, /* in a definition, a case or an option */
    CAUSE_SIZE,    /* past the limit on a table's size, which the user can raise */
    CAUSE_LIMIT,   /* past a limit that is fixed */
    CAUSE_MEMORY,  /* it ran out */
    CAUSE_DAMAGE,  /* the bytes are no table, or not a whole one */
    CAUSE_SYSTEM,  /* a file could not be read or written */
    CAUSE_FAULT    /* in fewest itself */
} failure_cause;

/* Bits for what could get a puzzle past a limit. */
enum {
    CURE_LIKE = 1, /* `positions like` */
    CURE_FROM = 2, /* `positions from` */
    CURE_GOAL = 4,
    CURE_LIVE = 8,
    CURE_MAX_SIZE = 16,
    CURE_WHOLE = 32,
    CURE_PATTERNS = 64,
    CURES_ALL = 127
};

typedef struct {
    place where;
    failure_cause cause;
    uint32_t cures; /* the text names none of them until error_advise is called */
    char text[ERROR_SIZE];
} input_error;

/* A mistake, with no cures. */
PRINTF_LIKE(3) void error_set(input_error *error, place where, const char *format, ...);

/* A failure of any cause, with no cures. Returns false. */
PRINTF_LIKE(4)
bool error_fail(input_error *error, failure_cause cause, place where, const char *format, ...);

/* Returns false. */
bool error_out_of_memory(input_error *error);

PRINTF_LIKE(2) void error_add(input_error *error, const char *format, ...);

/* Ends the text with those of the error's cures that are `usable` where it is shown. */
void error_advise(input_error *error, uint32_t usable);

/* Whether the input is right, but too much. */
static inline bool error_is_too_large(const input_error *error) {
    return error->cause == CAUSE_SIZE || error->cause == CAUSE_LIMIT ||
           error->cause == CAUSE_MEMORY;
}

typedef struct {
    char text[PATH_SIZE + 2 * ERROR_SIZE];
} located_error;

/* As "PATH:LINE:COLUMN: LABELtext", with the path escaped. The label is "" or such as "warning: ".
 */
located_error error_locate(const input_error *error, const char *path, const char *label);

/* Copies as much as fits, with all that a terminal might obey or hide escaped, and "..." if that
 * is not everything. */
void escape(const char *bytes, size_t count, char *text, size_t size);

typedef struct {
    char text[QUOTATION_SIZE];
} quotation;

/* The start of some input, escaped and between quotes. */
quotation quote(const char *bytes, size_t count);
quotation quote_text(const char *text);

#endif
