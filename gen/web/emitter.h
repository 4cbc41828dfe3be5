/* Makes packs and stand-alone C, for a worker of the playground. Results and reports go through
 * host.h. It is a module apart, since it holds the lookup's source, which the first page does not
 * need. */
#ifndef FEWEST_GEN_WEB_EMITTER_H
#define FEWEST_GEN_WEB_EMITTER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#pragma GCC visibility push(default)

/* Gives the pack of tables that lie end to end. A size of 0 keeps a level's place, empty. */
void emitter_pack(uint8_t *tables, const uint32_t *sizes, uint32_t count);

bool emitter_takes_name(const char *name);

/* Gives NAME.h and NAME.c of a table or a pack, named as fewest-gen would after this file. */
void emitter_write_c(const void *bytes, size_t size, const char *file_name);

#pragma GCC visibility pop

#endif
