#include "tables.h"

#include <stdlib.h>
#include <string.h>

built_table last_table;
static input_error last_error;

static bool try_table(const char *text, table_options options) {
    definition puzzle = read_definition(text);
    options.max_bytes =
        options.max_bytes != 0 ? options.max_bytes : (uint64_t)DEFAULT_MAX_MIB << 20;
    free(last_table.bytes);
    const bool built = table_build(&puzzle, &options, &last_table, &last_error);
    definition_free(&puzzle);
    return built;
}

const fewest_table *make_table(const char *text, table_options options) {
    if (!try_table(text, options)) {
        fail_msg("%s\nhas no table: %s", text, last_error.text);
    }
    const fewest_table *const table = fewest_table_open(last_table.bytes, last_table.size);
    assert_true(fewest_table_intact(table));
    return table;
}

const fewest_table *make_example(const char *name, table_options options) {
    text_buffer text = {0};
    add_example(&text, name);
    const fewest_table *const table = make_table(text.bytes, options);
    text_free(&text);
    return table;
}

const input_error *expect_no_table(const char *text, table_options options, const char *words) {
    assert_false(try_table(text, options));
    assert_null(last_table.bytes);
    error_advise(&last_error, CURES_ALL);
    if (strstr(last_error.text, words) == NULL) {
        fail_msg("\"%s\" lacks \"%s\"", last_error.text, words);
    }
    return &last_error;
}

int distance_between(const fewest_table *table, const char *start, const char *goal) {
    uint8_t from[BOARD_MAX_CELLS];
    uint8_t to[BOARD_MAX_CELLS];
    assert_number(fewest_table_parse(table, start, from), 0);
    assert_number(goal == NULL ? 0 : fewest_table_parse(table, goal, to), 0);
    return fewest_table_distance(table, from, goal == NULL ? NULL : to);
}

const char *const stored_piece_tables[] = {"piece-index-twists", "piece-index-renaming",
                                           "piece-index-gap", "piece-index-costs",
                                           "piece-index-levels"};

void add_stored_version(text_buffer *bytes, int version, const char *name) {
    text_buffer path = {0};
    text_add(&path, "%s/../layout/stored/%d-", CASES_DIR, version);
    for (const char *next = name; *next != '\0'; next++) {
        text_add(&path, "%c", *next == ' ' ? '-' : *next);
    }
    text_add(&path, ".table");
    text_add_file(bytes, path.bytes);
    text_free(&path);
}

void add_stored_file(text_buffer *bytes, const char *name) {
    add_stored_version(bytes, 1, name);
}

void add_stored_table(text_buffer *bytes, table_layout layout) {
    add_stored_file(bytes, layout_name(layout));
}
