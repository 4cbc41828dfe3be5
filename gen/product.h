/* The search for a table, and the files that a table or a pack becomes, as the options ask. */
#ifndef FEWEST_GEN_PRODUCT_H
#define FEWEST_GEN_PRODUCT_H

#include "emit/name.h"
#include "layout/build.h"
#include "options.h"

/* `layouts` is as in table_options. Shows progress on a terminal, after `label`. */
bool product_search(const gen_options *options, const definition *puzzle, uint32_t layouts,
                    const char *label, built_table *table, input_error *error);

/* --name, or else the definition's. */
c_name product_name(const gen_options *options);

/* The rest say why they fail. This one always does; `refusal` is a clause. */
bool product_refuse_name(const gen_options *options, const char *refusal);

/* Worth knowing before a long search. */
bool product_is_writable(const gen_options *options);

bool product_write(const gen_options *options, const built_table *product);

#endif
