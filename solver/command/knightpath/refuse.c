/* Says what is wrong with a line of knightpath, and which option might put it right. */
#include "command/knightpath/knightpath.h"

#include "command/cases/prose.h"

#include "text/digits.h"

#include <inttypes.h>
static const char TRY_COUNTED[] = "; if the first number is a count, try --counted";

static bool may_be_counted(const knightpath *self, const reading *state) {
    const path_progress *progress = &self->progress;
    return state->cases == 0 && !self->counted && progress->opened_alone;
}

/* Two numbers may be a board or a square. --board would read a file of boards as squares, and give
 * wrong answers, so it is not named for them. */
static const char *option_for_board(const knightpath *self, int64_t numbers, int64_t excess) {
    if (self->rectangles) {
        return excess == -1 || numbers == 1 ? "; if a board is one number, leave out --rectangles"
                                            : "";
    }
    if (numbers == 2) {
        return "; if these are a width and a height, try --rectangles, or write them as WxH; for "
               "cases that name no board, see 'fewest knightpath --help'";
    }
    if (excess == 1) {
        return "; if a board is two numbers, try --rectangles, or write it as WxH";
    }
    return excess == -1 ? "; if cases name no board, try --board" : "";
}

/* The option that would make a line with this many numbers a whole case. */
static const char *option_for(const knightpath *self, const reading *state, int64_t numbers) {
    const path_progress *progress = &self->progress;
    const bool boardless = self->has_board || progress->on_chessboard;
    const int64_t excess =
        numbers - (boardless ? 0 : 1 + self->rectangles) - (self->has_start ? 2 : 4);
    if (self->counted && progress->lines == 1 && excess == 0) {
        return "; if there is no count, leave out --counted";
    }
    if (self->has_board && (excess == 1 || may_be_counted(self, state))) {
        return "; if cases name their board, leave out --board";
    }
    if (self->has_start && excess == 2) {
        return "; if cases name their start, leave out --from";
    }
    if (self->has_board && self->has_start && excess == 3) {
        return "; if cases name their board and start, leave out --board and --from";
    }
    if (!boardless) {
        return option_for_board(self, numbers, excess);
    }
    return !self->has_start && numbers == 2 ? "; if cases name only a goal, try --from" : "";
}

/* An option is a likely cause only while no case has been read. */
static void suggest_for_shape(const knightpath *self, reading *state, int64_t numbers) {
    const path_progress *progress = &self->progress;
    error_add(&state->error, "; expected %s", self->base.layout);
    if (state->cases == 0) {
        error_add(&state->error, "%s%s", may_be_counted(self, state) ? TRY_COUNTED : "",
                  option_for(self, state, numbers));
    } else if (progress->spanned) {
        state->out_of_step = true;
    }
}

static int64_t count_numbers(const token_list *list) {
    int64_t numbers = 0;
    for (uint32_t i = 0; i < list->count; i++) {
        numbers += list->tokens[i].kind == TOKEN_CHESS ? 2 : 1;
    }
    return numbers;
}

static void describe_off_board(const knightpath *self, reading *state, case_error found) {
    const path_progress *progress = &self->progress;
    input_error *const error = &state->error;
    error_add(error, " is off the %" PRId64 "x%" PRId64 " board", progress->board.width,
              progress->board.height);
    if (found.at->kind == TOKEN_CHESS) {
        error_add(error, "; expected a square on it");
    } else {
        error_add(error, "; expected %" PRId64 " to %" PRId64, self->first_number,
                  found.side - 1 + self->first_number);
    }
    /* With --base 0, a line that was meant to end the input would be answered. */
    if (state->cases > 0 && self->has_board &&
        state->line.text[strspn(state->line.text, "0 ,")] == '\0') {
        error_add(error, "; zeros end the input only where a board is due, and END anywhere");
    } else if (found.at->kind == TOKEN_NUMBER && found.at->x == 0) {
        error_add(error, "; if squares count from 0, try --base 0");
    } else if (found.at->kind == TOKEN_NUMBER && found.at->x < 0) {
        error_add(error, "; for a board without edges, try --board open");
    } else if (found.at->kind == TOKEN_NUMBER && found.at->x == found.side) {
        error_add(error, "; if squares count from 1, leave out --base 0");
    } else if (progress->on_chessboard && found.at->y >= 0) {
        error_add(error, "; for a larger board, try --board");
    } else if (may_be_counted(self, state)) {
        error_add(error, "%s", TRY_COUNTED);
    }
}

