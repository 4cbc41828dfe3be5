#include "command/input/reader.h"

#include "command/digits.h"
#include "command/input/prose.h"
#include "command/output.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

void reader_open(case_reader *reader, const case_setup *setup, byte_source source) {
    *reader = (case_reader){.setup = setup, .context = source.context};
    reader->lines = lines_open(source);
    reader->progress = allocate(1, setup->game->family->progress_size);
}

void reader_close(case_reader *reader) {
    free(reader->lines);
    free(reader->progress);
}

bool reader_take_count(case_reader *reader, const char *at, uint64_t count) {
    reader->count_place = place_in(&reader->line, at);
    reader->promised = count;
    if (count > NUMBER_LIMIT) {
        fault_set(&reader->problem, reader->count_place,
                  "the count is past the limit of 10^18; expected the number of cases");
    }
    return count <= NUMBER_LIMIT;
}

void reader_doubt_earlier_cases(case_reader *reader) {
    if (reader->cases > 0) {
        fault_add(&reader->problem,
                  " (if a line is missing or doubled above, earlier cases may be out of step)");
    }
}

static bool skip_prose(case_reader *reader) {
    const text_line *line = &reader->line;
    if (!is_header(line) && (!has_a_word(line) || reader->setup->game->family->holds_data(line))) {
        return false;
    }
    if (reader->prose_lines == 0) {
        fault_set(&reader->prose, (place){line->number, 1}, "%s", quote_line(line).text);
    } else if (reader->prose_lines < PROSE_QUOTED) {
        fault_add(&reader->prose, ", %s", quote_line(line).text);
    } else if (reader->prose_lines == PROSE_QUOTED) {
        fault_add(&reader->prose, " and more");
    }
    reader->prose_lines++;
    return true;
}

/* Improves on a family's refusal with causes that are the same for every puzzle. */
static void explain_refusal(case_reader *reader) {
    const text_line *line = &reader->line;
    if (line_is_not_text(line, &reader->problem)) {
        return;
    }
    if (strchr(line->text, '#') != NULL) {
        fault_add(&reader->problem, "; a comment has a line to itself, and a space after the #");
    } else if (reader->begun && has_a_word(line)) {
        fault_add(&reader->problem, "; prose is skipped only before the first count or case");
    }
    for (const puzzle *const *other = PUZZLES; reader->cases == 0 && *other != NULL; other++) {
        if (*other != reader->setup->game && (*other)->family->resembles(*other, line)) {
            fault_add(&reader->problem, "; this looks like %s: try 'fewest %s'", (*other)->name,
                      (*other)->name);
        }
    }
}

static read_result finish(case_reader *reader, const puzzle_case *draft) {
    const puzzle *game = reader->setup->game;
    if (!game->family->may_end(reader, draft)) {
        return READ_FAULT;
    }
    if (reader->count_place.line != 0 && reader->promised != reader->cases) {
        fault_set(&reader->problem, reader->count_place,
                  "the count promises %" PRIu64 " case%s, but the input has %" PRIu64
                  "; expected them to agree",
                  reader->promised, reader->promised == 1 ? "" : "s", reader->cases);
        return READ_FAULT;
    }
    if (reader->prose_lines > 0 && reader->cases == 0 && reader->count_place.line == 0) {
        fault_set(&reader->problem, reader->prose.where,
                  "no case found, only prose: %s; expected %s", reader->prose.text,
                  game->layout(reader->setup));
        return READ_FAULT;
    }
    return READ_END;
}

read_result reader_next(case_reader *reader, puzzle_case *next) {
    const puzzle_family *family = reader->setup->game->family;
    for (;;) {
        const read_result found = lines_next(reader->lines, &reader->line, &reader->problem);
        if (found != READ_ONE) {
            return found == READ_END ? finish(reader, next) : READ_FAULT;
        }
        if (!reader->begun) {
            if (skip_prose(reader)) {
                continue;
            }
            if (reader->prose_lines > 0 && reader->note_prose != NULL) {
                reader->note_prose(reader->context, reader->prose.text);
            }
        }
        const line_result taken = family->take_line(reader, next);
        if (taken == LINE_REFUSED) {
            explain_refusal(reader);
            return READ_FAULT;
        }
        reader->begun = true;
        if (taken == LINE_ENDS_CASE) {
            reader->cases++;
            return READ_ONE;
        }
    }
}
