#include "emit/cache_file.h"

#include "emit/output_file.h"

#include "cache_names.h"
#include "text/record.h"

#include <sys/stat.h>

static bool is_anything(const char *path, const char *head, size_t size) {
    (void)path, (void)head, (void)size;
    return true;
}

/* The folder is the command's own, so whatever has one of our names there may go. */
static const output_kind CACHED = {is_anything, "remove it", true};

static bool make_folder_of(const char *path) {
    char folder[PATH_SIZE];
    (void)snprintf(folder, sizeof folder, "%.*s", folder_length(path), path);
#ifndef __wasi__
    (void)umask(0077);
#endif
    return make_directories(folder);
}

static bool keep_warnings(const char *path, const definition *puzzle) {
    if (puzzle->warning.text[0] == '\0') {
        (void)remove(path);
        return true;
    }
    output_file file;
    output_open(&file, &CACHED, path);
    output_check(&file, file.error != 0 ||
                            record_write_message(file.stream, RECORD_WARNING, &puzzle->warning));
    return output_close(&file);
}

static bool keep_table(const char *path, const built_table *table) {
    output_file file;
    output_open(&file, &CACHED, path);
    output_write(&file, table->bytes, table->size);
    return output_close(&file);
}

bool cache_file_write(const char *path, uint32_t max_mib, const definition *puzzle,
                      const built_table *table) {
    const place nowhere = {0, 0};
    const cache_name for_size = cache_name_for_size(path, max_mib);
    const bool shaped =
        max_mib != 0 && table_layout_of((const fewest_table *)table->bytes) == LAYOUT_PATTERNS;
    const char *const kept_at = shaped ? for_size.text : path;
    /* The warnings come first, so that no table is ever found without them. */
    if (strcmp(path, "-") != 0 && make_folder_of(path) &&
        keep_warnings(cache_name_of_warnings(path).text, puzzle) && keep_table(kept_at, table)) {
        return record_write_bytes(stdout, RECORD_KEPT, nowhere, kept_at, strlen(kept_at) + 1);
    }
    return record_write_bytes(stdout, RECORD_TABLE, nowhere, table->bytes, table->size);
}
