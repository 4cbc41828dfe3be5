/* Knightpath's moves and distances, and its entry among the built-in puzzles. */
#include "command/knightpath/knightpath.h"

#include "fewest/live.h"

/* `verify` takes every board up to this, which is well beyond where edges stop mattering. */
enum { VERIFIED_SIDE = 26, VERIFIED_SQUARES = VERIFIED_SIDE * VERIFIED_SIDE };

static bool next_move(const puzzle_engine *engine, const any_position *at, any_move *made) {
    const fewest_board board = board_at(at);
    (void)engine;
    while (++made->number < KNIGHTPATH_MOVES) {
        const knightpath_leap leap = knightpath_move((uint32_t)made->number);
        const fewest_square square = {at->numbers[AT_X] + leap.x, at->numbers[AT_Y] + leap.y};
        if (board_has(board, square, 2 * KNIGHTPATH_LIMIT)) {
            set_position(&made->after, board, square, at->numbers[AT_CHESS] != 0);
            return true;
        }
    }
    return false;
}

static void look_up(const puzzle_engine *engine, const uint8_t *starts, const uint8_t *goals,
                    size_t stride, int64_t *found, size_t count) {
    (void)engine;
    for (size_t i = 0; i < count; i++) {
        const any_position *from = (const void *)(starts + i * stride);
        const fewest_board board = board_at(from);
        const fewest_square start = square_at(from);
        const fewest_square goal = square_at((const void *)(goals + i * stride));
        /* A way across the open board may step past the range, which only the hint allows. */
        found[i] = board_is_open(board) ? fewest_knightpath_hint(board, start, goal, NULL)
                                        : fewest_knightpath_distance(board, start, goal);
    }
}

static uint32_t rank_of(const any_position *at) {
    return knightpath_number(at->numbers[AT_WIDTH], at->numbers[AT_X], at->numbers[AT_Y]);
}

static bool unrank(const any_puzzle *puzzle, uint32_t rank, any_position *at) {
    (void)puzzle;
    at->numbers[AT_X] = rank % at->numbers[AT_WIDTH];
    at->numbers[AT_Y] = rank / at->numbers[AT_WIDTH];
    return at->numbers[AT_Y] < at->numbers[AT_HEIGHT];
}

static engine_way way_left(puzzle_engine *engine, const any_position *at) {
    const int64_t distance = ((const knightpath *)engine)->search.distances[rank_of(at)];
    return (engine_way){distance, distance};
}

/* The reader has refused any board that is too large. */
static bool search(puzzle_engine *engine, const puzzle_case *query, bool for_moves, engine_way *way,
                   input_error *error) {
    knightpath *const self = (knightpath *)engine;
    const fewest_board board = board_at(&query->start);
    const size_t size = fewest_knightpath_live_size(board);
    (void)error;
    if (for_moves) {
        /* Every leap can be undone, so distances from the goal are those to it. */
        const puzzle_graph graph = knightpath_graph(board.width, board.height);
        require_memory(
            live_bfs_run(&self->search, &graph, rank_of(&query->goal), rank_of(&query->start)));
        *way = way_left(engine, &query->start);
        return true;
    }
    if (size > self->scratch_size) {
        free(self->scratch);
        self->scratch = allocate(size, 1);
        self->scratch_size = size;
    }
    way->cost = way->moves = fewest_knightpath_live_distance(
        board, square_at(&query->start), square_at(&query->goal), self->scratch, size);
    return true;
}

static bool open_row(const any_puzzle *puzzle, uint32_t index, verify_row *row,
                     any_position *start) {
    const uint32_t shape = index / VERIFIED_SQUARES;
    const fewest_board board = {shape % VERIFIED_SIDE + 1, shape / VERIFIED_SIDE + 1};
    *row =
        (verify_row){knightpath_graph(board.width, board.height), index % VERIFIED_SQUARES, false};
    set_position(start, board, (fewest_square){0, 0}, false);
    return unrank(puzzle, row->start, start);
}

static void release(puzzle_engine *engine) {
    knightpath *const self = (knightpath *)engine;
    live_bfs_free(&self->search);
    free(self->scratch);
}

static const engine_search SEARCH = {search, way_left, release};
static const puzzle_listing LISTING = {knightpath_open_space, fewest_knightpath_intact, open_row,
                                       unrank};

static any_puzzle *open_puzzle(const options *given, const char *name) {
    knightpath *const self = allocate(1, sizeof *self);
    self->base =
        (any_puzzle){.engine = {.position_size = AT_NUMBERS * sizeof(int64_t),
                                .next_move = next_move,
                                .look_up = look_up,
                                .search = &SEARCH,
                                .search_memory = self,
                                .live = has(given, OPTION(LIVE))},
                     .syntax = &KNIGHTPATH_SYNTAX,
                     .notation = &KNIGHTPATH_NOTATION,
                     .listing = &LISTING,
                     .name = name,
                     .cell_letters = COLOUR_LETTERS,
                     .judge_format = true,
                     .moves_are_squares = true,
                     .rows = VERIFIED_SQUARES * VERIFIED_SQUARES,
                     .answer_itself = has(given, OPTION(GRID)) ? knightpath_put_grid : NULL};
    knightpath_read_options(self, given);
    return &self->base;
}

const puzzle_entry KNIGHTPATH = {
    .name = "knightpath",
    .summary = "one knight on a board of any size",
    .help = "A case is N x1 y1 x2 y2: the board's side (or WxH), the start and the goal,\n"
            "counted from 1. Chess squares, as in 'a1 h8', are on --board, else on 8x8.\n"
            "  --board N|WxH|open   the board of every case; open has no edges\n"
            "  --rectangles         each case's board is two numbers, width and height\n"
            "  --from X,Y|a1        the start of every case\n"
            "  --base 0             count coordinates from 0\n"
            "  --counted            the first number is the count of cases\n"
            "  --grid               with --board and --from: the distance to every square\n",
    .options =
        OPTIONS_OF_ANY_PUZZLE | OPTION(BOARD) | OPTION(RECTANGLES) | OPTION(BASE) | OPTION(GRID),
    .reading_only = OPTION(FROM) | OPTION(COUNTED),
    .open = open_puzzle,
};
