/* A pool for each number of black balls at the start. Each names its candidates in the way that
 * wastes the fewest lookups. */
#include "command/ballbox/catalogue.h"

#include "fewest/ballbox.h"

#include "ballbox/census.h"
#include "bits.h"

enum { COLOURINGS = BALLBOX_CELLS + 1, ANY_COLOURING = COLOURINGS };

/* Even a few in a row lie well apart. The two with a single position never open. */
static const uint8_t ORDER[COLOURINGS] = {7, 14, 2, 9,  16, 4, 11, 6, 13, 1,
                                          8, 15, 3, 10, 17, 5, 12, 0, 18};

typedef enum {
    NO_PAIRS,
    OTHER_COLOURING, /* a start and any goal: for distance -1 */
    WALKS,           /* a start and its moves: for near pairs */
    LISTED,          /* a pair from the census and an image of it: for the farthest */
    SAME_COLOURING   /* a start and a goal with as many black balls */
} naming;

typedef struct {
    uint64_t chosen;
    uint32_t first[COLOURINGS + 1];
    uint32_t positions[BALLBOX_POSITIONS]; /* by number of black balls, from `first` on */
} colourings;

static uint32_t size_of(const colourings *all, uint32_t black) {
    return all->first[black + 1] - all->first[black];
}

static uint32_t class_of(pool_name name) {
    return ballbox_class(name.pool, (uint32_t)name.distance);
}

static uint32_t listed_in(pool_name name) {
    return load32(fewest_ballbox_census.first, class_of(name) + 1) -
           load32(fewest_ballbox_census.first, class_of(name));
}

static uint64_t walks_of(int64_t distance) {
    uint64_t walks = 1;
    for (int64_t step = 0; step < distance; step++) {
        walks *= BALLBOX_MOVES;
    }
    return walks;
}

static naming naming_of(const colourings *all, pool_name name) {
    if (all->chosen != ANY_COLOURING && (all->chosen != name.pool || name.distance == -1)) {
        return NO_PAIRS;
    }
    if (name.distance < 0) {
        return name.distance == ANY_SOLVABLE ? SAME_COLOURING : OTHER_COLOURING;
    }
    if (load32(fewest_ballbox_census.pairs, class_of(name)) == 0) {
        return NO_PAIRS;
    }
    if (listed_in(name) > 0) {
        return LISTED;
    }
    return walks_of(name.distance) < size_of(all, name.pool) ? WALKS : SAME_COLOURING;
}

static digits sides(const catalogue *listing, pool_name name) {
    const colourings *all = listing->contents;
    const uint64_t starts = size_of(all, name.pool);
    switch (naming_of(all, name)) {
    case OTHER_COLOURING:
        return (digits){{starts, BALLBOX_POSITIONS, 1, 1}};
    case WALKS:
        return (digits){{starts, walks_of(name.distance), 1, 1}};
    case LISTED:
        return (digits){{listed_in(name), BALLBOX_PAIR_IMAGES, 1, 1}};
    case SAME_COLOURING:
        return (digits){{starts, starts, 1, 1}};
    default:
        return (digits){{0}};
    }
}

/* Several walks may reach one goal. Only that which the library gives names the pair. */
static bool walk(uint64_t code, int64_t distance, puzzle_case *found) {
    int walked[FEWEST_BALLBOX_MAX_DISTANCE];
    uint32_t at = found->start.picture;
    for (int64_t step = 0; step < distance; step++, code /= BALLBOX_MOVES) {
        walked[step] = (int)(code % BALLBOX_MOVES);
        at = ballbox_turn(at, (uint32_t)walked[step]);
    }
    found->goal.picture = at;
    at = found->start.picture;
    for (int64_t step = 0; step < distance; step++) {
        int best = 0;
        if (fewest_ballbox_hint(at, found->goal.picture, &best) != distance - step ||
            best != walked[step]) {
            return false;
        }
        at = ballbox_turn(at, (uint32_t)best);
    }
    return true;
}

static bool unlist(pool_name name, const digits *point, puzzle_case *found) {
    const uint64_t listed = ballbox_listed_pair(
        &fewest_ballbox_census,
        load32(fewest_ballbox_census.first, class_of(name)) + (size_t)point->digit[0]);
    const uint64_t pair = ballbox_pair_image(listed, (uint32_t)point->digit[1]);
    for (uint32_t earlier = 0; earlier < point->digit[1]; earlier++) {
        if (ballbox_pair_image(listed, earlier) == pair) {
            return false;
        }
    }
    found->start.picture = ballbox_pair_start(pair);
    found->goal.picture = ballbox_pair_goal(pair);
    return count_bits(found->start.picture) == name.pool;
}

static bool candidate(const catalogue *listing, pool_name name, const digits *point,
                      puzzle_case *found) {
    const colourings *all = listing->contents;
    const uint32_t *const positions = all->positions + all->first[name.pool];
    const naming way = naming_of(all, name);
    if (way == LISTED) {
        return unlist(name, point, found);
    }
    found->start.picture = positions[point->digit[0]];
    if (way == WALKS) {
        return walk(point->digit[1], name.distance, found);
    }
    found->goal.picture =
        way == SAME_COLOURING ? positions[point->digit[1]] : (uint32_t)point->digit[1];
    return true;
}

static void sort_positions(colourings *all) {
    uint32_t next[COLOURINGS] = {0};
    for (uint32_t black = 0, size = 1; black < COLOURINGS; black++) {
        next[black] = all->first[black];
        all->first[black + 1] = all->first[black] + size;
        size = size * (BALLBOX_CELLS - black) / (black + 1);
    }
    for (uint32_t each = 0; each < BALLBOX_POSITIONS; each++) {
        all->positions[next[count_bits(each)]++] = each;
    }
}

bool ballbox_open_catalogue(const request *asked, catalogue *listing) {
    uint64_t chosen = ANY_COLOURING;
    if (!request_number(asked, OPTION_BLACK, BALLBOX_CELLS, &chosen)) {
        return false;
    }
    colourings *const all = allocate(1, sizeof *all);
    all->chosen = chosen;
    sort_positions(all);
    uint64_t positions = 0;
    for (uint32_t black = 0; black < COLOURINGS; black++) {
        if (chosen == ANY_COLOURING || chosen == black) {
            positions += size_of(all, black);
            for (uint32_t distance = 0; distance < BALLBOX_DISTANCES; distance++) {
                listing->histogram[distance] +=
                    load32(fewest_ballbox_census.pairs, ballbox_class(black, distance));
            }
        }
    }
    listing->pairs = positions * positions;
    listing->pool_count = COLOURINGS;
    listing->wheel_count = 1;
    listing->wheels[0] = (wheel){ORDER, COLOURINGS, COLOURINGS - 2};
    listing->sides = sides;
    listing->candidate = candidate;
    listing->contents = all;
    return true;
}
