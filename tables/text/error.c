#include "text/error.h"

#include "bits.h"
#include "text/glyph.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

static void error_begin(input_error *error, failure_cause cause, place where) {
    error->where = where;
    error->cause = cause;
    error->cures = 0;
}

void error_set(input_error *error, place where, const char *format, ...) {
    error_begin(error, CAUSE_MISTAKE, where);
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(error->text, sizeof error->text, format, arguments);
    va_end(arguments);
}

bool error_fail(input_error *error, failure_cause cause, place where, const char *format, ...) {
    error_begin(error, cause, where);
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(error->text, sizeof error->text, format, arguments);
    va_end(arguments);
    return false;
}

bool error_out_of_memory(input_error *error) {
    return error_fail(error, CAUSE_MEMORY, (place){0, 0}, "out of memory");
}

void error_add(input_error *error, const char *format, ...) {
    const size_t used = strlen(error->text);
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(error->text + used, sizeof error->text - used, format, arguments);
    va_end(arguments);
}

void error_advise(input_error *error, uint32_t usable) {
    /* In the order of the bits. */
    static const char *const cures[] = {"narrow the positions with 'positions like'",
                                        "narrow the positions with 'positions from'",
                                        "give it a 'goal' or --to",
                                        "answer with 'fewest --live' (which needs no table)",
                                        "raise --max-size",
                                        "make a whole table with --whole",
                                        "search with --patterns"};
    const char *before = "; ";
    uint32_t left = error->cures & usable & CURES_ALL;
    while (left != 0) {
        error_add(error, "%s%s", before, cures[lowest_bit(left)]);
        left &= left - 1;
        before = (left & (left - 1)) == 0 ? ", or " : ", ";
    }
}

located_error error_locate(const input_error *error, const char *path, const char *label) {
    const place where = error->where;
    located_error located = {"--to"};
    if (where.line != LINE_OF_TO) {
        escape(path, strlen(path), located.text, PATH_SIZE);
    }
    char *const end = located.text + strlen(located.text);
    const size_t room = sizeof located.text - PATH_SIZE;
    if (where.line == 0 || where.line == LINE_OF_TO) {
        (void)snprintf(end, room, ": %s%s", label, error->text);
    } else {
        (void)snprintf(end, room, ":%" PRIu64 ":%" PRIu64 ": %s%s", where.line, where.column, label,
                       error->text);
    }
    return located;
}

void escape(const char *bytes, size_t count, char *text, size_t size) {
    static const char more[] = "...";
    size_t used = 0;
    for (size_t at = 0; at < count;) {
        const glyph next = glyph_at(bytes + at, count - at);
        char shown[16];
        if (next.code == GLYPH_UNDECODABLE || (next.size == 1 && glyph_is_hidden(next.code))) {
            (void)snprintf(shown, sizeof shown, "\\x%02X", (unsigned)(uint8_t)bytes[at]);
        } else if (glyph_is_hidden(next.code)) {
            (void)snprintf(shown, sizeof shown, next.code > 0xFFFF ? "\\U%08X" : "\\u%04X",
                           (unsigned)next.code);
        } else {
            (void)snprintf(shown, sizeof shown, "%.*s", (int)next.size, bytes + at);
        }
        const size_t length = strlen(shown);
        if (used + length + sizeof more > size) {
            memcpy(text + used, more, sizeof more);
            return;
        }
        memcpy(text + used, shown, length + 1);
        used += length;
        at += next.size;
    }
    text[used] = '\0';
}

quotation quote(const char *bytes, size_t count) {
    quotation quoted = {"'"};
    escape(bytes, count, quoted.text + 1, sizeof quoted.text - 2);
    quoted.text[strlen(quoted.text)] = '\'';
    return quoted;
}

quotation quote_text(const char *text) {
    return quote(text, strlen(text));
}
