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
    RECORD_SEARCH = 'S',  /* a table is to be made */
    RECORD_KEPT = 'K',    /* the table is in the cache; the bytes are its path, with a terminator */
    RECORD_TABLE = 'T',   /* the bytes are the table; after a failure, one that could not be kept */
    /* For a game. Places are then in the file of levels. */
    RECORD_FILE = 'N',       /* the next such file begins */
    RECORD_LEVEL = 'L',      /* the bytes are the next level's rules, as a table */
    RECORD_TOO_LARGE = 'X',  /* the next level is past a limit; the bytes say which */
    RECORD_DEFINITION = 'D', /* the bytes are the one level that was asked for, as a definition */
    RECORD_END = 'E'         /* all levels have been sent */
} record_kind;

/* These two return false if the stream fails. */
bool record_write_message(FILE *stream, record_kind kind, const input_error *message);
bool record_write_bytes(FILE *stream, record_kind kind, place where, const void *bytes,
                        size_t size);

/* Sets `bytes`, and the place of `message`; the rest of that too for a kind that is a message. */
record_kind record_read(FILE *stream, input_error *message, vector *bytes);

#endif
