/* Standard output, and messages on standard error that keep their order with it.
 * A write that fails ends the program: quietly for a closed pipe, else with a message. */
#ifndef FEWEST_COMMAND_IO_OUTPUT_H
#define FEWEST_COMMAND_IO_OUTPUT_H

#include "text/error.h"

#include <stdlib.h>

typedef enum { EXIT_FINE, EXIT_WRONG, EXIT_TROUBLE } exit_status;

void put_bytes(const char *bytes, size_t count);
void put_char(char character);
void put_text(const char *text);
void put_repeated(char character, size_t times);
PRINTF_LIKE(1) void put_format(const char *format, ...);

/* As a JSON string, quotes and all. A byte that is not UTF-8 becomes U+FFFD; in a path, U+DC00 plus
 * its value, as Python has it. */
void put_json(const char *text, bool path);

void flush_output(void);

/* If standard error is a terminal, shows a line there, which any later output or message wipes. */
PRINTF_LIKE(1) void put_progress(const char *format, ...);

/* From now on, `check` is called before any output or message leaves. It may end the program. */
void guard_output(void (*check)(void));

/* Prints "fewest: " and a line on standard error. Returns EXIT_TROUBLE, for errors to pass on. */
PRINTF_LIKE(1) exit_status complain(const char *format, ...);

/* The same, but ends the program with that status. */
#define QUIT(...) _Exit((int)complain(__VA_ARGS__))

#endif
