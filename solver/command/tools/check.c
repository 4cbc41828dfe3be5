/* `fewest check`. Its report is all comments but for the first failing case, so that it can be
 * read as input. */
#include "command/tools/source.h"
#include "command/tools/tools.h"
#include "command/tools/verdict.h"

#include "text/digits.h"

#include <inttypes.h>

enum { MOST_REPORTED = 10 };

typedef struct {
    input_file answers_file;
    const char *unit; /* what the report calls a case */
    text_line piece;  /* of the answers, the last read */
    bool given_up;    /* their lines can no longer be told apart */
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

/* Reports the answers that are left over, and the total. */
static exit_status finish(checking *work) {
    input_error reason = {.text = ""};
    read_result found = READ_END;
    for (uint64_t number = work->cases + 1; (found = next_answer(work, &reason)) != READ_END;
         number++) {
        if (found == READ_ONE) {
            error_set(&reason, (place){work->piece.number, 1},
                      "extra answer %s; there is no such %s", quote_line(&work->piece).text,
                      work->unit);
        }
        report(work, number, &reason);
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

static void check_case(checking *work, case_source *cases) {
    any_puzzle *const puzzle = cases->puzzle;
    reading *const state = &cases->reader.state;
    verdict judging = {puzzle, &state->draft, .needs_moves = has(cases->given, OPTION(MOVES))};
    work->cases++;
    if (puzzle->levels != NULL ||
        !engine_find(&puzzle->engine, &state->draft, false, &judging.way, &state->error)) {
        work->unjudged++;
        (void)(pass_over_case(cases) && next_answer(work, &judging.reason) == READ_ONE);
    } else if (judge_answer(work, &judging) && puzzle->level == 0) {
        put_text(state->count_place.line != 0 ? "1\n" : "");
        if (has(cases->given, OPTION(SCRAMBLE))) {
            put_text(state->line.text);
            put_char('\n');
        } else {
            puzzle->notation->put_case(puzzle, &state->draft);
        }
    }
}

exit_status run_check(any_puzzle *puzzle, const options *given) {
    if (given->word_count != 2) {
        return complain("check takes two files, CASES and ANSWERS; see 'fewest check --help'");
    }
    if (is_standard_input(given->words[0]) && is_standard_input(given->words[1])) {
        return complain("CASES and ANSWERS are both standard input; expected a file for one");
    }
    checking work = {.unit = puzzle->levels != NULL ? "level" : "case"};
    case_source cases = {puzzle, given, .file_count = 1};
    file_open(&work.answers_file, given->words[1], "a line for each case: its distance");
    work.answers_file.lines.in_pieces = true;
    while (next_case(&cases)) {
        check_case(&work, &cases);
    }
    const exit_status status = cases.stopped ? EXIT_TROUBLE : finish(&work);
    file_close(&work.answers_file);
    return status;
}
