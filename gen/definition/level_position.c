/* A level of a game that has a `board`: it is typed as a position, on one line or a row to a line.
 */
#include "definition/level_lines.h"

#include "text/position.h"

#include <inttypes.h>

void prepare_positions(level_draft *draft) {
    cells_prepare(&draft->scanner, &draft->board, false);
    for (uint32_t character = 0; character < LEGEND_SIZE; character++) {
        const legend_entry *const entry = &draft->legend[character];
        if (entry->line != 0 && entry->kind == MEANS_CELL) {
            draft->scanner.meanings[character] = entry->holds;
        } else if (entry->line != 0 && character != ' ') {
            draft->scanner.meanings[character] = CELLS_GAP;
        }
    }
}

/* Scans a copy of some text, with spaces added up to `least` characters. `copy` must have room. */
static bool scan_copy(level_draft *draft, token text, size_t least, cell_line *found) {
    char *const copy = draft->copy.items;
    const size_t length = word_length(text) > least ? word_length(text) : least;
    memset(copy, ' ', length);
    memcpy(copy, text.from, word_length(text));
    copy[length] = '\0';
    cells_scan(&draft->scanner, copy, found);
    return *found->end == '\0';
}

/* Adds the cells that were last scanned to the start, and what their legends want to the goal. */
static row_result take_cells(level_draft *draft, const cell_line *found) {
    const cell_scanner *const scanner = &draft->scanner;
    const bool long_symbols = (draft->board.flags & BOARD_LONG_SYMBOLS) != 0;
    memcpy(draft->so_far.start + draft->filled, found->cells, found->count);
    const uint32_t end = draft->filled + found->count;
    for (const char *at = draft->copy.items; draft->filled < end;) {
        const bool is_character = scanner->meanings[(uint8_t)*at] < BOARD_MAX_SYMBOLS;
        uint32_t symbol = 0;
        const uint32_t length = long_symbols && !is_character
                                    ? cells_match_word(scanner, at, &symbol, &(uint32_t){0})
                                    : 0;
        if (is_character || length > 0) {
            draft->so_far.goal[draft->filled++] =
                is_character ? draft->legend[(uint8_t)*at].wants : (uint8_t)RULES_ANY;
        }
        at += length > 0 ? length : 1;
    }
    return draft->filled == board_cells(&draft->board) ? ROW_LAST : ROW_TAKEN;
}

static bool is_laid_out(const level_draft *draft, const cell_line *found, place where,
                        input_error *error) {
    if (!cells_fit_rows(&draft->board, found, 0)) {
        refuse_slashes(&draft->board, where, error);
        return false;
    }
    return gaps_fit(&draft->board, 0, draft->board.height, found, where, error);
}

/* The word that follows `word` on its line. Punctuation parts words too, if `finely`. */
static token word_after(const level_draft *draft, token word, bool finely) {
    const uint8_t *const meanings = draft->scanner.meanings;
    word.from = word.to;
    for (; *word.to != '\0'; word.to++) {
        if (*word.to == ' ' || (finely && meanings[(uint8_t)*word.to] == CELLS_PUNCTUATION)) {
            if (!is_end(word)) {
                break;
            }
            word.from++;
        }
    }
    return word;
}

typedef struct {
    uint32_t count; /* of words that are a whole level */
    token last;     /* of those */
    token longest;  /* of all words */
} level_words;

static level_words find_level_words(level_draft *draft, const text_line *line, bool finely) {
    const token start = {line, line->text, line->text};
    level_words words = {0, start, start};
    const uint32_t cells = board_cells(&draft->board);
    for (token word = word_after(draft, start, finely); !is_end(word);
         word = word_after(draft, word, finely)) {
        cell_line found = {0};
        input_error ignored;
        words.longest = word_length(word) > word_length(words.longest) ? word : words.longest;
        if (word_length(word) >= cells && scan_copy(draft, word, 0, &found) &&
            found.count == cells && is_laid_out(draft, &found, (place){0, 0}, &ignored)) {
            words.count++;
            words.last = word;
        }
    }
    return words;
}

/* Says why some text is neither the next row nor a whole level. */
static row_result refuse_text(level_draft *draft, token text, input_error *error) {
    cell_line found = {0};
    if (!scan_copy(draft, text, 0, &found)) {
        return refuse_character(text.line, text.from + (found.end - (char *)draft->copy.items),
                                error);
    }
    const uint32_t cells = board_cells(&draft->board);
    const uint32_t in_row = draft->board.row_cells[draft->y];
    if (draft->filled == 0 && found.count == cells &&
        !is_laid_out(draft, &found, word_place(text), error)) {
        return ROW_SLIP;
    }
    error_set(error, word_place(text), "%s has %" PRIu32 " cell%s; expected %" PRIu32,
              quote_word(text).text, found.count, found.count == 1 ? "" : "s", in_row);
    if (draft->filled == 0 && in_row < cells) {
        error_add(error, " for a row, or %" PRIu32 " for a whole level", cells);
    }
    return ROW_SLIP;
}

static row_result take_word(level_draft *draft, token whole, input_error *error) {
    level_words words = find_level_words(draft, whole.line, false);
    words = words.count == 0 ? find_level_words(draft, whole.line, true) : words;
    cell_line found = {0};
    if (words.count == 1 && scan_copy(draft, words.last, 0, &found)) {
        return take_cells(draft, &found);
    }
    if (words.count > 1) {
        error_set(error, word_place(words.last),
                  "%s is a second level on this line; expected only one",
                  quote_word(words.last).text);
        return ROW_SLIP;
    }
    const bool word_was_meant = word_length(words.longest) > draft->board.width &&
                                2 * word_length(words.longest) > word_length(whole);
    return refuse_text(draft, word_was_meant ? words.longest : whole, error);
}

row_result take_position_row(level_draft *draft, const text_line *line, input_error *error) {
    const puzzle_board *const board = &draft->board;
    const token whole = {line, line->text, line->text + trimmed_length(line->text)};
    if (vector_reserve(&draft->copy, word_length(whole) + BOARD_MAX_SIDE + 1, 1) == NULL) {
        (void)error_out_of_memory(error);
        return ROW_ERROR;
    }
    while (board->row_cells[draft->y] == 0) {
        draft->y++;
    }
    const uint32_t in_row = board->row_cells[draft->y];
    const place where = {line->number, 1};
    cell_line found = {0};
    bool is_cells = scan_copy(draft, whole, 0, &found);
    if (is_cells && found.count == 0) {
        return (found.between & CELLS_AFTER_GAP) != 0 && draft->filled > 0 ? ROW_TAKEN : ROW_NONE;
    }
    const bool spaces_count = is_cells && draft->legend[' '].kind == MEANS_CELL;
    if (spaces_count && found.count <= board_cells(board) &&
        !has_no_tab(line, 0, word_length(whole), error)) {
        return ROW_ERROR;
    }
    /* Where a space is a cell, a short row ends in spaces. */
    if (spaces_count && found.count < in_row) {
        is_cells = scan_copy(draft, whole, word_length(whole) + in_row - found.count, &found);
    }
    if (is_cells && draft->filled == 0 && found.count == board_cells(board)) {
        return is_laid_out(draft, &found, where, error) ? take_cells(draft, &found) : ROW_ERROR;
    }
    if (is_cells && found.count == in_row) {
        return gaps_fit(board, draft->y++, 1, &found, where, error) ? take_cells(draft, &found)
                                                                    : ROW_ERROR;
    }
    return draft->filled == 0 ? take_word(draft, whole, error) : refuse_text(draft, whole, error);
}
