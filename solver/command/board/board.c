/* Sets up a puzzle on a board from its rules and the options. */
#include "command/board/board.h"

#include <stdio.h>

static void describe_board(board_puzzle *self) {
    const puzzle_rules *rules = self->base.engine.rules;
    const puzzle_board *board = &rules->board;
    cells_prepare(&self->scanner, board, false);
    for (uint32_t row = 0; row < board->height; row++) {
        if (board->row_cells[row] > 0) {
            self->has_empty_row |= self->row_count > 0 && board->row_cells[row - 1] == 0;
            self->row_places[self->row_count] = (uint8_t)row;
            self->row_cells[self->row_count++] = board->row_cells[row];
        }
    }
    for (size_t character = '!', used = 0; character <= '~'; character++) {
        if (self->scanner.meanings[character] < BOARD_MAX_SYMBOLS) {
            self->letters[used++] = (char)character;
        }
    }
    self->base.short_names = true;
    for (uint32_t move = 0; move < rules_move_count(rules); move++) {
        self->base.short_names &= strlen(move_name(rules_move(rules, move))) == 1;
    }
}

static const char *describe_layout(board_puzzle *self) {
    if (self->base.judge_format && !self->has_start && !self->has_goal) {
        return self->dialect->layout;
    }
    const char *const one_end = self->has_goal ? "a start" : "a goal";
    char example[BOARD_TEXT_SIZE];
    (void)cells_format(self->scanner.board, self->base.engine.rules->sample, example);
    (void)snprintf(self->layout, sizeof self->layout,
                   "%s for each case, a row a line or on one line like %s",
                   self->has_start || self->has_goal ? one_end : "a start and a goal",
                   quote_text(example).text);
    return self->layout;
}

static void read_end(board_puzzle *self, const options *given, option_id option, uint8_t *cells) {
    const char *const value = given->values[option];
    const puzzle_engine *const engine = &self->base.engine;
    input_error error;
    /* A goal that the rules hold already is read again only to test its pieces' shapes. */
    if (has(given, UINT32_C(1) << option) &&
        (!engine->own_goal || (engine->rigid_pieces != 0 && strchr(value, '?') == NULL)) &&
        !(position_read_argument(&self->scanner, value, cells, &error) &&
          engine_validate(engine, cells, (place){1, 1}, &error))) {
        QUIT("--%s cannot be %s: %s%s", option_name(given, option), quote_text(value).text,
             error.text,
             option == OPTION_TO && strchr(value, '?') != NULL
                 ? "; a pattern needs a table of its own: name the NAME.puzzle"
                 : "");
    }
}

static void read_ends(board_puzzle *self, const options *given) {
    const bool own_goal = self->base.engine.own_goal;
    self->has_start = has(given, OPTION(FROM));
    self->has_goal = has(given, OPTION(TO)) || own_goal;
    (void)options_exclude(given, own_goal ? OPTION(FROM) : 0, "to a puzzle with a goal", "");
    read_end(self, given, OPTION_FROM, self->given.start.cells);
    read_end(self, given, OPTION_TO, self->given.goal.cells);
}

static bool show_bound(void *context, int32_t proved) {
    (void)context;
    put_progress("at least %d", (int)proved);
    return true;
}

/* Takes the parts of a puzzle that differ between a table and a built-in one. */
static any_puzzle *set_up(any_puzzle parts, const board_dialect *dialect, const options *given) {
    board_puzzle *const self = allocate(1, sizeof *self);
    any_puzzle *const puzzle = &self->base;
    *puzzle = parts;
    self->dialect = dialect;
    self->counted = has(given, OPTION(COUNTED));
    engine_add_live(&puzzle->engine, has(given, OPTION(LIVE)));
    puzzle->syntax = &BOARD_SYNTAX;
    puzzle->notation = &BOARD_NOTATION;
    puzzle->judge_format = dialect->layout != NULL;
    puzzle->counted = self->counted || dialect->counted;
    puzzle->exact_names = rules_have(puzzle->engine.rules, RULES_EXACT_NAMES);
    puzzle->cell_letters = puzzle->judge_format ? COLOUR_LETTERS : self->letters;
    describe_board(self);
    puzzle->engine.progress = show_bound;
    read_ends(self, given);
    (void)option_number(given, OPTION_MAX_NODES, UINT64_MAX, &puzzle->engine.search_limit);
    board_lay_out(self);
    puzzle->layout = describe_layout(self);
    if (has(given, OPTION(SCRAMBLE))) {
        board_take_scrambles(self);
    }
    return puzzle;
}

any_puzzle *board_open(const fewest_table *table, const char *name, const options *given) {
    static const board_dialect any_format = {.cell_name = "cell", .columns = FILE_LETTERS};
    any_puzzle parts = {.listing = &TABLE_LISTING, .name = name};
    engine_open(&parts.engine, table);
    parts.rows = table_layout_of(table) != LAYOUT_RULES_ONLY && !parts.engine.guided
                     ? table_position_count(table)
                     : 0;
    parts.row.graph.positions = parts.engine.own_goal ? 1 : parts.rows;
    return set_up(parts, &any_format, given);
}

any_puzzle *board_open_builtin(any_puzzle parts, const board_dialect *dialect,
                               const options *given) {
    parts.rows = parts.row.graph.positions;
    input_error error;
    if (!engine_open_builtin(&parts.engine, parts.name, &error)) {
        QUIT("%s", error.text);
    }
    return set_up(parts, dialect, given);
}
