/* Reads knightpath cases. */
#include "command/knightpath/knightpath.h"

#include "text/digits.h"
#include "text/glyph.h"

enum { CHESS_SIDE = 8 };

/* One line's work. A value out of range is blamed only if the line's shape is right, since a
 * wrong shape puts numbers in the wrong roles. */
typedef struct {
    const knightpath *self;
    path_progress *progress;
    case_error out_of_range;
} line_work;

static inline void note_range(line_work *work, case_error_kind kind, const token *at,
                              int64_t side) {
    if (work->out_of_range.kind == CASE_FINE) {
        work->out_of_range = (case_error){kind, at, side};
    }
}

static inline void set_board(line_work *work, fewest_board board, const token *at) {
    work->progress->board = board;
    work->progress->next = PART_START_X;
    if (board.width < 1 || board.height < 1) {
        note_range(work, CASE_SIDE, at, 0);
    }
    if (work->self->has_start) {
        work->progress->squares[0] = work->self->start;
        work->progress->next = PART_GOAL_X;
        if (!board_has(board, work->self->start, KNIGHTPATH_LIMIT)) {
            note_range(work, CASE_FROM_OFF_BOARD, at, 0);
        }
    }
}

/* Returns whether the token is used up. */
static inline bool begin_case(line_work *work, const token *first) {
    const knightpath *self = work->self;
    path_progress *const progress = work->progress;
    progress->in_case = true;
    progress->in_chess = false;
    progress->on_chessboard = !self->has_board && first->kind == TOKEN_CHESS;
    if (self->has_board || progress->on_chessboard) {
        set_board(work, self->has_board ? self->board : (fewest_board){CHESS_SIDE, CHESS_SIDE},
                  first);
        return false;
    }
    if (self->rectangles && first->kind == TOKEN_NUMBER && first->x >= 1) {
        progress->board.width = first->x;
        progress->next = PART_HEIGHT;
    } else {
        set_board(work, (fewest_board){first->x, first->y}, first);
    }
    return true;
}

static inline bool is_mid_square(const path_progress *progress) {
    return progress->in_case && (progress->next == PART_START_Y || progress->next == PART_GOAL_Y);
}

static case_error_kind take_chess_square(line_work *work, const token *next) {
    path_progress *const progress = work->progress;
    if (!work->self->has_board && !progress->on_chessboard) {
        return CASE_CHESS_AFTER_BOARD;
    }
    if (is_mid_square(progress)) {
        return CASE_CHESS_IN_SQUARE;
    }
    if (board_is_open(progress->board)) {
        return CASE_CHESS_ON_OPEN;
    }
    const fewest_square square = {next->x, next->y};
    if (!board_has(progress->board, square, KNIGHTPATH_LIMIT)) {
        note_range(work, CASE_OFF_BOARD, next, 0);
    }
    progress->squares[progress->next >= PART_GOAL_X] = square;
    progress->in_chess = true;
    progress->next += 2;
    return CASE_FINE;
}

static inline case_error_kind take_token(line_work *work, const token *next) {
    path_progress *const progress = work->progress;
    if (progress->next == PART_END) {
        return CASE_AFTER_CASE;
    }
    if (next->kind != TOKEN_NUMBER) {
        return next->kind == TOKEN_CHESS ? take_chess_square(work, next) : CASE_STRAY_BOARD;
    }
    if (progress->next == PART_HEIGHT) {
        set_board(work, (fewest_board){progress->board.width, next->x}, next);
        return CASE_FINE;
    }
    const bool is_y = is_mid_square(progress);
    const int64_t side = is_y ? progress->board.height : progress->board.width;
    const int64_t value = next->x - base_of(work->self);
    if (side != FEWEST_OPEN && (value < 0 || value >= side)) {
        note_range(work, CASE_OFF_BOARD, next, side);
    }
    fewest_square *const square = &progress->squares[progress->next >= PART_GOAL_X];
    *(is_y ? &square->y : &square->x) = value;
    progress->next++;
    return CASE_FINE;
}

static inline case_error take_tokens(knightpath *self, reading *state, const token_list *list) {
    path_progress *const progress = &self->progress;
    line_work work = {self, progress, {CASE_FINE, NULL, 0}};
    const token *next = list->tokens;
    const token *const end = next + list->count;
    if (self->counted && progress->lines == 1) {
        if (next->kind != TOKEN_NUMBER || next->x < 0) {
            return (case_error){CASE_BAD_COUNT, next, 0};
        }
        state->count_place = place_in(&state->line, next->from);
        state->promised = (uint64_t)next++->x;
    }
    if (is_mid_square(progress) && progress->crowded) {
        return (case_error){CASE_SPLIT_SQUARE, next, 0};
    }
    if (next < end && !progress->in_case) {
        state->draft.line = state->line.number;
        next += begin_case(&work, next);
    }
    for (; next < end; next++) {
        const case_error_kind kind = take_token(&work, next);
        if (kind != CASE_FINE) {
            return (case_error){kind, next, 0};
        }
    }
    if (is_mid_square(progress) && progress->crowded) {
        return (case_error){CASE_HALF_SQUARE, end - 1, 0};
    }
    /* Where other rows are whole cases, this one's empty cells are numbers that it lacks. */
    if (list->padded && progress->unbroken && progress->next != PART_END) {
        return (case_error){CASE_EMPTY_CELLS, end - 1, 0};
    }
    return work.out_of_range;
}

