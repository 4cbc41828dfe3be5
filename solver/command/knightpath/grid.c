/* `fewest knightpath --grid`: the distance to every square. */
#include "command/knightpath/knightpath.h"

#include "text/digits.h"

#include <unistd.h>

/* Spells the distance to the square with this rank, and returns its length. */
static size_t spell_distance(const knightpath *self, uint32_t rank, char *text) {
    const fewest_square goal = {rank % self->board.width, rank / self->board.width};
    char *const end = spell_number(
        text, self->base.engine.live ? self->search.distances[rank]
                                     : fewest_knightpath_distance(self->board, self->start, goal));
    *end = '\0';
    return (size_t)(end - text);
}

exit_status knightpath_put_grid(any_puzzle *puzzle, const options *given) {
    knightpath *const self = (knightpath *)puzzle;
    const fewest_board board = self->board;
    if (!self->has_board || !self->has_start || given->word_count > 0) {
        return complain("--grid needs --board and --from, and reads no file");
    }
    if (!knightpath_searchable(board.width, board.height)) {
        return complain("the board is too large for --grid; expected at most 2^24 squares");
    }
    const puzzle_graph graph = knightpath_graph(board.width, board.height);
    const uint32_t squares = graph.positions;
    const uint32_t start = knightpath_number(board.width, self->start.x, self->start.y);
    require_memory(!puzzle->engine.live || live_bfs_run(&self->search, &graph, start, squares));
    char text[NUMBER_TEXT_SIZE];
    size_t widest = 0;
    for (uint32_t square = isatty(STDOUT_FILENO) ? 0 : squares; square < squares; square++) {
        const size_t length = spell_distance(self, square, text);
        widest = length > widest ? length : widest;
    }
    for (uint32_t square = 0; square < squares; square++) {
        const size_t length = spell_distance(self, square, text);
        put_repeated(' ', widest > 0 ? widest - length : 0);
        put_text(text);
        put_char((square + 1) % board.width == 0 ? '\n' : ' ');
    }
    return EXIT_FINE;
}
