#include "command/load/cache.h"

#include "checksum.h"
#include "fewest/table.h"
#include "format/inspect.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

bool cache_path(const vector *definition, const options *given, char *path) {
    const char *const cache = getenv("XDG_CACHE_HOME");
    const char *const home = getenv(HOME);
    const char *const to = given->values[OPTION_TO];
    uint64_t key = checksum(TABLE_LAYOUT_VERSION, definition->items, definition->count);
    key = to != NULL ? checksum(key, to, strlen(to)) : key;
    /* A relative XDG_CACHE_HOME is void, by its standard. */
    const bool named = cache != NULL && cache[0] != '\0' && (cache[0] == '/' || cache[1] == ':');
    return (named || (home != NULL && home[0] != '\0')) &&
           snprintf(path, PATH_SIZE, "%s%s/fewest/%016" PRIx64 ".table", named ? cache : home,
                    named ? "" : "/.cache", key) < PATH_SIZE;
}

bool cache_read(const char *path, const vector *definition, file_contents *table) {
    input_error error;
    const fewest_table *const found =
        contents_read(path, UINT32_MAX, table, &error)
            ? fewest_table_open(table->bytes.items, table->bytes.count)
            : NULL;
    size_t size = 0;
    const char *const text = found != NULL ? table_definition(found, &size) : NULL;
    if (text != NULL && size == definition->count && memcmp(text, definition->items, size) == 0) {
        return true;
    }
    contents_free(table);
    return false;
}
