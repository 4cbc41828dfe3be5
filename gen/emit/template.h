/* Fills in the C source in templates/.
 *
 *     NAME, NAME_word, NAME_WORD   get the puzzle's name; the last, in capitals
 *     VALUE_OF_WORD                becomes a number
 *     TEXT_OF_LIBRARY, _STATUS     on a line alone: fewest::table's source, and its status.h
 *     #ifndef WITHOUT_PART         is resolved, with any #else, so unused parts are left out
 *
 * An identifier of the library's that the puzzle's header declares too, as `rules_apply` for a
 * puzzle named `rules`, gets a final underscore. */
#ifndef FEWEST_GEN_EMIT_TEMPLATE_H
#define FEWEST_GEN_EMIT_TEMPLATE_H

#include "emit/c_file.h"

typedef struct {
    const char *word;
    uint32_t number;
} template_value;

typedef struct {
    const char *name;
    const char *header;           /* its template, which has all of the public names */
    const char *const *parts;     /* those to keep, as in "FLAT"; ended by NULL */
    const template_value *values; /* ended by one with no word */
} template_filling;

/* The text must end with a line end. */
void template_write(c_file *file, const char *text, const template_filling *filling);

/* Resolves the conditions on parts, and changes nothing else. */
void template_copy(c_file *file, const char *text, const char *const *parts);

#endif
