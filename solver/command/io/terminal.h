/* The standard streams, and the terminal that they may lead to. */
#ifndef FEWEST_COMMAND_IO_TERMINAL_H
#define FEWEST_COMMAND_IO_TERMINAL_H

#include <stdbool.h>
#include <stdint.h>

/* Before any other use of them. */
void prepare_streams(void);

/* Whether escape codes for colour will work, and are wanted. */
bool output_takes_colour(void);

/* The terminal's width, else $COLUMNS, else 80. */
uint32_t output_columns(void);

#endif
