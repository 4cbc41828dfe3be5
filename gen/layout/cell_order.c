#include "layout/cell_order.h"

#include <string.h>

enum { SAMPLE_SIZE = 8192, CONTEXT_CELLS = 3, LOG_FRACTION_BITS = 16 };

/* Lists the cells that never change, marks them as taken, and returns how many they are. */
static uint32_t take_fixed_cells(const packed_positions *positions, bool *taken, uint8_t *order) {
    uint32_t count = 0;
    for (uint32_t cell = 0; positions != NULL && cell < positions->packing.cells; cell++) {
        if (positions->packing.fields[cell].mask == 0) {
            taken[cell] = true;
            order[count++] = (uint8_t)cell;
        }
    }
    return count;
}

void order_by_lines(const puzzle_board *board, const packed_positions *positions,
                    line_direction direction, uint8_t *order) {
    bool taken[BOARD_MAX_CELLS] = {false};
    uint32_t count = take_fixed_cells(positions, taken, order);
    const uint32_t passes = direction == LINES_COLUMNS ? board->width : 1;
    for (uint32_t column = 0; column < passes; column++) {
        uint32_t cell = 0;
        for (uint32_t square = 0; square < (uint32_t)board->width * board->height; square++) {
            const uint32_t x = square % board->width;
            const bool is_cell = board->picture[square / board->width][x] == BOARD_CELL;
            if (is_cell && !taken[cell] && x % passes == column) {
                order[count++] = (uint8_t)cell;
            }
            cell += is_cell;
        }
    }
}

/* In fixed point, since floating point would let the order differ between machines. */
static int64_t times_its_logarithm(uint32_t number) {
    uint32_t logarithm = bits_for(number) - 1;
    uint64_t mantissa = (uint64_t)number << (30 - logarithm);
    for (uint32_t digit = 0; digit < LOG_FRACTION_BITS; digit++) {
        mantissa = mantissa * mantissa >> 30;
        logarithm = 2 * logarithm + (uint32_t)(mantissa >> 31);
        mantissa >>= mantissa >> 31;
    }
    return (int64_t)number * logarithm;
}

typedef struct {
    uint32_t size;
    uint8_t symbols[BOARD_MAX_CELLS][SAMPLE_SIZE];
    uint16_t contexts[SAMPLE_SIZE]; /* a number for what the last cells hold */
    uint16_t
        counts[SAMPLE_SIZE * BOARD_MAX_SYMBOLS]; /* by context and symbol; zeros between uses */
    int64_t weights[SAMPLE_SIZE + 1];            /* n log n */
} sample;

static uint16_t *count_of(sample *work, uint32_t cell, uint32_t i) {
    return &work->counts[(uint32_t)work->contexts[i] * BOARD_MAX_SYMBOLS + work->symbols[cell][i]];
}

/* Grows as the entropy of the contexts and the cell together falls. */
static int64_t concentration(sample *work, uint32_t cell) {
    for (uint32_t i = 0; i < work->size; i++) {
        ++*count_of(work, cell, i);
    }
    int64_t sum = 0;
    for (uint32_t i = 0; i < work->size; i++) {
        sum += work->weights[*count_of(work, cell, i)];
        *count_of(work, cell, i) = 0;
    }
    return sum;
}

static void set_contexts(sample *work, const uint8_t *cells, uint32_t count) {
    memset(work->contexts, 0, sizeof work->contexts);
    for (const uint8_t *cell = cells; cell < cells + count; cell++) {
        uint16_t distinct = 0;
        for (uint32_t i = 0; i < work->size; i++) {
            uint16_t *const number = count_of(work, *cell, i);
            *number = *number == 0 ? ++distinct : *number;
            work->contexts[i] = (uint16_t)(*number - 1);
        }
        memset(work->counts, 0, (size_t)work->size * BOARD_MAX_SYMBOLS * sizeof *work->counts);
    }
}

bool order_by_information(const packed_positions *positions, uint8_t *order) {
    sample *const work = calloc(1, sizeof *work);
    if (work == NULL) {
        return false;
    }
    const uint64_t total = positions->list.count;
    work->size = total < SAMPLE_SIZE ? (uint32_t)total : SAMPLE_SIZE;
    for (uint32_t i = 0; i < work->size; i++) {
        const uint64_t *const words = packed_at(positions, (size_t)(i * total / work->size));
        for (uint32_t cell = 0; cell < positions->packing.cells; cell++) {
            work->symbols[cell][i] = packed_symbol(positions->packing.fields[cell], words);
        }
        work->weights[i + 1] = times_its_logarithm(i + 1);
    }
    int64_t alone[BOARD_MAX_CELLS];
    for (uint32_t cell = 0; cell < positions->packing.cells; cell++) {
        alone[cell] = concentration(work, cell);
    }
    bool taken[BOARD_MAX_CELLS] = {false};
    for (uint32_t level = take_fixed_cells(positions, taken, order);
         level < positions->packing.cells; level++) {
        const uint32_t known = level < CONTEXT_CELLS ? level : CONTEXT_CELLS;
        set_contexts(work, order + level - known, known);
        int64_t most = INT64_MIN;
        for (uint32_t cell = 0; cell < positions->packing.cells; cell++) {
            /* The mutual information, but for a part that is the same for every cell. */
            const int64_t shared =
                taken[cell] ? INT64_MIN : concentration(work, cell) - alone[cell];
            if (shared > most) {
                most = shared;
                order[level] = (uint8_t)cell;
            }
        }
        taken[order[level]] = true;
    }
    free(work);
    return true;
}
