#include "command/tools/space.h"

void space_open(case_space *space, any_puzzle *puzzle, const options *given, int64_t nearest,
                int64_t farthest) {
    static const uint8_t only_stratum[] = {0};
    *space = (case_space){.puzzle = puzzle,
                          .nearest = nearest,
                          .farthest = farthest,
                          .histogram = allocate(RULES_MAX_DISTANCE + 1, sizeof(uint64_t)),
                          .stratum_count = 1,
                          .schedules = {{only_stratum, 1, 1}},
                          .schedule_count = 1};
    puzzle->listing->open_space(given, space);
}

void space_close(const case_space *space) {
    for (size_t list = 0; list < space->lists.count; list++) {
        free(((vector *)space->lists.items)[list].items);
    }
    free(space->histogram);
    free(space->contents);
    free(space->lists.items);
}

vector *space_vector(case_space *space, size_t list) {
    while (space->lists.count <= list) {
        *(vector *)extend(&space->lists, sizeof(vector)) = (vector){0};
    }
    return (vector *)space->lists.items + list;
}

bool space_next(const case_space *space, stratum which, const uint64_t *key, uint64_t *cursor,
                puzzle_case *found) {
    const digits sides = space->sides(space, which);
    digits point;
    do {
        *cursor = space->skip != NULL ? space->skip(space, which.distance, key, *cursor) : *cursor;
        if (!point_at(&sides, *cursor, &point)) {
            return false;
        }
        ++*cursor;
        shuffle_point(&sides, key, false, &point);
    } while (!space->candidate(space, which, &point, found) ||
             !has_distance(engine_distance(&space->puzzle->engine, found), which.distance));
    return true;
}

bool space_has(const case_space *space, int64_t distance) {
    for (uint32_t index = 0; distance <= space->diameter && index < space->stratum_count; index++) {
        const digits sides = space->sides(space, (stratum){distance, index});
        digits point;
        if (point_at(&sides, 0, &point)) {
            return true;
        }
    }
    return false;
}

uint64_t space_count(const case_space *space, int64_t distance) {
    if (distance >= 0) {
        return distance <= RULES_MAX_DISTANCE ? space->histogram[distance] : 0;
    }
    return distance == ANY_SOLVABLE ? space->solvable : space->pairs - space->solvable;
}

void put_picked(const case_space *space, const puzzle_case *picked, uint64_t written) {
    put_text(written > 0 && space->puzzle->engine.rules != NULL ? "\n" : "");
    space->puzzle->notation->put_case(space->puzzle, picked);
}

void put_cases_at(const case_space *space, int64_t distance, uint64_t *written, uint64_t most) {
    for (uint32_t index = 0; index < space->stratum_count; index++) {
        puzzle_case found;
        uint64_t cursor = 0;
        while (*written < most &&
               space_next(space, (stratum){distance, index}, NULL, &cursor, &found)) {
            put_picked(space, &found, (*written)++);
        }
    }
}
