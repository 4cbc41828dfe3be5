#include "command/io/output.h"

#include "text/glyph.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#if defined(__unix__) || defined(__APPLE__)
#include <signal.h>
#endif

/* stdio's own buffer would cost more than the few characters of a move, and has no guard. */
static char buffer[1 << 16];
static size_t used;
static void (*guard)(void);
static int progress_width; /* of the line that is shown */

static _Noreturn void exit_unable_to_write(void) {
    if (errno != EPIPE) {
        perror("fewest: cannot write the output");
    }
#ifdef SIGPIPE
    else {
        /* The parent ignores the signal. End as any filter does where it is not ignored. */
        (void)signal(SIGPIPE, SIG_DFL);
        (void)raise(SIGPIPE);
    }
#endif
    _Exit(EXIT_TROUBLE);
}

void guard_output(void (*check)(void)) {
    guard = check;
}

void flush_output(void) {
    const size_t count = used;
    used = 0;
    if (guard != NULL) {
        guard();
    }
    if (progress_width > 0) {
        (void)fprintf(stderr, "\r%*s\r", progress_width, "");
        progress_width = 0;
    }
    if (fwrite(buffer, 1, count, stdout) != count || fflush(stdout) != 0) {
        exit_unable_to_write();
    }
}

void put_bytes(const char *bytes, size_t count) {
    for (size_t room; count > (room = sizeof buffer - used); bytes += room, count -= room) {
        memcpy(buffer + used, bytes, room);
        used += room;
        flush_output();
    }
    memcpy(buffer + used, bytes, count);
    used += count;
}

void put_char(char character) {
    put_bytes(&character, 1);
}

void put_text(const char *text) {
    put_bytes(text, strlen(text));
}

void put_repeated(char character, size_t times) {
    for (size_t i = 0; i < times; i++) {
        put_char(character);
    }
}

void put_format(const char *format, ...) {
    char text[8192];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    put_text(text);
}

void put_json(const char *text, bool path) {
    put_char('"');
    for (size_t left = strlen(text); left > 0;) {
        const glyph next = glyph_at(text, left);
        if (next.code < ' ' || next.code == GLYPH_UNDECODABLE) {
            const unsigned undecodable = path ? 0xDC00U + (uint8_t)*text : 0xFFFDU;
            put_format("\\u%04X", next.code < ' ' ? (unsigned)next.code : undecodable);
        } else {
            put_repeated('\\', *text == '"' || *text == '\\');
            put_bytes(text, next.size);
        }
        text += next.size;
        left -= next.size;
    }
    put_char('"');
}

void put_progress(const char *format, ...) {
    if (isatty(STDERR_FILENO)) {
        flush_output();
        va_list arguments;
        va_start(arguments, format);
        progress_width = vfprintf(stderr, format, arguments);
        va_end(arguments);
    }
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
