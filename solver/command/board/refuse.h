/* Says what is wrong with a line of a board puzzle. Each call sets the error. */
#ifndef FEWEST_COMMAND_BOARD_REFUSE_H
#define FEWEST_COMMAND_BOARD_REFUSE_H

#include "command/board/board.h"

/* Those that the case at hand still lacks, the one begun included. */
static inline uint32_t positions_left(const board_puzzle *self) {
    return self->has_start || self->has_goal ? 1 : 2 - self->progress.done;
}

static inline bool rows_come_in_pairs(const board_puzzle *self) {
    return (self->scanner.board->flags & BOARD_SIDE_BY_SIDE) != 0 && positions_left(self) == 2;
}

static inline bool is_cyrillic_be(uint32_t code) {
    return code == 0x411 || code == 0x431;
}

line_result refuse_character(const board_puzzle *self, reading *state, const cell_line *found);
line_result refuse_length(const board_puzzle *self, reading *state, const cell_line *found);
line_result refuse_grouping(const board_puzzle *self, reading *state, const cell_line *found);
line_result refuse_gap(const board_puzzle *self, reading *state);
/* Whether the input may end here. */
bool board_may_end(const any_puzzle *puzzle, reading *state);

/* Takes the count of cases from a line that must hold nothing else, or refuses it. */
line_result take_count(reading *state, const char *first);

#endif
