#include "command/input/lines.h"

#include "command/input/glyph.h"
#include "command/output.h"

#include "bits.h"
#include "bytes.h"

#include <errno.h>
#include <string.h>

enum { WORD = 8, CTRL_Z = 0x1A };

/* Its large parts cost memory only as far as lines reach into them. */
struct line_reader {
    size_t next;          /* where the next line begins */
    size_t end;           /* where the bytes end, and WORD zeros stand to stop a scan */
    uint64_t number;      /* of the last line */
    uint64_t ctrl_z_line; /* the first that ended in one, or 0 */
    bool after_cr;
    decoder stream;
    char bytes[LINE_LIMIT + DECODER_ROOM + WORD];
    char folded[LINE_LIMIT + 1];
};

line_reader *lines_open(byte_source source) {
    line_reader *const reader = allocate(1, sizeof *reader);
    reader->stream.source = source;
    return reader;
}

/* The first byte from `at` on that is not printable ASCII. */
static inline size_t skip_printable(const char *bytes, size_t at) {
    const uint64_t ones = UINT64_MAX / UINT8_MAX;
    for (;; at += WORD) {
        const uint64_t word = load64((const uint8_t *)bytes + at, 0);
        /* A carry or borrow starts only at such a byte, so the lowest flag is a true one. */
        const uint64_t flags = ((word - ' ' * ones) | (word + ones)) & 0x80 * ones;
        if (flags != 0) {
            return at + lowest_bit(flags) / 8;
        }
    }
}

static read_result refuse_long_line(const line_reader *reader, fault *problem) {
    const bool binary = memchr(reader->bytes + reader->next, '\0', LINE_LIMIT) != NULL;
    fault_set(problem, (place){reader->number + 1, 1},
              "this line%s is longer than the limit of 1 MiB; expected a line end",
              binary ? " of binary data" : "");
    return READ_FAULT;
}

/* Moves the unfinished line to the front, and reads on after it. */
static bool refill(line_reader *reader, fault *problem) {
    if (reader->next > 0) {
        reader->end -= reader->next;
        memmove(reader->bytes, reader->bytes + reader->next, reader->end);
        reader->next = 0;
    }
    const ptrdiff_t count = decoder_read(&reader->stream, reader->bytes + reader->end);
    if (count < 0) {
        fault_set(problem, (place){0, 0}, "cannot read: %s", strerror(errno));
        return false;
    }
    reader->end += (size_t)count;
    memset(reader->bytes + reader->end, 0, WORD);
    return true;
}

/* Finds the end of the next line. It is `plain` if all of it is printable ASCII. */
static inline read_result find_line(line_reader *reader, size_t *size, bool *plain,
                                    fault *problem) {
    for (size_t at = reader->next;;) {
        at = skip_printable(reader->bytes, at);
        *size = at - reader->next;
        if (*size > LINE_LIMIT) {
            return refuse_long_line(reader, problem);
        }
        if (at == reader->end) {
            if (reader->stream.ended) {
                return *size > 0 ? READ_ONE : READ_END;
            }
            if (!refill(reader, problem)) {
                return READ_FAULT;
            }
            at = *size;
        } else if (reader->bytes[at] != '\n' && reader->bytes[at] != '\r') {
            *plain = false;
            at++;
        } else if (reader->after_cr && *size == 0 && reader->bytes[at] == '\n') {
            /* A line is given out at its CR, since the LF may never come. */
            reader->after_cr = false;
            reader->next = ++at;
        } else {
            return READ_ONE;
        }
    }
}

static void fold_line(line_reader *reader, text_line *line) {
    for (; line->raw_size > 0 && line->raw[line->raw_size - 1] == CTRL_Z; line->raw_size--) {
        reader->ctrl_z_line = reader->ctrl_z_line != 0 ? reader->ctrl_z_line : line->number;
    }
    fold_text(line->raw, line->raw_size, reader->folded);
    line->text = reader->folded;
}

static inline read_result next_of_any_kind(line_reader *reader, text_line *line, fault *problem) {
    size_t size = 0;
    bool plain = true;
    const read_result found = find_line(reader, &size, &plain, problem);
    if (found != READ_ONE) {
        return found;
    }
    char *const start = reader->bytes + reader->next;
    const bool last = reader->next + size == reader->end;
    reader->next += size + !last;
    reader->after_cr = start[size] == '\r';
    line->number = ++reader->number;
    line->text = line->raw = start;
    line->raw_size = size;
    start[size] = '\0';
    if (!plain) {
        fold_line(reader, line);
    }
    return READ_ONE;
}

static inline bool is_blank(const char *text) {
    static const bool filler[128] = {[' '] = true, ['`'] = true, ['-'] = true, ['='] = true,
                                     [','] = true, [';'] = true, ['"'] = true};
    while (filler[(uint8_t)*text]) {
        text++;
    }
    return *text == '\0';
}

static inline bool is_comment(const char *text) {
    text = skip_spaces(text);
    if (*text != '#') {
        return false;
    }
    text += strspn(text, "#");
    return *text == ' ' || *text == '\0';
}

read_result lines_next(line_reader *reader, text_line *line, fault *problem) {
    line->gap = 0;
    for (;;) {
        const read_result found = next_of_any_kind(reader, line, problem);
        if (found != READ_ONE) {
            return found;
        }
        if (is_blank(line->text)) {
            line->gap++;
        } else if (reader->ctrl_z_line != 0 && reader->ctrl_z_line < line->number) {
            fault_set(problem, (place){line->number, 1},
                      "this follows a Ctrl-Z, as in binary data; expected the end of the input");
            return READ_FAULT;
        } else if (!is_comment(line->text)) {
            return READ_ONE;
        }
    }
}

typedef struct {
    size_t offset;
    uint64_t column;
} raw_place;

/* The character that was folded into `at`. */
static raw_place unfold(const text_line *line, const char *at) {
    raw_place found = {0, 1};
    for (const char *text = line->text; found.offset < line->raw_size; found.column++) {
        const glyph next = glyph_at(line->raw + found.offset, line->raw_size - found.offset);
        char folded[4];
        text += fold_glyph(next.code, folded);
        if (text > at) {
            break;
        }
        found.offset += next.size;
    }
    return found;
}

place place_in(const text_line *line, const char *at) {
    return (place){line->number, unfold(line, at).column};
}

quotation quote_in(const text_line *line, const char *from, const char *to) {
    const size_t offset = unfold(line, from).offset;
    return quote(line->raw + offset, unfold(line, to).offset - offset);
}

uint32_t code_in(const text_line *line, const char *at) {
    const size_t offset = unfold(line, at).offset;
    return offset < line->raw_size ? glyph_at(line->raw + offset, line->raw_size - offset).code : 0;
}

quotation quote_line(const text_line *line) {
    const char *const from = skip_spaces(line->text);
    const char *to = from + strlen(from);
    while (to > from && to[-1] == ' ') {
        to--;
    }
    return quote_in(line, from, to);
}

bool line_is_not_text(const text_line *line, fault *problem) {
    place where = {line->number, 1};
    for (size_t at = 0; at < line->raw_size; where.column++) {
        const glyph next = glyph_at(line->raw + at, line->raw_size - at);
        if (next.code == GLYPH_UNDECODABLE || glyph_is_control(next.code)) {
            fault_set(problem, where,
                      "%s is %s; expected text in UTF-8, or in UTF-16 with a byte order mark",
                      quote(line->raw + at, next.size).text,
                      next.code == GLYPH_UNDECODABLE ? "binary data or another encoding"
                                                     : "a control character or binary data");
            return true;
        }
        at += next.size;
    }
    return false;
}
