/* How cells are spelled on one line, such as "WBB/W../..." or "[[1,2,3],[4,0,5]]". Freestanding:
 * the library, the command and the definition reader all read positions through this. */
#ifndef FEWEST_TABLES_TEXT_CELLS_H
#define FEWEST_TABLES_TEXT_CELLS_H

#include "../rules/rules.h"
#include "ascii.h"

/* What a character is, if not the number of a one-character symbol, or RULES_ANY. */
enum { CELLS_SPACE = BOARD_MAX_SYMBOLS, CELLS_PUNCTUATION, CELLS_GAP, CELLS_SLASH, CELLS_OTHER };

/* Bits that say what stands before a cell. */
enum {
    CELLS_AFTER_SPACE = 1 << (CELLS_SPACE - (int)BOARD_MAX_SYMBOLS),
    CELLS_AFTER_PUNCTUATION = 1 << (CELLS_PUNCTUATION - (int)BOARD_MAX_SYMBOLS),
    CELLS_AFTER_GAP = 1 << (CELLS_GAP - (int)BOARD_MAX_SYMBOLS),
    CELLS_AFTER_SLASH = 1 << (CELLS_SLASH - (int)BOARD_MAX_SYMBOLS),
    CELLS_ONE_GAP = 2 * CELLS_AFTER_SLASH /* above those, the gaps that are drawn are counted */
};

enum { CELLS_KEPT = 2 * BOARD_MAX_CELLS, CELLS_MOST_ZEROS = 16 };

typedef struct {
    const puzzle_board *board;
    uint8_t meanings[256]; /* by character */
} cell_scanner;

typedef struct {
    uint32_t count;
    uint32_t padded;               /* of those, the numbers with zeros before them */
    uint32_t between;              /* all the CELLS_AFTER bits of the line */
    const char *end;               /* of the line, or the first character that is not understood */
    uint8_t cells[CELLS_KEPT + 1]; /* the first CELLS_KEPT of them */
    uint16_t before[CELLS_KEPT + 1]; /* CELLS_AFTER bits by cell; at `count`, what ends the line */
} cell_line;

/* With `patterns`, '?' is a cell that holds RULES_ANY. */
static inline void cells_prepare(cell_scanner *scanner, const puzzle_board *board, bool patterns) {
    uint8_t *const meanings = scanner->meanings;
    scanner->board = board;
    for (size_t i = 0; i < sizeof scanner->meanings; i++) {
        meanings[i] = CELLS_OTHER;
    }
    for (const char *mark = ",;\"'()[]{}"; *mark != '\0'; mark++) {
        meanings[(uint8_t)*mark] = CELLS_PUNCTUATION;
    }
    for (uint32_t y = 0; y < board->height; y++) {
        for (uint32_t x = 0; x < board->width; x++) {
            meanings[(uint8_t)board->picture[y][x]] = CELLS_GAP;
        }
    }
    meanings[(uint8_t)BOARD_CELL] = meanings[(uint8_t)'\0'] = CELLS_OTHER;
    meanings[(uint8_t)' '] = meanings[(uint8_t)'\t'] = CELLS_SPACE;
    meanings[(uint8_t)'/'] = CELLS_SLASH;
    meanings[(uint8_t)'?'] = patterns ? (uint8_t)RULES_ANY : (uint8_t)CELLS_OTHER;
    for (uint8_t symbol = 0;
         (board->flags & BOARD_LONG_SYMBOLS) == 0 && symbol < board->symbol_count; symbol++) {
        const char letter = board->symbols[symbol][0];
        meanings[(uint8_t)letter] = symbol;
        if ((board->flags & BOARD_EXACT_CASE) == 0 && is_latin_letter(letter)) {
            meanings[(uint8_t)letter ^ ('a' - 'A')] = symbol;
        }
    }
}

/* For long symbols: the length of the longest that stands whole at `text`, or 0. */
static inline uint32_t cells_match_exactly(const cell_scanner *scanner, const char *text,
                                           uint32_t *symbol) {
    const puzzle_board *const board = scanner->board;
    const bool exact = (board->flags & BOARD_EXACT_CASE) != 0;
    uint32_t longest = 0;
    for (uint32_t each = 0; each < board->symbol_count; each++) {
        const char *const word = board->symbols[each];
        uint32_t length = 0;
        while (word[length] != '\0' &&
               (exact ? word[length] == text[length]
                      : lower_case(word[length]) == lower_case(text[length]))) {
            length++;
        }
        if (word[length] == '\0' && length > longest &&
            (text[length] == '\0' || scanner->meanings[(uint8_t)text[length]] != CELLS_OTHER)) {
            longest = length;
            *symbol = each;
        }
    }
    return longest;
}

