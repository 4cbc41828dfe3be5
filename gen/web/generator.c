#include "generator.h"
#include "host.h"

#include "definition/levels.h"
#include "layout/build.h"

#include "vector.h"

#include <stdlib.h>

struct generator_source {
    parsed_definition *parsed;
    definition plain; /* unless it is a game */
    vector levels;    /* of level */
};

static void report_warning(const input_error *warning) {
    if (warning->text[0] != '\0') {
        report(warning, REPORT_WARNING);
    }
}

static bool read_levels(generator_source *source, const char *text, size_t size,
                        input_error *error) {
    level_reader *const reader = levels_open(source->parsed);
    bool has_room = reader != NULL && levels_feed(reader, text, size) && levels_feed(reader, "", 0);
    read_result result = READ_ONE;
    level found;
    while (has_room && (result = levels_next(reader, &found, error)) == READ_ONE) {
        level *const kept = vector_extend(&source->levels, 1, sizeof *kept);
        has_room = kept != NULL;
        if (has_room) {
            *kept = found;
        }
    }
    levels_close(reader);
    return has_room ? result == READ_END : error_out_of_memory(error);
}

generator_source *generator_read(const char *text, size_t size, const char *levels,
                                 size_t levels_size) {
    input_error error;
    generator_source *const source = calloc(1, sizeof *source);
    if (source == NULL) {
        error_out_of_memory(&error);
        report(&error, REPORT_DEFINITION);
        return NULL;
    }
    source->parsed = definition_parse(text, size, &error);
    if (source->parsed != NULL && generator_is_game(source)) {
        report_warning(parsed_warning(source->parsed));
        if (levels_size > 0 && !read_levels(source, levels, levels_size, &error)) {
            report(&error, REPORT_LEVELS);
        }
        return source;
    }
    if (source->parsed != NULL && definition_make(source->parsed, NULL, &source->plain, &error)) {
        report_warning(&source->plain.warning);
        return source;
    }
    report(&error, REPORT_DEFINITION);
    parsed_free(source->parsed);
    free(source);
    return NULL;
}

bool generator_is_game(const generator_source *source) {
    return parsed_is_game(source->parsed);
}

uint32_t generator_count(const generator_source *source) {
    return generator_is_game(source) ? (uint32_t)source->levels.count : 1;
}

static void show_progress(void *context, const char *stage, uint64_t done, uint64_t total) {
    (void)context;
    host_progress(stage, total == 0 ? 0 : (double)done / (double)total);
}

static void build(const definition *puzzle, const table_options *options) {
    built_table table = {0};
    input_error error;
    if (!table_build(puzzle, options, &table, &error)) {
        report(&error, REPORT_DEFINITION);
        return;
    }
    const table_layout layout = table_layout_of((const fewest_table *)table.bytes);
    host_file(layout_name(layout), table.bytes, table.size);
    free(table.bytes);
}

void generator_build(const generator_source *source, uint32_t index, uint32_t max_mib,
                     uint32_t max_pattern_mib) {
    const table_options options = {.max_bytes = (uint64_t)max_mib << 20,
                                   .max_pattern_bytes = (uint64_t)max_pattern_mib << 20,
                                   .workers = 1,
                                   .progress = show_progress};
    if (!generator_is_game(source)) {
        build(&source->plain, &options);
        return;
    }
    const level *const levels = source->levels.items;
    definition puzzle;
    input_error error;
    if (!level_make(source->parsed, &levels[index], NULL, &puzzle, &error)) {
        report(&error, REPORT_LEVELS);
        return;
    }
    build(&puzzle, &options);
    definition_free(&puzzle);
}
