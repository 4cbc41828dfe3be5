#include "command/board/refuse.h"

#include "text/digits.h"

#include <inttypes.h>

static place start_of(const text_line *line) {
    return place_in(line, skip_spaces(line->text));
}

static void add_row_count(const board_puzzle *self, input_error *error) {
    error_add(error, self->row_count == 3 ? "three" : "%" PRIu32, self->row_count);
}

line_result take_count(reading *state, const char *first) {
    const digit_run run = scan_digits(first);
    state->count_place = place_in(&state->line, first);
    state->promised = run.value;
    if (run.end == first || *skip_spaces(run.end) != '\0') {
        error_set(&state->error, state->count_place,
                  "%s is not a count; expected the number of cases, as --counted says",
                  quote_line(&state->line).text);
    } else if (run.value > NUMBER_LIMIT) {
        error_set(&state->error, state->count_place,
                  "the count is past the limit of 10^18; expected the number of cases");
    } else {
        return LINE_TAKEN;
    }
    return LINE_REFUSED;
}

line_result refuse_character(const board_puzzle *self, reading *state, const cell_line *found) {
    const board_dialect *dialect = self->dialect;
    const text_line *line = &state->line;
    if (!self->base.judge_format) {
        refuse_cell(&self->scanner, line, found->end, &state->error);
        return LINE_REFUSED;
    }
    /* The rows of a contest's format have nothing but spaces between their cells. */
    const char *at = (found->between & CELLS_AFTER_SLASH) != 0 ? found->end : line->text;
    while (self->scanner.meanings[(uint8_t)*at] <= CELLS_SPACE) {
        at++;
    }
    if (!state->begun && at == skip_spaces(line->text) && is_digit(*skip_sign(at))) {
        error_set(&state->error, place_in(line, at),
                  "%s is not a count; expected digits alone, or a row of %s", quote_line(line).text,
                  dialect->cell_letters);
    } else if (is_cyrillic_be(code_in(line, at))) {
        error_set(&state->error, place_in(line, at),
                  "%s could mean either colour: it looks like black and stands for white; "
                  "expected %s",
                  quote_in(line, at, at + 1).text, dialect->cell_letters);
    } else {
        error_set(&state->error, place_in(line, at), "%s is not %s; expected %s",
                  quote_in(line, at, at + 1).text, dialect->cell_contents, dialect->cell_letters);
    }
    return LINE_REFUSED;
}

static line_result expect_halves(reading *state, uint32_t cells) {
    error_add(&state->error, "; expected %" PRIu32 " of the start and %" PRIu32 " of the goal",
              cells, cells);
    return LINE_REFUSED;
}

line_result refuse_grouping(const board_puzzle *self, reading *state, const cell_line *found) {
    error_set(&state->error, start_of(&state->line), "the %ss of %s are grouped unevenly",
              self->dialect->cell_name, quote_line(&state->line).text);
    return expect_halves(state, found->count / 2);
}

/* For a line that has slashes, or is the only row. */
static line_result refuse_whole_line(const board_puzzle *self, reading *state, uint32_t count) {
    const uint32_t cells = (uint32_t)self->base.engine.position_size;
    error_set(&state->error, start_of(&state->line), "%s has %" PRIu32 " %s%s; expected %" PRIu32,
              quote_line(&state->line).text, count, self->dialect->cell_name, plural(count), cells);
    if (positions_left(self) == 2) {
        error_add(&state->error, " for a position, or %" PRIu32 " for a start and a goal",
                  2 * cells);
    } else if (count == 2 * cells) {
        error_add(&state->error, self->progress.done > 0
                                     ? ", since the start on an earlier line has no goal yet"
                                     : ", since a case here is one position, and two cases may not "
                                       "share a line");
        state->out_of_step = self->progress.done > 0;
    }
    return LINE_REFUSED;
}

line_result refuse_length(const board_puzzle *self, reading *state, const cell_line *found) {
    static const char *const row_names[] = {"top", "middle", "bottom"};
    const uint32_t row = self->progress.row;
    const bool slashes = (found->between & CELLS_AFTER_SLASH) != 0;
    const size_t whole_line_cells =
        self->base.engine.position_size * (self->base.judge_format ? 2 : 1);
    if (row == 0 && (slashes || self->row_count == 1 || found->count >= whole_line_cells)) {
        return refuse_whole_line(self, state, found->count);
    }
    if (self->row_count == 3) {
        error_set(&state->error, start_of(&state->line), "the %s row", row_names[row]);
    } else {
        error_set(&state->error, start_of(&state->line), "row %" PRIu32 " from the top", row + 1);
    }
    error_add(&state->error, ", %s, has %" PRIu32 " %s%s%s", quote_line(&state->line).text,
              found->count, self->dialect->cell_name, plural(found->count),
              slashes ? " and a slash" : "");
    if (rows_come_in_pairs(self)) {
        return expect_halves(state, self->row_cells[row]);
    }
    error_add(&state->error, "; expected %d", self->row_cells[row]);
    if (!slashes && found->count <= BOARD_MAX_SIDE &&
        memchr(self->row_cells, (int)found->count, self->row_count) != NULL) {
        error_add(&state->error, ", so a row may be missing or doubled");
        state->out_of_step = true;
    }
    return LINE_REFUSED;
}

line_result refuse_gap(const board_puzzle *self, reading *state) {
    error_set(&state->error, (place){state->line.number, 1},
              "a row is missing or doubled in the case from line %" PRIu64
              ", since the gaps between its rows are uneven; expected ",
              state->draft.line);
    add_row_count(self, &state->error);
    error_add(&state->error, " rows together");
    state->out_of_step = true;
    return LINE_REFUSED;
}

bool board_may_end(const any_puzzle *puzzle, reading *state) {
    const board_puzzle *self = board_of(puzzle);
    const board_progress *progress = &self->progress;
    const place where = {state->draft.line, 1};
    if (progress->row > 0) {
        error_set(&state->error, where,
                  "a row is missing: the input ends after %" PRIu32
                  " of this case's rows; expected %s",
                  progress->done * self->row_count + progress->row, puzzle->layout);
    } else if (progress->done > 0) {
        error_set(&state->error, where, "this start has no goal; expected ");
        add_row_count(self, &state->error);
        error_add(
            &state->error, " more row%s before the end of the input%s", plural(self->row_count),
            puzzle->judge_format || state->cases > 0 ? ""
                                                     : "; to give every case one goal, try --to");
    }
    state->out_of_step = progress->row > 0 || progress->done > 0;
    return !state->out_of_step;
}
