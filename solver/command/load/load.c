#include "command/load/load.h"

#include "command/io/file.h"
#include "command/load/cache.h"
#include "command/load/generator.h"

#include "format/inspect.h"
#include "text/path.h"

#include <strings.h>

/* More than fewest-gen takes, so that it is the one to refuse a long definition. */
enum { LONGEST_DEFINITION = 1 << 21 };

static const place WHOLE_FILE = {0, 0};

file_kind kind_of_file(const char *path) {
    if (strcasecmp(ending_of(path), ".puzzle") == 0) {
        return FILE_DEFINITION;
    }
    return strcasecmp(ending_of(path), ".table") == 0 ? FILE_TABLE : FILE_OTHER;
}

/* Where the cache cannot keep the table, it comes through the pipe, and serves this run. */
static bool generate(const char *path, const options *given, loaded_table *loaded) {
    input_error *const error = &loaded->error;
    vector *const bytes = &loaded->contents.bytes;
    const char *const task[] = {"--table", loaded->stored_at != NULL ? loaded->stored_at : "-",
                                has(given, OPTION(LIVE)) ? "--rules-only" : NULL, NULL};
    generator running;
    if (!generator_start(&running, given, task, path, error)) {
        return false;
    }
    const record_kind first = next_record(running.records, path, error, bytes);
    const record_kind last =
        first == RECORD_FAILURE ? next_record(running.records, path, error, bytes) : first;
    generator_stop(&running);
    if (last == RECORD_KEPT) {
        contents_free(&loaded->contents);
        return contents_read(loaded->stored_at, UINT32_MAX, &loaded->contents, error);
    }
    if (last == RECORD_TABLE && loaded->stored_at != NULL) {
        (void)complain("note: cannot keep the table: %s", error->text);
        loaded->stored_at = NULL;
    }
    if (first == RECORD_NONE) {
        return error_fail(error, CAUSE_SYSTEM, WHOLE_FILE,
                          "fewest-gen ended before it had made the table");
    }
    return last == RECORD_TABLE;
}

static bool find_table(const char *path, const vector *definition, const options *given,
                       loaded_table *loaded) {
    if (has(given, OPTION(LIVE))) {
        return generate(path, given, loaded);
    }
    const bool has_cache = cache_path(definition, given, loaded->cache_path);
    loaded->stored_at = has_cache ? loaded->cache_path : NULL;
    if (has_cache && cache_read(loaded->stored_at, definition, &loaded->contents)) {
        return true;
    }
    (void)complain("note: making the table of %s", name_of(path).text);
    const bool made = generate(path, given, loaded);
    if (made && !has_cache) {
        (void)complain("note: cannot keep the table: neither XDG_CACHE_HOME nor " HOME " is set");
    }
    return made;
}

static bool read_table(const char *path, const options *given, loaded_table *loaded) {
    if (kind_of_file(path) == FILE_TABLE) {
        return contents_read(path, UINT32_MAX, &loaded->contents, &loaded->error);
    }
    file_contents definition;
    const bool found = contents_read(path, LONGEST_DEFINITION, &definition, &loaded->error) &&
                       find_table(path, &definition.bytes, given, loaded);
    contents_free(&definition);
    return found;
}

bool load_table(const char *path, const options *given, loaded_table *loaded) {
    const char *const name = path + folder_length(path);
    *loaded = (loaded_table){0};
    (void)snprintf(loaded->name, PATH_SIZE, "%.*s", (int)(ending_of(name) - name), name);
    if (!read_table(path, given, loaded)) {
        return false;
    }
    const vector *const bytes = &loaded->contents.bytes;
    loaded->table = fewest_table_open(bytes->items, bytes->count);
    if (loaded->table == NULL) {
        return error_fail(&loaded->error, CAUSE_DAMAGE, WHOLE_FILE, "%s",
                          table_refusal(bytes->items, bytes->count));
    }
    if (table_layout_of(loaded->table) == LAYOUT_RULES_ONLY && !has(given, OPTION(LIVE))) {
        error_set(&loaded->error, WHOLE_FILE, "the table has rules but no distances");
        loaded->error.cures = CURE_LIVE;
        return false;
    }
    return true;
}
