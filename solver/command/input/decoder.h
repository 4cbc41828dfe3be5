/* Turns a stream of bytes into UTF-8 with no byte order mark. Without a mark, bytes pass as is. */
#ifndef FEWEST_COMMAND_INPUT_DECODER_H
#define FEWEST_COMMAND_INPUT_DECODER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { DECODER_HELD = 1 << 14, DECODER_ROOM = 4 * DECODER_HELD };

/* As read() does: waits for at least a byte and returns how many, 0 at the end, or -1 and errno. */
typedef struct {
    ptrdiff_t (*read)(void *context, char *bytes, size_t room);
    void *context;
} byte_source;

typedef enum { ENCODING_UNKNOWN, ENCODING_BYTES, ENCODING_UTF16LE, ENCODING_UTF16BE } encoding;

/* All zeros at first, but for the source. */
typedef struct {
    byte_source source;
    encoding found;
    bool ended; /* after a read that leaves this set, no text is left */
    size_t held_count;
    uint8_t held[DECODER_HELD];
} decoder;

/* As the source's read, into DECODER_ROOM bytes. Never waits while it has a whole character. */
ptrdiff_t decoder_read(decoder *stream, char *text);

#endif