static bool is_all_zeros(const token_list *list) {
    uint32_t zeros = 0;
    while (zeros < list->count && list->tokens[zeros].kind == TOKEN_NUMBER &&
           list->tokens[zeros].x == 0) {
        zeros++;
    }
    return zeros == list->count;
}

static inline line_result end_case(knightpath *self, reading *state) {
    path_progress *const progress = &self->progress;
    puzzle_case *const draft = &state->draft;
    const char *const refusal = knightpath_too_large(self, progress->board);
    if (refusal != NULL) {
        error_set(&state->error, (place){draft->line, 1}, "%s", refusal);
        return LINE_REFUSED;
    }
    set_position(&draft->start, progress->board, progress->squares[0], progress->in_chess);
    set_position(&draft->goal, progress->board, progress->squares[1], progress->in_chess);
    progress->in_case = false;
    progress->unbroken |= draft->line == state->line.number;
    progress->spanned |= draft->line != state->line.number;
    return LINE_ENDS_CASE;
}

static line_result take_line(any_puzzle *puzzle, reading *state) {
    knightpath *const self = (knightpath *)puzzle;
    path_progress *const progress = &self->progress;
    if (!state->begun) {
        *progress = (path_progress){0};
    }
    token_list list;
    const bool count_due = self->counted && progress->lines == 0;
    const bool board_due = !self->has_board && !progress->in_case && !count_due;
    const case_error_kind error = split_tokens(state->line.text, board_due, &list);
    if (error != CASE_FINE) {
        refuse_case(self, state, (case_error){error, &list.tokens[list.count], 0}, &list);
        return LINE_REFUSED;
    }
    if (list.count == 0) {
        return LINE_TAKEN;
    }
    progress->crowded |= list.count > 1 || list.tokens[0].kind == TOKEN_CHESS;
    if (++progress->lines == 1) {
        progress->opened_alone = list.count == 1 && list.tokens[0].kind == TOKEN_NUMBER;
    }
    const case_error found = take_tokens(self, state, &list);
    if (found.kind != CASE_FINE) {
        refuse_case(self, state, found, &list);
        progress->in_case = false;
        return board_due && is_all_zeros(&list) ? LINE_REFUSED_UNLESS_LAST : LINE_REFUSED;
    }
    return progress->in_case && progress->next == PART_END ? end_case(self, state) : LINE_TAKEN;
}

/* The usual case is a line of numbers that are all in range, parted by single spaces. */
static bool take_usual_case(any_puzzle *puzzle, line_reader *lines, puzzle_case *draft) {
    knightpath *const self = (knightpath *)puzzle;
    const char *text = lines_peek(lines);
    int64_t numbers[5] = {0};
    for (size_t i = self->has_board; i < 5; i++) {
        const digit_run run = scan_digits(text);
        if (run.end == text || run.value > NUMBER_LIMIT || (*text == '0' && run.end > text + 1) ||
            (i < 4 && *run.end != ' ')) {
            return false;
        }
        numbers[i] = (int64_t)run.value - (i > 0 ? base_of(self) : 0);
        text = i < 4 ? run.end + 1 : after_line_end(run.end);
    }
    const fewest_board board = self->has_board ? self->board : (fewest_board){*numbers, *numbers};
    const fewest_square start = {numbers[1], numbers[2]};
    const fewest_square goal = {numbers[3], numbers[4]};
    if (text == NULL || self->progress.in_case || self->has_start || self->rectangles ||
        !board_has(board, start, KNIGHTPATH_LIMIT) || !board_has(board, goal, KNIGHTPATH_LIMIT) ||
        knightpath_too_large(self, board) != NULL) {
        return false;
    }
    set_position(&draft->start, board, start, false);
    set_position(&draft->goal, board, goal, false);
    lines_skip(lines, text, 1);
    draft->line = lines->number;
    self->progress.crowded = self->progress.unbroken = true;
    return true;
}

/* Two numbers, or a digit that touches a letter. Digits around a point are one number. */
static bool holds_data(const text_line *line) {
    uint32_t numbers = 0;
    uint32_t before[2] = {' ', ' '};
    for (size_t at = 0; at < line->raw_size && numbers < 2;) {
        const glyph next = glyph_at(line->raw + at, line->raw_size - at);
        const bool digit = is_digit(line->raw[at]);
        const bool after_digit = before[0] >= '0' && before[0] <= '9';
        const bool after_point = before[0] == '.' && before[1] >= '0' && before[1] <= '9';
        if ((digit && glyph_is_letter(before[0])) || (after_digit && glyph_is_letter(next.code))) {
            return true;
        }
        numbers += digit && !after_digit && !after_point;
        before[1] = before[0];
        before[0] = next.code;
        at += next.size;
    }
    return numbers == 2;
}

static uint32_t look_at(const any_puzzle *puzzle, const text_line *line) {
    token_list list;
    const bool numbers = split_tokens(line->text, true, &list) == CASE_FINE && list.count >= 2;
    (void)puzzle;
    return (holds_data(line) ? (uint32_t)HOLDS_DATA : 0) |
           (numbers ? (uint32_t)COULD_BEGIN_CASE : 0);
}

const case_syntax KNIGHTPATH_SYNTAX = {look_at, take_line, take_usual_case, knightpath_may_end};
