#include "command/input/decoder.h"

#include <string.h>

enum { NOT_UTF8 = 0xFF, HIGH_SURROGATE = 0xD800, LOW_SURROGATE = 0xDC00, SURROGATE_KIND = 0xFC00 };

static ptrdiff_t read_source(decoder *stream, char *bytes, size_t room) {
    /* A terminal would wait again after its end. */
    const ptrdiff_t count =
        stream->ended ? 0 : stream->source.read(stream->source.context, bytes, room);
    stream->ended = count == 0;
    return count;
}

static bool hold_more(decoder *stream) {
    const ptrdiff_t count = read_source(stream, (char *)stream->held + stream->held_count,
                                        sizeof stream->held - stream->held_count);
    stream->held_count += count > 0 ? (size_t)count : 0;
    return count >= 0;
}

static void release(decoder *stream, size_t count) {
    stream->held_count -= count;
    memmove(stream->held, stream->held + count, stream->held_count);
}

/* Leaves the encoding unknown while the bytes so far may be part of a mark. */
static void look_for_mark(decoder *stream) {
    static const struct {
        char bytes[4];
        encoding meaning;
    } marks[] = {{"\xEF\xBB\xBF", ENCODING_BYTES},
                 {"\xFF\xFE", ENCODING_UTF16LE},
                 {"\xFE\xFF", ENCODING_UTF16BE}};
    for (size_t i = 0; i < sizeof marks / sizeof *marks; i++) {
        const size_t size = strlen(marks[i].bytes);
        if (stream->held_count >= size && memcmp(stream->held, marks[i].bytes, size) == 0) {
            stream->found = marks[i].meaning;
            release(stream, size);
            return;
        }
        if (stream->held_count < size && !stream->ended &&
            memcmp(stream->held, marks[i].bytes, stream->held_count) == 0) {
            return;
        }
    }
    stream->found = ENCODING_BYTES;
}

static uint32_t unit_at(const decoder *stream, size_t at) {
    const size_t high = stream->found == ENCODING_UTF16LE;
    return (uint32_t)stream->held[at + high] << 8 | stream->held[at + 1 - high];
}

/* A lone surrogate comes out as three bytes that are not UTF-8, for the reader to refuse. */
static uint8_t *put_utf8(uint8_t *out, uint32_t code) {
    static const uint8_t leads[] = {0, 0xC0, 0xE0, 0xF0};
    uint32_t more = (uint32_t)(code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
    *out++ = (uint8_t)(leads[more] | code >> 6 * more);
    while (more-- > 0) {
        *out++ = (uint8_t)(0x80 | (code >> 6 * more & 0x3F));
    }
    return out;
}

static size_t convert_utf16(decoder *stream, uint8_t *text) {
    uint8_t *out = text;
    size_t at = 0;
    for (; at + 2 <= stream->held_count; at += 2) {
        uint32_t code = unit_at(stream, at);
        if ((code & SURROGATE_KIND) == HIGH_SURROGATE) {
            const bool has_next = at + 4 <= stream->held_count;
            if (!has_next && !stream->ended) {
                break;
            }
            if (has_next && (unit_at(stream, at + 2) & SURROGATE_KIND) == LOW_SURROGATE) {
                at += 2;
                code =
                    0x10000 + ((code - HIGH_SURROGATE) << 10) + unit_at(stream, at) - LOW_SURROGATE;
            }
        }
        out = put_utf8(out, code);
    }
    if (stream->ended && at < stream->held_count) {
        /* Half a unit is left. A Ctrl-Z that an old tool appended keeps its meaning. */
        *out++ = stream->held[at] == 0x1A ? stream->held[at] : NOT_UTF8;
        at++;
    }
    release(stream, at);
    return (size_t)(out - text);
}

ptrdiff_t decoder_read(decoder *stream, char *text) {
    for (;;) {
        if (stream->found == ENCODING_UNKNOWN) {
            look_for_mark(stream);
        }
        if (stream->found == ENCODING_BYTES) {
            const size_t count = stream->held_count;
            memcpy(text, stream->held, count);
            stream->held_count = 0;
            return count > 0 ? (ptrdiff_t)count : read_source(stream, text, DECODER_ROOM);
        }
        if (stream->found != ENCODING_UNKNOWN) {
            const size_t count = convert_utf16(stream, (uint8_t *)text);
            if (count > 0 || stream->ended) {
                return (ptrdiff_t)count;
            }
        }
        if (!hold_more(stream)) {
            return -1;
        }
    }
}
