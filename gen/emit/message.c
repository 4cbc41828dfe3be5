#include "emit/message.h"

#include "text/record.h"

#include <fcntl.h>
#include <stdarg.h>
#include <string.h>
#include <unistd.h>

enum { MESSAGE_SIZE = 8192 };

static bool in_records;

void say_in_records(void) {
#ifdef _WIN32
    (void)_setmode(STDOUT_FILENO, _O_BINARY);
#endif
    in_records = true;
}

void say(const char *format, ...) {
    char raw[MESSAGE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(raw, sizeof raw, format, arguments);
    va_end(arguments);

    char escaped[MESSAGE_SIZE];
    escape(raw, strlen(raw), escaped, sizeof escaped);
    (void)fprintf(stderr, "fewest-gen: %s\n", escaped);
}

void say_warning(const char *path, const input_error *warning) {
    if (in_records) {
        (void)record_write_message(stdout, RECORD_WARNING, warning);
    } else {
        say("%s", error_locate(warning, path, "warning: ").text);
    }
}

bool say_failure(const char *path, const input_error *error) {
    if (in_records) {
        (void)record_write_message(stdout, RECORD_FAILURE, error);
    } else {
        input_error advised = *error;
        error_advise(&advised, CURES_ALL);
        say("%s", error_locate(&advised, path, "").text);
    }
    return false;
}

void say_cause(failure_cause cause, const char *format, ...) {
    char text[MESSAGE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    if (in_records) {
        input_error error;
        (void)error_fail(&error, cause, (place){0, 0}, "%s", text);
        (void)record_write_message(stdout, RECORD_FAILURE, &error);
    } else {
        say("%s", text);
    }
}

void say_mistake(const char *message) {
    say_cause(CAUSE_MISTAKE, "%s", message);
}
