#include "command/cases/reader.h"

#include "text/digits.h"

#include <inttypes.h>

enum { PROSE_QUOTED = 3 };

static bool skip_prose(case_reader *reader) {
    const any_puzzle *puzzle = reader->puzzle;
    const text_line *line = &reader->state.line;
    const uint32_t looks = puzzle->syntax->look_at(puzzle, line);
    const bool title = (looks & HOLDS_DATA) == 0 && has_a_word(line, puzzle->cell_letters);
    if ((looks & READS_AS_CELLS) != 0 || (!title && !read_header(line).usual)) {
        return false;
    }
    if (reader->prose_lines == 0) {
        error_set(&reader->prose, (place){line->number, 1}, "%s", quote_line(line).text);
    } else if (reader->prose_lines < PROSE_QUOTED) {
        error_add(&reader->prose, ", %s", quote_line(line).text);
    } else if (reader->prose_lines == PROSE_QUOTED) {
        error_add(&reader->prose, " and more");
    }
    reader->ended = reader->prose_lines++ == 0 && is_end_word(line);
    return true;
}

static void warn_if_out_of_step(reading *state) {
    if (state->out_of_step && state->cases > 0) {
        error_add(&state->error,
                  " (if a line is missing or doubled above, earlier cases may be out of step)");
    }
    state->out_of_step = false;
}

static void suggest_another_puzzle(const any_puzzle *puzzle, reading *state) {
    for (const puzzle_entry *const *entry = BUILTINS; *entry != NULL; entry++) {
        any_puzzle *const other = (*entry)->open(&(options){0}, (*entry)->name);
        if (strcmp(other->name, puzzle->name) != 0 &&
            (other->syntax->look_at(other, &state->line) & COULD_BEGIN_CASE) != 0) {
            error_add(&state->error, "; this looks like %s: try 'fewest %s'", other->name,
                      other->name);
        }
        puzzle_close(other);
    }
}

/* Improves on a puzzle's refusal with causes that are the same for every puzzle. */
static void explain_refusal(const any_puzzle *puzzle, reading *state) {
    const text_line *line = &state->line;
    warn_if_out_of_step(state);
    if (line_is_not_text(line, &state->error) ||
        (!puzzle->judge_format && (puzzle->syntax->look_at(puzzle, line) & READS_AS_CELLS) != 0)) {
        return;
    }
    if (strchr(line->text, '#') != NULL && strchr(puzzle->cell_letters, '#') == NULL) {
        error_add(&state->error,
                  "; a comment has a space after the #, and one before it if it ends a line");
    } else if (state->begun && has_a_word(line, puzzle->cell_letters)) {
        error_add(&state->error, "; prose is skipped only before the first count or case");
    }
    if (state->cases == 0 && puzzle->judge_format) {
        suggest_another_puzzle(puzzle, state);
    }
}

static read_result finish(case_reader *reader) {
    const any_puzzle *puzzle = reader->puzzle;
    reading *const state = &reader->state;
    if (state->begun && !puzzle->syntax->may_end(puzzle, state)) {
        warn_if_out_of_step(state);
        return READ_ERROR;
    }
    if (state->count_may_be_side && state->cases == 1 && reader->path != NULL) {
        (void)complain(
            "note: the first number of %s is taken for the side of the board, not for a count",
            name_of(reader->path).text);
    } else if (state->count_place.line != 0 && state->promised != state->cases) {
        error_set(&state->error, state->count_place,
                  "the count promises %" PRIu64 " case%s, but the input has %" PRIu64
                  "; expected them to agree",
                  state->promised, plural(state->promised), state->cases);
        return READ_ERROR;
    }
    if (reader->prose_lines > 0 && state->cases == 0 && state->count_place.line == 0 &&
        !reader->ended) {
        error_set(&state->error, reader->prose.where, "no case found, only prose: %s; expected %s",
                  reader->prose.text, puzzle->layout);
        return READ_ERROR;
    }
    return READ_END;
}

static inline line_result take_line(case_reader *reader) {
    any_puzzle *const puzzle = reader->puzzle;
    reading *const state = &reader->state;
    const line_result taken = puzzle->syntax->take_line(puzzle, state);
    if (taken <= LINE_EMPTY) {
        state->gap += taken == LINE_EMPTY;
        return taken;
    }
    if (!state->begun && reader->prose_lines > 0 && reader->path != NULL) {
        (void)complain("note: skipped prose at the top of %s: %s", name_of(reader->path).text,
                       reader->prose.text);
    }
    reader->ended = false;
    if (taken == LINE_REFUSED || taken == LINE_REFUSED_UNLESS_LAST) {
        explain_refusal(puzzle, state);
        reader->ended = taken == LINE_REFUSED_UNLESS_LAST || is_end_word(&state->line);
    }
    state->begun = true;
    state->gap = 0;
    return reader->ended ? LINE_TAKEN : taken;
}

static inline bool is_skipped(const any_puzzle *puzzle, const text_line *line) {
    return line->kind != LINE_TEXT &&
           (line->text[0] == '\0' || (puzzle->syntax->look_at(puzzle, line) & READS_AS_CELLS) == 0);
}

read_result reader_next(case_reader *reader) {
    const case_syntax *syntax = reader->puzzle->syntax;
    reading *const state = &reader->state;
    if (state->cases > 0 && state->gap == 0 && !reader->ended && syntax->take_usual_case != NULL &&
        syntax->take_usual_case(reader->puzzle, reader->lines, &state->draft)) {
        state->cases++;
        return READ_ONE;
    }
    for (;;) {
        const read_result found = lines_next(reader->lines, &state->line, &state->error);
        if (found != READ_ONE) {
            return found == READ_END ? finish(reader) : found;
        }
        if (is_skipped(reader->puzzle, &state->line)) {
            state->gap += state->line.kind == LINE_BLANK;
        } else if (state->begun && reader->ended) {
            return READ_ERROR; /* that of the line which was not the last after all */
        } else if (state->begun || !skip_prose(reader)) {
            const line_result taken = take_line(reader);
            if (taken == LINE_ENDS_CASE || taken == LINE_REFUSED) {
                state->cases += taken == LINE_ENDS_CASE;
                return taken == LINE_ENDS_CASE ? READ_ONE : READ_ERROR;
            }
        }
    }
}
