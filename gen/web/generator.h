/* The generator's jobs, for the worker. Their results go through host.h. */
#ifndef FEWEST_GEN_WEB_GENERATOR_H
#define FEWEST_GEN_WEB_GENERATOR_H

#include <stddef.h>
#include <stdint.h>

#pragma GCC visibility push(default)

/* Reports the mistakes that show without a search. */
void generator_check(const char *text, size_t size);

/* Gives a table, under the name of its layout. */
void generator_build(const char *text, size_t size, uint32_t max_mib);

/* Gives NAME.h and NAME.c, named as fewest-gen would after this file. */
void generator_emit(const void *table, size_t size, const char *file_name);

#pragma GCC visibility pop

#endif
