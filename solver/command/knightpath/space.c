/* Wrong programs fail on squares that are close together and by an edge, so the strata sort close
 * pairs by where they lie. The rim is the RIM outermost lines of the board: a close pair that
 * starts outside it on an axis has the same distance wherever it lies along that axis. */
#include "command/tools/space.h"
#include "command/knightpath/knightpath.h"

#include "knightpath/layout.h"

enum {
    CLOSE = KNIGHTPATH_NEAR,
    STEPS = 2 * CLOSE + 1,
    RIM = CLOSE + KNIGHTPATH_ROOM,
    SMALL_SIDE = 2 * RIM + 2, /* has every kind of close pair that a longer side has */
    CLOSE_DISTANCES = 16
};

typedef enum {
    DIAGONAL,    /* a corner and its diagonal neighbour */
    CORNER,      /* touching an edge, and in the rim of both axes */
    SIDE,        /* touching an edge, and in the rim of x alone */
    END,         /* likewise for y */
    NEAR_CORNER, /* clear of the edges, and in the rim of both axes */
    INNER,       /* any other close pair */
    FAR,
    STRATA
} stratum_kind;

typedef struct {
    fewest_board board; /* for the open one, the range of coordinates */
    int64_t origin;
    bool uniform; /* the stratum FAR has every pair */
    bool stuck;   /* it has only those that can be solved where there is no move */
    bool has[STRATA][CLOSE_DISTANCES - ANY_SOLVABLE]; /* by distance - ANY_SOLVABLE */
    /* The space lists the offsets of far pairs, as numbers of squares, by distance + 1. These are
     * the most places that any in a list has along x. */
    uint32_t places_x[];
} pair_index;

static bool in_rim(int64_t side, int64_t at) {
    return at < RIM || at >= side - RIM;
}

static bool on_edge(int64_t side, int64_t at) {
    return at == 0 || at == side - 1;
}

static stratum_kind stratum_of(const pair_index *pairs, fewest_board board, fewest_square start,
                               fewest_square goal) {
    const int64_t dx = llabs(goal.x - start.x);
    const int64_t dy = llabs(goal.y - start.y);
    if (pairs->uniform || dx > CLOSE || dy > CLOSE) {
        return FAR;
    }
    const int start_edges = on_edge(board.width, start.x) + on_edge(board.height, start.y);
    const int goal_edges = on_edge(board.width, goal.x) + on_edge(board.height, goal.y);
    if (dx == 1 && dy == 1 && (start_edges == 2 || goal_edges == 2)) {
        return DIAGONAL;
    }
    if (in_rim(board.width, start.x) && in_rim(board.height, start.y)) {
        return start_edges + goal_edges > 0 ? CORNER : NEAR_CORNER;
    }
    if (start_edges + goal_edges == 0) {
        return INNER;
    }
    return in_rim(board.width, start.x) ? SIDE : END;
}

static uint64_t lines_of(int64_t side, bool rim_only) {
    return (uint64_t)(rim_only && side > (int64_t)2 * RIM ? (int64_t)2 * RIM : side);
}

static int64_t line_at(int64_t side, bool rim_only, uint64_t index) {
    return (int64_t)index + (index < RIM ? 0 : side - (int64_t)lines_of(side, rim_only));
}

static bool keeps_to_x_rim(uint32_t index) {
    return index != END && index != INNER;
}

static bool keeps_to_y_rim(uint32_t index) {
    return index != SIDE && index != INNER;
}

static digits sides(const case_space *space, stratum which) {
    const pair_index *pairs = space->contents;
    const uint64_t width = (uint64_t)pairs->board.width;
    const uint64_t height = (uint64_t)pairs->board.height;
    if (which.index == FAR && which.distance != ANY_SOLVABLE) {
        const size_t list = (size_t)(which.distance + 1);
        const uint32_t count = list_size(space, list);
        return count == 0 ? (digits){{0}}
                          : (digits){{count, 4, pairs->places_x[list],
                                      height - space_listed(space, list, 0) / width}};
    }
    if (which.distance >= CLOSE_DISTANCES ||
        !pairs->has[which.index][which.distance - ANY_SOLVABLE]) {
        return (digits){{0}};
    }
    if (which.index == FAR) {
        return pairs->stuck ? (digits){{width, height, 1, 1}}
                            : (digits){{width, height, width, height}};
    }
    return (digits){{lines_of(pairs->board.width, keeps_to_x_rim(which.index)),
                     lines_of(pairs->board.height, keeps_to_y_rim(which.index)), STEPS, STEPS}};
}

/* Lays an offset along one axis, from its lower end. False if that repeats the other direction. */
static bool lay(int64_t offset, uint64_t lower, bool backward, int64_t *start, int64_t *goal) {
    *start = (int64_t)lower + (backward ? offset : 0);
    *goal = (int64_t)lower + (backward ? 0 : offset);
    return !backward || offset > 0;
}

