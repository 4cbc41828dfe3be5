/* `fewest check`. Its report is all comments but for the first failing case, so that it can be
 * read as input. */
#include "command/commands.h"
#include "command/input/file.h"
#include "command/oracle.h"
#include "command/verdict.h"

#include <inttypes.h>
#include <stdlib.h>

enum { MOST_REPORTED = 10 };

typedef struct {
    input_file cases_file, answers_file;
    case_reader cases;
    line_reader *answers;
    oracle source;
    uint64_t faults;
} checking;

static void report(checking *work, uint64_t number, const fault *reason) {
    if (++work->faults > MOST_REPORTED) {
        return;
    }
    put_format("# case %" PRIu64, number);
    if (reason->where.line != 0) {
        put_format(" (answer on line %" PRIu64 ")", reason->where.line);
    }
    put_format(": %s\n", reason->text);
}

static exit_status check_case(checking *work, const puzzle_case *posed) {
    text_line answer;
    fault reason;
    if (!oracle_admits(&work->source, posed, &reason)) {
        return file_complain(&work->cases_file, &reason);
    }
    const read_result found = lines_next(work->answers, &answer, &reason);
    if (found == READ_FAULT) {
        return file_complain(&work->answers_file, &reason);
    }
    const int64_t distance = oracle_distance(&work->source, posed);
    if (found == READ_END) {
        fault_set(&reason, (place){0, 0}, "missing answer; expected %" PRId64, distance);
    } else if (answer_is_right(posed, distance, &answer, &reason)) {
        return EXIT_FINE;
    }
    report(work, work->cases.cases, &reason);
    if (work->faults == 1) {
        put_text(work->cases.count_place.line != 0 ? "1\n" : "");
        family_of(posed)->put_case(posed);
    }
    return EXIT_FINE;
}

static exit_status check_all(checking *work) {
    puzzle_case posed;
    read_result found = READ_ONE;
    while ((found = reader_next(&work->cases, &posed)) == READ_ONE) {
        if (check_case(work, &posed) != EXIT_FINE) {
            return EXIT_TROUBLE;
        }
    }
    if (found == READ_FAULT) {
        return file_complain(&work->cases_file, &work->cases.problem);
    }

    const uint64_t cases = work->cases.cases;
    text_line extra;
    fault reason;
    for (uint64_t number = cases + 1;
         (found = lines_next(work->answers, &extra, &reason)) == READ_ONE; number++) {
        fault_set(&reason, (place){extra.number, 1}, "extra answer %s; there is no such case",
                  quote_line(&extra).text);
        report(work, number, &reason);
    }
    if (found == READ_FAULT) {
        return file_complain(&work->answers_file, &reason);
    }
    put_format("# %" PRIu64 " case%s, ", cases, cases == 1 ? "" : "s");
    if (work->faults == 0) {
        put_text("every answer right\n");
        return EXIT_FINE;
    }
    put_format("%" PRIu64 " fault%s in total\n", work->faults, work->faults == 1 ? "" : "s");
    return EXIT_WRONG;
}

exit_status run_check(const request *asked) {
    const case_setup *setup = &asked->setup;
    checking work = {.source.live = has(asked, OPTION(LIVE))};
    if (asked->word_count != 2) {
        return complain("check takes two files, CASES and ANSWERS; see 'fewest check --help'");
    }
    if (is_standard_input(asked->words[0]) && is_standard_input(asked->words[1])) {
        return complain("CASES and ANSWERS are both standard input; expected a file for one");
    }
    const puzzle_case on_board = {.setup = setup, .board = setup->board};
    fault problem;
    if (setup->has_board && !oracle_admits(&work.source, &on_board, &problem)) {
        return complain("%s", problem.text);
    }
    if (!file_open(&work.cases_file, asked->words[0], setup->game->layout(setup))) {
        return EXIT_TROUBLE;
    }
    exit_status status = EXIT_TROUBLE;
    if (file_open(&work.answers_file, asked->words[1], "a line for each case: its distance")) {
        file_read_cases(&work.cases_file, setup, &work.cases);
        work.answers = lines_open(file_bytes(&work.answers_file));
        status = check_all(&work);
        free(work.answers);
        reader_close(&work.cases);
        oracle_close(&work.source);
        file_close(&work.answers_file);
    }
    file_close(&work.cases_file);
    return status;
}
