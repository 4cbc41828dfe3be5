/* Writes a file so that it appears whole or not at all, and never in place of someone else's.
 *
 * The bytes go to a new draft in the same folder, which is then renamed. Each call that fails says
 * why. */
#ifndef FEWEST_GEN_EMIT_OUTPUT_FILE_H
#define FEWEST_GEN_EMIT_OUTPUT_FILE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdio.h>

enum { OUTPUT_PATH_SIZE = 4096, OUTPUT_HEAD_SIZE = 64 };

typedef struct {
    /* Whether a file that begins with these 1 to OUTPUT_HEAD_SIZE bytes is of this kind. */
    bool (*recognises)(const char *path, const char *head, size_t size);
    const char *cure; /* for a file that is not */
    bool synced;      /* reaches the disk before it gets its name */
} output_kind;

typedef struct {
    const output_kind *kind;
    FILE *stream;
    int error; /* the errno of the first call that failed */
    char path[OUTPUT_PATH_SIZE];
    char draft[OUTPUT_PATH_SIZE];
} output_file;

/* Makes a folder, and its parents. */
bool make_directories(const char *path);

/* Whether there is nothing at this path, or a plain file that is empty or of this kind. */
bool output_may_replace(const output_kind *kind, const char *path);

/* Failures from here on are held for output_close. */
void output_open(output_file *file, const output_kind *kind, const char *path);

/* Holds errno as the file's error, unless the call just made succeeded. */
void output_check(output_file *file, bool succeeded);

void output_write(output_file *file, const void *bytes, size_t size);

/* Gives the file its name. On any failure since opening, leaves nothing and returns false. */
bool output_close(output_file *file);

/* The same for two files, of which neither gets its name unless both have been written. */
bool output_close_both(output_file *first, output_file *last);

/* Leaves nothing, and says nothing. */
void output_discard(output_file *file);

#endif
