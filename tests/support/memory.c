#include "memory.h"

#include <stdlib.h>
#include <string.h>

static ptrdiff_t read_chunk(void *context, char *bytes, size_t room) {
    memory_source *const source = context;
    size_t count = source->left < source->chunk ? source->left : source->chunk;
    count = count < room ? count : room;
    if (count > 0) {
        memcpy(bytes, source->bytes, count);
        source->bytes += count;
        source->left -= count;
    }
    return (ptrdiff_t)count;
}

byte_source memory_bytes(memory_source *source) {
    return (byte_source){read_chunk, source};
}

void read_memory(const case_setup *setup, memory_source source, reading *result) {
    case_reader reader;
    puzzle_case next;
    reader_open(&reader, setup, memory_bytes(&source));
    for (result->count = 0; (result->end = reader_next(&reader, &next)) == READ_ONE;
         result->count++) {
        if (result->count < MOST_KEPT) {
            result->cases[result->count] = next;
        }
    }
    result->problem = reader.problem;
    reader_close(&reader);
}

case_setup plain_setup(const char *puzzle_name) {
    for (const puzzle *const *game = PUZZLES; *game != NULL; game++) {
        if (strcmp((*game)->name, puzzle_name) == 0) {
            return (case_setup){.game = *game, .base = 1};
        }
    }
    abort();
}
