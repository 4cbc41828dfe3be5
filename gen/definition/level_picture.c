/* A level of a game that has no `board`: its picture is the board. */
#include "definition/board.h"
#include "definition/level_lines.h"

static bool is_like_space(const level_draft *draft, const legend_entry *entry) {
    return entry->line != 0 && entry->line == draft->legend[' '].line;
}

static bool is_content(const level_draft *draft, const legend_entry *entry) {
    return entry->kind == MEANS_CELL && !is_like_space(draft, entry);
}

/* Tabs do no harm before the rows, if each has as many. */
static bool is_aligned(level_draft *draft, const text_line *line, size_t length,
                       input_error *error) {
    size_t tabs = 0;
    while (tabs < line->raw_size && line->raw[tabs] == '\t') {
        tabs++;
    }
    if (draft->rows > 0 && tabs != draft->tabs) {
        error_set(
            error, (place){line->number, 1},
            "this row and the one above begin with different numbers of tabs; expected spaces");
        return false;
    }
    draft->tabs = tabs;
    return has_no_tab(line, tabs, length, error);
}

row_result take_picture_row(level_draft *draft, const text_line *line, input_error *error) {
    const size_t length = trimmed_length(line->text);
    bool has_content = draft->has_content;
    for (const char *at = line->text; at < line->text + length; at++) {
        const legend_entry *const entry = &draft->legend[(uint8_t)*at];
        if (*at != ' ' && entry->kind == MEANS_NOTHING) {
            return refuse_character(line, at, error);
        }
        has_content |= is_content(draft, entry);
    }
    draft->has_content = has_content;
    if (length > BOARD_MAX_SIDE || draft->rows >= BOARD_MAX_SIDE) {
        draft->so_far.too_large = true;
    } else if (!is_aligned(draft, line, length, error)) {
        return ROW_ERROR;
    } else {
        memset(draft->typed[draft->rows], 0, sizeof *draft->typed);
        memcpy(draft->typed[draft->rows], line->text, length);
    }
    return ROW_TAKEN;
}

bool begins_with_picture_row(const level_draft *draft, const char *text) {
    text = skip_spaces(text);
    const bool walled = draft->legend[(uint8_t)*text].kind == MEANS_GAP;
    bool has_cells = false;
    for (; *text == ' ' || draft->legend[(uint8_t)*text].kind != MEANS_NOTHING; text++) {
        const legend_entry *const entry = &draft->legend[(uint8_t)*text];
        if (walled && has_cells && entry->kind == MEANS_GAP) {
            return true;
        }
        has_cells |=
            is_content(draft, entry) || (walled && draft->rows > 0 && entry->kind == MEANS_CELL);
    }
    return has_cells && *text == ';';
}

static const legend_entry *entry_at(const level_draft *draft, point at) {
    return &draft->legend[(uint8_t)draft->typed[at.y][at.x]];
}

/* Marks as cells all that are joined to one which is no space, nor in a legend with it. */
static uint32_t mark_cells(const level_draft *draft, puzzle_board *board) {
    point found[BOARD_MAX_SIDE * BOARD_MAX_SIDE];
    uint32_t count = 0;
    for (int y = 0; y < board->height; y++) {
        for (point at = {0, y}; at.x < board->width; at.x++) {
            if (is_content(draft, entry_at(draft, at))) {
                board->picture[y][at.x] = BOARD_CELL;
                found[count++] = at;
            }
        }
    }
    for (uint32_t next = 0; next < count; next++) {
        for (uint32_t way = WAY_UP; way <= WAY_DOWN; way *= 2) {
            const point at = {found[next].x + way_x(way), found[next].y + way_y(way)};
            if (at.x >= 0 && at.x < board->width && at.y >= 0 && at.y < board->height &&
                entry_at(draft, at)->kind == MEANS_CELL &&
                board->picture[at.y][at.x] != BOARD_CELL) {
                board->picture[at.y][at.x] = BOARD_CELL;
                found[count++] = at;
            }
        }
    }
    return count;
}

void finish_picture(level_draft *draft) {
    level *const made = &draft->so_far;
    puzzle_board *const board = &made->board;
    if (made->too_large) {
        return;
    }
    board->height = (uint8_t)draft->rows;
    for (uint32_t y = 0; y < board->height; y++) {
        const size_t length = strlen(draft->typed[y]);
        board->width = length > board->width ? (uint8_t)length : board->width;
    }
    made->too_large = mark_cells(draft, board) > BOARD_MAX_CELLS;
    uint32_t cell = 0;
    for (int y = 0; y < board->height && !made->too_large; y++) {
        for (point at = {0, y}; at.x < board->width; at.x++) {
            const legend_entry *const entry = entry_at(draft, at);
            if (board->picture[y][at.x] == BOARD_CELL) {
                made->start[cell] = entry->holds;
                made->goal[cell++] = entry->wants;
            } else if (entry->kind == MEANS_GAP && !is_like_space(draft, entry)) {
                board->picture[y][at.x] = draft->typed[y][at.x] == '-' ? '-' : '#';
            }
        }
    }
    count_cells(board);
}
