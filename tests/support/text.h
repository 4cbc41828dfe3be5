/* Text that grows. */
#ifndef FEWEST_TESTS_TEXT_H
#define FEWEST_TESTS_TEXT_H

#include <stddef.h>

/* All zeros when empty. After any addition, `bytes` ends with a terminator that is not counted. */
typedef struct {
    char *bytes;
    size_t size, room;
} text_buffer;

void text_add_bytes(text_buffer *to, const char *bytes, size_t count);
__attribute__((format(printf, 2, 3))) void text_add(text_buffer *to, const char *format, ...);
void text_add_file(text_buffer *to, const char *path);
void text_free(text_buffer *old);

#endif
