#include "definition/rewrite.h"

#include "definition/adverbs.h"
#include "definition/choices.h"
#include "definition/plain.h"

#include "text/glyph.h"

#include <inttypes.h>

/* The part of a word before the first `mark`. */
static token up_to(token text, char mark) {
    const char *const found = memchr(text.from, mark, word_length(text));
    text.to = found != NULL ? found : text.to;
    return text;
}

/* The first of `count` cells that has this variable, or `count`. */
static uint32_t find_variable(const action *move, uint32_t count, token variable) {
    uint32_t index = 0;
    while (index < count &&
           (word_length(move->cells[index].variable) != word_length(variable) ||
            memcmp(move->cells[index].variable.from, variable.from, word_length(variable)) != 0)) {
        index++;
    }
    return index;
}

/* Reads the symbols of "?x=W|B", from the '=' on. */
static bool read_alternatives(const statement *words, const puzzle_board *board, token whole,
                              const char *equals, uint64_t *allowed) {
    *allowed = 0;
    for (const char *at = equals; at < whole.to;) {
        const token choice = up_to((token){whole.line, at + 1, whole.to}, '|');
        const int symbol = find_symbol(choice, board);
        if (is_end(choice)) {
            return refuse_word(words, whole, "a variable with choices",
                               "a symbol after '=' and after each '|', as in ?x=W|B");
        }
        if (symbol < 0) {
            return refuse_symbol(words, choice, board);
        }
        *allowed |= UINT64_C(1) << symbol;
        at = choice.to;
    }
    return true;
}

static bool read_before(const statement *words, const puzzle_board *board, token text, action *move,
                        uint32_t index) {
    action_cell *const cell = &move->cells[index];
    cell->variable = (token){text.line, text.from, text.from};
    cell->plain.group = index;
    if (*text.from != '?') {
        const int symbol = find_symbol(text, board);
        cell->plain.allowed = symbol < 0 ? 0 : UINT64_C(1) << symbol;
        return symbol >= 0 || refuse_symbol(words, text, board);
    }
    cell->variable = up_to(text, '=');
    const size_t length = word_length(cell->variable);
    if (length < 2 || memchr(text.from, '|', length) != NULL ||
        memchr(text.from, FOLDED_OTHER, length) != NULL) {
        return refuse_word(words, text, "a variable",
                           "'?' and a name in ASCII, as in ?x or ?x=W|B");
    }
    cell->plain.group = find_variable(move, index, cell->variable);
    cell->plain.allowed = all_symbols(board);
    if (cell->variable.to < text.to &&
        !read_alternatives(words, board, text, cell->variable.to, &cell->plain.allowed)) {
        return false;
    }
    move->cells[cell->plain.group].plain.allowed &= cell->plain.allowed;
    return true;
}

static bool find_calculated(void *context, const statement *words, token name, uint32_t *variable) {
    action *const move = context;
    for (*variable = 0; *variable < move->count; ++*variable) {
        action_cell *const cell = &move->cells[*variable];
        if (word_length(cell->variable) == word_length(name) + 1 &&
            memcmp(cell->variable.from + 1, name.from, word_length(name)) == 0) {
            cell->calculated = true;
            return true;
        }
    }
    return refuse_word(words, name, "bound before '->'",
                       "a number, or a variable from there without its '?'");
}

/* Reads "?(a + b)", whose first word is `text`. */
static bool read_calculation(statement *words, const number_set *numbers, token text, action *move,
                             expression *result) {
    words->at = text.from + 2;
    result->where = word_place(text);
    if (!require_numbers(words, text, numbers) ||
        !read_expression(words, true, &(variable_finder){find_calculated, move}, result)) {
        return false;
    }
    return *words->at == ' ' || *words->at == '\0' ||
           refuse_word(words, next_word(words), "inside the brackets of '?('",
                       "a space after the bracket that closes it");
}

static bool read_after(statement *words, const puzzle_setting *setting, token text, action *move,
                       uint32_t index) {
    cell_rewrite *const cell = &move->cells[index].plain;
    if (*text.from != '?') {
        const int symbol = find_symbol(text, &setting->head.board);
        cell->after = (uint32_t)symbol;
        return symbol >= 0 || refuse_symbol(words, text, &setting->head.board);
    }
    /* A variable's name may begin with a bracket too. */
    const uint32_t group = find_variable(move, move->count, text);
    if (group < move->count) {
        cell->copies = true;
        cell->after = group;
        return true;
    }
    return text.from[1] == '('
               ? read_calculation(words, &setting->numbers, text, move, &move->cells[index].result)
               : refuse_word(words, text, "bound before '->'",
                             "a symbol, or a variable from there");
}

static bool refuse_count(const statement *words, token at, const char *side, uint32_t found,
                         uint32_t cells) {
    error_set(words->error, word_place(at),
              "this 'move' has %" PRIu32 " word%s %s '->'; expected %" PRIu32 ", one for each cell",
              found, found == 1 ? "" : "s", side, cells);
    return false;
}

/* Counts the symbols and variables that come next, up to what may be a comment. */
static uint32_t count_values(statement words, const puzzle_board *board) {
    uint32_t count = 0;
    for (token text = next_word(&words);
         *text.from == '?' ||
         (*text.from != '#' && find_symbol(text, board) >= 0 && find_adverb(text) == 0);
         text = next_word(&words)) {
        count++;
    }
    return count;
}

static bool read_sides(statement *words, const puzzle_setting *setting, action *move) {
    const puzzle_board *const board = &setting->head.board;
    statement ahead = *words;
    uint32_t before = 0;
    token arrow = next_word(&ahead);
    for (; !is_end(arrow) && !word_is(arrow, "->"); arrow = next_word(&ahead)) {
        before++;
    }
    if (is_end(arrow)) {
        return refuse_word(words, arrow, "", "'->', with a space on each side");
    }
    for (uint32_t index = 0; index < before && index < move->count; index++) {
        if (!read_before(words, board, next_word(words), move, index)) {
            return false;
        }
    }
    if (before != move->count) {
        return refuse_count(words, arrow, "before", before, move->count);
    }
    *words = ahead;
    for (uint32_t index = 0; index < move->count; index++) {
        const token text = next_word(words);
        if (is_end(text) || (find_adverb(text) != 0 && find_symbol(text, board) < 0)) {
            return refuse_count(words, arrow, "after", index, move->count);
        }
        if (!read_after(words, setting, text, move, index)) {
            return false;
        }
    }
    const uint32_t extra = count_values(*words, board);
    return extra == 0 || refuse_count(words, arrow, "after", move->count + extra, move->count);
}

static bool read_where(statement *words, const number_set *numbers, action *move) {
    const token keyword = next_where(words);
    move->condition.where = word_place(keyword);
    return require_numbers(words, keyword, numbers) &&
           read_expression(words, false, &(variable_finder){find_calculated, move},
                           &move->condition);
}

bool read_rewrite(statement *words, const puzzle_setting *setting, action *move) {
    return read_sides(words, setting, move) && read_adverbs(words, move) &&
           ((move->adverbs & WHERE) == 0 || read_where(words, &setting->numbers, move)) &&
           list_plain_rewrites(words, setting, move);
}
