#include "definition/comments.h"

#include "text/cells.h"
#include "text/digits.h"
#include "text/glyph.h"

/* Enough for one beside each cell of the largest board. Each costs a reading of the statement. */
enum { MOST_COMMENTS = 2 * BOARD_MAX_CELLS };

/* Where a column lies in the line's folded text, or the first word after it. */
static const char *word_at_column(const text_line *line, uint64_t column) {
    size_t folded_size = 0;
    for (size_t at = 0; column > 1 && at < line->raw_size; column--) {
        const glyph next = glyph_at(line->raw + at, line->raw_size - at);
        char folded[4];
        folded_size += fold_glyph(next.code, folded);
        at += next.size;
    }
    const size_t length = strlen(line->text);
    return skip_spaces(line->text + (folded_size < length ? folded_size : length));
}

/* The last word that begins with '#', at or before the place of the error. Empty if there is none.
 */
static token find_hash(const statement *words) {
    const place where = words->error->where;
    const text_line *line = words->line;
    while (line < words->last_line && line->number != where.line) {
        line++;
    }
    const char *at = line->number == where.line ? word_at_column(line, where.column) : line->text;
    while (at > line->text && (at[0] != '#' || at[-1] != ' ')) {
        at--;
    }
    return (token){line, at, at > line->text ? at + strlen(at) : at};
}

/* Whether text that begins with '#' is more likely part of the statement, with a slip. Dropping it
 * could give a puzzle that nobody meant. */
static bool looks_meant(statement words, token text, const puzzle_board *board) {
    if (word_is(words.keyword, "board")) {
        return !is_digit(*peek_word(words).from) &&
               (text.from[strspn(text.from, "#")] != ' ' ||
                text.from[strspn(text.from, "oO-#/ ")] == '\0');
    }
    if (word_is(words.keyword, "legend")) {
        token before = next_word(&words);
        while (before.from != text.from && !is_end(before) && !word_is(before, "=")) {
            before = next_word(&words);
        }
        return !word_is(before, "=");
    }
    if (word_is(words.keyword, "move") &&
        find_symbol((token){text.line, text.from, text.from + 1}, board) < 0) {
        return false;
    }
    cell_scanner scanner;
    cell_line cells;
    cells_prepare(&scanner, board, true);
    cells_scan(&scanner, text.from, &cells);
    return cells.end == text.to;
}

static bool is_before(place one, place other) {
    return one.line < other.line || (one.line == other.line && one.column < other.column);
}

bool read_without_comments(source *file, statement words, const puzzle_board *board,
                           statement_function *read, void *context) {
    statement attempt = words;
    bool good = read(context, &attempt);
    input_error *const error = words.error;
    for (uint32_t cuts = 0; !good && cuts < MOST_COMMENTS; cuts++) {
        const token comment = find_hash(&words);
        if (is_end(comment) || looks_meant(words, comment, board)) {
            return false;
        }
        const input_error first = *error;
        const bool hash_was_read = is_before(word_place(comment), first.where);
        file->text[comment.from - file->text] = '\0';
        attempt = words;
        good = read(context, &attempt);
        /* If the '#' made sense as it stood, and cutting it gets no further, it was no comment. */
        if (!good && hash_was_read && !is_before(first.where, error->where)) {
            *error = first;
            return false;
        }
    }
    return good;
}
