#include "definition/levels.h"

#include "definition/level_lines.h"
#include "definition/parse.h"

#include "text/digits.h"

#include <inttypes.h>

struct level_reader {
    const puzzle_board *game_board;
    line_reader lines;
    level_draft draft;
    uint64_t count;              /* of levels so far */
    uint64_t first_remark;       /* its line, or 0 */
    bool in_levels[LEGEND_SIZE]; /* by character in lower case: whether a level can have it */
};

static bool has_board(const level_reader *reader) {
    return board_cells(reader->game_board) > 0;
}

static void begin_level(level_reader *reader) {
    level_draft *const draft = &reader->draft;
    draft->so_far = (level){.board = *reader->game_board};
    draft->rows = draft->filled = draft->y = 0;
    draft->has_content = false;
}

level_reader *levels_open(const parsed_definition *game) {
    level_reader *const reader = calloc(1, sizeof *reader);
    if (reader == NULL) {
        return NULL;
    }
    const puzzle_board *const board = &game->setting.head.board;
    level_draft *const draft = &reader->draft;
    reader->game_board = board;
    draft->legend = game->legend;
    draft->board = *board;
    draft->board.flags |= BOARD_EXACT_CASE;
    prepare_positions(draft);
    for (uint32_t character = 0; character < LEGEND_SIZE; character++) {
        reader->in_levels[(uint8_t)lower_case((char)character)] |=
            game->legend[character].kind != MEANS_NOTHING ||
            draft->scanner.meanings[character] == CELLS_GAP;
    }
    for (uint32_t symbol = 0; has_board(reader) && symbol < board->symbol_count; symbol++) {
        for (const char *at = board->symbols[symbol]; *at != '\0'; at++) {
            reader->in_levels[(uint8_t)lower_case(*at)] = true;
        }
    }
    begin_level(reader);
    return reader;
}

void levels_close(level_reader *reader) {
    if (reader != NULL) {
        lines_free(&reader->lines);
        free(reader->draft.copy.items);
        free(reader);
    }
}

bool levels_feed(level_reader *reader, const char *bytes, size_t count) {
    return lines_feed(&reader->lines, bytes, count);
}

/* If a line begins as "Level 3" does, what follows that; otherwise NULL. */
static const char *after_heading(const char *text) {
    static const char heading[] = "level";
    text = skip_spaces(text);
    for (const char *letter = heading; *letter != '\0'; letter++) {
        if (lower_case(*text++) != *letter) {
            return NULL;
        }
    }
    text += strspn(text, " #:");
    return is_digit(*text) ? scan_digits(text).end : NULL;
}

/* Whether most of a line's characters are those of levels. What may stand between the cells of a
 * position counts for neither side. */
static bool looks_like_row(const level_reader *reader, const char *text) {
    int64_t lead = 0;
    for (; *text != '\0'; text++) {
        const uint8_t meaning = reader->draft.scanner.meanings[(uint8_t)*text];
        const bool between = meaning == CELLS_PUNCTUATION || meaning == CELLS_SLASH;
        if (*text != ' ' && !(between && has_board(reader))) {
            lead += reader->in_levels[(uint8_t)lower_case(*text)] ? 1 : -1;
        }
    }
    return lead > 0;
}

/* Never ROW_SLIP: a line that is no row is a remark, or an error. */
static row_result take_line(level_reader *reader, const text_line *line, input_error *error) {
    const char first = *skip_spaces(line->text);
    const char *const title = after_heading(line->text);
    if (first == '\0' || first == ';' || (title != NULL && title[strspn(title, " :.")] == '\0')) {
        return ROW_NONE;
    }
    const row_result result = has_board(reader) ? take_position_row(&reader->draft, line, error)
                                                : take_picture_row(&reader->draft, line, error);
    if (result != ROW_SLIP) {
        return result;
    }
    const bool hides_a_row =
        !has_board(reader) && begins_with_picture_row(&reader->draft, line->text);
    if (title != NULL || !(hides_a_row || looks_like_row(reader, line->text))) {
        return ROW_NONE;
    }
    if (reader->draft.filled > 0) {
        error_add(error, "; the level begins on line %" PRIu64, reader->draft.so_far.line);
    }
    error_add(error, " (a remark needs a line of its own, which begins with ';')");
    return ROW_ERROR;
}

/* Gives out the level that the rows so far make. READ_MORE if they make none. */
static read_result end_level(level_reader *reader, level *found, input_error *error) {
    level_draft *const draft = &reader->draft;
    if (draft->rows == 0) {
        return READ_MORE;
    }
    const uint32_t cells = board_cells(reader->game_board);
    if (draft->filled < cells) {
        error_set(error, (place){draft->so_far.line, 1},
                  "this level ends after %" PRIu32 " cell%s; expected %" PRIu32
                  ", with no blank line or remark among its rows",
                  draft->filled, draft->filled == 1 ? "" : "s", cells);
        return READ_ERROR;
    }
    bool is_ruled_line = false; /* such as "--------" */
    if (!has_board(reader)) {
        finish_picture(draft);
        is_ruled_line = draft->rows == 1 && !draft->has_content;
    }
    *found = draft->so_far;
    reader->count += !is_ruled_line;
    found->number = reader->count;
    reader->first_remark = reader->first_remark == 0 ? found->line : reader->first_remark;
    begin_level(reader);
    return is_ruled_line ? READ_MORE : READ_ONE;
}

static read_result end_file(level_reader *reader, level *found, input_error *error) {
    const read_result last = end_level(reader, found, error);
    if (last != READ_MORE) {
        return last;
    }
    if (reader->count == 0 && reader->first_remark != 0) {
        error_set(error, (place){reader->first_remark, 1},
                  "this line and all that follow are remarks; expected a level of this game");
        return READ_ERROR;
    }
    return READ_END;
}

static read_result read_line(level_reader *reader, const text_line *line, level *found,
                             input_error *error) {
    level_draft *const draft = &reader->draft;
    const row_result row = take_line(reader, line, error);
    if (row == ROW_ERROR) {
        return READ_ERROR;
    }
    if (row != ROW_NONE && draft->rows++ == 0) {
        draft->so_far.line = line->number;
    }
    if (row == ROW_NONE && reader->first_remark == 0 && *skip_spaces(line->text) != '\0') {
        reader->first_remark = line->number;
    }
    return row == ROW_TAKEN ? READ_MORE : end_level(reader, found, error);
}

read_result levels_next(level_reader *reader, level *found, input_error *error) {
    read_result result = READ_MORE;
    while (result == READ_MORE) {
        text_line line;
        const read_result next = lines_next(&reader->lines, &line, error);
        if (next != READ_ONE) {
            return next == READ_END ? end_file(reader, found, error) : next;
        }
        result = read_line(reader, &line, found, error);
    }
    return result;
}
