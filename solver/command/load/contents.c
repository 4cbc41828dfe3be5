#include "command/load/contents.h"

#include "command/io/memory.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

#if !defined(_WIN32) && !defined(__wasi__)
#include <sys/mman.h>
#endif

enum { BLOCK = 1 << 16 };

bool contents_read(const char *path, size_t most, file_contents *contents, input_error *error) {
    *contents = (file_contents){0};
    vector *const bytes = &contents->bytes;
    FILE *const file = fopen(path, "rb");
#ifdef MAP_FAILED
    struct stat status;
    if (file != NULL && fstat(fileno(file), &status) == 0 && S_ISREG(status.st_mode)) {
        const size_t size = (size_t)status.st_size;
        void *const map = mmap(NULL, size, PROT_READ, MAP_PRIVATE, fileno(file), 0);
        *contents = map != MAP_FAILED ? (file_contents){{map, size, size}, true} : *contents;
    }
#endif
    while (file != NULL && !contents->mapped && bytes->count < most && !feof(file) &&
           !ferror(file)) {
        void *const room = vector_reserve(bytes, BLOCK, 1);
        require_memory(room != NULL);
        bytes->count += fread(room, 1, BLOCK, file);
    }
    const bool read =
        (file != NULL && !ferror(file)) ||
        error_fail(error, CAUSE_SYSTEM, (place){0, 0}, "cannot read: %s", strerror(errno));
    if (file != NULL) {
        (void)fclose(file);
    }
    return read;
}

void contents_free(file_contents *contents) {
#ifdef MAP_FAILED
    if (contents->mapped) {
        (void)munmap(contents->bytes.items, contents->bytes.count);
    }
#endif
    free(contents->mapped ? NULL : contents->bytes.items);
    *contents = (file_contents){0};
}
