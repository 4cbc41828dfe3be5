/* --scramble: a case is a line of moves, which are played from the goal. */
#include "command/board/refuse.h"
#include "command/tools/verdict.h"

/* No line is a title, since that could hide a move with a slip in it. */
static uint32_t look_at(const any_puzzle *puzzle, const text_line *line) {
    (void)puzzle;
    return line->kind == LINE_TEXT ? (uint32_t)READS_AS_CELLS : 0;
}

static line_result take_line(any_puzzle *puzzle, reading *state) {
    const board_puzzle *self = board_of(puzzle);
    if (!state->begun && self->counted) {
        return take_count(state, skip_spaces(state->line.text));
    }
    verdict played = {.puzzle = puzzle, .at = self->given.goal};
    const char *const remark = find_remark(state->line.text);
    if (!make_moves(&played, &state->line, state->line.text) &&
        (remark == NULL || played.reason.where.column != place_in(&state->line, remark).column)) {
        state->error = played.reason;
        return LINE_REFUSED;
    }
    state->draft = (puzzle_case){state->line.number, played.at, self->given.goal};
    return LINE_ENDS_CASE;
}

void board_take_scrambles(board_puzzle *self) {
    static const case_syntax syntax = {look_at, take_line, NULL, board_may_end};
    const puzzle_engine *engine = &self->base.engine;
    input_error error;
    if (engine->own_goal) {
        memcpy(self->given.goal.cells, rules_pattern(engine->rules, 0), engine->position_size);
    }
    if (!self->has_goal || rules_goal_count(engine->rules) > 1 ||
        memchr(self->given.goal.cells, RULES_ANY, engine->position_size) != NULL ||
        !engine_validate(engine, self->given.goal.cells, (place){0, 0}, &error)) {
        QUIT("--scramble needs a goal that is one whole position, from 'goal' or --to");
    }
    self->base.syntax = &syntax;
    self->base.layout = "a line of moves for each case";
}
