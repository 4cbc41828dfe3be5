/* Says why a table could not be made, and what to try instead. */
#ifndef FEWEST_GEN_LAYOUT_REFUSAL_H
#define FEWEST_GEN_LAYOUT_REFUSAL_H

#include "layout/build.h"
#include "search/control.h"

/* `positions` is 0 where they have not been counted. */
void refusal_explain(stage_result result, const definition *puzzle, const table_options *options,
                     uint32_t positions, input_error *error);

/* Whether work that takes about so many bytes can be done. If not, the error says so. */
bool memory_suffices(uint64_t needed, uint64_t available, input_error *error);

#endif
