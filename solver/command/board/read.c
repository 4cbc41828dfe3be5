/* Reads cases that are drawn on a board: a row a line, two rows side by side, or a position or two
 * on one line. */
#include "command/board/refuse.h"

#include "text/digits.h"
#include "text/glyph.h"

typedef enum { SHAPE_NONE, SHAPE_ROW, SHAPE_TWO_ROWS, SHAPE_POSITION, SHAPE_TWO_POSITIONS } shape;

static inline shape shape_of(const board_puzzle *self, const cell_line *found) {
    const board_progress *progress = &self->progress;
    const size_t row = self->row_cells[progress->row];
    const bool slashes = (found->between & CELLS_AFTER_SLASH) != 0;
    if (progress->row == 0 && found->count == self->base.engine.position_size &&
        (slashes || !rows_come_in_pairs(self) || found->count != 2 * row)) {
        return SHAPE_POSITION;
    }
    if (!slashes && found->count == row << rows_come_in_pairs(self)) {
        return rows_come_in_pairs(self) ? SHAPE_TWO_ROWS : SHAPE_ROW;
    }
    return progress->row == 0 && positions_left(self) == 2 &&
                   found->count == 2 * self->base.engine.position_size
               ? SHAPE_TWO_POSITIONS
               : SHAPE_NONE;
}

/* Closed up, or parted in the middle; and unless the halves have a shape of their own, nowhere else
 * or cell by cell. Any other space hides a cell in the wrong half. */
static inline bool is_evenly_grouped(const cell_line *found, bool shaped) {
    uint32_t partings = 0;
    for (uint32_t cell = 1; cell < found->count; cell++) {
        partings += found->before[cell] != 0;
    }
    return partings == 0 || (found->before[found->count / 2] != 0 &&
                             (shaped || partings == 1 || partings == found->count - 1));
}

static inline line_result check_shape(const board_puzzle *self, reading *state,
                                      const cell_line *found, shape kind) {
    const puzzle_board *board = self->scanner.board;
    const bool whole = kind >= SHAPE_POSITION;
    const bool plain = !self->base.judge_format || whole || found->between <= CELLS_AFTER_SPACE;
    if (*found->end != '\0' || (!plain && (found->between & CELLS_AFTER_SLASH) == 0)) {
        return refuse_character(self, state, found);
    }
    if (self->progress.row >= 2 && state->gap != self->progress.gap && !self->has_empty_row) {
        return refuse_gap(self, state);
    }
    if (kind == SHAPE_NONE) {
        return refuse_length(self, state, found);
    }
    if ((kind == SHAPE_TWO_ROWS || kind == SHAPE_TWO_POSITIONS) &&
        !is_evenly_grouped(found, whole || self->row_cells[self->progress.row] < board->width)) {
        return refuse_grouping(self, state, found);
    }
    const text_line *line = &state->line;
    const bool fits =
        whole ? positions_fit(board, line, skip_spaces(line->text), found, &state->error)
              : gaps_fit(board, self->row_places[self->progress.row], 1, found,
                         (place){line->number, 1}, &state->error);
    return fits ? LINE_TAKEN : LINE_REFUSED;
}

static inline line_result take_cells(board_puzzle *self, reading *state, const cell_line *found,
                                     shape kind) {
    board_progress *const progress = &self->progress;
    puzzle_case *const draft = &state->draft;
    const bool both = kind == SHAPE_TWO_ROWS || kind == SHAPE_TWO_POSITIONS;
    const uint32_t count = found->count >> both;
    any_position *const end = self->has_start || progress->done > 0 ? &draft->goal : &draft->start;
    if (progress->row == 0 && progress->done == 0) {
        draft->line = state->line.number;
    }
    memcpy(end->cells + progress->cell, found->cells, count);
    if (both) {
        memcpy(draft->goal.cells + progress->cell, found->cells + count, count);
    }
    progress->first_line = progress->row == 0 ? state->line.number : progress->first_line;
    progress->gap = state->gap;
    progress->row++;
    progress->cell += count;
    if (progress->cell < self->base.engine.position_size) {
        return LINE_TAKEN;
    }
    const place where = {progress->first_line, 1};
    if (!engine_validate(&self->base.engine, end->cells, where, &state->error) ||
        (both && !engine_validate(&self->base.engine, draft->goal.cells, where, &state->error))) {
        state->out_of_step = kind < SHAPE_POSITION;
        if (state->out_of_step && state->cases == 0 && state->count_place.line == 0 &&
            is_digit(*state->line.text)) {
            error_add(&state->error, "; if the first line is a count, try --counted");
        }
        return LINE_REFUSED;
    }
    const bool ends_case = both || positions_left(self) == 1;
    *progress = (board_progress){.done = !ends_case};
    return ends_case ? LINE_ENDS_CASE : LINE_TAKEN;
}

static line_result take_line(any_puzzle *puzzle, reading *state) {
    board_puzzle *const self = (board_puzzle *)puzzle;
    if (!state->begun) {
        self->progress = (board_progress){0};
        state->draft = self->given;
    }
    cell_line found;
    const case_end due = self->has_start || self->progress.done > 0 ? END_GOAL : END_START;
    const strip_result stripped =
        scan_stripped(&self->scanner, due, &state->line, &self->stripped, &found, &state->error);
    if (stripped != STRIPPED) {
        return stripped == STRIP_REFUSED ? LINE_REFUSED : LINE_IGNORED;
    }
    if (found.count == 0 && *found.end == '\0' && !puzzle->judge_format) {
        return LINE_EMPTY;
    }
    const shape kind = shape_of(self, &found);
    if (!state->begun && (self->counted || kind == SHAPE_NONE || !cells_are_exact(&found))) {
        const char *const first = skip_spaces(state->line.text);
        if (self->counted || (is_digit(*first) && *skip_spaces(scan_digits(first).end) == '\0')) {
            const puzzle_board *board = self->scanner.board;
            state->count_may_be_side = !self->counted && !puzzle->judge_format &&
                                       board->width > 1 && board->width == board->height &&
                                       scan_digits(first).value == board->width;
            return take_count(state, first);
        }
    }
    return check_shape(self, state, &found, kind) == LINE_TAKEN
               ? take_cells(self, state, &found, kind)
               : LINE_REFUSED;
}

