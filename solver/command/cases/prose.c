/* Tells a title from a case with a mistake in it. */
#include "command/cases/reader.h"

#include "command/cases/separators.h"
#include "text/glyph.h"

#include <strings.h>

bool is_header(const text_line *line) {
    char names[sizeof "w h x1 y1 x2 y2"];
    size_t used = 0;
    bool parted = false;
    for (const char *text = line->text; *text != '\0'; text++) {
        if (ends_token(text)) {
            text += is_arrow(text);
            parted = used > 0;
            continue;
        }
        if (used + parted + 1 >= sizeof names) {
            return false;
        }
        if (parted) {
            names[used++] = ' ';
        }
        names[used++] = lower_case(*text);
        parted = false;
    }
    names[used] = '\0';
    const size_t board =
        strncmp(names, "w h ", 4) == 0 ? 4 : 2 * (size_t)(strncmp(names, "n ", 2) == 0);
    return strcmp(names + board, "x1 y1 x2 y2") == 0 || strcmp(names + board, "x y") == 0;
}

/* This looks at the raw line, so that the Cyrillic twins of B count in a Russian word. */
bool has_a_word(const text_line *line, const char *cell_letters) {
    uint32_t run = 0;
    bool after_east_asian = false;
    for (size_t at = 0; at < line->raw_size && run < 3;) {
        const glyph next = glyph_at(line->raw + at, line->raw_size - at);
        const bool cell = next.size == 1 && strchr(cell_letters, line->raw[at]) != NULL;
        const bool east_asian = glyph_is_east_asian(next.code);
        run = glyph_is_letter(next.code) && !cell ? run + 1 + (east_asian && after_east_asian) : 0;
        after_east_asian = east_asian;
        at += next.size;
    }
    return run >= 3 && memchr(line->raw, '\0', line->raw_size) == NULL;
}

bool is_end_word(const text_line *line) {
    const char *const word = skip_spaces(line->text);
    return strncasecmp(word, "end", 3) == 0 && *skip_spaces(word + 3) == '\0';
}
