/* What `fewest-gen --for-command` writes on standard output, in place of any message: records.
 *
 * Each is a line of ASCII, "KIND CAUSE CURES LINE COLUMN SIZE", and then SIZE bytes. The form is
 * not stored for good, and may change with any release. */
#ifndef FEWEST_TABLES_TEXT_RECORD_H
#define FEWEST_TABLES_TEXT_RECORD_H

#include "text/error.h"
#include "vector.h"

#include <stdio.h>

typedef enum {
    RECORD_NONE,          /* the stream has ended, or is broken */
    RECORD_WARNING = 'W', /* the bytes are its text */
    RECORD_FAILURE = 'F', /* likewise, with no cure named yet */
    RECORD_KEPT = 'K',    /* the table is in the file that --table names */
    RECORD_TABLE = 'T'    /* the bytes are the table; after a failure, one that could not be kept */
} record_kind;

/* These two return false if the stream fails. */
bool record_write_message(FILE *stream, record_kind kind, const input_error *message);
bool record_write_bytes(FILE *stream, record_kind kind, const void *bytes, size_t size);

/* Fills `message` for a warning or a failure, and `bytes` for any other kind. */
record_kind record_read(FILE *stream, input_error *message, vector *bytes);

#endif
