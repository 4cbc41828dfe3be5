#include "emit/packed_rules.h"

#include "bytes.h"
#include "emit/templates/checker/packing.h"

#include <stdlib.h>
#include <string.h>

enum { SHORTEST_REPEAT = 4, HASH_BITS = 12, PLACES_PER_HASH = 32 };

typedef struct {
    c_file *file;
    const uint8_t *bytes;
    size_t size;
    size_t letters; /* written so far */
    /* By the hash of SHORTEST_REPEAT bytes: where such bytes began, latest first. */
    size_t places[1 << HASH_BITS][PLACES_PER_HASH];
} packer;

typedef struct {
    size_t length, distance;
} repeat;

static void write_number(packer *self, size_t number) {
    do {
        const int digit = (int)(number % PACKED_BASE);
        number /= PACKED_BASE;
        const bool row_is_full = self->letters > 0 && self->letters % PACKED_ROW_LETTERS == 0;
        c_file_print(self->file, "%s%c", row_is_full ? "\",\n\"" : "",
                     (number > 0 ? 'A' : 'a') + digit);
        self->letters++;
    } while (number > 0);
}

static void write_bytes(packer *self, size_t begin, size_t end) {
    write_number(self, end - begin);
    for (size_t at = begin; at < end; at++) {
        write_number(self, self->bytes[at]);
    }
}

static size_t *places_like(packer *self, size_t at) {
    const uint32_t hash = load32(self->bytes + at, 0) * UINT32_C(0x9E3779B1);
    return self->places[hash >> (32 - HASH_BITS)];
}

static void remember(packer *self, size_t at) {
    if (at + SHORTEST_REPEAT <= self->size) {
        size_t *const places = places_like(self, at);
        memmove(places + 1, places, (PLACES_PER_HASH - 1) * sizeof *places);
        places[0] = at;
    }
}

static repeat longest_repeat(packer *self, size_t at) {
    repeat best = {0, 0};
    if (at == 0 || at + SHORTEST_REPEAT > self->size) {
        return best;
    }
    const size_t *const places = places_like(self, at);
    for (size_t i = 0; i < PLACES_PER_HASH; i++) {
        size_t length = 0;
        while (at + length < self->size &&
               self->bytes[places[i] + length] == self->bytes[at + length]) {
            length++;
        }
        if (length > best.length) {
            best = (repeat){length, at - places[i]};
        }
    }
    return best;
}

static void write_steps(packer *self) {
    size_t written = 0;
    for (size_t at = 0; at < self->size; at++) {
        const repeat found = at >= written ? longest_repeat(self, at) : (repeat){0, 0};
        if (found.length >= SHORTEST_REPEAT) {
            write_bytes(self, written, at);
            write_number(self, found.length);
            write_number(self, found.distance);
            written = at + found.length;
        }
        remember(self, at);
    }
    write_bytes(self, written, self->size);
    write_number(self, 0);
}

void packed_rules_write(c_file *file, const void *bytes, size_t size) {
    packer *const self = calloc(1, sizeof *self);
    output_check(file, self != NULL);
    if (self != NULL) {
        self->file = file;
        self->bytes = bytes;
        self->size = size;
        c_file_print(file, "\n\"");
        write_steps(self);
        c_file_print(file, "\"\n");
    }
    free(self);
}
