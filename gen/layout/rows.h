/* Searches for the rows of a table, and packs them as format/rows.h says. */
#ifndef FEWEST_GEN_LAYOUT_ROWS_H
#define FEWEST_GEN_LAYOUT_ROWS_H

#include "search/cursor.h"

#include "format/rows.h"

typedef struct {
    uint32_t rows;
    uint32_t patterns_each;
    const uint8_t *patterns; /* each row's goals, end to end */
    uint64_t most_bytes;     /* for the index and the rows' entries together */
} row_goals;

typedef struct {
    table_row *rows; /* one for each goal, or with costs two */
    uint32_t count;
    vector entries;      /* of bytes, with their padding */
    uint64_t *histogram; /* the starts at each distance, over all rows */
    uint32_t diameter;
} built_rows;

/* A row whose starts take less room with an index of their own adds that to the puzzle's. Free the
 * result in any case. */
stage_result rows_build(ranked_puzzle *puzzle, const row_goals *goals, const stage_control *control,
                        built_rows *built);
void rows_free(built_rows *built);

#endif
