#include "command/load/load.h"

#include "checksum.h"
#include "format/inspect.h"

#ifdef _WIN32
#define HOME "LOCALAPPDATA"
#else
#define HOME "HOME"
#endif

/* More than fewest-gen takes, so that it is the one to refuse a long definition. */
enum { LONGEST_DEFINITION = 1 << 21 };

static const place WHOLE_FILE = {0, 0};

file_kind kind_of_file(const char *path) {
    if (ends_with(path, ".puzzle") || ends_with(path, SAVED_AS_TEXT)) {
        return FILE_DEFINITION;
    }
    if (ends_with(path, ".pack")) {
        return FILE_PACK;
    }
    return ends_with(path, ".table") ? FILE_TABLE : FILE_OTHER;
}

static bool open_table(loaded_table *loaded, const options *given) {
    const vector *const bytes = &loaded->contents.bytes;
    const bool pack = kind_of_file(loaded->path) == FILE_PACK;
    const char *const refusal = (pack ? pack_refusal : table_refusal)(bytes->items, bytes->count);
    if (refusal != NULL) {
        return error_fail(&loaded->error, CAUSE_DAMAGE, WHOLE_FILE, "%s", refusal);
    }
    loaded->table = pack ? NULL : bytes->items;
    if (!pack && table_layout_of(loaded->table) == LAYOUT_RULES_ONLY && !has(given, OPTION(LIVE))) {
        error_set(&loaded->error, WHOLE_FILE, "the table has rules but no distances");
        loaded->error.cures = CURE_LIVE;
        return false;
    }
    return true;
}

/* `table` is its place in the cache, or "-". */
static bool generate(loaded_table *loaded, const char *table, const options *given) {
    input_error *const error = &loaded->error;
    vector *const bytes = &loaded->contents.bytes;
    loaded->records = generator_start(loaded->path, table, given, error);
    if (loaded->records == NULL) {
        return false;
    }
    record_kind kind = next_record(loaded->records, loaded->path, error, bytes);
    /* A table that cannot be kept follows the failure, and serves this run. */
    kind = kind == RECORD_FAILURE ? record_read(loaded->records, &(input_error){0}, bytes) : kind;
    if (kind == RECORD_KEPT) {
        (void)snprintf(loaded->stored_at.text, PATH_SIZE, "%.*s", (int)bytes->count,
                       (const char *)bytes->items);
        contents_free(&loaded->contents);
        return contents_map(loaded->stored_at.text, &loaded->contents, error) &&
               open_table(loaded, given);
    }
    if (kind == RECORD_TABLE && !has(given, OPTION(LIVE)) &&
        kind_of_file(loaded->path) == FILE_DEFINITION) {
        (void)complain("note: cannot keep the table: %s",
                       strcmp(table, "-") != 0 ? error->text
                                               : "neither XDG_CACHE_HOME nor " HOME " is set");
    }
    return kind == RECORD_FILE || (kind == RECORD_TABLE && open_table(loaded, given));
}

/* KEY.table, from all that decides the table's bytes. Empty if the environment names no place. */
static cache_name cache_path(const vector *definition, const options *given) {
    const char *const cache = getenv("XDG_CACHE_HOME");
    const char *const home = getenv(HOME);
    const char *const to = given->values[OPTION_TO];
    uint64_t key = checksum(TABLE_LAYOUT_VERSION, definition->items, definition->count);
    key = checksum_step(key, given->bits & (OPTION(WHOLE) | OPTION(PATTERNS) | OPTION(DIAGRAM)));
    key = to != NULL ? checksum(key, to, strlen(to)) : key;
    /* A relative XDG_CACHE_HOME is void, by its standard. */
    const bool named = cache != NULL && cache[0] != '\0' && (cache[0] == '/' || cache[1] == ':');
    cache_name path = {""};
    if (named || (home != NULL && home[0] != '\0')) {
        (void)snprintf(path.text, sizeof path.text, "%s%s/fewest/%016" PRIx64 ".table",
                       named ? cache : home, named ? "" : "/.cache", key);
    }
    return path;
}

/* Whether the file is this definition's table, undamaged. If so, it is the loaded one. */
static bool open_cached(loaded_table *loaded, cache_name path, const vector *definition,
                        bool may_be_patterns) {
    const vector *const bytes = &loaded->contents.bytes;
    const fewest_table *const found = contents_map(path.text, &loaded->contents, &loaded->error)
                                          ? fewest_table_open(bytes->items, bytes->count)
                                          : NULL;
    size_t size = 0;
    const char *const text = found != NULL ? table_definition(found, &size) : NULL;
    if (text == NULL || size != definition->count || memcmp(text, definition->items, size) != 0 ||
        (!may_be_patterns && table_layout_of(found) == LAYOUT_PATTERNS) ||
        !fewest_table_intact(found)) {
        contents_free(&loaded->contents);
        return false;
    }
    loaded->stored_at = path;
    return true;
}

static bool open_definition(loaded_table *loaded, const vector *definition, const options *given) {
    const cache_name path = cache_path(definition, given);
    uint64_t mib = 0;
    (void)option_number(given, OPTION_MAX_SIZE, UINT32_MAX, &mib);
    if (path.text[0] == '\0' || has(given, OPTION(LIVE) | OPTION(PRINT_LEVEL))) {
        return generate(loaded, "-", given);
    }
    if (!(mib != 0 && open_cached(loaded, cache_name_for_size(path.text, mib), definition, true)) &&
        !open_cached(loaded, path, definition, mib == 0)) {
        return generate(loaded, path.text, given);
    }
    FILE *const warnings = fopen(cache_name_of_warnings(path.text).text, "rb");
    if (warnings != NULL) {
        vector bytes = {0};
        (void)next_record(warnings, loaded->path, &loaded->error, &bytes);
        free(bytes.items);
        (void)fclose(warnings);
    }
    return open_table(loaded, given);
}

bool load_table(loaded_table *loaded, const char *path, const options *given) {
    *loaded = (loaded_table){.path = path, .level_file = given->words};
    const char *const name = path + folder_length(path);
    (void)snprintf(loaded->name, PATH_SIZE, "%.*s", stem_length(name), name);
    if (kind_of_file(path) != FILE_DEFINITION) {
        return has(given, OPTION(DIAGRAM))
                   ? generate(loaded, "-", given)
                   : contents_map(path, &loaded->contents, &loaded->error) &&
                         open_table(loaded, given);
    }
    file_contents definition;
    const bool opened = contents_read(path, LONGEST_DEFINITION, &definition, &loaded->error) &&
                        open_definition(loaded, &definition.bytes, given);
    contents_free(&definition);
    return opened;
}

void load_close(loaded_table *loaded) {
    contents_free(&loaded->contents);
    if (loaded->records != NULL) {
        generator_stop(loaded->records);
    }
}
