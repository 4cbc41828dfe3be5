/* Says why a table could not be made, and what to try instead. */
#ifndef FEWEST_GEN_LAYOUT_REFUSAL_H
#define FEWEST_GEN_LAYOUT_REFUSAL_H

#include "layout/build.h"
#include "search/control.h"

/* `positions` is 0 where they have not been counted. */
void refusal_explain(stage_result result, const definition *puzzle, uint64_t max_bytes,
                     uint32_t positions, input_error *error);

#endif
