/* A position of up to 32 bits as one line of text, such as "WBB/W../...". */
#ifndef FEWEST_TABLES_PICTURE_H
#define FEWEST_TABLES_PICTURE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    const char *shape;   /* '#' for each cell, in order; any other character stands for itself */
    const char *letters; /* what a cell can hold; the first letter sets no bit */
    uint32_t bits[3];    /* each letter's bits in cell 0; cell i has them i places up */
} picture_style;

/* The index of a letter, in either case, or -1. */
static inline int picture_letter(const picture_style *style, char letter) {
    for (int i = 0; style->letters[i] != '\0'; i++) {
        const char known = style->letters[i];
        if (letter == known || (known >= 'A' && letter == (known ^ ('a' - 'A')))) {
            return i;
        }
    }
    return -1;
}

static inline char picture_cell(const picture_style *style, uint32_t position, uint32_t cell) {
    for (size_t i = 1; style->letters[i] != '\0'; i++) {
        if ((position >> cell & style->bits[i]) != 0) {
            return style->letters[i];
        }
    }
    return style->letters[0];
}

/* Leaves `position` alone unless the whole text fits the shape. */
static inline bool picture_parse(const picture_style *style, const char *text, uint32_t *position) {
    uint32_t parsed = 0;
    uint32_t cell = 0;
    for (const char *shape = style->shape; *shape != '\0'; shape++, text++) {
        const int letter = picture_letter(style, *text);
        if (*shape == '#' && letter >= 0) {
            parsed |= style->bits[letter] << cell++;
        } else if (*shape == '#' || *text != *shape) {
            return false;
        }
    }
    if (*text != '\0') {
        return false;
    }
    *position = parsed;
    return true;
}

/* Returns the length. `text` has room for the shape and its terminator. */
static inline int picture_format(const picture_style *style, uint32_t position, char *text) {
    int length = 0;
    for (uint32_t cell = 0; style->shape[length] != '\0'; length++) {
        text[length] = style->shape[length];
        if (text[length] == '#') {
            text[length] = picture_cell(style, position, cell++);
        }
    }
    text[length] = '\0';
    return length;
}

#endif
