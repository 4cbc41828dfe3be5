#include "command/tools/source.h"

#include "command/board/board.h"

static bool next_level_case(case_source *cases) {
    if (cases->level.table != NULL) {
        puzzle_close(cases->puzzle);
    }
    const read_result found = next_level(cases->named->levels, &cases->level);
    cases->puzzle = cases->named;
    if (found == READ_ONE && cases->level.table != NULL) {
        cases->puzzle = board_open(cases->level.table, cases->named->name, cases->given);
        (void)fewest_table_start(cases->level.table, cases->reader.state.draft.start.cells);
    }
    cases->puzzle->level = cases->level.number;
    cases->stopped = found == READ_ERROR;
    cases->status = cases->stopped ? EXIT_TROUBLE : cases->status;
    return found == READ_ONE;
}

static bool next_case_in_file(case_source *cases) {
    read_result found = READ_MORE;
    while (!cases->stopped && found != READ_END) {
        found = reader_next(&cases->reader);
        if (found == READ_ONE) {
            return true;
        }
        if (cases->answer_waiting != NULL) {
            cases->answer_waiting(cases->puzzle);
        }
        if (found == READ_MORE) {
            file_read_more(&cases->file);
        } else if (found == READ_ERROR) {
            cases->status = file_complain(&cases->file, &cases->reader.state.error);
            cases->stopped = true;
        }
    }
    file_close(&cases->file);
    return false;
}

bool next_case(case_source *cases) {
    if (cases->named->levels != NULL) {
        return next_level_case(cases);
    }
    while (cases->files_opened == 0 || !next_case_in_file(cases)) {
        if (cases->stopped ||
            (cases->files_opened > 0 && cases->files_opened >= cases->file_count)) {
            return false;
        }
        const char *const path =
            cases->file_count > 0 ? cases->given->words[cases->files_opened] : "-";
        cases->files_opened++;
        cases->puzzle = cases->named;
        cases->reader =
            (case_reader){.puzzle = cases->puzzle, .lines = &cases->file.lines, .path = path};
        file_open(&cases->file, path, cases->puzzle->layout);
    }
    return true;
}

bool pass_over_case(case_source *cases) {
    const input_error *error = &cases->reader.state.error;
    const puzzle_engine *engine = &cases->puzzle->engine;
    cases->status = EXIT_TROUBLE;
    if (cases->named->levels == NULL) {
        (void)file_complain(&cases->file, error);
        cases->stopped = !engine->guided || engine->live || error->cause != CAUSE_LIMIT;
    } else if (cases->level.table != NULL) {
        (void)complain_of_level(&cases->level, error);
    }
    return !cases->stopped;
}
