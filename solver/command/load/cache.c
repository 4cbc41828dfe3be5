#include "command/load/cache.h"

#include "checksum.h"
#include "fewest/table.h"
#include "format/inspect.h"

cache_name cache_path(const vector *definition, const options *given) {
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

static bool is_cached(const char *path, const vector *definition, bool may_be_patterns,
                      file_contents *table) {
    input_error error;
    const fewest_table *const found =
        contents_map(path, table, &error)
            ? fewest_table_open(table->bytes.items, table->bytes.count)
            : NULL;
    size_t size = 0;
    const char *const text = found != NULL ? table_definition(found, &size) : NULL;
    if (text != NULL && size == definition->count && memcmp(text, definition->items, size) == 0 &&
        (may_be_patterns || table_layout_of(found) != LAYOUT_PATTERNS) &&
        fewest_table_intact(found)) {
        return true;
    }
    contents_free(table);
    return false;
}

bool cache_read(cache_name *path, const vector *definition, const options *given,
                file_contents *table) {
    uint64_t max_mib = 0;
    (void)option_number(given, OPTION_MAX_SIZE, UINT32_MAX, &max_mib);
    const cache_name for_size = cache_name_for_size(path->text, max_mib);
    if (max_mib != 0 && is_cached(for_size.text, definition, true, table)) {
        *path = for_size;
        return true;
    }
    return is_cached(path->text, definition, max_mib == 0, table);
}