/* The same, but a number may have zeros before it, if no symbol is spelled so. It is then
 * counted in `padded`. */
static inline uint32_t cells_match_word(const cell_scanner *scanner, const char *text,
                                        uint32_t *symbol, uint32_t *padded) {
    for (uint32_t zeros = 0;; zeros++) {
        const uint32_t length = cells_match_exactly(scanner, text + zeros, symbol);
        if (length > 0 || zeros == CELLS_MOST_ZEROS || text[zeros] != '0' ||
            text[zeros + 1] < '0' || text[zeros + 1] > '9') {
            *padded += length > 0 && zeros > 0;
            return length > 0 ? zeros + length : 0;
        }
    }
}

/* The count stops at the most that `cell_line.before` holds, which is more than any board has. */
static inline uint32_t cells_count_gap(uint32_t before) {
    return before + CELLS_ONE_GAP <= UINT16_MAX ? before + CELLS_ONE_GAP : before;
}

/* Reads cells up to the terminator, or up to the first thing that is no cell and may not stand
 * between cells. */
static inline void cells_scan(const cell_scanner *scanner, const char *text, cell_line *line) {
    const bool words = (scanner->board->flags & BOARD_LONG_SYMBOLS) != 0;
    uint32_t count = 0;
    uint32_t before = 0;
    uint32_t between = 0;
    line->padded = 0;
    for (;;) {
        uint32_t meaning = scanner->meanings[(uint8_t)*text];
        /* A short cut through symbols that are closed up. */
        for (; meaning < BOARD_MAX_SYMBOLS && count < CELLS_KEPT; before = 0) {
            line->cells[count] = (uint8_t)meaning;
            line->before[count++] = (uint16_t)before;
            meaning = scanner->meanings[(uint8_t) * ++text];
        }
        const uint32_t length = words && meaning != CELLS_SPACE
                                    ? cells_match_word(scanner, text, &meaning, &line->padded)
                                    : 0;
        const uint32_t slot = count < CELLS_KEPT ? count : (uint32_t)CELLS_KEPT;
        if (meaning < BOARD_MAX_SYMBOLS || meaning == RULES_ANY) {
            line->cells[slot] = (uint8_t)meaning;
            line->before[slot] = (uint16_t)before;
            before = 0;
            count++;
        } else if (meaning != CELLS_OTHER) {
            before |= 1U << (meaning - BOARD_MAX_SYMBOLS);
            between |= before % CELLS_ONE_GAP;
            before = meaning == CELLS_GAP ? cells_count_gap(before) : before;
        } else {
            line->before[slot] = (uint16_t)before;
            break;
        }
        text += length > 0 ? length : 1;
    }
    line->count = count;
    line->between = between;
    line->end = text;
}

/* Whether the line is all cells, each spelled as its symbol is. A count such as 07 is not. */
static inline bool cells_are_exact(const cell_line *line) {
    return *line->end == '\0' && line->padded == 0;
}

/* The cells that are spelled as their symbols are, as those of a date such as 01/02/03 are not. */
static inline uint32_t cells_exact(const cell_line *line) {
    return line->count - line->padded;
}

/* Whether the whole position from cell `first` of a line on has a '/' between every two rows and
 * nowhere else, or has none at all. */
static inline bool cells_fit_rows(const puzzle_board *board, const cell_line *line,
                                  uint32_t first) {
    uint32_t parted = 0;
    uint32_t joined = 0;
    uint32_t cell = first;
    for (uint32_t row = 0; row < board->height; row++) {
        for (uint32_t i = 0; i < board->row_cells[row]; i++, cell++) {
            const bool slash = (line->before[cell] & CELLS_AFTER_SLASH) != 0;
            if (slash && i > 0) {
                return false;
            }
            parted += cell > first && slash;
            joined += cell > first && i == 0 && !slash;
        }
    }
    return parted == 0 || joined == 0;
}

/* Spells a position: rows parted by '/', gaps left out, and a space between long symbols. Returns
 * the length. With no `text`, only counts. */
static inline size_t cells_format(const puzzle_board *board, const uint8_t *position, char *text) {
    size_t length = 0;
    for (uint32_t row = 0; row < board->height; row++) {
        for (uint32_t i = 0; i < board->row_cells[row]; i++) {
            if (length > 0 && (i == 0 || (board->flags & BOARD_LONG_SYMBOLS) != 0)) {
                if (text != NULL) {
                    text[length] = i == 0 ? '/' : ' ';
                }
                length++;
            }
            for (const char *next = board->symbols[*position++]; *next != '\0'; next++, length++) {
                if (text != NULL) {
                    text[length] = *next;
                }
            }
        }
    }
    if (text != NULL) {
        text[length] = '\0';
    }
    return length;
}

#endif
