/* The linker sends every allocation here, so that any one of them can be made to fail. */
#include "tables.h"

#include <stdlib.h>
#include <string.h>

static uint32_t countdown; /* the allocation that brings it to 0 fails */

static bool is_refused(void) {
    return countdown > 0 && --countdown == 0;
}

/* NOLINTBEGIN(bugprone-reserved-identifier, cert-dcl37-c, cert-dcl51-cpp): the linker's names */
void *__real_realloc(void *old, size_t size);
void *__real_calloc(size_t count, size_t size);
void *__wrap_realloc(void *old, size_t size);
void *__wrap_calloc(size_t count, size_t size);
void *__wrap_malloc(size_t size);

void *__wrap_realloc(void *old, size_t size) {
    return is_refused() ? NULL : __real_realloc(old, size);
}

void *__wrap_calloc(size_t count, size_t size) {
    return is_refused() ? NULL : __real_calloc(count, size);
}

void *__wrap_malloc(size_t size) {
    return __wrap_realloc(NULL, size);
}
/* NOLINTEND(bugprone-reserved-identifier, cert-dcl37-c, cert-dcl51-cpp) */

static void fail_each_allocation(const text_buffer *stored) {
    const fewest_table *const table = fewest_table_open(stored->bytes, stored->size);
    const table_options options = {.max_bytes = 1 << 20,
                                   .layouts = 1U << table_layout_of(table),
                                   .index =
                                       table_has_piece_index(table) ? INDEX_BY_PIECES : INDEX_BEST};
    size_t size = 0;
    const char *const text = table_definition(table, &size);
    definition puzzle;
    input_error error;
    assert_true(definition_read(text, size, NULL, &puzzle, &error));
    built_table built;
    uint32_t failing = 0;
    while (countdown = ++failing, !table_build(&puzzle, &options, &built, &error)) {
        assert_number(countdown, 0);
        assert_non_null(strstr(error.text, "out of memory"));
    }
    assert_true(failing > 1 && countdown > 0);
    countdown = 0;
    free(built.bytes);
    definition_free(&puzzle);
}

TEST(any_failed_allocation_is_reported_in_every_layout) {
    for (table_layout layout = LAYOUT_RULES_ONLY; layout <= LAYOUT_LABELS; layout++) {
        text_buffer stored = {0};
        add_stored_table(&stored, layout);
        fail_each_allocation(&stored);
        text_free(&stored);
    }
    for (size_t i = 0; i < COUNT(stored_piece_tables); i++) {
        text_buffer stored = {0};
        add_stored_version(&stored, 2, stored_piece_tables[i]);
        fail_each_allocation(&stored);
        text_free(&stored);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_failed_allocation_is_reported_in_every_layout),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
