/* Writes and draws knightpath's boards, squares and cases. */
#include "command/knightpath/knightpath.h"

#include "text/digits.h"

enum { FILE_COUNT = sizeof FILE_LETTERS - 1 };

static const char *spell_two(int64_t first, char between, int64_t second, spelling *room) {
    char *const middle = spell_number(room->text, first);
    *middle = between;
    *spell_number(middle + 1, second) = '\0';
    return room->text;
}

/* A square beyond the last file has no chess name. */
static const char *spell_square(const any_puzzle *puzzle, const any_position *at,
                                spelling_style style, char between, spelling *room) {
    const fewest_square square = square_at(at);
    const bool lettered =
        style == SPELL_AS_CASE ? at->numbers[AT_CHESS] != 0 : style == SPELL_WITH_LETTERS;
    if (lettered && !board_is_open(board_at(at)) && square.x < FILE_COUNT) {
        room->text[0] = FILE_LETTERS[square.x];
        *spell_number(room->text + 1, square.y + 1) = '\0';
        return room->text;
    }
    const int64_t base = base_of(knightpath_of(puzzle));
    return spell_two(square.x + base, between, square.y + base, room);
}

static void put_case(const any_puzzle *puzzle, const puzzle_case *query) {
    const knightpath *self = knightpath_of(puzzle);
    const fewest_board board = board_at(&query->start);
    spelling room;
    if (!self->has_board && query->start.numbers[AT_CHESS] == 0) {
        (void)spell_two(board.width, self->rectangles ? ' ' : 'x', board.height, &room);
        if (board.width == board.height && !self->rectangles) {
            *strchr(room.text, 'x') = '\0';
        }
        put_text(room.text);
        put_char(' ');
    }
    if (!self->has_start) {
        put_text(spell_square(puzzle, &query->start, SPELL_AS_CASE, ' ', &room));
        put_char(' ');
    }
    put_text(spell_square(puzzle, &query->goal, SPELL_AS_CASE, ' ', &room));
    put_char('\n');
}

static const char *spell_board(const any_position *at, spelling *room) {
    const fewest_board board = board_at(at);
    return board_is_open(board) ? "open" : spell_two(board.width, 'x', board.height, room);
}

static const char *spell_position(const any_puzzle *puzzle, const any_position *at,
                                  spelling *room) {
    return spell_square(puzzle, at, SPELL_AS_CASE, ',', room);
}

static const char *spell_move(const any_puzzle *puzzle, const any_move *made, spelling_style style,
                              spelling *room) {
    return spell_square(puzzle, &made->after, style, ',', room);
}

static drawing_plan plan_drawing(const any_puzzle *puzzle, const puzzle_case *query) {
    const fewest_board board = board_at(&query->start);
    const bool lettered = query->start.numbers[AT_CHESS] != 0 && board.width <= FILE_COUNT;
    return (drawing_plan){board.width,
                          board.height,
                          1,
                          lettered ? 1 : knightpath_of(puzzle)->first_number,
                          lettered ? FILE_LETTERS : NULL,
                          false,
                          "; N knight, o where it was, * goal"};
}

static bool is_at(const any_position *at, int64_t x, int64_t y) {
    return at->numbers[AT_X] == x && at->numbers[AT_Y] == y;
}

static drawn_cell draw_cell(const any_puzzle *puzzle, const puzzle_case *query,
                            const any_position *before, const any_move *made, int64_t x,
                            int64_t y) {
    (void)puzzle;
    if (is_at(&made->after, x, y)) {
        return (drawn_cell){"N", made->number != NO_MOVE};
    }
    if (is_at(before, x, y)) {
        return (drawn_cell){"o", true};
    }
    return (drawn_cell){is_at(&query->goal, x, y) ? "*" : ".", false};
}

const puzzle_notation KNIGHTPATH_NOTATION = {put_case,   spell_board,  spell_position,
                                             spell_move, plan_drawing, draw_cell};
