/* A file named on the command line, as a source of bytes and the subject of messages. */
#ifndef FEWEST_COMMAND_INPUT_FILE_H
#define FEWEST_COMMAND_INPUT_FILE_H

#include "command/input/reader.h"
#include "command/output.h"

typedef struct {
    const char *path;
    int descriptor;
    /* Called before each read, and so before any wait, ahead of a flush. May be NULL. */
    void (*catch_up)(void *context);
    void *context;
} input_file;

bool is_standard_input(const char *path);

/* Complains if it fails. On a terminal, tells the person there to type `what`. */
bool file_open(input_file *file, const char *path, const char *what);
void file_close(const input_file *file);

byte_source file_bytes(input_file *file);

/* Opens a reader whose note on prose goes to standard error. */
void file_read_cases(input_file *file, const case_setup *setup, case_reader *reader);

exit_status file_complain(const input_file *file, const fault *problem);

#endif
