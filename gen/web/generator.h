/* The generator, for a worker of the playground. Results and reports go through host.h. */
#ifndef FEWEST_GEN_WEB_GENERATOR_H
#define FEWEST_GEN_WEB_GENERATOR_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* A definition, with its levels if it is a game. It and its texts last as long as the worker. */
typedef struct generator_source generator_source;

/* WebAssembly exports what is visible. */
#pragma GCC visibility push(default)

/* Reports the mistakes that show without a search. NULL after one in the definition; after one in
 * the levels, those before it are kept. */
generator_source *generator_read(const char *text, size_t size, const char *levels,
                                 size_t levels_size);

bool generator_is_game(const generator_source *source);

/* How many tables there are to build: one for each level, or just one. */
uint32_t generator_count(const generator_source *source);

/* Gives one of them, under the name of its layout. */
void generator_build(const generator_source *source, uint32_t index, uint32_t max_mib,
                     uint32_t max_pattern_mib);

#pragma GCC visibility pop

#endif
