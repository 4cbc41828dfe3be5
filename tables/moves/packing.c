#include "moves/packing.h"

#include "bits.h"

#include <string.h>

void packing_reorder(key_packing *packing, const uint8_t *order) {
    uint32_t word = 0;
    uint32_t shift = 64;
    for (uint32_t level = 0; level < packing->cells; level++) {
        packed_cell *const field = &packing->fields[order != NULL ? order[level] : level];
        if (field->mask != 0) {
            word += shift < packing->bits;
            shift = (shift < packing->bits ? 64 : shift) - packing->bits;
            field->word = (uint8_t)word;
            field->shift = (uint8_t)shift;
        }
    }
    packing->words = word + 1;
}

void packing_prepare(key_packing *packing, const puzzle_rules *rules, const uint8_t *origin) {
    *packing = (key_packing){.cells = board_cells(&rules->board),
                             .bits = bits_for(rules->board.symbol_count - 1U)};
    const packed_cell changing = {.mask = (uint8_t)((1U << packing->bits) - 1)};
    uint64_t sliding = 0; /* a bit for each symbol that slides, or that is slid over */
    for (uint32_t number = 0; origin != NULL && number < rules_move_count(rules); number++) {
        const move_trait *const slide = rules_slide(rules, number);
        sliding |= slide != NULL ? UINT64_C(1) << slide->piece | UINT64_C(1) << slide->over : 0;
    }
    for (uint32_t cell = 0; cell < packing->cells; cell++) {
        const bool fixed = origin != NULL && (sliding >> origin[cell] & 1) == 0;
        packing->fields[cell] = fixed ? (packed_cell){.fixed = origin[cell]} : changing;
    }
    for (uint32_t number = 0; origin != NULL && number < rules_move_count(rules); number++) {
        const puzzle_move *const move = rules_move(rules, number);
        for (const move_write *each = move_writes(move); each < (const move_write *)move_name(move);
             each++) {
            packing->fields[each->cell] = changing;
        }
    }
    packing_reorder(packing, NULL);
}

void key_pack(const key_packing *packing, const uint8_t *position, uint64_t *key) {
    memset(key, 0, packing->words * sizeof *key);
    for (uint32_t cell = 0; cell < packing->cells; cell++) {
        const packed_cell field = packing->fields[cell];
        key[field.word] |= (uint64_t)(position[cell] & field.mask) << field.shift;
    }
}

void key_unpack(const key_packing *packing, const uint64_t *key, uint8_t *position) {
    for (uint32_t cell = 0, cells = packing->cells; cell < cells; cell++) {
        position[cell] = packed_symbol(packing->fields[cell], key);
    }
}

bool key_pack_pattern(const key_packing *packing, const uint8_t *pattern, uint64_t *packed) {
    uint8_t matters[BOARD_MAX_CELLS];
    bool possible = true;
    for (uint32_t cell = 0; cell < packing->cells; cell++) {
        const packed_cell field = packing->fields[cell];
        matters[cell] = pattern[cell] == RULES_ANY ? 0 : UINT8_MAX;
        possible &= pattern[cell] == RULES_ANY || field.mask != 0 || pattern[cell] == field.fixed;
    }
    key_pack(packing, pattern, packed);
    key_pack(packing, matters, packed + packing->words);
    return possible;
}
