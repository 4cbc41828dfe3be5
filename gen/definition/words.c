#include "definition/words.h"

#include "text/glyph.h"
#include "text/nearest.h"
#include "text/position.h"

#include <stdio.h>

static size_t indentation(const text_line *line) {
    return (size_t)(skip_spaces(line->text) - line->text);
}

/* Copies a line to `*store`, since the reader reuses its own bytes. */
static bool keep_line(source *file, text_line line, char **store, input_error *error) {
    const size_t text_size = strlen(line.text) + 1;
    line.raw = memcpy(*store, line.raw, line.raw_size);
    line.text = memcpy(*store + line.raw_size, line.text, text_size);
    *store += line.raw_size + text_size;
    return append(&file->lines, &line, 1, sizeof line, error);
}

/* The least indentation of a statement. The first line counts only if it is the only statement,
 * since copying from a page often loses that line's indentation. */
static size_t find_margin(const source *file, const char *const *keywords) {
    const text_line *const lines = file->lines.items;
    size_t first = SIZE_MAX;
    size_t least = SIZE_MAX;
    for (const text_line *line = lines; line < lines + file->lines.count; line++) {
        const statement words = {.line = line, .last_line = line, .at = line->text};
        if (find_keyword(peek_word(words), keywords) >= 0) {
            least = first != SIZE_MAX && indentation(line) < least ? indentation(line) : least;
            first = first == SIZE_MAX ? indentation(line) : first;
        }
    }
    if (least == SIZE_MAX) {
        return first == SIZE_MAX ? 0 : first;
    }
    return least;
}

/* What follows a '#' may be a comment, which can be in any encoding. If it is none, the word that
 * has such a character is refused. */
static bool is_text_before_hash(text_line line, input_error *error) {
    const char *const hash = memchr(line.raw, '#', line.raw_size);
    line.raw_size = hash != NULL ? (size_t)(hash - line.raw) : line.raw_size;
    return !line_is_not_text(&line, error);
}

/* Drops the comments and Markdown fences that stand where a statement could begin. */
static bool drop_comment_lines(source *file, input_error *error) {
    text_line *const lines = file->lines.items;
    size_t kept = 0;
    for (size_t i = 0; i < file->lines.count; i++) {
        const char *const text = skip_spaces(lines[i].text);
        if ((kept == 0 || indentation(&lines[i]) <= file->margin) &&
            (*text == '#' || strncmp(text, "```", 3) == 0 || strncmp(text, "~~~", 3) == 0)) {
            continue;
        }
        if (!is_text_before_hash(lines[i], error)) {
            return false;
        }
        lines[kept++] = lines[i];
    }
    file->lines.count = kept;
    return true;
}

bool source_read(const char *bytes, size_t size, const char *const *keywords, source *file,
                 input_error *error) {
    *file = (source){.text = malloc(2 * decoded_size(size))};
    line_reader reader = {0};
    bool good = file->text != NULL && vector_reserve(&file->lines, 1, sizeof(text_line)) != NULL &&
                (size == 0 || lines_feed(&reader, bytes, size)) && lines_feed(&reader, bytes, 0);
    if (!good) {
        (void)error_out_of_memory(error);
    }
    char *store = file->text;
    while (good) {
        text_line line;
        const read_result result = lines_next(&reader, &line, error);
        if (result != READ_ONE) {
            good = result == READ_END;
            break;
        }
        if (line.text[0] != '#' && *skip_spaces(line.text) != '\0') {
            good = keep_line(file, line, &store, error);
        }
    }
    lines_free(&reader);
    if (!good) {
        /* Binary data is the likelier cause, if some came earlier. */
        (void)drop_comment_lines(file, error);
        return false;
    }
    file->margin = find_margin(file, keywords);
    return drop_comment_lines(file, error);
}

void source_free(source *file) {
    free(file->lines.items);
    free(file->text);
}

bool next_statement(const source *file, size_t *line, statement *found, input_error *error) {
    const text_line *const lines = file->lines.items;
    const size_t count = file->lines.count;
    if (*line == count) {
        return false;
    }
    const text_line *const first = &lines[(*line)++];
    while (*line < count && indentation(&lines[*line]) > file->margin) {
        ++*line;
    }
    *found = (statement){
        .line = first, .last_line = &lines[*line - 1], .at = first->text, .error = error};
    found->keyword = next_word(found);
    return true;
}

/* Moves on to the next character that is no space. False if there is none. */
static bool skip_to_text(statement *words) {
    while (*skip_spaces(words->at) == '\0') {
        if (words->line == words->last_line) {
            return false;
        }
        words->at = (++words->line)->text;
    }
    words->at = skip_spaces(words->at);
    return true;
}

