/* Finds the compiled moves that fit a position, which every search does for each that it meets. */
#include "moves/compiler.h"

#include "bits.h"

#include <string.h>

void moves_set_constants(uint8_t *terms) {
    for (uint32_t symbol = 0; symbol < BOARD_MAX_SYMBOLS; symbol++) {
        terms[TERM_CONSTANTS + symbol] = (uint8_t)symbol;
    }
}

static bool tests_hold(const move_set *set, uint32_t number, const uint8_t *terms) {
    const compiled_move *const move = moves_at(set, number);
    const move_test *const tests = set->tests.items;
    bool hold = true;
    for (uint32_t i = move->tests; i < move->choices; i++) {
        const uint8_t symbol = terms[tests[i].level];
        hold &= (tests[i].symbols >> symbol & 1) & (symbol == terms[tests[i].term]);
    }
    return hold;
}

static uint32_t add_filed(const move_set *set, const uint8_t *terms, size_t level,
                          uint16_t *fitting, uint32_t count) {
    const uint32_t *const file = set->starts + level * set->symbols + terms[level];
    for (uint32_t at = file[0], end = file[1]; at < end; at++) {
        fitting[count] = set->filed[at];
        count += tests_hold(set, set->filed[at], terms);
    }
    return count;
}

uint32_t moves_fitting(const move_set *set, uint8_t *terms, uint16_t *fitting) {
    const uint32_t symbols = set->symbols;
    const stepped_term *const stepped = set->stepped.items;
    for (size_t i = 0, end = set->stepped.count; i < end; i++) {
        const uint32_t sum = (uint32_t)terms[stepped[i].level] + stepped[i].steps;
        terms[TERM_STEPPED + i] = (uint8_t)(sum < symbols ? sum : sum - symbols);
    }
    const uint32_t *const unconditional = set->starts + (size_t)set->cells * symbols;
    uint32_t count = unconditional[1] - unconditional[0];
    memcpy(fitting, set->filed + unconditional[0], count * sizeof *fitting);
    if ((set->filed_symbols & (set->filed_symbols - 1)) != 0) {
        for (size_t level = 0; level < set->cells; level++) {
            count = add_filed(set, terms, level, fitting, count);
        }
    } else if (set->filed_symbols != 0) {
        /* In most puzzles every move needs the one blank, or the one player. */
        const int symbol = (int)lowest_bit(set->filed_symbols);
        const uint8_t *const end = terms + set->cells;
        for (const uint8_t *at = terms; (at = memchr(at, symbol, (size_t)(end - at))) != NULL;
             at++) {
            count = add_filed(set, terms, (size_t)(at - terms), fitting, count);
        }
    }
    return count;
}
