#include "definition/symbols.h"

#include "text/ascii.h"
#include "text/digits.h"

typedef struct {
    char text[NUMBER_TEXT_SIZE];
} spelling;

static spelling spell_member(const symbol_range *range, uint32_t member) {
    spelling spelled = {""};
    if (range->of_letters) {
        spelled.text[0] = (char)member;
    } else {
        *spell_number(spelled.text, member) = '\0';
    }
    return spelled;
}

static int find_exactly(const char *name, const puzzle_board *board) {
    int symbol = board->symbol_count - 1;
    while (symbol >= 0 && strcmp(board->symbols[symbol], name) != 0) {
        symbol--;
    }
    return symbol;
}

int find_member(const symbol_range *range, uint32_t member, const puzzle_board *board) {
    return find_exactly(spell_member(range, member).text, board);
}

/* Reads one end of a range, and returns what follows it; NULL if there is none. */
static const char *scan_member(const char *at, bool letter, uint32_t *member) {
    if (letter) {
        *member = (uint8_t)*at;
        return is_latin_letter(*at) ? at + 1 : NULL;
    }
    const digit_run number = scan_digits(at);
    *member = (uint32_t)number.value;
    return number.end > at && number.value <= GREATEST_NUMBER ? number.end : NULL;
}

bool scan_range(token text, symbol_range *range) {
    range->of_letters = is_latin_letter(*text.from);
    const char *end = scan_member(text.from, range->of_letters, &range->first);
    range->last = range->first;
    if (end != NULL && end[0] == '.' && end[1] == '.') {
        end = scan_member(end + 2, range->of_letters, &range->last);
    }
    return end == text.to && range->first <= range->last &&
           (!range->of_letters || (range->first < 'a') == (range->last < 'a')) &&
           word_is_ascii(text);
}

/* `text` is the word that declares it. */
static bool add_symbol(const statement *words, token text, const char *name, puzzle_board *board) {
    if (find_exactly(name, board) >= 0) {
        error_set(words->error, word_place(text),
                  "%s is in 'symbols'%s twice; expected each symbol once", quote_text(name).text,
                  word_is(words->keyword, "symbols") ? "" : ", 'numbers' and 'letters'");
        return false;
    }
    if (board->symbol_count == BOARD_MAX_SYMBOLS) {
        return error_fail(words->error, CAUSE_LIMIT, word_place(text),
                          "%s is one symbol too many; expected at most the limit of 64",
                          quote_text(name).text);
    }
    const size_t length = strlen(name);
    if (find_symbol((token){NULL, name, name + length}, board) >= 0) {
        board->flags |= BOARD_EXACT_CASE;
    }
    board->flags |= length > 1 ? BOARD_LONG_SYMBOLS : 0;
    memcpy(board->symbols[board->symbol_count++], name, length + 1);
    return true;
}

static bool read_symbol(const statement *words, token text, puzzle_board *board) {
    const size_t length = word_length(text);
    if (length == 0 || length >= BOARD_SYMBOL_SIZE || strcspn(text.from, "/?| ") < length ||
        word_is(text, "->") || !word_is_ascii(text)) {
        return refuse_word(words, text, "fit for 'symbols'",
                           "1 to 8 printable ASCII characters without / ? or |, and not ->");
    }
    char name[BOARD_SYMBOL_SIZE] = "";
    return add_symbol(words, text, memcpy(name, text.from, length), board);
}

/* The length of a mark that begins a comment in some language, if a word begins with one. */
static size_t comment_mark(token text) {
    if (*text.from == '#' || *text.from == ';') {
        return 1;
    }
    return strncmp(text.from, "--", 2) == 0 ? 2 : 0;
}

bool read_symbols(statement *words, puzzle_board *board, input_error *warning) {
    bool after_mark = false;
    token text = next_word(words);
    do {
        if (!read_symbol(words, text, board)) {
            return false;
        }
        const size_t mark = comment_mark(text);
        const bool like_comment = mark > 0 && is_latin_letter(text.from[mark]);
        if (((after_mark && word_length(text) > 1) || like_comment) && warning->text[0] == '\0') {
            error_set(warning, word_place(text),
                      "%s is read as a symbol (only a '#' in the first column is sure to begin a "
                      "comment)",
                      quote_word(text).text);
        }
        after_mark |= like_comment || mark == word_length(text) || text.to[-1] == ';';
        text = next_word(words);
    } while (!is_end(text));
    return true;
}

/* With no `numbers`, they are ranges of letters. */
static bool read_ranges(statement *words, puzzle_board *board, number_set *numbers) {
    token text = next_word(words);
    do {
        symbol_range range;
        if (!scan_range(text, &range) || range.of_letters != (numbers == NULL)) {
            return numbers == NULL
                       ? refuse_word(words, text, "a range of 'letters'",
                                     "the first and the last in one case, as in A..Z")
                       : refuse_word(words, text, "a range of 'numbers'",
                                     "the least and the greatest, from 0 to 9999, as in 0..15");
        }
        for (uint32_t member = range.first; member <= range.last; member++) {
            if (!add_symbol(words, text, spell_member(&range, member).text, board)) {
                return false;
            }
            if (numbers != NULL) {
                const uint32_t symbol = (board->symbol_count - 1U) % BOARD_MAX_SYMBOLS;
                numbers->symbols |= UINT64_C(1) << symbol;
                numbers->values[symbol] = (uint16_t)member;
            }
        }
        text = next_word(words);
    } while (!is_end(text));
    return true;
}

bool read_numbers(statement *words, puzzle_board *board, number_set *numbers) {
    return read_ranges(words, board, numbers);
}

bool read_letters(statement *words, puzzle_board *board) {
    return read_ranges(words, board, NULL);
}
