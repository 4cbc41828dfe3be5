/* Cuts a definition into statements, and those into words. */
#ifndef FEWEST_GEN_DEFINITION_WORDS_H
#define FEWEST_GEN_DEFINITION_WORDS_H

#include "definition/append.h"

#include "rules/board.h"
#include "text/lines.h"

/* The lines of a file, but for blank ones and those that are plainly comments. */
typedef struct {
    vector lines;  /* of text_line */
    char *text;    /* what they point into */
    size_t margin; /* a line that is indented further continues a statement */
} source;

/* A word, or another part of a line's folded text. It is empty at the end of a statement. */
typedef struct {
    const text_line *line;
    const char *from, *to;
} token;

/* A statement, and how far it has been read. Read a copy to look ahead. */
typedef struct {
    token keyword;
    const text_line *line, *last_line;
    const char *at;
    input_error *error;
} statement;

/* The `keywords` begin statements, and end with NULL. Call source_free afterwards, even on failure.
 */
bool source_read(const char *bytes, size_t size, const char *const *keywords, source *file,
                 input_error *error);
void source_free(source *file);

/* Takes the statement that begins at index `*line`, and moves that on. False if there is none. */
bool next_statement(const source *file, size_t *line, statement *found, input_error *error);

/* The next word. Each of the characters in `marks` is a word by itself. */
token next_marked_word(statement *words, const char *marks);
token next_word(statement *words);

static inline token peek_word(statement words) {
    return next_word(&words);
}

/* The next row of a picture: the text up to a '/' or a line's end, less the spaces around it. */
token next_row(statement *words);

static inline size_t word_length(token text) {
    return (size_t)(text.to - text.from);
}

static inline bool is_end(token text) {
    return text.from == text.to;
}

static inline place word_place(token text) {
    return place_in(text.line, text.from);
}

static inline quotation quote_word(token text) {
    return quote_in(text.line, text.from, text.to);
}

/* In either case. */
bool word_is(token text, const char *keyword);

/* Whether it was typed in printable ASCII, rather than in something that folds to it. */
bool word_is_ascii(token text);

/* Its index among keywords that end with NULL, or -1. */
int find_keyword(token text, const char *const *keywords);

/* Its number among the board's symbols, or -1. */
int find_symbol(token text, const puzzle_board *board);

/* All that follow set the statement's error, and return false. */

/* "'text' is not `kind`; expected `expected`", or that the statement ends too soon. */
bool refuse_word(const statement *words, token text, const char *kind, const char *expected);

/* The same, expecting the nearest keyword, or all of them and `others` if none is near. */
bool refuse_keyword(const statement *words, token text, const char *kind,
                    const char *const *keywords, const char *others);

bool refuse_symbol(const statement *words, token text, const puzzle_board *board);

/* Refuses any word that is left; true if there is none. */
bool expect_end(statement *words);

#endif
