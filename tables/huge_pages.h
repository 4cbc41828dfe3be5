/* A large array that is read at random costs more in finding its pages than in reading them. */
#ifndef FEWEST_TABLES_HUGE_PAGES_H
#define FEWEST_TABLES_HUGE_PAGES_H

#include <stdint.h>
#include <stdlib.h>

#ifdef __linux__
#include <sys/mman.h>
#endif

/* Asks for huge pages under these bytes, if they are many, and returns them. They may be NULL. */
static inline void *on_huge_pages(void *bytes, size_t size) {
#ifdef MADV_HUGEPAGE
    /* Whole pages around the bytes, so that realloc can still move them as one mapping. */
    const size_t offset = (uintptr_t)bytes % 4096;
    if (bytes != NULL && size >= 4 << 20) {
        (void)madvise((uint8_t *)bytes - offset, size + offset, MADV_HUGEPAGE);
    }
#else
    (void)size;
#endif
    return bytes;
}

static inline void *calloc_huge(size_t count, size_t size) {
    return on_huge_pages(calloc(count, size), count * size);
}

#endif
