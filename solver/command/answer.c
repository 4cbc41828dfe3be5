/* `fewest PUZZLE`: answers each case of each file. */
#include "command/commands.h"
#include "command/input/file.h"
#include "command/show.h"
#include "command/solutions.h"

#include <inttypes.h>

enum { MOST_MOVES = 10000000 };

typedef struct {
    const request *asked;
    answer_format format;
    oracle source;
    size_t waiting; /* cases that are read, and are to be looked up together */
    puzzle_case cases[CASE_BATCH];
} answering;

static void answer_waiting_cases(void *context) {
    answering *const work = context;
    int64_t distances[CASE_BATCH];
    if (work->waiting == 0) {
        return;
    }
    work->asked->setup.game->distances(work->cases, distances, work->waiting);
    if (work->format == FORMAT_TEXT) {
        put_number_lines(distances, work->waiting);
    } else {
        for (size_t i = 0; i < work->waiting; i++) {
            put_distance(work->format, &work->cases[i], distances[i]);
        }
    }
    work->waiting = 0;
}

static bool admits(const answering *work, const puzzle_case *posed, fault *problem) {
    return (!has(work->asked, OPTION(SHOW)) || show_admits(posed, problem)) &&
           oracle_admits(&work->source, posed, problem);
}

static bool answer_alone(answering *work, const puzzle_case *posed, fault *problem) {
    const request *asked = work->asked;
    if (!admits(work, posed, problem)) {
        return false;
    }
    if (!has(asked, OPTION(MOVES) | OPTION(ALL) | OPTION(SHOW))) {
        put_distance(work->format, posed, oracle_distance(&work->source, posed));
        return true;
    }
    const int64_t distance = oracle_survey(&work->source, posed);
    if (distance > MOST_MOVES) {
        fault_set(problem, (place){posed->line, 1},
                  "a solution of %" PRId64
                  " moves is too long for --moves; expected at most 10^7 moves",
                  distance);
        return false;
    }
    if (has(asked, OPTION(ALL))) {
        put_all_solutions(work->format, &work->source, posed, distance);
    } else if (has(asked, OPTION(MOVES))) {
        put_solution(work->format, &work->source, posed, distance);
    }
    if (has(asked, OPTION(SHOW))) {
        show_solution(&work->source, posed, distance);
    }
    return true;
}

static read_result answer_cases(answering *work, case_reader *reader) {
    const bool alone = has(work->asked, OPTION(LIVE) | OPTION(MOVES) | OPTION(ALL) | OPTION(SHOW));
    puzzle_case posed;
    read_result found = READ_ONE;
    while ((found = reader_next(reader, &posed)) == READ_ONE) {
        if (alone) {
            if (!answer_alone(work, &posed, &reader->problem)) {
                return READ_FAULT;
            }
            continue;
        }
        work->cases[work->waiting++] = posed;
        if (work->waiting == CASE_BATCH) {
            answer_waiting_cases(work);
        }
    }
    answer_waiting_cases(work);
    return found;
}

static exit_status answer_file(answering *work, const char *path) {
    const case_setup *setup = &work->asked->setup;
    input_file file;
    if (!file_open(&file, path, setup->game->layout(setup))) {
        return EXIT_TROUBLE;
    }
    file.catch_up = answer_waiting_cases;
    file.context = work;
    case_reader reader;
    file_read_cases(&file, setup, &reader);
    const exit_status status =
        answer_cases(work, &reader) == READ_END ? EXIT_FINE : file_complain(&file, &reader.problem);
    reader_close(&reader);
    file_close(&file);
    return status;
}

exit_status run_answer(const request *asked) {
    if (has(asked, OPTION(SHOW)) &&
        !request_excludes(asked, OPTION(JSON) | OPTION(ALL), "with ", "--show")) {
        return EXIT_TROUBLE;
    }
    /* The cases are left unset: clearing them would cost a lone case more than answering it. */
    answering work;
    work.asked = asked;
    work.format = has(asked, OPTION(JSON)) ? FORMAT_JSON : FORMAT_TEXT;
    work.source = (oracle){.live = has(asked, OPTION(LIVE))};
    work.waiting = 0;

    const puzzle_case on_board = {.setup = &asked->setup, .board = asked->setup.board};
    fault problem;
    if (asked->setup.has_board && !admits(&work, &on_board, &problem)) {
        return complain("%s", problem.text);
    }
    exit_status status = asked->word_count == 0 ? answer_file(&work, "-") : EXIT_FINE;
    for (size_t i = 0; i < asked->word_count && status == EXIT_FINE; i++) {
        status = answer_file(&work, asked->words[i]);
    }
    oracle_close(&work.source);
    return status;
}
