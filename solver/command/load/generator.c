#include "command/load/generator.h"

#include "command/io/file.h"

#include "text/path.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

#if defined(_WIN32)
#include <process.h>
#define GENERATOR "fewest-gen.exe"
#elif !defined(__wasi__)
#include <spawn.h>
#include <sys/wait.h>
#define GENERATOR "fewest-gen"
#endif

/* What fewest-gen is told for each option that concerns it. */
static const char *const PASSED_ON[MOST_OPTIONS] = {
    [OPTION_TO] = "--to",
    [OPTION_MAX_SIZE] = "--max-size",
    [OPTION_WHOLE] = "--whole",
    [OPTION_PATTERNS] = "--patterns",
    [OPTION_LIVE] = "--rules-only",
    [OPTION_DIAGRAM] = "--diagram",
    [OPTION_PRINT_LEVEL] = "--print-level",
};

static intptr_t child;

#if defined(_WIN32)

#define own_path(program) ((void)(program), strdup(_pgmptr))

/* Windows passes one line, in which backslashes before a quote are escapes. */
static intptr_t spawn(const char *program, const char **arguments) {
    for (const char **each = arguments; *each != NULL; each++) {
        const char *next = *each;
        char *end = memset(_alloca(2 * strlen(next) + 3), 0, 2 * strlen(next) + 3);
        *each = end;
        for (*end++ = '"'; *next != '\0'; *end++ = *next++) {
            const char after = next[strspn(next, "\\")];
            if (after == '"' || after == '\0') {
                *end++ = '\\';
            }
        }
        *end = '"';
    }
    return _spawnvp(_P_NOWAIT, program, arguments);
}

#define open_pipe(ends) (_pipe(ends, 1 << 16, O_BINARY | O_NOINHERIT) == 0)
#define waitpid(process, status, flags) _cwait(status, process, flags)

#elif !defined(__wasi__)

extern char **environ; /* NOLINT(readability-redundant-declaration): macOS declares it nowhere */

static char *own_path(const char *program) {
    char *const path = realpath("/proc/self/exe", NULL);
    return path != NULL || strchr(program, '/') == NULL ? path : realpath(program, NULL);
}

static intptr_t spawn(const char *program, const char **arguments) {
    pid_t started = 0;
    errno = posix_spawnp(&started, program, NULL, NULL, (void *)arguments, environ);
    return errno == 0 ? started : -1;
}

#define open_pipe(ends) (pipe(ends) == 0 && fcntl((ends)[0], F_SETFD, FD_CLOEXEC) == 0)

#endif

/* Fills in the first argument. The child inherits our standard output, so that is the pipe for as
 * long as it takes to start. */
static FILE *run(const char *own_name, const char **arguments) {
#ifndef GENERATOR
    (void)own_name, (void)arguments, (void)child;
    errno = ENOSYS;
    return NULL;
#else
    int ends[2];
    if (!open_pipe(ends)) {
        return NULL;
    }
    char *const own = own_path(own_name);
    char beside[PATH_SIZE];
    (void)snprintf(beside, sizeof beside, "%.*s" GENERATOR, own != NULL ? folder_length(own) : 0,
                   own != NULL ? own : "");
    free(own);
    arguments[0] = access(beside, X_OK) == 0 ? beside : GENERATOR;
    const int output = dup(STDOUT_FILENO);
    (void)dup2(ends[1], STDOUT_FILENO);
    (void)close(ends[1]);
    child = output >= 0 ? spawn(arguments[0], arguments) : -1;
    (void)dup2(output, STDOUT_FILENO);
    (void)close(output);
    return child != -1 ? fdopen(ends[0], "rb") : NULL;
#endif
}

FILE *generator_start(const char *definition, const char *table, const options *given,
                      input_error *error) {
    const char **const arguments = allocate(MOST_OPTIONS + given->word_count, sizeof *arguments);
    const char **next = arguments + 1;
    *next++ = "--for-command";
    *next++ = "--table";
    *next++ = table;
    for (uint32_t option = 0; option < MOST_OPTIONS; option++) {
        if (PASSED_ON[option] != NULL && has(given, UINT32_C(1) << option)) {
            *next++ = PASSED_ON[option];
            *next = given->values[option];
            next += *next != NULL;
        }
    }
    *next++ = "--";
    *next++ = definition;
    memcpy(next, given->words, given->word_count * sizeof *next);
    FILE *const records = run(given->program, arguments);
    if (records == NULL) {
        (void)error_fail(
            error, CAUSE_SYSTEM, (place){0, 0},
            "cannot run fewest-gen: %s; expected it beside fewest or on the PATH; or name "
            "a NAME.table that it has made",
            strerror(errno));
    }
    free(arguments);
    return records;
}

record_kind next_record(FILE *records, const char *definition, input_error *error, vector *bytes) {
    for (;;) {
        const record_kind kind = record_read(records, error, bytes);
        if (kind == RECORD_WARNING) {
            (void)complain("%s", error_locate(error, definition, "warning: ").text);
        } else if (kind == RECORD_SEARCH) {
            (void)complain("note: making the table of %s", name_of(definition).text);
        } else if (kind == RECORD_NONE) {
            (void)error_fail(error, CAUSE_SYSTEM, (place){0, 0},
                             "fewest-gen ended before its work was done");
            return RECORD_FAILURE;
        } else {
            return kind;
        }
    }
}

void generator_stop(FILE *records) {
    (void)fclose(records);
#ifdef GENERATOR
    (void)waitpid((pid_t)child, NULL, 0);
#endif
}
