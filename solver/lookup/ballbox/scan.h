/* The scans, each of which finds a query's distance in its block, and the choice among them.
 * ballbox/layout.h gives the format of a block, and scan_scalar.c reads it most plainly. */
#ifndef FEWEST_SOLVER_BALLBOX_SCAN_H
#define FEWEST_SOLVER_BALLBOX_SCAN_H

#include "ballbox/layout.h"

/* Which scans are built beside the scalar one. A freestanding build takes what its compiler's
 * flags allow, and makes no choice at run time. On Windows, gcc does not align the stack for AVX.
 */
#if defined(FEWEST_SCALAR) || !defined(__GNUC__)
#elif defined(__SSE2__) && defined(_WIN32)
#define BALLBOX_HAS_SSE2
#elif defined(__SSE2__) && defined(__x86_64__) && __STDC_HOSTED__
#define BALLBOX_CHOOSES_AT_RUN_TIME
#define BALLBOX_HAS_AVX512
#define BALLBOX_HAS_AVX2
#define BALLBOX_HAS_SSE2
#elif defined(__AVX512VBMI__) && defined(__AVX512BW__)
#define BALLBOX_HAS_AVX512
#elif defined(__AVX2__)
#define BALLBOX_HAS_AVX2
#elif defined(__SSE2__)
#define BALLBOX_HAS_SSE2
#elif defined(__AARCH64EL__) && defined(__ARM_NEON)
#define BALLBOX_HAS_NEON
#endif

/* glibc has asked the processor already, and tells from version 2.34 on. To ask again takes longer,
 * in a virtual machine, than answering a case. The header's presence proves nothing: zig has it
 * whichever glibc it links to. */
#ifdef BALLBOX_CHOOSES_AT_RUN_TIME
#include <cpuid.h>
#if defined(__GLIBC__) && __GLIBC__ * 100 + __GLIBC_MINOR__ >= 234
#include <sys/platform/x86.h>
#define BALLBOX_ASKS_GLIBC
#endif
#endif

/* gcc's x86 intrinsics bring in <stdlib.h> for an allocator, unless its guard is already set. */
#if defined(__SSE2__) && !__STDC_HOSTED__
#define _MM_MALLOC_H_INCLUDED
#endif

typedef struct {
    const uint8_t *block;
    uint32_t size;                 /* of the block, with its header */
    uint8_t rings[BALLBOX_DIGITS]; /* the left and right rings of s, then of u */
} scan_query;

/* Only the scalar scan takes a wide block. The others read up to BALLBOX_OVERREAD bytes too far. */
typedef int scan_function(const scan_query *query);

FEWEST_HIDDEN scan_function fewest_ballbox_scan_scalar;
FEWEST_HIDDEN scan_function fewest_ballbox_scan_sse2;
FEWEST_HIDDEN scan_function fewest_ballbox_scan_avx2;
FEWEST_HIDDEN scan_function fewest_ballbox_scan_avx512;
FEWEST_HIDDEN scan_function fewest_ballbox_scan_neon;

#ifdef BALLBOX_CHOOSES_AT_RUN_TIME
/* Asks the processor what it has, and which of those registers the system saves. The compiler's own
 * test needs a runtime library that not every toolchain has. */
static inline scan_function *widest_scan_by_cpuid(void) {
    enum { SAVES_AVX = 0x06, SAVES_AVX512 = 0xE6 };
    uint32_t a = 0;
    uint32_t b = 0;
    uint32_t c = 0;
    uint32_t d = 0;
    if (!__get_cpuid(1, &a, &b, &c, &d) || (c & bit_OSXSAVE) == 0 ||
        !__get_cpuid_count(7, 0, &a, &b, &c, &d)) {
        return fewest_ballbox_scan_sse2;
    }
    uint32_t saved = 0;
    __asm__ volatile("xgetbv" : "=a"(saved), "=d"(d) : "c"(0));
    if ((saved & SAVES_AVX512) == SAVES_AVX512 && (b & bit_AVX512BW) != 0 &&
        (c & bit_AVX512VBMI) != 0) {
        return fewest_ballbox_scan_avx512;
    }
    return (saved & SAVES_AVX) == SAVES_AVX && (b & bit_AVX2) != 0 ? fewest_ballbox_scan_avx2
                                                                   : fewest_ballbox_scan_sse2;
}
#endif

/* The widest scan that was built and that this processor runs. */
static inline scan_function *widest_scan(void) {
#if defined(BALLBOX_ASKS_GLIBC)
    if (CPU_FEATURE_ACTIVE(AVX512_VBMI) && CPU_FEATURE_ACTIVE(AVX512BW)) {
        return fewest_ballbox_scan_avx512;
    }
    return CPU_FEATURE_ACTIVE(AVX2) ? fewest_ballbox_scan_avx2 : fewest_ballbox_scan_sse2;
#elif defined(BALLBOX_CHOOSES_AT_RUN_TIME)
    static scan_function *known; /* threads that race to set it all find the same */
    scan_function *scan = __atomic_load_n(&known, __ATOMIC_RELAXED);
    if (scan == NULL) {
        scan = widest_scan_by_cpuid();
        __atomic_store_n(&known, scan, __ATOMIC_RELAXED);
    }
    return scan;
#elif defined(BALLBOX_HAS_AVX512)
    return fewest_ballbox_scan_avx512;
#elif defined(BALLBOX_HAS_AVX2)
    return fewest_ballbox_scan_avx2;
#elif defined(BALLBOX_HAS_SSE2)
    return fewest_ballbox_scan_sse2;
#elif defined(BALLBOX_HAS_NEON)
    return fewest_ballbox_scan_neon;
#else
    return fewest_ballbox_scan_scalar;
#endif
}

/* Which of a query's four rings this digit of the keys is the phase of, under this header. */
static inline size_t ring_of_digit(uint32_t header, uint32_t digit) {
    return fewest_ballbox_index.orders[BALLBOX_DIGITS * (size_t)header + digit];
}

/* Eight bytes: by the digit's value in a key, the turns that take the query's ring there. */
static inline const uint8_t *turns_of_digit(const scan_query *query, uint32_t header,
                                            uint32_t digit) {
    const size_t ring = query->rings[ring_of_digit(header, digit)];
    return fewest_ballbox_index.turns + BALLBOX_RING * ring;
}

#endif
