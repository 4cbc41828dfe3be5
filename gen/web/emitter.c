/* Linked apart from the rest: it holds the lookup's source, which the first page does not need. */
#include "generator.h"
#include "host.h"

#include "emit/name.h"
#include "emit/standalone.h"

#include <stdlib.h>

void generator_emit(const void *table, size_t size, const char *file_name) {
    const c_name name = name_of_file(file_name);
    standalone_texts texts;
    input_error error;
    if (!standalone_in_memory(table, size, name.text, &texts, &error)) {
        report(&error, false);
        return;
    }
    host_file(file_named(name.text, ".h").text, texts.header, texts.header_size);
    host_file(file_named(name.text, ".c").text, texts.source, texts.source_size);
    free(texts.header);
    free(texts.source);
}
