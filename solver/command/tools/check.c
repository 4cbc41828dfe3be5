/* `fewest check`. Its report is all comments but for the first failing case, so that it can be
 * read as input. */
#include "command/cases/reader.h"
#include "command/tools/levels.h"
#include "command/tools/solutions.h"
#include "command/tools/tools.h"
#include "command/tools/verdict.h"

#include "text/digits.h"

#include <inttypes.h>

enum { MOST_REPORTED = 10 };

typedef struct {
    input_file answers_file;
    const char *unit; /* what the report calls a case */
    bool needs_moves;
    text_line piece; /* of the answers, the last read */
    bool given_up;   /* their lines can no longer be told apart */
    uint64_t cases, errors, unjudged;
} checking;

static void report(checking *work, uint64_t number, const input_error *reason) {
    if (++work->errors > MOST_REPORTED) {
        return;
    }
    put_format("# %s %" PRIu64, work->unit, number);
    if (reason->where.line != 0) {
        put_format(" (answer on line %" PRIu64 ")", reason->where.line);
    }
    put_format(": %s\n", reason->text);
}

/* READ_ERROR is an answer that is no text. */
static read_result next_piece(checking *work, input_error *reason) {
    input_error error;
    read_result found = READ_END;
    while (!work->given_up &&
           (found = lines_next(&work->answers_file.lines, &work->piece, &error)) == READ_MORE) {
        file_read_more(&work->answers_file);
    }
    if (found == READ_ERROR) {
        error_set(reason, error.where, "unreadable answer: %s", error.text);
        work->given_up = true;
    }
    return found;
}

/* Passes over what is left of the last line, and then blank lines and comments. */
static read_result next_answer(checking *work, input_error *reason) {
    for (bool rest = work->piece.unfinished;;) {
        const read_result found = next_piece(work, reason);
        if (found != READ_ONE || (!rest && work->piece.kind == LINE_TEXT)) {
            return found;
        }
        rest = work->piece.unfinished && (rest || work->piece.kind == LINE_COMMENT);
    }
}

/* Judges the next answer. True if it is the first that is wrong. */
static bool judge_answer(checking *work, verdict *judging) {
    work->cases++;
    judging->needs_moves = work->needs_moves;
    read_result found = next_answer(work, &judging->reason);
    while (found == READ_ONE && judge_piece(judging, &work->piece)) {
        if (!work->piece.unfinished) {
            return false;
        }
        found = next_piece(work, &judging->reason);
    }
    if (found == READ_END) {
        error_set(&judging->reason, (place){0, 0}, "missing answer; expected %" PRId64,
                  judging->way.cost);
    }
    report(work, work->cases, &judging->reason);
    return work->errors == 1;
}

/* For a case that is past a limit. */
static void skip_answer(checking *work) {
    input_error unused;
    work->cases++;
    work->unjudged++;
    (void)next_answer(work, &unused);
}

/* Closes the answers. If all cases have been read, reports any that are left, and the total. */
static exit_status finish(checking *work, bool all_read) {
    input_error reason = {.text = ""};
    read_result found = READ_END;
    for (uint64_t number = work->cases + 1;
         all_read && (found = next_answer(work, &reason)) != READ_END; number++) {
        if (found == READ_ONE) {
            error_set(&reason, (place){work->piece.number, 1},
                      "extra answer %s; there is no such %s", quote_line(&work->piece).text,
                      work->unit);
        }
        report(work, number, &reason);
    }
    file_close(&work->answers_file);
    if (!all_read) {
        return EXIT_TROUBLE;
    }
    put_format("# %" PRIu64 " %s%s, ", work->cases, work->unit, plural(work->cases));
    if (work->unjudged > 0) {
        put_format("%" PRIu64 " not judged, ", work->unjudged);
    }
    if (work->errors + work->unjudged == 0) {
        put_text("every answer right\n");
        return EXIT_FINE;
    }
    put_format("%" PRIu64 " fault%s in total\n", work->errors, plural(work->errors));
    return work->unjudged > 0 ? EXIT_TROUBLE : EXIT_WRONG;
}

static bool open_answers(checking *work, const options *given) {
    const bool both_input = given->word_count == 2 && is_standard_input(given->words[0]) &&
                            is_standard_input(given->words[1]);
    if (given->word_count != 2 || both_input) {
        (void)complain("%s",
                       both_input
                           ? "CASES and ANSWERS are both standard input; expected a file for one"
                           : "check takes two files, CASES and ANSWERS; see 'fewest check --help'");
        return false;
    }
    const bool opened =
        file_open(&work->answers_file, given->words[1], "a line for each case: its distance");
    work->answers_file.lines.in_pieces = true;
    work->needs_moves = has(given, OPTION(MOVES));
    return opened;
}

/* Returns whether all the cases have been read. */
static bool check_cases(checking *work, any_puzzle *puzzle, const options *given) {
    input_file file;
    if (!file_open(&file, given->words[0], puzzle->layout)) {
        return false;
    }
    case_reader reader = {.puzzle = puzzle, .lines = &file.lines, .path = file.path};
    reading *const state = &reader.state;
    read_result found = READ_ONE;
    while (found == READ_ONE || found == READ_MORE) {
        verdict judging = {.puzzle = puzzle, .query = &state->draft};
        found = reader_next(&reader);
        if (found == READ_MORE) {
            file_read_more(&file);
        } else if (found == READ_ERROR ||
                   (found == READ_ONE && !engine_find(&puzzle->engine, &state->draft, false,
                                                      &judging.way, &state->error))) {
            (void)file_complain(&file, &state->error);
            if (found == READ_ERROR || !is_unknown(puzzle, &state->error)) {
                break;
            }
            skip_answer(work);
        } else if (found == READ_ONE && judge_answer(work, &judging)) {
            put_text(state->count_place.line != 0 ? "1\n" : "");
            if (has(given, OPTION(SCRAMBLE))) {
                put_text(state->line.text);
                put_char('\n');
            } else {
                puzzle->notation->put_case(puzzle, &state->draft);
            }
        }
    }
    file_close(&file);
    return found == READ_END;
}

exit_status run_check(any_puzzle *puzzle, const options *given) {
    checking work = {.unit = "case"};
    return open_answers(&work, given) ? finish(&work, check_cases(&work, puzzle, given))
                                      : EXIT_TROUBLE;
}

exit_status check_levels(loaded_table *source, const options *given) {
    checking work = {.unit = "level"};
    if (!open_answers(&work, given)) {
        return EXIT_TROUBLE;
    }
    level_cursor each = {.source = source, .given = given};
    while (open_next_level(&each)) {
        verdict judging = {.puzzle = each.puzzle, .query = &each.query};
        if (each.level.table == NULL) {
            skip_answer(&work);
        } else if (!engine_find(&each.puzzle->engine, &each.query, false, &judging.way,
                                &judging.reason)) {
            (void)complain_of_level(&each.level, &judging.reason);
            skip_answer(&work);
        } else {
            (void)judge_answer(&work, &judging);
        }
    }
    return finish(&work, each.found == READ_END);
}
