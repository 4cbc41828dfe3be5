/* The two ways to type a level: as a picture that is its own board, or as a position of the game's.
 * Each is given the file a line at a time. */
#ifndef FEWEST_GEN_DEFINITION_LEVEL_LINES_H
#define FEWEST_GEN_DEFINITION_LEVEL_LINES_H

#include "definition/legend.h"
#include "definition/level.h"

#include "text/cells.h"

typedef enum {
    ROW_NONE, /* the line is no part of a level */
    ROW_SLIP, /* likewise, and the error says why, in case it was meant to be */
    ROW_TAKEN,
    ROW_LAST, /* it completes the level */
    ROW_ERROR
} row_result;

/* The level that is being read. */
typedef struct {
    const legend_entry *legend;
    puzzle_board board; /* the game's, but letter case is exact */
    level so_far;
    uint64_t rows; /* how many lines it has taken */

    /* For a picture. */
    char typed[BOARD_MAX_SIDE][BOARD_MAX_SIDE + 1];
    size_t tabs;      /* that indent each row */
    bool has_content; /* anything but gaps, and spaces and their like */

    /* For a position. */
    cell_scanner scanner;
    uint32_t filled, y; /* the cells so far, and the next row of the board */
    vector copy;        /* of the text to scan */
} level_draft;

row_result take_picture_row(level_draft *draft, const text_line *line, input_error *error);

/* Whether a line that is no row begins with one all the same: cells between two gaps, or before a
 * ';'. Spaces alone count as such cells only right below another row. */
bool begins_with_picture_row(const level_draft *draft, const char *text);

/* Makes the board, the start and the goal from the rows. */
void finish_picture(level_draft *draft);

void prepare_positions(level_draft *draft);
row_result take_position_row(level_draft *draft, const text_line *line, input_error *error);

/* The length of a line without the spaces that end it. */
static inline size_t trimmed_length(const char *text) {
    size_t length = strlen(text);
    while (length > 0 && text[length - 1] == ' ') {
        length--;
    }
    return length;
}

/* Where spaces place the cells, a tab could stand for any number of them. False, with the error
 * set, if there is one among the line's first `length` characters, from `first` on. */
static inline bool has_no_tab(const text_line *line, size_t first, size_t length,
                              input_error *error) {
    if (memchr(line->raw, '\t', line->raw_size) == NULL) {
        return true;
    }
    for (const char *at = line->text + first; at < line->text + length; at++) {
        if (*at == ' ' && code_in(line, at) == '\t') {
            error_set(error, place_in(line, at),
                      "a tab has no certain width in a level; expected spaces");
            return false;
        }
    }
    return true;
}

/* Sets the error for a character that no level has. */
static inline row_result refuse_character(const text_line *line, const char *at,
                                          input_error *error) {
    error_set(
        error, place_in(line, at),
        "%s is not a character of this game's levels; expected a symbol, or one from a 'legend'",
        quote_in(line, at, at + 1).text);
    return ROW_SLIP;
}

#endif
