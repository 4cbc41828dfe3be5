/* A run of the commands as readable text. Each line begins with a mark, and a blank one ends the
 * run:
 *
 *     $  the script      <  its input      >  its output      !  its messages      ?  its status
 *
 * A backslash alone says that the line before it has no line end. */
#ifndef FEWEST_TESTS_GOLDEN_TRANSCRIPT_H
#define FEWEST_TESTS_GOLDEN_TRANSCRIPT_H

#include "support/shell.h"

typedef struct {
    text_buffer script, input;
} command_run;

/* Runs it with the programs of this folder, and adds its transcript. */
const outcome *transcribe(const command_run *run, const char *programs, text_buffer *transcript);

/* Reads the script and the input of one transcript. Returns where the next begins. */
const char *transcript_read(const char *transcript, command_run *run);

void run_free(command_run *run);

#endif