/* Sets the error if the line is a header, with columns that we do not know. */
static bool refuse_header(const knightpath *self, reading *state) {
    const header_line header = read_header(&state->line);
    if (state->begun || header.known < 2) {
        return false;
    }
    if (header.unknown != NULL) {
        error_set(&state->error, place_in(&state->line, header.unknown),
                  "this header has a column, %s, that is not one of the known ones",
                  quote_in(&state->line, header.unknown, header.unknown_end).text);
    } else {
        error_set(&state->error, (place){state->line.number, 1},
                  "this header, %s, has other columns than the known ones, or another order",
                  quote_line(&state->line).text);
    }
    error_add(&state->error, "; expected %s", self->base.layout);
    return true;
}

void refuse_case(const knightpath *self, reading *state, case_error found, const token_list *list) {
    static const char *const causes[] = {
        [CASE_NOT_A_NUMBER] = " is not a number; expected a whole number or a chess square",
        [CASE_FRACTION] = " is not a whole number; expected one",
        [CASE_THOUSANDS] =
            " seems to come from a thousands separator, as in 1,000; expected plain digits",
        [CASE_PAST_LIMIT] = " is past the limit of 10^18; expected a smaller number",
        [CASE_EMPTY_CELL] = " closes an empty cell, so a number is missing; expected one before it",
        [CASE_AFTER_CASE] = " comes after a case that ends inside this line",
        [CASE_HALF_SQUARE] = " is half a square: this line lacks a number",
        [CASE_SPLIT_SQUARE] = " would complete half a square from an earlier line",
        [CASE_EMPTY_CELLS] = " is in a row with empty cells, so a number is missing",
        [CASE_STRAY_BOARD] = " is a board where a square is due",
        [CASE_CHESS_AFTER_BOARD] =
            " is chess, which names no board; expected squares alone: try --board",
        [CASE_CHESS_IN_SQUARE] = " follows half a square",
        [CASE_CHESS_ON_OPEN] = " is a chess square, which the open board lacks; expected numbers",
        [CASE_BAD_COUNT] = " is not a count; expected the number of cases, as --counted says",
        [CASE_SIDE] = " is no board: a side is at least 1; expected 1 to 10^18",
        [CASE_FROM_OFF_BOARD] = " gives a board that --from is off; expected a start on the board",
        [CASE_OFF_BOARD] = ""};
    const text_line *line = &state->line;
    const path_progress *progress = &self->progress;
    if (refuse_header(self, state)) {
        return;
    }
    error_set(&state->error, place_in(line, found.at->from), "%s%s",
              quote_in(line, found.at->from, found.at->to).text, causes[found.kind]);
    if (found.kind == CASE_NOT_A_NUMBER && !state->begun && list->count == 0 &&
        !is_digit(found.at->from[0]) && !is_digit(found.at->from[1]) &&
        strpbrk(line->text, "0123456789") != NULL) {
        error_add(&state->error, "; a line that may hold data is never skipped as a title%s",
                  self->has_board ? "" : " (to give every case a board, try --board)");
    } else if (found.kind == CASE_OFF_BOARD) {
        describe_off_board(self, state, found);
    } else if (found.kind == CASE_FROM_OFF_BOARD && progress->on_chessboard) {
        error_add(&state->error, "; for one larger than 8x8, try --board");
    } else if (found.kind >= CASE_AFTER_CASE && found.kind <= CASE_STRAY_BOARD) {
        suggest_for_shape(self, state, count_numbers(list));
    } else if (found.kind == CASE_CHESS_AFTER_BOARD && may_be_counted(self, state)) {
        error_add(&state->error, "%s", TRY_COUNTED);
    }
    if (found.kind >= CASE_SIDE && progress->spanned) {
        state->out_of_step = true;
    }
}

bool knightpath_may_end(const any_puzzle *puzzle, reading *state) {
    const knightpath *self = knightpath_of(puzzle);
    if (self->progress.in_case) {
        error_set(&state->error, (place){state->draft.line, 1},
                  "the input ends inside this case, which lacks a number");
        suggest_for_shape(self, state, 0);
    }
    return !self->progress.in_case;
}
