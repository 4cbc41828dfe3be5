/* `fewest check`. Its report is all comments but for the first failing case, so that it can be
 * read as input. */
#include "command/cases/reader.h"
#include "command/tools/tools.h"
#include "command/tools/verdict.h"

#include <inttypes.h>

enum { MOST_REPORTED = 10 };

typedef struct {
    input_file cases_file, answers_file;
    case_reader cases;
    bool needs_moves;
    text_line piece; /* of the answers, the last read */
    bool given_up;   /* their lines can no longer be told apart */
    uint64_t errors;
} checking;

static void report(checking *work, uint64_t number, const input_error *reason) {
    if (++work->errors > MOST_REPORTED) {
        return;
    }
    put_format("# case %" PRIu64, number);
    if (reason->where.line != 0) {
        put_format(" (answer on line %" PRIu64 ")", reason->where.line);
    }
    put_format(": %s\n", reason->text);
}

/* READ_MORE means that the file cannot be read. READ_ERROR is an answer that is no text. */
static read_result next_piece(checking *work, input_error *reason) {
    input_error error;
    read_result found = READ_END;
    while (!work->given_up &&
           (found = lines_next(&work->answers_file.lines, &work->piece, &error)) == READ_MORE &&
           file_read_more(&work->answers_file)) {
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

static bool check_case(checking *work) {
    any_puzzle *const puzzle = work->cases.puzzle;
    const reading *state = &work->cases.state;
    verdict judging = {.puzzle = puzzle, .query = &state->draft, .needs_moves = work->needs_moves};
    if (!engine_find(&puzzle->engine, &state->draft, false, &judging.way, &judging.reason)) {
        (void)file_complain(&work->cases_file, &judging.reason);
        return false;
    }
    read_result found = next_answer(work, &judging.reason);
    while (found == READ_ONE && judge_piece(&judging, &work->piece)) {
        if (!work->piece.unfinished) {
            return true;
        }
        found = next_piece(work, &judging.reason);
    }
    if (found == READ_MORE) {
        return false;
    }

    if (found == READ_END) {
        error_set(&judging.reason, (place){0, 0}, "missing answer; expected %" PRId64,
                  judging.way.cost);
    }
    report(work, state->cases, &judging.reason);
    if (work->errors == 1) {
        put_text(state->count_place.line != 0 ? "1\n" : "");
        puzzle->notation->put_case(puzzle, &state->draft);
    }
    return true;
}

static exit_status check_all(checking *work) {
    read_result found = READ_MORE;
    while (found != READ_END) {
        found = reader_next(&work->cases);
        if (found == READ_ERROR) {
            return file_complain(&work->cases_file, &work->cases.state.error);
        }
        if ((found == READ_MORE && !file_read_more(&work->cases_file)) ||
            (found == READ_ONE && !check_case(work))) {
            return EXIT_TROUBLE;
        }
    }

    const uint64_t cases = work->cases.state.cases;
    input_error reason = {.text = ""};
    for (uint64_t number = cases + 1; (found = next_answer(work, &reason)) != READ_END; number++) {
        if (found == READ_MORE) {
            return EXIT_TROUBLE;
        }
        if (found == READ_ONE) {
            error_set(&reason, (place){work->piece.number, 1},
                      "extra answer %s; there is no such case", quote_line(&work->piece).text);
        }
        report(work, number, &reason);
    }
    put_format("# %" PRIu64 " case%s, ", cases, cases == 1 ? "" : "s");
    if (work->errors == 0) {
        put_text("every answer right\n");
        return EXIT_FINE;
    }
    put_format("%" PRIu64 " fault%s in total\n", work->errors, work->errors == 1 ? "" : "s");
    return EXIT_WRONG;
}

exit_status run_check(any_puzzle *puzzle, const options *given) {
    checking work = {.needs_moves = has(given, OPTION(MOVES))};
    if (given->word_count != 2) {
        return complain("check takes two files, CASES and ANSWERS; see 'fewest check --help'");
    }
    if (is_standard_input(given->words[0]) && is_standard_input(given->words[1])) {
        return complain("CASES and ANSWERS are both standard input; expected a file for one");
    }
    if (!file_open(&work.cases_file, given->words[0], puzzle->layout)) {
        return EXIT_TROUBLE;
    }
    exit_status status = EXIT_TROUBLE;
    if (file_open(&work.answers_file, given->words[1], "a line for each case: its distance")) {
        work.cases = (case_reader){
            .puzzle = puzzle, .lines = &work.cases_file.lines, .path = given->words[0]};
        work.answers_file.lines.in_pieces = true;
        status = check_all(&work);
        file_close(&work.answers_file);
    }
    file_close(&work.cases_file);
    return status;
}
