/* Cuts a stream of bytes into lines, in bounded memory. It does no I/O: the caller feeds it. */
#ifndef FEWEST_TABLES_TEXT_LINES_H
#define FEWEST_TABLES_TEXT_LINES_H

#include "text/decoder.h"
#include "text/error.h"

enum { LINE_LIMIT = 1 << 20 };

/* READ_MORE asks for bytes to be fed. */
typedef enum { READ_ONE, READ_MORE, READ_END, READ_ERROR } read_result;

/* How a line looks. A puzzle's symbols may give a blank line or a comment another meaning. */
typedef enum {
    LINE_TEXT,
    LINE_BLANK,  /* nothing but spaces and ` - = , ; " */
    LINE_COMMENT /* one or more #, then a space or the end */
} line_kind;

/* Good until the next line is read, or more is fed. */
typedef struct {
    const char *text; /* folded, as by fold_text */
    const char *raw;  /* as it came, in UTF-8 or not */
    size_t raw_size;
    uint64_t number;
    line_kind kind;
    bool unfinished; /* it is a piece, and the line goes on in the next */
} text_line;

/* All zeros at first, but for `in_pieces`. */
typedef struct {
    bool in_pieces; /* a line past the limit comes in pieces, cut between words */
    decoder stream;
    char *bytes;
    size_t room;
    size_t next;          /* where the next line begins */
    size_t scanned;       /* how much of it is known to hold no line end */
    size_t end;           /* where the bytes end, and zeros stand to stop a scan */
    uint64_t number;      /* of the last line */
    uint64_t ctrl_z_line; /* the first that ended in one, or 0 */
    bool needs_folding, after_cr, ended;
} line_reader;

/* Adds bytes; a count of 0 says that the stream has ended. False if memory runs out. */
bool lines_feed(line_reader *reader, const char *bytes, size_t count);

read_result lines_next(line_reader *reader, text_line *line, input_error *error);
void lines_free(line_reader *reader);

/* For a caller that can recognise whole lines of printable ASCII faster than lines_next gives them.
 * lines_peek is the bytes not yet read, ended by a zero; or "", if the next line needs more care.
 * lines_skip passes `count` lines of them, which end at `end`. */
static inline const char *lines_peek(const line_reader *reader) {
    const char *const next = reader->bytes + reader->next;
    return reader->ctrl_z_line != 0 ? "" : next + (reader->after_cr && *next == '\n');
}

static inline void lines_skip(line_reader *reader, const char *end, uint64_t count) {
    reader->next = (size_t)(end - reader->bytes);
    reader->number += count;
    reader->scanned = 0;
    reader->after_cr = false;
}

/* What follows the LF or CRLF at `text`, or NULL if there is none. */
static inline const char *after_line_end(const char *text) {
    text += *text == '\r';
    return *text == '\n' ? text + 1 : NULL;
}

/* These take pointers into the line's text. */
place place_in(const text_line *line, const char *at);
quotation quote_in(const text_line *line, const char *from, const char *to);
uint32_t code_in(const text_line *line, const char *at);

/* If the line has a control character or a byte that is not UTF-8, sets the error to that. */
bool line_is_not_text(const text_line *line, input_error *error);

/* The whole line, without the spaces around it. */
quotation quote_line(const text_line *line);

#endif
