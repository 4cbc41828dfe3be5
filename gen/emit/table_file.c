#include "emit/table_file.h"

#include "emit/message.h"
#include "emit/output_file.h"

#include "format/header.h"
#include "text/path.h"
#include "text/record.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* A table may be cut short anywhere, or damaged even in its magic number. A crash of the machine
 * can leave only zeros, but other files begin with those too, so then the name must agree. */
static bool is_table(const char *path, const char *head, size_t size) {
    const size_t compared = size < TABLE_MAGIC_SIZE ? size : TABLE_MAGIC_SIZE;
    size_t different = 0;
    size_t zeros = 0;
    for (size_t i = 0; i < compared; i++) {
        different += head[i] != TABLE_MAGIC[i];
        zeros += head[i] == 0;
    }
    const char *const ending = strrchr(path, '.');
    const bool named = ending != NULL && strcmp(ending, ".table") == 0;
    const bool binary = memchr(head, 0, size) != NULL;
    return different == 0 || (binary && different <= TABLE_MAGIC_SIZE / 4) ||
           (named && zeros == compared);
}

static const output_kind TABLE = {is_table, "remove it, or choose another --table", true};

static bool is_standard_output(const char *path) {
    return strcmp(path, "-") == 0;
}

bool table_file_is_writable(const char *path) {
    if (is_standard_output(path)) {
        return !isatty(STDOUT_FILENO) ||
               fail_with("will not write a table to a terminal; redirect it, or name a file");
    }
    if (!output_may_replace(&TABLE, path)) {
        return false;
    }
    output_file trial;
    output_open(&trial, &TABLE, path);
    if (trial.error != 0) {
        return output_close(&trial);
    }
    output_discard(&trial);
    return true;
}

bool table_file_write(const char *path, const void *bytes, size_t size) {
    if (is_standard_output(path)) {
#ifdef _WIN32
        (void)_setmode(STDOUT_FILENO, _O_BINARY);
#endif
        return (fwrite(bytes, 1, size, stdout) == size && fflush(stdout) == 0) ||
               fail_with("cannot write the output: %s", strerror(errno));
    }
    output_file file;
    output_open(&file, &TABLE, path);
    output_write(&file, bytes, size);
    return output_close(&file);
}

static bool is_anything(const char *path, const char *head, size_t size) {
    (void)path;
    (void)head;
    (void)size;
    return true;
}

/* The cache is the command's own folder, for one user, so whatever has a table's name may go. */
static bool keep_in_cache(const char *path, const void *bytes, size_t size) {
    static const output_kind CACHED = {is_anything, "remove it", true};
    char folder[OUTPUT_PATH_SIZE];
    (void)snprintf(folder, sizeof folder, "%.*s", folder_length(path), path);
#ifndef __wasi__
    (void)umask(0077);
#endif
    if (!make_directories(folder)) {
        return false;
    }
    output_file file;
    output_open(&file, &CACHED, path);
    output_write(&file, bytes, size);
    return output_close(&file);
}

bool table_file_hand_over(const char *path, const void *bytes, size_t size) {
    return !is_standard_output(path) && keep_in_cache(path, bytes, size)
               ? record_write_bytes(stdout, RECORD_KEPT, "", 0)
               : record_write_bytes(stdout, RECORD_TABLE, bytes, size);
}
