/* Makes a whole table on the piece index, which counts the positions without listing them. */
#ifndef FEWEST_GEN_LAYOUT_PIECE_TABLE_H
#define FEWEST_GEN_LAYOUT_PIECE_TABLE_H

#include "layout/assemble.h"
#include "search/control.h"

/* `parts` has the rules and the definition. STAGE_NO_LAYOUT where the diagram is to be the index.
 * Sets `positions` once they are counted, if they are fewer than 2^32. */
stage_result piece_table_build(const definition *puzzle, const table_options *options,
                               const stage_control *control, table_parts parts, built_table *table,
                               uint32_t *positions, input_error *error);

#endif
