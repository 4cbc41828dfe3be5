#include "text/glyph.h"

typedef struct {
    uint32_t first, last;
} code_range;

static bool among(uint32_t code, const code_range *ranges, size_t count) {
    for (size_t i = 0; i < count; i++) {
        if (code >= ranges[i].first && code <= ranges[i].last) {
            return true;
        }
    }
    return false;
}

glyph glyph_at(const char *bytes, size_t count) {
    static const uint32_t least_of_size[] = {0, 0, 0x80, 0x800, 0x10000};
    const glyph undecodable = {GLYPH_UNDECODABLE, 1};
    const uint32_t lead = (uint8_t)bytes[0];
    if (lead < 0x80) {
        return (glyph){lead, 1};
    }
    const uint32_t size = 2U + (lead >= 0xE0) + (lead >= 0xF0);
    if (lead < 0xC0 || lead > 0xF7 || size > count) {
        return undecodable;
    }
    uint32_t code = lead & 0x7FU >> size;
    for (uint32_t i = 1; i < size; i++) {
        if (((uint8_t)bytes[i] & 0xC0) != 0x80) {
            return undecodable;
        }
        code = code << 6 | ((uint8_t)bytes[i] & 0x3FU);
    }
    const bool surrogate = code >= 0xD800 && code <= 0xDFFF;
    return code < least_of_size[size] || code >= GLYPH_UNDECODABLE || surrogate
               ? undecodable
               : (glyph){code, size};
}

bool glyph_is_control(uint32_t code) {
    return (code < ' ' && code != '\t') || (code >= 0x7F && code <= 0x9F);
}

bool glyph_is_hidden(uint32_t code) {
    /* Every space but the plain one, and all that Unicode lets a display ignore: soft hyphens,
     * joiners, fillers, marks of direction, variation selectors and tags. */
    static const code_range hidden[] = {
        {'\t', '\t'},       {0xA0, 0xA0},      {0xAD, 0xAD},     {0x34F, 0x34F},
        {0x61C, 0x61C},     {0x115F, 0x1160},  {0x1680, 0x1680}, {0x17B4, 0x17B5},
        {0x180B, 0x180F},   {0x2000, 0x200F},  {0x2028, 0x202F}, {0x205F, 0x206F},
        {0x2800, 0x2800},   {0x3000, 0x3000},  {0x3164, 0x3164}, {0xFE00, 0xFE0F},
        {0xFEFF, 0xFEFF},   {0xFFA0, 0xFFA0},  {0xFFF0, 0xFFFB}, {0x1BCA0, 0x1BCA3},
        {0x1D173, 0x1D17A}, {0xE0000, 0xE0FFF}};
    return glyph_is_control(code) || among(code, hidden, sizeof hidden / sizeof *hidden);
}

bool glyph_is_letter(uint32_t code) {
    /* Leaves out the blocks of punctuation, symbols, full-width forms and emoji. */
    static const code_range letters[] = {{'A', 'Z'},
                                         {'a', 'z'},
                                         {0xC0, 0xD6},
                                         {0xD8, 0xF6},
                                         {0xF8, 0x1FFF},
                                         {0x2C00, 0x2DFF},
                                         {0x3040, 0xD7FF},
                                         {0xF900, 0xFDFF},
                                         {0xFF66, 0xFFDC},
                                         {0xFFFD, 0xFFFD},
                                         {0x20000, GLYPH_UNDECODABLE}};
    return among(code, letters, sizeof letters / sizeof *letters);
}

bool glyph_is_east_asian(uint32_t code) {
    static const code_range letters[] = {{0x1100, 0x11FF}, {0x3040, 0x9FFF}, {0xAC00, 0xD7FF},
                                         {0xF900, 0xFAFF}, {0xFF66, 0xFFDC}, {0x20000, 0x3FFFF}};
    return among(code, letters, sizeof letters / sizeof *letters);
}

uint32_t fold_glyph(uint32_t code, char *folded) {
    static const struct {
        uint16_t code;
        char meaning[4];
    } stand_ins[] = {
        {'\t', " "},     {0xA0, " "},    {0x2007, " "}, {0x202F, " "}, /* tab, no-break spaces */
        {0x2026, "..."}, {0x2192, "->"}, {0x2212, "-"}, {0xD7, "x"},   /* punctuation */
        {0x2018, "'"},   {0x2019, "'"},  {0x2032, "'"}, {0x201C, "\""}, {0x201D, "\""}, /* quotes */
        {0x201E, "\""},  {0x410, "A"},   {0x412, "B"},  {0x421, "C"},   {0x415, "E"},
        {0x425, "X"}, /* Cyrillic */
        {0x430, "a"},    {0x432, "b"},   {0x441, "c"},  {0x435, "e"},   {0x445, "x"}};
    if (code >= ' ' && code <= '~') {
        *folded = (char)code;
        return 1;
    }
    for (size_t i = 0; i < sizeof stand_ins / sizeof *stand_ins; i++) {
        if (stand_ins[i].code == code) {
            uint32_t size = 0;
            for (; stand_ins[i].meaning[size] != '\0'; size++) {
                folded[size] = stand_ins[i].meaning[size];
            }
            return size;
        }
    }
    *folded = FOLDED_OTHER;
    return 1;
}

void fold_text(const char *bytes, size_t count, char *folded) {
    for (size_t at = 0; at < count;) {
        const glyph next = glyph_at(bytes + at, count - at);
        folded += fold_glyph(next.code, folded);
        at += next.size;
    }
    *folded = '\0';
}
