#include "command/knightpath/refuse.h"

#include "command/digits.h"
#include "command/input/reader.h"

#include <inttypes.h>
#include <string.h>

const char *knightpath_layout(const case_setup *setup) {
    static const char *const layouts[2][2] = {
        {"N x1 y1 x2 y2 for each case, such as '8 2 3 6 7' or 'a1 h8'",
         "N x y for each case, the board and the goal, such as '8 6 7' or 'h8'"},
        {"x1 y1 x2 y2 for each case, the start and the goal, such as '2 3 1 1'",
         "x y for each case, the goal, such as '2 3'"}};
    return layouts[setup->has_board][setup->has_start];
}

static const char TRY_COUNTED[] = "; if the first number is a count, try --counted";

static bool may_be_counted(const case_reader *reader) {
    const knightpath_progress *progress = reader->progress;
    return reader->cases == 0 && !reader->setup->counted && progress->opened_alone;
}

/* The option that would make a line with this many numbers a whole case. */
static const char *option_for(const case_reader *reader, int64_t numbers) {
    const case_setup *setup = reader->setup;
    const knightpath_progress *progress = reader->progress;
    const bool boardless = setup->has_board || progress->on_chessboard;
    const int64_t excess = numbers - (boardless ? 0 : 1) - (setup->has_start ? 2 : 4);
    if (setup->counted && progress->lines == 1 && excess == 0) {
        return "; if there is no count, leave out --counted";
    }
    if (!boardless && excess == -1) {
        return "; if cases name no board, try --board";
    }
    if (setup->has_board && (excess == 1 || may_be_counted(reader))) {
        return "; if cases name their board, leave out --board";
    }
    if (setup->has_start && excess == 2) {
        return "; if cases name their start, leave out --from";
    }
    if (setup->has_board && setup->has_start && excess == 3) {
        return "; if cases name their board and start, leave out --board and --from";
    }
    if (!setup->has_start && numbers == 2) {
        return boardless ? "; if cases name only a goal, try --from"
                         : "; if cases name no board, try --board, and --from too if they name "
                           "only a goal";
    }
    return "";
}

/* An option is a likely cause only while no case has been read. */
static void suggest_for_shape(case_reader *reader, int64_t numbers) {
    const knightpath_progress *progress = reader->progress;
    fault_add(&reader->problem, "; expected %s", knightpath_layout(reader->setup));
    if (reader->cases == 0) {
        fault_add(&reader->problem, "%s%s", may_be_counted(reader) ? TRY_COUNTED : "",
                  option_for(reader, numbers));
    } else if (progress->spanned) {
        reader_doubt_earlier_cases(reader);
    }
}

static int64_t count_numbers(const token_list *list) {
    int64_t numbers = 0;
    for (uint32_t i = 0; i < list->count; i++) {
        numbers += list->tokens[i].kind == TOKEN_CHESS ? 2 : 1;
    }
    return numbers;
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
    } else if (progress->on_chessboard && found.at->y >= 0) {
        fault_add(problem, "; for a larger board, try --board");
    } else if (may_be_counted(reader)) {
        fault_add(problem, "%s", TRY_COUNTED);
    }
}

void refuse_slip(case_reader *reader, const puzzle_case *draft, slip found,
                 const token_list *list) {
    static const char *const causes[] = {
        [SLIP_AFTER_CASE] = " comes after a case that ends inside this line",
        [SLIP_HALF_SQUARE] = " is half a square: this line lacks a number",
        [SLIP_SPLIT_SQUARE] = " would complete half a square from an earlier line",
        [SLIP_EMPTY_CELLS] = " is in a row with empty cells, so a number is missing",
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
    } else if (found.kind <= SLIP_STRAY_BOARD) {
        suggest_for_shape(reader, count_numbers(list));
    } else if (found.kind == SLIP_CHESS_AFTER_BOARD && may_be_counted(reader)) {
        fault_add(&reader->problem, "%s", TRY_COUNTED);
    }
    if (found.kind >= SLIP_SIDE && progress->spanned) {
        reader_doubt_earlier_cases(reader);
    }
}

void refuse_flaw(case_reader *reader, token_flaw flaw, const token_list *list) {
    const text_line *line = &reader->line;
    const token *at = &list->tokens[list->count];
    fault_set(&reader->problem, place_in(line, at->from), "%s %s",
              quote_in(line, at->from, at->to).text, describe_flaw(flaw));
    const bool opens_with_word = flaw == FLAW_NOT_A_NUMBER && list->count == 0 &&
                                 !is_digit(at->from[0]) && !is_digit(at->from[1]);
    if (!reader->begun && opens_with_word && strpbrk(line->text, "0123456789") != NULL) {
        fault_add(&reader->problem, "; a line that may hold data is never skipped as a title%s",
                  reader->setup->has_board ? "" : " (to give every case a board, try --board)");
    }
}

void refuse_end(case_reader *reader, const puzzle_case *draft) {
    fault_set(&reader->problem, (place){draft->line, 1},
              "the input ends inside this case, which lacks a number");
    suggest_for_shape(reader, 0);
}
