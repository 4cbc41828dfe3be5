/* An input is a pack. It is tried as it is, and with its size and checksums repaired so as to get
 * past them. */
#include "fuzz/fuzz.h"
#include "layout/exercise.h"

#include "fewest/table.h"
#include "format/pack.h"
#include "layout/assemble.h"

#include <string.h>

enum { MOST_LEVELS = 8 };

static void repair(uint8_t *bytes, size_t size) {
    pack_header *const pack = (pack_header *)bytes;
    if (size < sizeof *pack || size < pack_head_size(pack_levels(pack))) {
        return;
    }
    store32(bytes + sizeof *pack, pack_levels(pack), (uint32_t)size);
    store64(pack->checksum, 0, pack_checksum(pack));
    for (int index = 0; index < fewest_pack_levels(bytes, size) && index < MOST_LEVELS; index++) {
        size_t table_size = 0;
        (void)pack_level_bytes(pack, (uint32_t)index, &table_size);
        if (table_size >= sizeof(fewest_table)) {
            fewest_table *const table = (fewest_table *)(bytes + pack_bound(pack, (uint32_t)index));
            store32(table->bounds[SECTION_COUNT], 0, (uint32_t)table_size);
            table_seal(table);
        }
    }
}

static void exercise_drawing(const fewest_table *table) {
    const int cells = (int)fewest_table_cells(table);
    int drawn = 0;
    for (int y = -1; y <= fewest_table_height(table); y++) {
        for (int x = -1; x <= fewest_table_width(table); x++) {
            const int cell = fewest_table_cell_at(table, x, y);
            require(cell == FEWEST_INVALID || cell == drawn++, "cells come in reading order");
            require(fewest_table_goal_at(table, cell) < table_rules(table)->board.symbol_count,
                    "a goal wants a symbol");
        }
    }
    require(drawn == cells, "every cell is drawn");
    uint8_t *const start = malloc(fewest_table_cells(table));
    int move = -1;
    if (fewest_table_start(table, start) == 0) {
        (void)fewest_table_hint(table, start, NULL, &move);
    }
    require(move < 0 || fewest_table_move_cost(table, move) >= 0, "a hint is a move");
    free(start);
}

static void exercise_pack(const uint8_t *bytes, size_t size) {
    const int levels = fewest_pack_levels(bytes, size);
    require((levels < 0) == (pack_refusal(bytes, size) != NULL), "a refusal has a reason");
    for (int index = -1; index <= MOST_LEVELS; index++) {
        const fewest_table *const table = fewest_pack_level(bytes, size, index);
        if (table != NULL) {
            require(index >= 0 && index < levels, "a level is one of the pack's");
            exercise_drawing(table);
            (void)exercise_table(table, header_bound(table, SECTION_COUNT), false);
        }
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    uint8_t *const copy = memcpy(malloc(size + (size == 0)), data, size);
    exercise_pack(copy, size);
    repair(copy, size);
    exercise_pack(copy, size);
    free(copy);
    return 0;
}