token next_marked_word(statement *words, const char *marks) {
    if (!skip_to_text(words)) {
        return (token){words->line, words->at, words->at};
    }
    const char *const from = words->at++;
    /* strchr finds the terminator too. */
    while (strchr(marks, *from) == NULL && *words->at != ' ' && strchr(marks, *words->at) == NULL) {
        words->at++;
    }
    return (token){words->line, from, words->at};
}

token next_word(statement *words) {
    return next_marked_word(words, "");
}

token next_row(statement *words) {
    if (!skip_to_text(words)) {
        return (token){words->line, words->at, words->at};
    }
    token row = {words->line, words->at, words->at + 1};
    while (*row.from != '/' && *row.to != '/' && *row.to != '\0') {
        row.to++;
    }
    while (row.to[-1] == ' ') {
        row.to--;
    }
    words->at = row.to;
    return row;
}

bool word_is(token text, const char *keyword) {
    for (; text.from < text.to && lower_case(*text.from) == lower_case(*keyword); text.from++) {
        keyword++;
    }
    return is_end(text) && *keyword == '\0';
}

bool word_is_ascii(token text) {
    return memchr(text.from, FOLDED_OTHER, word_length(text)) == NULL &&
           strcmp(quote_word(text).text, quote(text.from, word_length(text)).text) == 0;
}

int find_keyword(token text, const char *const *keywords) {
    for (int i = 0; keywords[i] != NULL; i++) {
        if (word_is(text, keywords[i])) {
            return i;
        }
    }
    return -1;
}

int find_symbol(token text, const puzzle_board *board) {
    for (int symbol = 0; symbol < board->symbol_count; symbol++) {
        if (word_is(text, board->symbols[symbol]) &&
            ((board->flags & BOARD_EXACT_CASE) == 0 ||
             memcmp(text.from, board->symbols[symbol], word_length(text)) == 0)) {
            return symbol;
        }
    }
    return -1;
}

bool refuse_word(const statement *words, token text, const char *kind, const char *expected) {
    if (is_end(text)) {
        error_set(words->error, word_place(text), "this %s ends too soon; expected %s",
                  quote_word(words->keyword).text, expected);
        return false;
    }
    error_set(words->error, word_place(text), "%s is not %s; expected %s", quote_word(text).text,
              kind, expected);
    if (*text.from == ';' || strncmp(text.from, "--", 2) == 0 || strncmp(text.from, "//", 2) == 0) {
        error_add(words->error, " (a comment begins with '#')");
    }
    return false;
}

/* The name that a word was probably meant to be, or NULL. The names end with NULL. */
static const char *nearest_name(token text, const char *const *names) {
    char typed[QUOTATION_SIZE];
    (void)snprintf(typed, sizeof typed, "%.*s", (int)word_length(text), text.from);
    nearest search = nearest_to(typed, strlen(typed));
    for (; *names != NULL; names++) {
        nearest_consider(&search, *names, false);
    }
    return !is_end(text) && nearest_is_near(&search) ? search.name : NULL;
}

bool refuse_keyword(const statement *words, token text, const char *kind,
                    const char *const *keywords, const char *others) {
    const char *const meant = nearest_name(text, keywords);
    if (meant != NULL) {
        return refuse_word(words, text, kind, quote_text(meant).text);
    }
    input_error all = {0};
    for (size_t i = 0; keywords[i] != NULL; i++) {
        const char *const before = keywords[i + 1] == NULL && *others == '\0' ? " or " : ", ";
        error_add(&all, "%s'%s'", i == 0 ? "" : before, keywords[i]);
    }
    error_add(&all, "%s%s", *others == '\0' ? "" : " or ", others);
    return refuse_word(words, text, kind, all.text);
}

bool refuse_symbol(const statement *words, token text, const puzzle_board *board) {
    const char *names[BOARD_MAX_SYMBOLS + 1] = {NULL};
    for (uint32_t symbol = 0; symbol < board->symbol_count; symbol++) {
        names[symbol] = board->symbols[symbol];
    }
    const char *const meant = word_length(text) > 2 ? nearest_name(text, names) : NULL;
    (void)refuse_word(words, text, "a symbol of this puzzle", list_symbols(board).text);
    if (meant != NULL) {
        error_add(words->error, " (the nearest is '%s')", meant);
    }
    return false;
}

bool expect_end(statement *words) {
    const token extra = next_word(words);
    char kind[QUOTATION_SIZE + 16];
    (void)snprintf(kind, sizeof kind, "part of %s", quote_word(words->keyword).text);
    return is_end(extra) || refuse_word(words, extra, kind, "the end of the statement");
}
