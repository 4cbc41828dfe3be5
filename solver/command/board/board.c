/* Sets up a puzzle on a board from its rules and the options, and makes its moves. */
#include "command/board/board.h"

#include <stdio.h>

static bool next_move(const puzzle *game, const any_position *at, any_move *made) {
    const board_puzzle *self = board_of(game);
    const uint32_t count = rules_move_count(self->rules);
    while ((uint32_t)++made->number < count) {
        if (rules_apply(self->rules, (uint32_t)made->number, at->cells, made->after.cells) ||
            (self->builtin != NULL && self->builtin->idle_moves)) {
            return true;
        }
    }
    return false;
}

static bool is_goal(const puzzle *game, const puzzle_case *query, const any_position *at) {
    return game->own_goal ? rules_is_goal(board_of(game)->rules, at->cells)
                          : same_position(game, at, &query->goal);
}

static int64_t moves_left(puzzle *game, const any_position *at) {
    return rules_search_moves_left(board_of(game)->search, at->cells);
}

static bool intact(const puzzle *game) {
    const board_puzzle *self = board_of(game);
    return fewest_table_intact(self->table) && (self->builtin == NULL || self->builtin->intact());
}

static bool open_row(const puzzle *game, uint32_t index, verify_row *row, any_position *start) {
    const builtin_board *builtin = board_of(game)->builtin;
    *row = (verify_row){.graph.positions = game->own_goal ? 1 : game->rows};
    if (builtin != NULL) {
        *row = (verify_row){builtin->graph(), index, builtin->skips_unreachable};
    }
    return board_unrank(game, index, start);
}

static void board_close(puzzle *game) {
    board_puzzle *const self = (board_puzzle *)game;
    if (self->search != NULL) {
        rules_search_close(self->search);
    }
    free(self->scratch);
    free(self);
}

static const puzzle_kind BOARD = {
    .look_at = board_look_at,
    .take_line = board_take_line,
    .may_end = board_may_end,
    .put_case = board_put_case,
    .spell_position = board_spell_position,
    .spell_move = board_spell_move,
    .plan_drawing = board_plan_drawing,
    .draw_cell = board_draw_cell,
    .next_move = next_move,
    .is_goal = is_goal,
    .look_up = board_look_up,
    .search = board_search,
    .moves_left = moves_left,
    .open_space = board_open_space,
    .intact = intact,
    .open_row = open_row,
    .unrank = board_unrank,
    .close = board_close,
};

static void describe_board(board_puzzle *self) {
    const puzzle_board *board = &self->rules->board;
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
    for (int move = 0; move < fewest_table_move_count(self->table); move++) {
        self->base.short_names &= strlen(fewest_table_move_name(self->table, move)) == 1;
    }
}

static const char *describe_layout(board_puzzle *self) {
    if (self->builtin != NULL && !self->has_start && !self->has_goal) {
        return self->builtin->layout;
    }
    const char *const one_end = self->has_goal ? "a start" : "a goal";
    char example[BOARD_TEXT_SIZE];
    (void)cells_format(&self->rules->board, self->rules->sample, example);
    (void)snprintf(self->layout, sizeof self->layout,
                   "%s for each case, a row a line or on one line like %s",
                   self->has_start || self->has_goal ? one_end : "a start and a goal",
                   quote_text(example).text);
    return self->layout;
}

static bool read_end(board_puzzle *self, const options *given, option_id option,
                     any_position *end) {
    const char *const value = given->values[option];
    input_error error;
    if (position_read_argument(&self->scanner, value, end->cells, &error) &&
        board_has_position(self, end, (place){1, 1}, &error)) {
        return true;
    }
    (void)complain("--%s cannot be %s: %s%s", option == OPTION_TO ? "to" : "from",
                   quote_text(value).text, error.text,
                   option == OPTION_TO && strchr(value, '?') != NULL
                       ? "; a pattern needs a table of its own: name the NAME.puzzle"
                       : "");
    return false;
}

static bool read_ends(board_puzzle *self, const options *given) {
    self->has_start = has(given, OPTION(FROM));
    self->has_goal = has(given, OPTION(TO)) || self->base.own_goal;
    if (self->base.own_goal) {
        return options_exclude(given, OPTION(FROM), "to a puzzle with a goal", "");
    }
    return (!self->has_start || read_end(self, given, OPTION_FROM, &self->given.start)) &&
           (!self->has_goal || read_end(self, given, OPTION_TO, &self->given.goal));
}

static puzzle *set_up(board_puzzle *self, const options *given) {
    puzzle *const game = &self->base;
    const builtin_board *builtin = self->builtin;
    self->rules = table_rules(self->table);
    self->counted = has(given, OPTION(COUNTED));
    game->kind = &BOARD;
    game->position_size = fewest_table_cells(self->table);
    game->builtin = builtin != NULL;
    game->live = has(given, OPTION(LIVE));
    game->own_goal = rules_goal_count(self->rules) > 0;
    game->counted = self->counted || (builtin != NULL && builtin->counted);
    game->many_lines = game->has_stats = true;
    game->exact_names = self->rules->exact_names != 0;
    game->cell_letters = builtin != NULL ? COLOUR_LETTERS : self->letters;
    if (builtin != NULL) {
        game->rows = builtin->graph().positions;
    } else if (table_layout_of(self->table) != LAYOUT_RULES_ONLY) {
        game->rows = table_position_count(self->table);
    }
    describe_board(self);
    if (!read_ends(self, given)) {
        board_close(game);
        return NULL;
    }
    game->layout = describe_layout(self);
    return game;
}

puzzle *board_open(const fewest_table *table, const char *name, const char *stored_at,
                   const options *given) {
    board_puzzle *const self = allocate(1, sizeof *self);
    self->base.name = name;
    self->base.stored_at = stored_at;
    self->table = table;
    return set_up(self, given);
}

puzzle *board_open_builtin(const builtin_board *builtin, const options *given, const char *name) {
    const fewest_table *const table = fewest_table_open(builtin->rules, *builtin->rules_size);
    if (table == NULL) {
        (void)complain("the rules of %s in this program are damaged; build it again", name);
        return NULL;
    }
    board_puzzle *const self = allocate(1, sizeof *self);
    self->base.name = name;
    self->builtin = builtin;
    self->table = table;
    return set_up(self, given);
}
