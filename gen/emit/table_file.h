/* Writes a table as a file, or to standard output if the path is "-". Failures get a message. */
#ifndef FEWEST_GEN_EMIT_TABLE_FILE_H
#define FEWEST_GEN_EMIT_TABLE_FILE_H

#include <stdbool.h>
#include <stddef.h>

/* Whether a table could be written there, which is worth knowing before a long search. */
bool table_file_is_writable(const char *path);

bool table_file_write(const char *path, const void *bytes, size_t size);

/* For the command: keeps the table in its cache at `path`, or else sends it as a record. */
bool table_file_hand_over(const char *path, const void *bytes, size_t size);

#endif