/* The usual case has the puzzle's form, perhaps after a blank line. */
static bool take_usual_case(any_puzzle *puzzle, line_reader *lines, puzzle_case *draft) {
    const board_puzzle *self = board_of(puzzle);
    const char *text = lines_peek(lines);
    uint64_t count = after_line_end(text) != NULL;
    const place where = {lines->number + count + 1, 1};
    text = count > 0 ? after_line_end(text) : text;
    if (self->progress.row > 0 || self->progress.done > 0) {
        return false;
    }
    for (const uint16_t *form = self->form; *form != 0; form++) {
        const uint32_t wanted = *form;
        const uint8_t symbol = self->scanner.meanings[(uint8_t)*text];
        if (wanted >= FORM_START && symbol < BOARD_MAX_SYMBOLS) {
            (wanted < FORM_GOAL ? &draft->start : &draft->goal)->cells[wanted % BOARD_MAX_CELLS] =
                symbol;
        } else if ((uint8_t) * (text += wanted == '\n' && *text == '\r') != wanted) {
            return false;
        }
        count += wanted == '\n';
        text++;
    }
    input_error unused;
    if ((!self->has_start &&
         !engine_validate(&puzzle->engine, draft->start.cells, where, &unused)) ||
        (!self->has_goal && !engine_validate(&puzzle->engine, draft->goal.cells, where, &unused))) {
        return false;
    }
    draft->line = where.line;
    lines_skip(lines, text, count);
    return true;
}

/* Three symbols in a row, separators aside; but where they are letters, only if at least half of
 * the line's letters are symbols. Where symbols are words, a line mostly of them is data too. */
static bool has_three_symbols(const board_puzzle *self, const char *text) {
    bool three = false;
    bool other_than_letters = false;
    int64_t balance = 0;
    for (cell_line found; *text != '\0'; text = found.end + (*found.end != '\0')) {
        cells_scan(&self->scanner, text, &found);
        for (const char *next = text; next < found.end; next++) {
            const uint8_t meaning = self->scanner.meanings[(uint8_t)*next];
            const bool in_symbol = meaning < BOARD_MAX_SYMBOLS || meaning == CELLS_OTHER;
            balance += is_latin_letter(*next);
            other_than_letters |= cells_exact(&found) >= 3 && in_symbol && !is_latin_letter(*next);
        }
        balance -= is_latin_letter(*found.end);
        three |= cells_exact(&found) >= 3;
    }
    return (three && (other_than_letters || balance >= 0)) ||
           ((self->scanner.board->flags & BOARD_LONG_SYMBOLS) != 0 && balance > 0);
}

/* For the built-in puzzles: three cells of either in a row; or a row in the initials of the Russian
 * for white and black, which is no title and must be refused. */
static bool has_three_colours(const text_line *line) {
    uint32_t run = 0;
    for (const char *text = line->text; *text != '\0' && run < 3; text++) {
        if (*text != ' ') {
            run = strchr(COLOUR_LETTERS ".", *text) != NULL ? run + 1 : 0;
        }
    }
    for (size_t at = 0; at < line->raw_size && run < 3;) {
        const glyph next = glyph_at(line->raw + at, line->raw_size - at);
        const bool che = next.code == 0x427 || next.code == 0x447;
        if (!is_cyrillic_be(next.code) && !che &&
            strchr(COLOUR_LETTERS ". \t", line->raw[at]) == NULL) {
            return false;
        }
        at += next.size;
    }
    return true;
}

/* A row of another puzzle, with a cell too many or too few, must not pass for one of these. */
static bool could_begin_case(const board_puzzle *self, const text_line *line,
                             const cell_line *found) {
    const shape kind = shape_of(self, found);
    if (kind >= SHAPE_POSITION) {
        return (found->between & CELLS_AFTER_SLASH) != 0;
    }
    const bool halved = found->before[found->count / 2] != 0 && found->before[1] == 0;
    return kind != SHAPE_NONE && found->between <= CELLS_AFTER_SPACE &&
           is_evenly_grouped(found, false) &&
           (kind == SHAPE_TWO_ROWS ? halved || strchr(line->text, '.') != NULL : !halved);
}

static uint32_t look_at(const any_puzzle *puzzle, const text_line *line) {
    const board_puzzle *self = board_of(puzzle);
    cell_line found;
    cells_scan(&self->scanner, line->text, &found);
    const bool cells = *found.end == '\0' && found.count > 0;
    const bool data =
        puzzle->judge_format ? has_three_colours(line) : has_three_symbols(self, line->text);
    return (cells || hides_a_position(&self->scanner, line) ? (uint32_t)READS_AS_CELLS : 0) |
           (data ? (uint32_t)HOLDS_DATA : 0) |
           (cells && found.count <= CELLS_KEPT && could_begin_case(self, line, &found)
                ? (uint32_t)COULD_BEGIN_CASE
                : 0);
}

const case_syntax BOARD_SYNTAX = {look_at, take_line, take_usual_case, board_may_end};
