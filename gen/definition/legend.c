#include "definition/legend.h"

#include "rules/rules.h"

#include <inttypes.h>

/* Whether the '=' that ends the characters comes next. A character or a symbol may be '=' too. */
static bool ends_characters(statement words) {
    if (!word_is(next_word(&words), "=")) {
        return false;
    }
    const token second = next_word(&words);
    const token third = next_word(&words);
    return !word_is(second, "=") || is_end(third) || word_is(third, "->");
}

/* With long symbols, a character must not hide one. */
static bool hides_symbol(char character, const puzzle_board *board) {
    bool hides = false;
    for (uint32_t symbol = 0; symbol < board->symbol_count; symbol++) {
        hides |= board->symbols[symbol][0] == character && board->symbols[symbol][1] != '\0';
    }
    return hides;
}

static bool read_character(statement *words, const puzzle_board *board, const legend_entry *legend,
                           bool *listed) {
    const token text = next_word(words);
    const bool is_space = word_is(text, "space");
    if (!is_space && (word_length(text) != 1 || !word_is_ascii(text))) {
        return refuse_word(
            words, text, "a character",
            "one printable ASCII character, 'space', or '=' and what they stand for");
    }
    const uint8_t character = is_space ? ' ' : (uint8_t)*text.from;
    if (listed[character] || legend[character].line != 0) {
        error_set(words->error, word_place(text),
                  "%s is already in the 'legend' on line %" PRIu64 "; expected each character once",
                  quote_word(text).text,
                  listed[character] ? words->keyword.line->number : legend[character].line);
        return false;
    }
    listed[character] = true;
    return board_cells(board) == 0 || !hides_symbol((char)character, board) ||
           refuse_word(words, text, "free for a 'legend', since a longer symbol begins with it",
                       "another character");
}

static bool read_one_symbol(statement *words, const puzzle_board *board, uint8_t *symbol) {
    const token text = next_word(words);
    const int found = find_symbol(text, board);
    *symbol = (uint8_t)found;
    return found >= 0 || refuse_symbol(words, text, board);
}

static bool read_meaning(statement *words, const puzzle_board *board, legend_entry *entry) {
    statement ahead = *words;
    if (word_is(next_word(&ahead), "gap") &&
        !(word_is(peek_word(ahead), "->") && find_symbol(peek_word(*words), board) >= 0)) {
        entry->kind = MEANS_GAP;
        return expect_end(&ahead);
    }
    if (!read_one_symbol(words, board, &entry->holds)) {
        error_add(words->error, ", or 'gap'");
        return false;
    }
    if (word_is(peek_word(*words), "->")) {
        (void)next_word(words);
        if (!read_one_symbol(words, board, &entry->wants)) {
            return false;
        }
    }
    return expect_end(words);
}

bool read_legend(statement *words, const puzzle_board *board, legend_entry *legend) {
    bool listed[LEGEND_SIZE] = {false};
    do {
        if (!read_character(words, board, legend, listed)) {
            return false;
        }
    } while (!ends_characters(*words));
    (void)next_word(words);
    legend_entry entry = {MEANS_CELL, 0, RULES_ANY, words->keyword.line->number};
    if (!read_meaning(words, board, &entry)) {
        return false;
    }
    for (uint32_t character = 0; character < LEGEND_SIZE; character++) {
        legend[character] = listed[character] ? entry : legend[character];
    }
    return true;
}

void complete_legend(const puzzle_board *board, legend_entry *legend) {
    for (uint8_t symbol = 0; symbol < board->symbol_count; symbol++) {
        legend_entry *const entry = &legend[(uint8_t)board->symbols[symbol][0]];
        if (board->symbols[symbol][1] == '\0' && entry->kind == MEANS_NOTHING) {
            *entry = (legend_entry){MEANS_CELL, symbol, RULES_ANY, 0};
        }
    }
}
