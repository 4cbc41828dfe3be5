/* Turns a table into NAME.h and NAME.c, which need nothing else. The lookup in them is the
 * library's own source, with only the table's layout left in. Those of a pack call fewest::table.
 */
#ifndef FEWEST_GEN_EMIT_STANDALONE_H
#define FEWEST_GEN_EMIT_STANDALONE_H

#include "emit/c_file.h"

#include "text/error.h"

/* The bytes are a table with distances or a pack, and the name is one that name_refusal lets pass.
 */
void standalone_write(const void *bytes, size_t size, const char *name, c_file *header,
                      c_file *source);

typedef struct {
    char *header, *source; /* terminated; release both with free() */
    size_t header_size, source_size;
} standalone_texts;

/* Gives both texts and touches no file. False, with an error on line 0 and nothing to free, for a
 * name that cannot work, bytes that are neither of those, or a lack of memory. Not on
 * Windows. */
bool standalone_in_memory(const void *table, size_t size, const char *name, standalone_texts *texts,
                          input_error *error);

#endif
