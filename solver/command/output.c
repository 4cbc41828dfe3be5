#include "command/output.h"

#include "command/digits.h"
#include "command/retry.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#if defined(__unix__) || defined(__APPLE__)
#include <signal.h>
#include <sys/ioctl.h>
#endif

enum { BUFFER_SIZE = 1 << 16, FORMAT_SIZE = 1024, USUAL_COLUMNS = 80, MOST_COLUMNS = 10000 };

static char buffer[BUFFER_SIZE];
static size_t used;

static _Noreturn void exit_unable_to_write(int error) {
    if (error != EPIPE) {
        (void)fprintf(stderr, "fewest: cannot write the output: %s\n", strerror(error));
        exit(EXIT_TROUBLE);
    }
#ifdef SIGPIPE
    /* The parent ignores the signal. End as any filter does where it is not ignored. */
    (void)signal(SIGPIPE, SIG_DFL);
    (void)raise(SIGPIPE);
#endif
    exit(EXIT_TROUBLE);
}

void flush_output(void) {
    for (size_t done = 0; done < used;) {
        const ssize_t written = write(STDOUT_FILENO, buffer + done, (unsigned)(used - done));
        if (written < 0 && !may_retry(STDOUT_FILENO, true)) {
            exit_unable_to_write(errno);
        }
        done += written < 0 ? 0 : (size_t)written;
    }
    used = 0;
}

static char *room_for(size_t size) {
    if (used + size > BUFFER_SIZE) {
        flush_output();
    }
    return buffer + used;
}

void put_char(char character) {
    *room_for(1) = character;
    used++;
}

void put_text(const char *text) {
    for (; *text != '\0'; text++) {
        put_char(*text);
    }
}

void put_repeated(char character, size_t times) {
    for (size_t i = 0; i < times; i++) {
        put_char(character);
    }
}

void put_number(int64_t number) {
    used = (size_t)(spell_number(room_for(NUMBER_TEXT_SIZE), number) - buffer);
}

void put_number_lines(const int64_t *numbers, size_t count) {
    for (size_t i = 0; i < count; i++) {
        char *const end = spell_number(room_for(NUMBER_TEXT_SIZE), numbers[i]);
        *end = '\n';
        used = (size_t)(end + 1 - buffer);
    }
}

void put_format(const char *format, ...) {
    char text[FORMAT_SIZE];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    put_text(text);
}

exit_status complain(const char *format, ...) {
    flush_output();
    va_list arguments;
    va_start(arguments, format);
    (void)fputs("fewest: ", stderr);
    (void)vfprintf(stderr, format, arguments);
    (void)fputc('\n', stderr);
    va_end(arguments);
    return EXIT_TROUBLE;
}

void exit_out_of_memory(void) {
    exit((int)complain("out of memory"));
}

void *allocate(size_t count, size_t size) {
    void *const memory = calloc(count > 0 ? count : 1, size);
    if (memory == NULL) {
        exit_out_of_memory();
    }
    return memory;
}

bool output_is_terminal(void) {
    return isatty(STDOUT_FILENO) != 0;
}

uint32_t output_columns(void) {
#ifdef TIOCGWINSZ
    struct winsize window;
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &window) == 0 && window.ws_col > 0) {
        return window.ws_col;
    }
#endif
    const char *const setting = getenv("COLUMNS");
    const uint64_t columns = setting != NULL ? scan_digits(setting).value : 0;
    return columns >= 1 && columns <= MOST_COLUMNS ? (uint32_t)columns : USUAL_COLUMNS;
}
