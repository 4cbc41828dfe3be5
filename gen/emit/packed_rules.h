/* Packs a puzzle's rules in the form that templates/checker/packing.h describes and unpacks. */
#ifndef FEWEST_GEN_EMIT_PACKED_RULES_H
#define FEWEST_GEN_EMIT_PACKED_RULES_H

#include "emit/c_file.h"

/* Lists the rows, as the strings between an array's braces. */
void packed_rules_write(c_file *file, const void *bytes, size_t size);

#endif
