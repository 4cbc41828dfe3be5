#include "command/knightpath/refuse.h"

#include "command/input/reader.h"

#include <inttypes.h>

const char *knightpath_layout(const case_setup *setup) {
    static const char *const layouts[2][2] = {
        {"N x1 y1 x2 y2 for each case, such as '8 2 3 6 7' or 'a1 h8'",
         "N x y for each case, the board and the goal, such as '8 6 7' or 'h8'"},
        {"x1 y1 x2 y2 for each case, the start and the goal, such as '2 3 1 1'",
         "x y for each case, the goal, such as '2 3'"}};
    return layouts[setup->has_board][setup->has_start];
}

/* How many numbers a case has. */
static uint32_t numbers_expected(const case_setup *setup) {
    return (setup->has_board ? 0U : 1U) + (setup->has_start ? 2U : 4U);
}

/* An option is a likely cause only while no case has been read. */
static void suggest_for_shape(case_reader *reader, uint32_t numbers) {
    const case_setup *setup = reader->setup;
    const knightpath_progress *progress = reader->progress;
    const uint32_t expected = numbers_expected(setup);
    fault *const problem = &reader->problem;
    fault_add(problem, "; expected %s", knightpath_layout(setup));
    if (reader->cases > 0) {
        if (progress->spanned) {
            reader_doubt_earlier_cases(reader);
        }
        return;
    }
    if (!setup->counted && progress->opened_alone) {
        fault_add(problem, "; if the first number is a count, try --counted");
    }
    if (!setup->has_board && numbers == expected - 1) {
        fault_add(problem, "; if cases name no board, try --board");
    } else if (setup->has_board && numbers == expected + 1) {
        fault_add(problem, "; if cases name their board, leave out --board");
    } else if (setup->has_start && numbers == expected + 2) {
        fault_add(problem, "; if cases name their start, leave out --from");
    } else if (!setup->has_start && numbers == 2) {
        fault_add(problem, "; if cases name only a goal, try %s--from",
                  setup->has_board ? "" : "--board and ");
    }
}

static void describe_off_board(case_reader *reader, const puzzle_case *draft, slip found) {
    const case_setup *setup = reader->setup;
    const knightpath_progress *progress = reader->progress;
    fault *const problem = &reader->problem;
    fault_add(problem, " is off the %s board", family_of(draft)->spell_board(draft).text);
    if (found.at->kind == TOKEN_CHESS) {
        fault_add(problem, "; expected a square on it");
    } else {
        fault_add(problem, "; expected %" PRId64 " to %" PRId64, setup->base,
                  found.side - 1 + setup->base);
    }
    if (found.at->kind == TOKEN_NUMBER && found.at->x == 0) {
        fault_add(problem, "; if squares count from 0, try --base 0");
    } else if (found.at->kind == TOKEN_NUMBER && found.at->x < 0) {
        fault_add(problem, "; for a board without edges, try --board open");
    } else if (found.at->kind == TOKEN_NUMBER && found.at->x == found.side) {
        fault_add(problem, "; if squares count from 1, leave out --base 0");
    } else if (progress->on_chessboard) {
        fault_add(problem, "; for a larger board, try --board");
    }
    if (reader->cases == 0 && !setup->counted && progress->opened_alone && !progress->crowded) {
        fault_add(problem, "; if the first number is a count, try --counted");
    }
}

void refuse_slip(case_reader *reader, const puzzle_case *draft, slip found, uint32_t numbers) {
    static const char *const causes[] = {
        [SLIP_AFTER_CASE] = " comes after a case that ends inside this line",
        [SLIP_HALF_SQUARE] = " is half a square: this line lacks a number",
        [SLIP_SPLIT_SQUARE] = " would complete half a square from an earlier line",
        [SLIP_STRAY_BOARD] = " is a board where a square is due",
        [SLIP_CHESS_AFTER_BOARD] =
            " is chess, which names no board; expected squares alone: try --board",
        [SLIP_CHESS_IN_SQUARE] = " follows half a square",
        [SLIP_CHESS_ON_OPEN] = " is a chess square, which the open board lacks; expected numbers",
        [SLIP_BAD_COUNT] = " is not a count; expected the number of cases, as --counted says",
        [SLIP_SIDE] = " is no board: a side is at least 1; expected 1 to 10^18",
        [SLIP_FROM_OFF_BOARD] = " gives a board that --from is off; expected a start on the board",
        [SLIP_OFF_BOARD] = ""};
    const text_line *line = &reader->line;
    const knightpath_progress *progress = reader->progress;
    fault_set(&reader->problem, place_in(line, found.at->from), "%s%s",
              quote_in(line, found.at->from, found.at->to).text, causes[found.kind]);
    if (found.kind == SLIP_OFF_BOARD) {
        describe_off_board(reader, draft, found);
    } else if (found.kind == SLIP_FROM_OFF_BOARD && progress->on_chessboard) {
        fault_add(&reader->problem, "; for one larger than 8x8, try --board");
    } else if (found.kind <= SLIP_STRAY_BOARD || found.kind == SLIP_CHESS_IN_SQUARE) {
        suggest_for_shape(reader, numbers);
    }
    if (found.kind >= SLIP_SIDE && progress->spanned) {
        reader_doubt_earlier_cases(reader);
    }
}

void refuse_flaw(case_reader *reader, token_flaw flaw, const token *at) {
    const text_line *line = &reader->line;
    fault_set(&reader->problem, place_in(line, at->from), "%s %s",
              quote_in(line, at->from, at->to).text, describe_flaw(flaw));
    if (flaw == FLAW_NOT_A_NUMBER && *at->from == '#') {
        fault_add(&reader->problem, "; a comment has a line to itself, and a space after the #");
    } else if (flaw == FLAW_NOT_A_NUMBER && !reader->begun && knightpath_holds_data(line)) {
        fault_add(&reader->problem, "; a line with data in it is never skipped as a title%s",
                  reader->setup->has_board ? "" : " (to give every case a board, try --board)");
    }
}

void refuse_end(case_reader *reader) {
    const knightpath_progress *progress = reader->progress;
    fault_set(&reader->problem, (place){progress->first_line, 1},
              "the input ends inside this case, which lacks a number");
    suggest_for_shape(reader, 0);
}
