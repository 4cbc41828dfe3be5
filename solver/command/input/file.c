#include "command/input/file.h"

#include "command/input/glyph.h"
#include "command/retry.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <string.h>
#include <unistd.h>

#ifdef _WIN32
#define END_KEY "Ctrl-Z and Enter"
#else
#define END_KEY "Ctrl-D"
#endif

#ifndef O_BINARY
#define O_BINARY 0
#endif

typedef struct {
    char text[4096];
} file_name;

bool is_standard_input(const char *path) {
    return strcmp(path, "-") == 0;
}

static file_name name_of(const input_file *file) {
    file_name name = {"<stdin>"};
    if (!is_standard_input(file->path)) {
        escape(file->path, strlen(file->path), name.text, sizeof name.text);
    }
    return name;
}

/* An editor turns two hyphens into one of these. */
static bool begins_with_dash(const char *path) {
    const uint32_t first = glyph_at(path, strlen(path) + 1).code;
    return first == 0x2013 || first == 0x2014 || first == 0x2212;
}

bool file_open(input_file *file, const char *path, const char *what) {
    *file = (input_file){.path = path};
    file->descriptor = is_standard_input(path) ? STDIN_FILENO : open(path, O_RDONLY | O_BINARY);
    if (file->descriptor < 0) {
        const int error = errno;
        (void)complain("%s: cannot open: %s%s", name_of(file).text, strerror(error),
                       begins_with_dash(path) ? "; an option begins with two plain hyphens" : "");
        return false;
    }
    if (isatty(file->descriptor)) {
        (void)complain("type %s; end with " END_KEY, what);
    }
    return true;
}

void file_close(const input_file *file) {
    if (!is_standard_input(file->path)) {
        (void)close(file->descriptor);
    }
}

static ptrdiff_t read_file(void *context, char *bytes, size_t room) {
    const input_file *file = context;
    if (file->catch_up != NULL) {
        file->catch_up(file->context);
    }
    flush_output();
    for (;;) {
        const ssize_t count = read(file->descriptor, bytes, (unsigned)room);
        if (count >= 0 || !may_retry(file->descriptor, false)) {
            return count;
        }
    }
}

byte_source file_bytes(input_file *file) {
    return (byte_source){read_file, file};
}

static void note_prose(void *context, const char *quotes) {
    (void)complain("note: skipped prose at the top of %s: %s", name_of(context).text, quotes);
}

void file_read_cases(input_file *file, const case_setup *setup, case_reader *reader) {
    reader_open(reader, setup, file_bytes(file));
    reader->note_prose = note_prose;
}

exit_status file_complain(const input_file *file, const fault *problem) {
    if (problem->where.line == 0) {
        return complain("%s: %s", name_of(file).text, problem->text);
    }
    return complain("%s:%" PRIu64 ":%" PRIu64 ": %s", name_of(file).text, problem->where.line,
                    problem->where.column, problem->text);
}
