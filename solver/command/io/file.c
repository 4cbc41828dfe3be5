#include "command/io/file.h"

#include "command/io/memory.h"

#include "text/glyph.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

#ifdef _WIN32
#define END_KEY "Ctrl-Z and Enter"
#else
#define END_KEY "Ctrl-D"
#endif

bool is_standard_input(const char *path) {
    return strcmp(path, "-") == 0;
}

file_name name_of(const char *path) {
    file_name name = {"<stdin>"};
    if (!is_standard_input(path)) {
        escape(path, strlen(path), name.text, sizeof name.text);
    }
    return name;
}

/* An editor turns two hyphens into one of these. */
static bool begins_with_dash(const char *path) {
    const uint32_t first = glyph_at(path, strlen(path) + 1).code;
    return first == 0x2013 || first == 0x2014 || first == 0x2212;
}

void file_open(input_file *file, const char *path, const char *what) {
    *file = (input_file){.path = path};
    file->descriptor = is_standard_input(path) ? STDIN_FILENO : open(path, O_RDONLY | O_BINARY);
    if (file->descriptor < 0) {
        const int error = errno;
        QUIT("%s: cannot open: %s%s", name_of(path).text, strerror(error),
             begins_with_dash(path) ? "; an option begins with two plain hyphens" : "");
    }
    if (isatty(file->descriptor)) {
        (void)complain("type %s; end with " END_KEY, what);
    }
}

void file_close(input_file *file) {
    lines_free(&file->lines);
    if (!is_standard_input(file->path)) {
        (void)close(file->descriptor);
    }
}

/* fread would wait to fill its buffer, and hold back the answer to a line that has come. */
void file_read_more(input_file *file) {
    static char bytes[1 << 16];
    flush_output();
    const ssize_t count = read(file->descriptor, bytes, sizeof bytes);
    if (count < 0) {
        const int error = errno;
        QUIT("%s: cannot read: %s", name_of(file->path).text, strerror(error));
    }
    require_memory(lines_feed(&file->lines, bytes, (size_t)count));
}

exit_status file_complain(const input_file *file, const input_error *error) {
    return complain("%s", error->where.line == 0
                              ? error->text
                              : error_locate(error, name_of(file->path).text, "").text);
}
