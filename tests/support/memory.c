#include "memory.h"

#include "command/knightpath/knightpath.h"

#include "fewest/fewest.h"

#include <inttypes.h>
#include <stdio.h>

void feed_memory(line_reader *lines, memory_source *source) {
    const size_t count = source->left < source->chunk ? source->left : source->chunk;
    require_memory(lines_feed(lines, source->bytes, count));
    source->bytes += count;
    source->left -= count;
}

any_puzzle *open_setup(const case_setup *setup) {
    const int64_t base = board_is_open(setup->board) ? 0 : setup->base;
    char board[64] = "open";
    char start[64];
    if (!board_is_open(setup->board)) {
        (void)snprintf(board, sizeof board, "%" PRId64 "x%" PRId64, setup->board.width,
                       setup->board.height);
    }
    (void)snprintf(start, sizeof start, "%" PRId64 ",%" PRId64, setup->start.x + base,
                   setup->start.y + base);
    const options given = {.syntax = &COMMAND_SYNTAX,
                           .bits = (setup->counted ? OPTION(COUNTED) : 0) |
                                   (setup->has_board ? OPTION(BOARD) : 0) |
                                   (setup->has_start ? OPTION(FROM) : 0) |
                                   (setup->rectangles ? OPTION(RECTANGLES) : 0),
                           .values = {[OPTION_BOARD] = board,
                                      [OPTION_FROM] = start,
                                      [OPTION_BASE] = setup->base == 0 ? "0" : "1"}};
    for (const puzzle_entry *const *entry = BUILTINS; *entry != NULL; entry++) {
        if (strcmp((*entry)->name, setup->name) == 0) {
            return (*entry)->open(&given, setup->name);
        }
    }
    abort();
}

void read_cases(any_puzzle *puzzle, memory_source source, file_read *result) {
    line_reader lines = {0};
    case_reader reader = {.puzzle = puzzle, .lines = &lines};
    result->count = 0;
    while ((result->end = reader_next(&reader)) == READ_ONE || result->end == READ_MORE) {
        if (result->end == READ_MORE) {
            feed_memory(&lines, &source);
        } else if (result->count++ < MOST_KEPT) {
            result->read[result->count - 1] = reader.state.draft;
        }
    }
    result->error = reader.state.error;
    lines_free(&lines);
}

static plain_position plain_position_of(const any_puzzle *puzzle, const any_position *at) {
    plain_position plain = {0};
    spelling room;
    const char *const text = puzzle->notation->spell_position(puzzle, at, &room);
    if (fewest_ballbox_parse(text, &plain.picture) != 0 &&
        fewest_knights3x3_parse(text, &plain.picture) != 0) {
        plain.square = square_at(at);
    }
    return plain;
}

void read_memory(const case_setup *setup, memory_source source, file_read *result) {
    any_puzzle *const puzzle = open_setup(setup);
    read_cases(puzzle, source, result);
    for (size_t i = 0; i < result->count && i < MOST_KEPT; i++) {
        const puzzle_case *read = &result->read[i];
        result->cases[i] = (plain_case){.start = plain_position_of(puzzle, &read->start),
                                        .goal = plain_position_of(puzzle, &read->goal)};
        if (puzzle->moves_are_squares) {
            result->cases[i].board = board_at(&read->start);
        }
    }
    puzzle_close(puzzle);
}
