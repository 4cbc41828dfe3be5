/* `fewest PUZZLE`: reads the cases of each file, looks them up and writes the answers. */
#include "command/cases/reader.h"
#include "command/tools/levels.h"
#include "command/tools/solutions.h"
#include "command/tools/tools.h"

#include "text/digits.h"

static void answer_together(any_puzzle *puzzle, const puzzle_case *cases, size_t count) {
    int64_t distances[CASE_BATCH];
    char text[CASE_BATCH * NUMBER_TEXT_SIZE];
    char *end = text;
    engine_distances(&puzzle->engine, cases, distances, count);
    for (size_t i = 0; i < count; i++) {
        end = spell_number(end, distances[i]);
        *end++ = '\n';
    }
    put_bytes(text, (size_t)(end - text));
}

/* The cases that wait in the batch are answered before any read that may block. False if the file
 * could not be read to its end. */
static bool answer_file(any_puzzle *puzzle, const options *given, const char *path,
                        exit_status *status) {
    static puzzle_case batch[CASE_BATCH];
    const bool alone =
        puzzle->engine.guided || has(given, SOLUTION_OPTIONS | OPTION(LIVE) | OPTION(JSON));
    input_file file;
    if (!file_open(&file, path, puzzle->layout)) {
        return false;
    }
    case_reader reader = {.puzzle = puzzle, .lines = &file.lines, .path = path};
    reading *const state = &reader.state;
    read_result found = READ_ONE;
    for (size_t count = 0; found == READ_ONE || found == READ_MORE;) {
        if (found == READ_MORE) {
            file_read_more(&file);
        }
        found = reader_next(&reader);
        if (found == READ_ONE && !alone) {
            copy_case(&puzzle->engine, &batch[count++], &state->draft);
        } else if (found == READ_ONE && !put_answer(puzzle, &state->draft, given, &state->error)) {
            found = is_unknown(puzzle, &state->error) ? READ_ONE : READ_ERROR;
            if (found == READ_ONE) {
                *status = file_complain(&file, &state->error);
                put_unknown(puzzle, &state->draft, given);
            }
        }
        if (count == CASE_BATCH || (count > 0 && found != READ_ONE)) {
            answer_together(puzzle, batch, count);
            count = 0;
        }
    }
    if (found == READ_ERROR) {
        (void)file_complain(&file, &state->error);
    }
    file_close(&file);
    return found == READ_END;
}

exit_status run_answer(any_puzzle *puzzle, const options *given) {
    exit_status status = EXIT_FINE;
    if (puzzle->answer_itself != NULL) {
        return puzzle->answer_itself(puzzle, given);
    }
    if (puzzle->engine.guided && !puzzle->engine.live &&
        has(given, OPTION(ALL) | OPTION(COUNT_SOLUTIONS))) {
        return refuse_patterns(puzzle, has(given, OPTION(ALL)) ? "--all" : "--count-solutions");
    }
    for (size_t i = 0; i == 0 || i < given->word_count; i++) {
        if (!answer_file(puzzle, given, i < given->word_count ? given->words[i] : "-", &status)) {
            return EXIT_TROUBLE;
        }
    }
    return status;
}

exit_status answer_levels(loaded_table *source, const options *given) {
    level_cursor each = {.source = source, .given = given};
    exit_status status = EXIT_FINE;
    while (open_next_level(&each)) {
        input_error error;
        if (each.level.table == NULL || !put_answer(each.puzzle, &each.query, given, &error)) {
            status =
                each.level.table == NULL ? EXIT_TROUBLE : complain_of_level(&each.level, &error);
            put_unknown(each.puzzle, &each.query, given);
        }
    }
    return each.found == READ_END ? status : EXIT_TROUBLE;
}
