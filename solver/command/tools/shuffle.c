#include "command/tools/shuffle.h"

enum { ROUNDS = 3 };

uint64_t scramble(uint64_t key, uint64_t value) {
    const uint64_t odd = UINT64_C(0x9E3779B97F4A7C15);
    uint64_t mixed = (key + 1) * odd;
    mixed = (mixed ^ mixed >> 29 ^ value) * odd;
    mixed = (mixed ^ mixed >> 32) * odd;
    return mixed ^ mixed >> 29;
}

bool point_at(const digits *sides, uint64_t index, digits *point) {
    for (uint32_t i = DIGITS; i-- > 0;) {
        if (sides->digit[i] == 0) {
            return false;
        }
        point->digit[i] = index % sides->digit[i];
        index /= sides->digit[i];
    }
    return index == 0;
}

/* Each step turns one digit by an amount that only the others decide, so it can be undone. */
void shuffle_point(const digits *sides, const uint64_t *key, bool undo, digits *point) {
    for (uint32_t done = 0; key != NULL && done < ROUNDS * DIGITS; done++) {
        const uint32_t step = undo ? ROUNDS * DIGITS - 1 - done : done;
        const uint32_t turned = step % DIGITS;
        const uint64_t side = sides->digit[turned];
        if (side == 1) {
            continue;
        }
        uint64_t others = step;
        for (uint32_t i = 1; i < DIGITS; i++) {
            others = others * UINT64_C(0xD1342543DE82EF95) + point->digit[(turned + i) % DIGITS];
        }
        const uint64_t turn = scramble(*key, others) % side;
        const uint64_t sum = point->digit[turned] + (undo ? side - turn : turn);
        point->digit[turned] = sum < side ? sum : sum - side;
    }
}

void walk_at_random(const puzzle_engine *engine, uint64_t key, uint64_t steps, any_position *at) {
    for (uint64_t step = steps; step > 0; step--) {
        const any_position before = *at;
        any_move made = {.number = NO_MOVE};
        for (uint64_t seen = 1; engine->next_move(engine, &before, &made); seen++) {
            if (scramble(key + seen, step) % seen == 0) {
                copy_position(engine, at, &made.after);
            }
        }
    }
}
