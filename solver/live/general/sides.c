#include "sides.h"

#include <string.h>

static bool begin_side(key_set *seen, uint32_t words, const uint64_t *keys, size_t count) {
    if (seen->words != words) {
        key_set_free(seen);
        seen->words = words;
    }
    const bool ready = key_set_clear(seen) && key_set_reserve(seen, (uint32_t)count);
    for (size_t i = 0; ready && i < count; i++) {
        const uint64_t *const key = keys + i * words;
        const uint32_t hash = key_hash(key, words);
        uint32_t *const slot = key_set_slot(seen, key, hash);
        if (*slot == 0) {
            key_set_add(seen, slot, key, hash);
        }
    }
    return ready;
}

bool sides_begin(search_sides *sides, const search_space *space, const uint64_t *start,
                 bool from_both_ends, search_limits limits, uint32_t extra) {
    sides->position_bytes = 8 * space->words + KEY_SET_OVERHEAD + extra;
    const uint32_t by_memory = limits.bytes / sides->position_bytes;
    sides->space = space;
    sides->from_both_ends = from_both_ends;
    sides->most_positions = by_memory < limits.positions ? by_memory : limits.positions;
    sides->dropped_positions = 0;
    sides->result = space->is_goal(space, start) ? 0 : SEARCHING;
    if (!begin_side(&sides->seen[FORWARD], space->words, start, 1) ||
        !begin_side(&sides->seen[BACKWARD], space->words, space->goal_keys.items,
                    from_both_ends ? space->goal_keys.count : 0)) {
        sides->result = RULES_SEARCH_OUT_OF_MEMORY;
    }
    return sides->result == SEARCHING;
}

void sides_free(search_sides *sides) {
    key_set_free(&sides->seen[FORWARD]);
    key_set_free(&sides->seen[BACKWARD]);
    neighbours_free(&sides->next);
    free(sides->on_solution.items);
}

void sides_drop_backward(search_sides *sides) {
    sides->dropped_positions += sides->seen[BACKWARD].count;
    key_set_free(&sides->seen[BACKWARD]);
    sides->from_both_ends = false;
}

bool sides_list_steps(search_sides *sides, uint32_t number) {
    sides->next.count = 0;
    return sides->space->expand(sides->space, FORWARD, key_set_at(&sides->seen[FORWARD], number),
                                MOVE_NONE, &sides->next);
}

bool sides_clear_marks(search_sides *sides) {
    const size_t size = sides->seen[FORWARD].count / 8 + 1;
    void *const marks = vector_reserve(&sides->on_solution, size, 1);
    if (marks != NULL) {
        memset(marks, 0, size);
    }
    return marks != NULL;
}

int32_t sides_find_marked(const search_sides *sides, const uint64_t *key, uint32_t hash) {
    const uint8_t *const marks = sides->on_solution.items;
    const int32_t number = key_set_find(&sides->seen[FORWARD], key, hash);
    return number >= 0 && (marks[number / 8] >> number % 8 & 1) != 0 ? number : -1;
}
