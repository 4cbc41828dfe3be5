/* The ball box's case space: a stratum for each number of black balls at the start. Each names its
 * candidates in the way that wastes the fewest lookups. */
#include "command/board/board.h"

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
    SAME_COLOURING,  /* a start and a goal with as many black balls */
    ANY_PAIR         /* for --uniform, in one stratum */
} naming;

/* The space has a list of positions for each number of black balls, and contains the chosen one. */

static uint32_t class_of(stratum which) {
    return ballbox_class(which.index, (uint32_t)which.distance);
}

static uint32_t listed_in(stratum which) {
    return load32(fewest_ballbox_census.first, class_of(which) + 1) -
           load32(fewest_ballbox_census.first, class_of(which));
}

static naming naming_of(const case_space *space, stratum which) {
    const uint64_t chosen = *(const uint64_t *)space->contents;
    if (chosen != ANY_COLOURING && (chosen != which.index || which.distance == -1)) {
        return NO_PAIRS;
    }
    if (space->schedules->count == 1) {
        return ANY_PAIR;
    }
    if (which.distance < 0) {
        return which.distance == ANY_SOLVABLE ? SAME_COLOURING : OTHER_COLOURING;
    }
    if (load32(fewest_ballbox_census.pairs, class_of(which)) == 0) {
        return NO_PAIRS;
    }
    if (listed_in(which) > 0) {
        return LISTED;
    }
    return board_walks(space->puzzle, which.distance) < list_size(space, which.index)
               ? WALKS
               : SAME_COLOURING;
}

static digits sides(const case_space *space, stratum which) {
    const uint64_t starts = list_size(space, which.index);
    switch (naming_of(space, which)) {
    case OTHER_COLOURING:
        return (digits){{starts, BALLBOX_POSITIONS, 1, 1}};
    case WALKS:
        return (digits){{starts, board_walks(space->puzzle, which.distance), 1, 1}};
    case LISTED:
        return (digits){{listed_in(which), BALLBOX_PAIR_IMAGES, 1, 1}};
    case SAME_COLOURING:
        return (digits){{starts, starts, 1, 1}};
    case ANY_PAIR:
        return (digits){{BALLBOX_POSITIONS, BALLBOX_POSITIONS, 1, 1}};
    default:
        return (digits){{0}};
    }
}

static bool unlist(const any_puzzle *puzzle, stratum which, const digits *point,
                   puzzle_case *found) {
    const uint64_t listed = ballbox_listed_pair(
        &fewest_ballbox_census,
        load32(fewest_ballbox_census.first, class_of(which)) + (size_t)point->digit[0]);
    const uint64_t pair = ballbox_pair_image(listed, (uint32_t)point->digit[1]);
    for (uint32_t earlier = 0; earlier < point->digit[1]; earlier++) {
        if (ballbox_pair_image(listed, earlier) == pair) {
            return false;
        }
    }
    return count_bits(ballbox_pair_start(pair)) == which.index &&
           builtin_unrank(puzzle, ballbox_pair_start(pair), &found->start) &&
           builtin_unrank(puzzle, ballbox_pair_goal(pair), &found->goal);
}

static bool candidate(const case_space *space, stratum which, const digits *point,
                      puzzle_case *found) {
    const naming way = naming_of(space, which);
    if (way == LISTED) {
        return unlist(space->puzzle, which, point, found);
    }
    const uint32_t start = way == ANY_PAIR ? (uint32_t)point->digit[0]
                                           : space_listed(space, which.index, point->digit[0]);
    (void)builtin_unrank(space->puzzle, start, &found->start);
    if (way == WALKS) {
        return board_walk(space->puzzle, point->digit[1], which.distance, found);
    }
    const uint32_t goal = way == SAME_COLOURING ? space_listed(space, which.index, point->digit[1])
                                                : (uint32_t)point->digit[1];
    return (way != ANY_PAIR || count_bits(start) == count_bits(goal)) &&
           builtin_unrank(space->puzzle, goal, &found->goal);
}

void open_ballbox_space(const options *given, case_space *space) {
    uint64_t chosen = ANY_COLOURING;
    if (open_one_end_space(space)) {
        return;
    }
    (void)option_number(given, OPTION_BLACK, BALLBOX_CELLS, &chosen);
    space->contents = memcpy(allocate(1, sizeof chosen), &chosen, sizeof chosen);
    for (uint32_t each = 0; each < BALLBOX_POSITIONS; each++) {
        space_list(space, count_bits(each), each);
    }
    uint64_t positions = 0;
    for (uint32_t black = 0; black < COLOURINGS; black++) {
        if (chosen == ANY_COLOURING || chosen == black) {
            positions += list_size(space, black);
            for (uint32_t distance = 0; distance < BALLBOX_DISTANCES; distance++) {
                space_add(space, distance,
                          load32(fewest_ballbox_census.pairs, ballbox_class(black, distance)));
            }
        }
    }
    space->pairs = positions * positions;
    space->stratum_count = COLOURINGS;
    space->schedules[0] = (schedule){ORDER, COLOURINGS, COLOURINGS - 2};
    space->sides = sides;
    space->candidate = candidate;
    if (has(given, OPTION(UNIFORM)) && chosen == ANY_COLOURING) {
        space->schedules[0] = (schedule){ORDER, 1, 1};
    }
}