static bool candidate(const case_space *space, stratum which, const digits *point,
                      puzzle_case *found) {
    const pair_index *pairs = space->contents;
    const fewest_board board = pairs->board;
    const uint64_t *digit = point->digit;
    fewest_square start = {(int64_t)digit[0], (int64_t)digit[1]};
    fewest_square goal = {(int64_t)digit[2], (int64_t)digit[3]};
    if (which.index != FAR) {
        start.x = line_at(board.width, keeps_to_x_rim(which.index), digit[0]);
        start.y = line_at(board.height, keeps_to_y_rim(which.index), digit[1]);
        goal = (fewest_square){start.x + goal.x - CLOSE, start.y + goal.y - CLOSE};
    } else if (pairs->stuck) {
        goal = start;
    } else if (which.distance != ANY_SOLVABLE) {
        const int64_t offset = space_listed(space, (size_t)(which.distance + 1), digit[0]);
        if (!lay(offset % board.width, digit[2], (digit[1] & 1) != 0, &start.x, &goal.x) ||
            !lay(offset / board.width, digit[3], (digit[1] & 2) != 0, &start.y, &goal.y)) {
            return false;
        }
    }
    const fewest_board named = knightpath_of(space->puzzle)->board;
    set_position(&found->start, named,
                 (fewest_square){start.x + pairs->origin, start.y + pairs->origin}, false);
    set_position(&found->goal, named,
                 (fewest_square){goal.x + pairs->origin, goal.y + pairs->origin}, false);
    return knightpath_within(board.width, board.height, start.x, start.y) &&
           knightpath_within(board.width, board.height, goal.x, goal.y) &&
           stratum_of(pairs, board, start, goal) == which.index;
}

/* Tries every pair of a small board like this one. Returns the greatest distance of a close one. */
static int64_t classify_close_pairs(pair_index *pairs) {
    const fewest_board small = {pairs->board.width < SMALL_SIDE ? pairs->board.width : SMALL_SIDE,
                                pairs->board.height < SMALL_SIDE ? pairs->board.height
                                                                 : SMALL_SIDE};
    const int64_t squares = small.width * small.height;
    int64_t greatest = 0;
    for (int64_t pair = 0; pair < squares * squares; pair++) {
        const fewest_square start = {pair % small.width, pair % squares / small.width};
        const fewest_square goal = {pair / squares % small.width, pair / squares / small.width};
        const stratum_kind index = stratum_of(pairs, small, start, goal);
        const int64_t distance = fewest_knightpath_distance(small, start, goal);
        pairs->has[index][0] |= distance >= 0;
        if (index != FAR && distance < CLOSE_DISTANCES) {
            pairs->has[index][distance - ANY_SOLVABLE] = true;
            greatest = distance > greatest ? distance : greatest;
        }
    }
    return greatest;
}

/* A far offset has one distance, wherever it lies. Those with none are listed even if they are not
 * wanted, since a message says whether there are any. */
static void classify_far_pairs(case_space *space, pair_index *pairs) {
    const fewest_board board = pairs->board;
    for (uint32_t offset = 0; offset < board.width * board.height; offset++) {
        const fewest_square goal = {offset % (uint32_t)board.width, offset / (uint32_t)board.width};
        if (goal.x <= CLOSE && goal.y <= CLOSE) {
            continue;
        }
        const int64_t distance = fewest_knightpath_distance(board, (fewest_square){0, 0}, goal);
        space->diameter = distance > space->diameter ? distance : space->diameter;
        if (distance < 0 || (distance >= space->nearest && distance <= space->farthest)) {
            uint32_t *const places = &pairs->places_x[distance + 1];
            *places = board.width - goal.x > *places ? (uint32_t)(board.width - goal.x) : *places;
            space_list(space, (size_t)(distance + 1), offset);
        }
    }
}

void knightpath_open_space(const options *given, case_space *space) {
    /* The schedules alternate, so any ten cases pass the whole of the first. A distance may get
     * fewer, so there it opens with the kind that catches the most. */
    static const uint8_t by_an_edge[] = {DIAGONAL, CORNER, SIDE, CORNER, END};
    static const uint8_t elsewhere[] = {FAR, FAR, FAR, FAR, INNER, FAR, FAR, FAR, FAR, NEAR_CORNER};
    knightpath *const self = (knightpath *)space->puzzle;
    const fewest_board board = self->board;
    const bool by_distance = space->nearest != ANY_SOLVABLE;
    if (!self->has_board) {
        QUIT("pick knightpath needs --board; see 'fewest pick --help'");
    }
    if (by_distance && !knightpath_searchable(board.width, board.height)) {
        QUIT("the board is too large for --distance or --cases all; "
             "expected at most 2^24 squares");
    }
    /* The cases name their board, as the samples do; only the open one has no name. */
    self->has_board = board_is_open(board);
    const size_t distances =
        by_distance ? (size_t)(board.width + board.height) + CLOSE_DISTANCES : 0;
    pair_index *const pairs = space->contents =
        allocate(1, sizeof *pairs + distances * sizeof(uint32_t));
    pairs->board = board;
    pairs->uniform = has(given, OPTION(UNIFORM));
    pairs->stuck = pairs->uniform && (board.width == 1 || board.height == 1);
    if (board_is_open(board)) {
        pairs->board = (fewest_board){2 * KNIGHTPATH_LIMIT + 1, 2 * KNIGHTPATH_LIMIT + 1};
        pairs->origin = -KNIGHTPATH_LIMIT;
    }
    space->diameter = classify_close_pairs(pairs);
    if (by_distance) {
        classify_far_pairs(space, pairs);
    }
    space->stratum_count = STRATA;
    space->schedule_count = pairs->uniform ? 1 : 2;
    space->schedules[0] =
        (schedule){by_an_edge, sizeof by_an_edge, by_distance ? 1 : sizeof by_an_edge};
    space->schedules[!pairs->uniform] = (schedule){elsewhere, sizeof elsewhere, sizeof elsewhere};
    space->sides = sides;
    space->candidate = candidate;
}
