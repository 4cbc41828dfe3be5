/* Writes a table or a pack as a file, or to standard output if the path is "-". Failures get a
 * message. */
#ifndef FEWEST_GEN_EMIT_TABLE_FILE_H
#define FEWEST_GEN_EMIT_TABLE_FILE_H

#include "emit/output_file.h"

extern const output_kind TABLE_FILE, PACK_FILE;

/* Whether one could be written there, which is worth knowing before a long search. */
bool table_file_is_writable(const output_kind *kind, const char *path);

bool table_file_write(const output_kind *kind, const char *path, const void *bytes, size_t size);

#endif
