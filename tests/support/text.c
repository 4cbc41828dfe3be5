#include "text.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void text_add_bytes(text_buffer *to, const char *bytes, size_t count) {
    if (to->bytes == NULL || to->size + count >= to->room) {
        to->room = 2 * (to->size + count) + 1;
        char *const grown = realloc(to->bytes, to->room);
        if (grown == NULL) {
            abort();
        }
        to->bytes = grown;
    }
    memcpy(to->bytes + to->size, bytes, count);
    to->size += count;
    to->bytes[to->size] = '\0';
}

void text_add(text_buffer *to, const char *format, ...) {
    char *added = NULL;
    va_list arguments;
    va_start(arguments, format);
    const int count = vasprintf(&added, format, arguments);
    va_end(arguments);
    if (count < 0) {
        abort();
    }
    text_add_bytes(to, added, (size_t)count);
    free(added);
}

void text_add_file(text_buffer *to, const char *path) {
    FILE *const file = fopen(path, "rb");
    if (file == NULL) {
        perror(path);
        abort();
    }
    char block[4096];
    for (size_t count = sizeof block; count == sizeof block;) {
        count = fread(block, 1, sizeof block, file);
        text_add_bytes(to, block, count);
    }
    (void)fclose(file);
}

void text_free(text_buffer *old) {
    free(old->bytes);
    *old = (text_buffer){0};
}
