#include "command/input/prose.h"

#include "command/input/glyph.h"
#include "command/input/separators.h"

#include <string.h>

bool is_header(const text_line *line) {
    char names[sizeof "n x1 y1 x2 y2"];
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
    return strcmp(names, "n x1 y1 x2 y2") == 0 || strcmp(names, "x1 y1 x2 y2") == 0 ||
           strcmp(names, "x y") == 0;
}

/* This looks at the raw line, so that the Cyrillic twins of B count in a Russian word. */
bool has_a_word(const text_line *line) {
    uint32_t run = 0;
    for (size_t at = 0; at < line->raw_size && run < 3;) {
        const glyph next = glyph_at(line->raw + at, line->raw_size - at);
        const bool colour = next.size == 1 && strchr("WBwb", line->raw[at]) != NULL;
        run = glyph_is_letter(next.code) && !colour ? run + 1 : 0;
        at += next.size;
    }
    return run == 3 && memchr(line->raw, '\0', line->raw_size) == NULL;
}
