#include "command/cases/prose.h"

#include "command/cases/separators.h"
#include "text/digits.h"
#include "text/glyph.h"

#include <string.h>
#include <strings.h>

header_line read_header(const text_line *line) {
    static const char *const names[] = {"n", "w", "h", "x", "y", "x1", "y1", "x2", "y2"};
    header_line found = {0};
    uint64_t columns = 0; /* a decimal digit for each: its place in `names`, from 1 */
    for (const char *word = line->text, *end = word; *word != '\0';
         word = end += (*end != '\0') + is_arrow(end)) {
        while (!ends_token(end)) {
            end++;
        }
        const size_t length = (size_t)(end - word);
        size_t name = sizeof names / sizeof *names;
        while (name > 0 && (strlen(names[name - 1]) != length ||
                            strncasecmp(names[name - 1], word, length) != 0)) {
            name--;
        }
        if (is_digit(*word)) {
            return (header_line){0};
        }
        if (name > 0) {
            columns = ++found.known <= 7 ? 10 * columns + name : columns;
        } else if (length > 0 && found.unknown == NULL) {
            found.unknown = word;
            found.unknown_end = end;
        }
    }
    const uint64_t board = columns % 100 == 45 ? columns / 100 : columns / 10000;
    found.usual = found.unknown == NULL && (columns % 100 == 45 || columns % 10000 == 6789) &&
                  (board == 0 || board == 1 || board == 23);
    return found;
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
