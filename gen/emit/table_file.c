#include "emit/table_file.h"

#include "emit/message.h"

#include "format/pack.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <unistd.h>

/* A table may be cut short anywhere, or damaged even in its magic number. A crash of the machine
 * can leave only zeros, but other files begin with those too, so then the name must agree. */
static bool is_marked(const char *magic, const char *own_ending, const char *path, const char *head,
                      size_t size) {
    const size_t compared = size < TABLE_MAGIC_SIZE ? size : TABLE_MAGIC_SIZE;
    size_t different = 0;
    size_t zeros = 0;
    for (size_t i = 0; i < compared; i++) {
        different += head[i] != magic[i];
        zeros += head[i] == 0;
    }
    const char *const ending = strrchr(path, '.');
    const bool named = ending != NULL && strcmp(ending, own_ending) == 0;
    const bool binary = memchr(head, 0, size) != NULL;
    return different == 0 || (binary && different <= TABLE_MAGIC_SIZE / 4) ||
           (named && zeros == compared);
}

static bool is_table(const char *path, const char *head, size_t size) {
    return is_marked(TABLE_MAGIC, ".table", path, head, size);
}

static bool is_pack(const char *path, const char *head, size_t size) {
    return is_marked(PACK_MAGIC, ".pack", path, head, size);
}

const output_kind TABLE_FILE = {is_table, "remove it, or choose another --table", true};
const output_kind PACK_FILE = {is_pack, "remove it, or choose another --pack", true};

static bool is_standard_output(const char *path) {
    return strcmp(path, "-") == 0;
}

bool table_file_is_writable(const output_kind *kind, const char *path) {
    if (is_standard_output(path)) {
        return !isatty(STDOUT_FILENO) ||
               fail_with("will not write a table to a terminal; redirect it, or name a file");
    }
    if (!output_may_replace(kind, path)) {
        return false;
    }
    output_file trial;
    output_open(&trial, kind, path);
    if (trial.error != 0) {
        return output_close(&trial);
    }
    output_discard(&trial);
    return true;
}

bool table_file_write(const output_kind *kind, const char *path, const void *bytes, size_t size) {
    if (is_standard_output(path)) {
#ifdef _WIN32
        (void)_setmode(STDOUT_FILENO, _O_BINARY);
#endif
        return (fwrite(bytes, 1, size, stdout) == size && fflush(stdout) == 0) ||
               fail_with("cannot write the output: %s", strerror(errno));
    }
    output_file file;
    output_open(&file, kind, path);
    output_write(&file, bytes, size);
    return output_close(&file);
}
