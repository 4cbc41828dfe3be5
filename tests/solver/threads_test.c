/* CI also runs this under ThreadSanitizer. */
#include "agreement.h"

#include "support/suite.h"

#include <pthread.h>

static void *call_everything(void *argument) {
    uint64_t *const seed_then_faults = argument;
    *seed_then_faults = count_disagreements(*seed_then_faults, 500);
    return NULL;
}

TEST(eight_threads_at_once_get_right_answers) {
    pthread_t threads[8];
    uint64_t results[COUNT(threads)];
    for (size_t i = 0; i < COUNT(threads); i++) {
        results[i] = i + 1;
        assert_number(pthread_create(&threads[i], NULL, call_everything, &results[i]), 0);
    }
    for (size_t i = 0; i < COUNT(threads); i++) {
        assert_number(pthread_join(threads[i], NULL), 0);
        assert_number(results[i], 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(eight_threads_at_once_get_right_answers)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
