/* Writes and draws a board puzzle's cases, positions and moves. */
#include "command/board/board.h"

/* A gap is a space, but none ends a line. */
static void put_row(const puzzle_board *board, uint32_t y, const uint8_t *cells, size_t *spaces) {
    const bool parted = (board->flags & BOARD_LONG_SYMBOLS) != 0;
    for (uint32_t x = 0; x < board->width; x++) {
        if (board->picture[y][x] == BOARD_CELL) {
            put_repeated(' ', *spaces);
            put_text(board->symbols[*cells++]);
            *spaces = 0;
        } else {
            ++*spaces;
        }
        *spaces += parted;
    }
}

/* Writes `count` positions side by side. */
static void put_rows(const puzzle_board *board, const any_position *const *ends, size_t count) {
    for (uint32_t y = 0, cell = 0; y < board->height; cell += board->row_cells[y++]) {
        size_t spaces = 0;
        for (size_t i = 0; i < count; i++, spaces++) {
            put_row(board, y, ends[i]->cells + cell, &spaces);
        }
        put_text(board->row_cells[y] > 0 ? "\n" : "");
    }
}

static void put_case(const any_puzzle *puzzle, const puzzle_case *query) {
    const board_puzzle *self = board_of(puzzle);
    const puzzle_board *board = self->scanner.board;
    const any_position *const ends[] = {&query->start, &query->goal};
    if (self->has_start || self->has_goal) {
        put_rows(board, ends + self->has_start, 1);
    } else if ((board->flags & BOARD_SIDE_BY_SIDE) != 0) {
        put_rows(board, ends, 2);
    } else {
        put_rows(board, ends, 1);
        put_char('\n');
        put_rows(board, ends + 1, 1);
    }
}

static const char *spell_position(const any_puzzle *puzzle, const any_position *at,
                                  spelling *room) {
    (void)cells_format(&puzzle->engine.rules->board, at->cells, room->text);
    return room->text;
}

static const char *spell_move(const any_puzzle *puzzle, const any_move *made, spelling_style style,
                              spelling *room) {
    (void)style;
    (void)room;
    return fewest_table_move_name(puzzle->engine.table, made->number);
}

static drawing_plan plan_drawing(const any_puzzle *puzzle, const puzzle_case *query) {
    const board_puzzle *self = board_of(puzzle);
    const puzzle_board *board = self->scanner.board;
    drawing_plan plan = {board->width, board->height,           1, 1, self->dialect->columns,
                         true,         "; [ ] marks what moved"};
    (void)query;
    for (uint32_t symbol = 0; symbol < board->symbol_count; symbol++) {
        const size_t length = strlen(board->symbols[symbol]);
        plan.cell_width = length > plan.cell_width ? length : plan.cell_width;
    }
    return plan;
}

static bool writes_cell(const puzzle_move *move, uint32_t cell) {
    bool written = false;
    for (uint32_t i = 0; i < load16(move->write_count, 0); i++) {
        written |= move_writes(move)[i].cell == cell;
    }
    return written;
}

static drawn_cell draw_cell(const any_puzzle *puzzle, const puzzle_case *query,
                            const any_position *before, const any_move *made, int64_t x,
                            int64_t y) {
    const puzzle_rules *rules = puzzle->engine.rules;
    const puzzle_board *board = &rules->board;
    const int64_t row = board->height - 1 - y;
    (void)query;
    (void)before;
    if (board->picture[row][x] != BOARD_CELL) {
        return (drawn_cell){board->picture[row][x] == '#' ? "#" : " ", false};
    }
    uint32_t cell = 0;
    for (int64_t earlier = 0; earlier < row * board->width + x; earlier++) {
        cell += board->picture[earlier / board->width][earlier % board->width] == BOARD_CELL;
    }
    return (drawn_cell){board->symbols[made->after.cells[cell]],
                        made->number != NO_MOVE &&
                            writes_cell(rules_move(rules, (uint32_t)made->number), cell)};
}

const puzzle_notation BOARD_NOTATION = {put_case,   NULL,         spell_position,
                                        spell_move, plan_drawing, draw_cell};
