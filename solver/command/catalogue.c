#include "command/catalogue.h"

bool catalogue_open(catalogue *listing, const request *asked, const case_setup *setup,
                    int64_t nearest, int64_t farthest) {
    *listing = (catalogue){.blank.setup = setup, .nearest = nearest, .farthest = farthest};
    if (!setup->game->open_catalogue(asked, listing)) {
        return false;
    }
    for (int64_t distance = 0; distance < HISTOGRAM_SIZE; distance++) {
        if (listing->histogram[distance] != 0) {
            listing->diameter = distance;
        }
    }
    return true;
}

bool catalogue_next(const catalogue *listing, pool_name name, const uint64_t *key, uint64_t *cursor,
                    puzzle_case *found) {
    const digits sides = listing->sides(listing, name);
    digits point;
    *found = listing->blank;
    while (point_at(&sides, *cursor, &point)) {
        ++*cursor;
        if (key != NULL) {
            shuffle_point(&sides, *key, &point);
        }
        if (listing->candidate(listing, name, &point, found)) {
            const int64_t distance = look_up(found);
            if (name.distance == ANY_SOLVABLE ? distance >= 0 : distance == name.distance) {
                return true;
            }
        }
    }
    return false;
}

bool catalogue_has(const catalogue *listing, int64_t distance) {
    for (uint32_t pool = 0; distance <= listing->diameter && pool < listing->pool_count; pool++) {
        const digits sides = listing->sides(listing, (pool_name){distance, pool});
        digits point;
        if (point_at(&sides, 0, &point)) {
            return true;
        }
    }
    return false;
}

uint64_t catalogue_count(const catalogue *listing, int64_t distance) {
    if (distance >= 0) {
        return distance < HISTOGRAM_SIZE ? listing->histogram[distance] : 0;
    }
    uint64_t solvable = 0;
    for (size_t i = 0; i < HISTOGRAM_SIZE; i++) {
        solvable += listing->histogram[i];
    }
    return distance == ANY_SOLVABLE ? solvable : listing->pairs - solvable;
}
