/* cmocka, with the headers that it needs first. */
#ifndef FEWEST_TESTS_SUITE_H
#define FEWEST_TESTS_SUITE_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>

#include <cmocka.h>

/* Defines a test, whose name states the fact that it checks. */
#define TEST(name) static void name(void **state __attribute__((unused)))

#define COUNT(array) (sizeof(array) / sizeof *(array))

/* cmocka's own assertion compares unsigned numbers. */
#define assert_number(actual, expected)                                                            \
    assert_int_equal((uintmax_t)(intmax_t)(actual), (uintmax_t)(intmax_t)(expected))

/* The number in an environment variable, such as FEWEST_SEED. */
static inline uint64_t setting(const char *name, uint64_t otherwise) {
    const char *const text = getenv(name);
    return text != NULL ? strtoull(text, NULL, 10) : otherwise;
}

#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
#define SANITIZED 1
#elif defined(__has_feature)
#define SANITIZED (__has_feature(address_sanitizer) || __has_feature(thread_sanitizer))
#else
#define SANITIZED 0
#endif

#endif
