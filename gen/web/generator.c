#include "generator.h"
#include "host.h"

#include "layout/build.h"

#include <stdlib.h>

static bool read_definition(const char *text, size_t size, definition *puzzle) {
    input_error error;
    if (!definition_read(text, size, NULL, puzzle, &error)) {
        report(&error, false);
        return false;
    }
    if (puzzle->warning.text[0] != '\0') {
        report(&puzzle->warning, true);
    }
    return true;
}

void generator_check(const char *text, size_t size) {
    definition puzzle;
    if (read_definition(text, size, &puzzle)) {
        definition_free(&puzzle);
    }
}

static void show_progress(void *context, const char *stage, uint64_t done, uint64_t total) {
    (void)context;
    host_progress(stage, total == 0 ? 0 : (double)done / (double)total);
}

void generator_build(const char *text, size_t size, uint32_t max_mib) {
    definition puzzle;
    if (!read_definition(text, size, &puzzle)) {
        return;
    }
    const table_options options = {
        .max_bytes = (uint64_t)max_mib << 20, .workers = 1, .progress = show_progress};
    built_table table = {0};
    input_error error;
    if (table_build(&puzzle, &options, &table, &error)) {
        host_file(layout_name(table_layout_of((const fewest_table *)table.bytes)), table.bytes,
                  table.size);
        free(table.bytes);
    } else {
        report(&error, false);
    }
    definition_free(&puzzle);
}
