#include "command/load/generator.h"

#include "command/io/file.h"

#include "text/path.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

#if defined(_WIN32)
#include <process.h>
#include <windows.h>
#define GENERATOR "fewest-gen.exe"
#elif !defined(__wasi__)
#include <spawn.h>
#include <sys/wait.h>
#define GENERATOR "fewest-gen"
#endif

char *join(const char *first, const char *second, const char *third) {
    const size_t size = strlen(first) + strlen(second) + strlen(third) + 1;
    char *const joined = allocate(size, 1);
    (void)snprintf(joined, size, "%s%s%s", first, second, third);
    return joined;
}

#if defined(_WIN32)

static char *own_path(const char *program) {
    char path[MAX_PATH];
    return strdup(GetModuleFileNameA(NULL, path, sizeof path) > 0 ? path : program);
}

/* Windows passes one line, in which backslashes before a quote are escapes. */
static char *as_argument(char *plain) {
    char *const text = allocate(2 * strlen(plain) + 3, 1);
    char *end = text;
    *end++ = '"';
    for (const char *next = plain; *next != '\0'; *end++ = *next++) {
        const char after = next[strspn(next, "\\")];
        if (after == '"' || after == '\0') {
            *end++ = '\\';
        }
    }
    *end = '"';
    free(plain);
    return text;
}

#define open_pipe(ends) (_pipe(ends, 1 << 16, O_BINARY | O_NOINHERIT) == 0)
#define spawn(program, arguments) _spawnvp(_P_NOWAIT, program, (const char *const *)(arguments))
#define wait_for(process) _cwait(NULL, process, 0)

#elif !defined(__wasi__)

extern char **environ; /* NOLINT(readability-redundant-declaration): macOS declares it nowhere */

static char *own_path(const char *program) {
    char *const path = realpath("/proc/self/exe", NULL);
    return path != NULL || strchr(program, '/') == NULL ? path : realpath(program, NULL);
}

static intptr_t spawn(const char *program, char **arguments) {
    pid_t child = 0;
    errno = posix_spawnp(&child, program, NULL, NULL, arguments, environ);
    return errno == 0 ? child : -1;
}

#define as_argument(plain) (plain)
#define open_pipe(ends) (pipe(ends) == 0 && fcntl((ends)[0], F_SETFD, FD_CLOEXEC) == 0)
#define wait_for(process) waitpid((pid_t)(process), NULL, 0)

#endif

#ifdef GENERATOR

static void add_argument(vector *list, const char *option, const char *value) {
    char **const last = vector_reserve(list, 2, sizeof *last);
    require_memory(last != NULL);
    last[0] = as_argument(join(option, value, ""));
    last[1] = NULL;
    list->count++;
}

static char *find_generator(const char *program) {
    char *const own = own_path(program);
    char *beside = NULL;
    if (own != NULL) {
        own[folder_length(own)] = '\0';
        beside = join(own, GENERATOR, "");
    }
    free(own);
    if (beside != NULL && access(beside, X_OK) == 0) {
        return beside;
    }
    free(beside);
    return join(GENERATOR, "", "");
}

/* The child inherits our standard output, so that is the pipe for as long as it takes to start. */
static generator run(const char *program, char **arguments) {
    int ends[2];
    if (!open_pipe(ends)) {
        return (generator){NULL, -1};
    }
    const int output = dup(STDOUT_FILENO);
    (void)dup2(ends[1], STDOUT_FILENO);
    (void)close(ends[1]);
    const intptr_t process = output >= 0 ? spawn(program, arguments) : -1;
    (void)dup2(output, STDOUT_FILENO);
    (void)close(output);
    return (generator){process != -1 ? fdopen(ends[0], "rb") : NULL, process};
}

#endif

bool generator_start(generator *running, const options *given, const char *const *task,
                     const char *definition, input_error *error) {
    *running = (generator){NULL, -1};
    errno = ENOSYS;
#ifdef GENERATOR
    char *const program = find_generator(given->program);
    vector arguments = {0};
    add_argument(&arguments, program, "");
    add_argument(&arguments, "--for-command", "");
    for (; *task != NULL; task++) {
        add_argument(&arguments, *task, "");
    }
    if (has(given, OPTION(TO))) {
        add_argument(&arguments, "--to=", given->values[OPTION_TO]);
    }
    if (has(given, OPTION(MAX_SIZE))) {
        add_argument(&arguments, "--max-size=", given->values[OPTION_MAX_SIZE]);
    }
    add_argument(&arguments, "--", "");
    add_argument(&arguments, definition, "");
    *running = run(program, arguments.items);
    while (arguments.count > 0) {
        free(((char **)arguments.items)[--arguments.count]);
    }
    free(arguments.items);
    free(program);
#else
    (void)given, (void)task, (void)definition;
#endif
    return running->records != NULL ||
           error_fail(
               error, CAUSE_SYSTEM, (place){0, 0},
               "cannot run fewest-gen: %s; expected it beside fewest or on the PATH; or name "
               "a NAME.table that it has made",
               strerror(errno));
}

record_kind next_record(FILE *records, const char *definition, input_error *error, vector *bytes) {
    record_kind kind = record_read(records, error, bytes);
    for (; kind == RECORD_WARNING; kind = record_read(records, error, bytes)) {
        (void)complain("%s", error_locate(error, definition, "warning: ").text);
    }
    return kind;
}

void generator_stop(generator *running) {
#ifdef GENERATOR
    if (running->records != NULL) {
        (void)fclose(running->records);
        (void)wait_for(running->process);
    }
#endif
    running->records = NULL;
}
