#include "definition/moves.h"

#include "bits.h"

void draft_require(move_draft *draft, uint8_t cell, uint8_t twin, uint64_t symbols) {
    move_condition *const condition = &draft->conditions[draft->condition_count++];
    condition->cell = cell;
    condition->twin = twin;
    store32(condition->symbols, 0, (uint32_t)symbols);
    store32(condition->symbols, 1, (uint32_t)(symbols >> 32));
}

/* Sorts conditions or writes. Each begins with its cell, and no two have the same one, so each has
 * a slot of its own. With qsort, the largest definitions take twice as long to read. */
static inline void sort_by_cell(uint8_t *items, uint32_t count, size_t size) {
    move_condition slots[BOARD_MAX_CELLS];
    uint64_t used[BOARD_MAX_CELLS / 64] = {0};
    for (const uint8_t *item = items; item < items + count * size; item += size) {
        memcpy(&slots[*item], item, size);
        used[*item / 64] |= UINT64_C(1) << *item % 64;
    }
    for (uint32_t part = 0; part < BOARD_MAX_CELLS / 64; part++) {
        for (uint64_t left = used[part]; left != 0; left &= left - 1, items += size) {
            memcpy(items, &slots[64 * part + lowest_bit(left)], size);
        }
    }
}

void draft_sort(move_draft *draft) {
    sort_by_cell((uint8_t *)draft->conditions, draft->condition_count, sizeof *draft->conditions);
    sort_by_cell((uint8_t *)draft->writes, draft->write_count, sizeof *draft->writes);
}

bool moves_have_effect(const move_list *moves, uint32_t number, const move_draft *draft) {
    const uint32_t offset = ((const uint32_t *)moves->offsets.items)[number];
    const puzzle_move *const move =
        (const puzzle_move *)((const uint8_t *)moves->bytes.items + offset);
    return load16(move->condition_count, 0) == draft->condition_count &&
           load16(move->write_count, 0) == draft->write_count &&
           memcmp(move_conditions(move), draft->conditions,
                  draft->condition_count * sizeof(move_condition)) == 0 &&
           memcmp(move_writes(move), draft->writes, draft->write_count * sizeof(move_write)) == 0;
}

bool refuse_move_count(place where, input_error *error) {
    return error_fail(error, CAUSE_LIMIT, where,
                      "this 'move' makes too many moves, once expanded; expected at most the limit "
                      "of 65536 in all");
}

bool moves_have_room(const move_list *moves, uint64_t count, place where) {
    return count <= RULES_MAX_MOVES - moves->count || refuse_move_count(where, moves->error);
}

bool moves_add(move_list *moves, const move_draft *draft, place where) {
    if (!moves_have_room(moves, 1, where)) {
        return false;
    }
    puzzle_move head;
    store16(head.condition_count, 0, draft->condition_count);
    store16(head.write_count, 0, draft->write_count);
    const uint32_t offset = (uint32_t)moves->bytes.count;
    input_error *const error = moves->error;
    vector *const bytes = &moves->bytes;
    moves->count++;
    moves->flags |= (draft->trait.cost != 1 ? RULES_COSTS : 0U) |
                    (draft->trait.kind != SLIDE_NONE ? RULES_SLIDES : 0U);
    return append(&moves->offsets, &offset, 1, sizeof offset, error) &&
           append(&moves->traits, &draft->trait, 1, sizeof draft->trait, error) &&
           append(&moves->places, &where, 1, sizeof where, error) &&
           append(bytes, &head, sizeof head, 1, error) &&
           append(bytes, draft->conditions, draft->condition_count * sizeof(move_condition), 1,
                  error) &&
           append(bytes, draft->writes, draft->write_count * sizeof(move_write), 1, error) &&
           append(bytes, draft->name, strlen(draft->name) + 1, 1, error);
}
