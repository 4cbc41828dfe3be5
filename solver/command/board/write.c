/* Writes and draws a board puzzle's cases, positions and moves. */
#include "command/board/board.h"

/* Lays out the positions from `first` to `last` side by side. A gap is a space, but none ends a
 * line. */
static uint16_t *lay_out_rows(const puzzle_board *board, uint32_t first, uint32_t last,
                              uint16_t *form) {
    for (uint32_t y = 0, cells = 0; y < board->height; cells += board->row_cells[y++]) {
        uint16_t *next = form;
        for (uint32_t end = first; end <= last; end += BOARD_MAX_CELLS, *next++ = ' ') {
            for (uint32_t x = 0, cell = end + cells; x < board->width; x++) {
                *next++ = (uint16_t)(board->picture[y][x] == BOARD_CELL ? cell++ : ' ');
                form = next[-1] != ' ' ? next : form;
                *next = ' ';
                next += (board->flags & BOARD_LONG_SYMBOLS) != 0;
            }
        }
        *form = '\n';
        form += board->row_cells[y] > 0;
    }
    return form;
}

void board_lay_out(board_puzzle *self) {
    const puzzle_board *board = self->scanner.board;
    const uint32_t first = self->has_start ? FORM_GOAL : FORM_START;
    const uint32_t last = self->has_goal ? FORM_START : FORM_GOAL;
    const bool stacked = first != last && (board->flags & BOARD_SIDE_BY_SIDE) == 0;
    uint16_t *end = lay_out_rows(board, first, stacked ? first : last, self->form);
    if (stacked) {
        *end = '\n';
        end = lay_out_rows(board, last, last, end + 1);
    }
    *end = 0;
}

static void put_case(const any_puzzle *puzzle, const puzzle_case *query) {
    for (const uint16_t *form = board_of(puzzle)->form; *form != 0; form++) {
        const any_position *end = *form < FORM_GOAL ? &query->start : &query->goal;
        if (*form < FORM_START) {
            put_char((char)*form);
        } else {
            put_text(puzzle->engine.rules->board.symbols[end->cells[*form % BOARD_MAX_CELLS]]);
        }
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

/* A slide has no writes, and marks its piece. */
static bool moves_cell(const puzzle_rules *rules, const any_move *made, uint32_t cell) {
    const puzzle_move *move = rules_move(rules, (uint32_t)made->number);
    const move_trait *slide = rules_slide(rules, (uint32_t)made->number);
    bool moved = slide != NULL && made->after.cells[cell] == slide->piece;
    for (uint32_t i = 0; i < load16(move->write_count, 0); i++) {
        moved |= move_writes(move)[i].cell == cell;
    }
    return moved;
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
    const int cell = fewest_table_cell_at(puzzle->engine.table, (int)x, (int)row);
    return (drawn_cell){board->symbols[made->after.cells[cell]],
                        made->number != NO_MOVE && moves_cell(rules, made, (uint32_t)cell)};
}

const puzzle_notation BOARD_NOTATION = {put_case,   NULL,         spell_position,
                                        spell_move, plan_drawing, draw_cell};
