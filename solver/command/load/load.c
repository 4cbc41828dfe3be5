#include "command/load/load.h"

#include "format/inspect.h"

#include <unistd.h>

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

static bool generate(loaded_table *loaded, const options *given) {
    input_error *const error = &loaded->error;
    vector *const bytes = &loaded->contents.bytes;
    const cache_name wanted_at = loaded->stored_at;
    loaded->stored_at.text[0] = '\0';
    if (!generator_start(&loaded->running, loaded->path,
                         wanted_at.text[0] != '\0' ? wanted_at.text : "-", given, error)) {
        return false;
    }
    record_kind kind = next_record(loaded->running.records, loaded->path, error, bytes);
    /* A table that cannot be kept follows the failure, and serves this run. */
    kind = kind == RECORD_FAILURE ? record_read(loaded->running.records, &(input_error){0}, bytes)
                                  : kind;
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
                       wanted_at.text[0] != '\0' ? error->text
                                                 : "neither XDG_CACHE_HOME nor " HOME " is set");
    }
    return kind == RECORD_FILE || (kind == RECORD_TABLE && open_table(loaded, given));
}

static bool open_definition(loaded_table *loaded, const vector *definition, const options *given) {
    if (has(given, OPTION(LIVE) | OPTION(PRINT_LEVEL))) {
        return generate(loaded, given);
    }
    loaded->stored_at = cache_path(definition, given);
    const cache_name warnings = cache_name_of_warnings(loaded->stored_at.text);
    if (loaded->stored_at.text[0] == '\0' ||
        !cache_read(&loaded->stored_at, definition, given, &loaded->contents)) {
        return generate(loaded, given);
    }
    FILE *const records = fopen(warnings.text, "rb");
    if (records != NULL) {
        vector bytes = {0};
        (void)next_record(records, loaded->path, &loaded->error, &bytes);
        free(bytes.items);
        (void)fclose(records);
    }
    return open_table(loaded, given);
}

bool load_table(loaded_table *loaded, const char *path, const options *given) {
    *loaded = (loaded_table){.path = path, .level_file = given->words};
    const char *const name = path + folder_length(path);
    (void)snprintf(loaded->name, PATH_SIZE, "%.*s", stem_length(name), name);
    if (kind_of_file(path) != FILE_DEFINITION) {
        return has(given, OPTION(DIAGRAM))
                   ? generate(loaded, given)
                   : contents_map(path, &loaded->contents, &loaded->error) &&
                         open_table(loaded, given);
    }
    file_contents definition;
    const bool opened = contents_read(path, LONGEST_DEFINITION, &definition, &loaded->error) &&
                        open_definition(loaded, &definition.bytes, given);
    contents_free(&definition);
    char as_text[PATH_SIZE];
    (void)snprintf(as_text, sizeof as_text, "%s.txt", path);
    if (!opened && access(path, F_OK) != 0 && access(as_text, F_OK) == 0) {
        error_add(&loaded->error, "; did you mean %s?",
                  quote_text(as_text + folder_length(path)).text);
    }
    return opened;
}

void load_close(loaded_table *loaded) {
    contents_free(&loaded->contents);
    generator_stop(&loaded->running);
}
