/* Makes tables for the tests of this folder. Anything unexpected fails the test. */
#ifndef FEWEST_TESTS_LAYOUT_TABLES_H
#define FEWEST_TESTS_LAYOUT_TABLES_H

#include "layout/build.h"
#include "properties/examples.h"
#include "support/suite.h"

#include <fewest/table.h>

/* Zeros in the options stand for the default size and for one worker. The result is good until the
 * next call, as is `last_table`. */
const fewest_table *make_table(const char *text, table_options options);
const fewest_table *make_example(const char *name, table_options options);
extern built_table last_table;

/* Expects a failure whose message has these words. It is good until the next call. */
const input_error *expect_no_table(const char *text, table_options options, const char *words);

/* `goal` may be NULL. */
int distance_between(const fewest_table *table, const char *start, const char *goal);

/* Adds tests/layout/stored/1-NAME.table, which is of format version 1. A layout's has its name. */
void add_stored_file(text_buffer *bytes, const char *name);
void add_stored_table(text_buffer *bytes, table_layout layout);

/* The same for any version of the format. */
void add_stored_version(text_buffer *bytes, int version, const char *name);

/* The names of the stored tables of version 2 that have the piece index. */
extern const char *const stored_piece_tables[5];

#endif
