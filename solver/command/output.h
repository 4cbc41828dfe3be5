/* Standard output, buffered, and messages on standard error that keep their order with it.
 * A write that fails ends the program: quietly for a closed pipe, else with a message. */
#ifndef FEWEST_COMMAND_OUTPUT_H
#define FEWEST_COMMAND_OUTPUT_H

#include "command/fault.h"

typedef enum { EXIT_FINE, EXIT_WRONG, EXIT_TROUBLE } exit_status;

void put_char(char character);
void put_text(const char *text);
void put_repeated(char character, size_t times);
void put_number(int64_t number);

/* Each number on a line of its own. */
void put_number_lines(const int64_t *numbers, size_t count);

/* For up to a line or two of text. */
PRINTF_LIKE(1) void put_format(const char *format, ...);

void flush_output(void);

/* Prints "fewest: " and a line on standard error. Returns EXIT_TROUBLE, for errors to pass on. */
PRINTF_LIKE(1) exit_status complain(const char *format, ...);

_Noreturn void exit_out_of_memory(void);

/* Zeroed memory, or the end of the program. */
void *allocate(size_t count, size_t size);

bool output_is_terminal(void);

/* The terminal's width, else $COLUMNS, else 80. */
uint32_t output_columns(void);

#endif
