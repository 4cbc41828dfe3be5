/* A file named on the command line, as a source of lines and the subject of messages. */
#ifndef FEWEST_COMMAND_IO_FILE_H
#define FEWEST_COMMAND_IO_FILE_H

#include "command/io/output.h"

#include "text/lines.h"

#include <fcntl.h>

#ifndef O_BINARY
#define O_BINARY 0
#endif

typedef struct {
    char text[4096];
} file_name;

typedef struct {
    const char *path;
    int descriptor;
    line_reader lines;
} input_file;

bool is_standard_input(const char *path);

/* Escaped, for a message. */
file_name name_of(const char *path);

/* Ends the program if it fails. On a terminal, tells the person there to type `what`. */
void file_open(input_file *file, const char *path, const char *what);
void file_close(input_file *file);

/* Flushes the output, since this may wait, and feeds the lines. Ends the program if it fails. */
void file_read_more(input_file *file);

exit_status file_complain(const input_file *file, const input_error *error);

#endif
