/* Runs each stage that uses threads, on several. The preset `threads` has ThreadSanitizer watch. */
#include "support/shell.h"

/* Under a sanitizer, a run on one thread would take long and show no more. */
#if SANITIZED
#define FOR_JOBS "cd $SCRATCH; for jobs in 4; do "
#define COMPARE(one, four) "test -s " four
#else
#define FOR_JOBS "cd $SCRATCH; for jobs in 1 4; do "
#define COMPARE(one, four) "diff -r " one " " four
#endif

static void expect_the_same_bytes(const char *example, const char *options) {
    const outcome *const ran = shell(
        "",
        FOR_JOBS "fewest-gen \"$PUZZLES/%s.puzzle\" %s --quiet "
                 "--jobs $jobs --table $jobs.table || exit; done; " COMPARE("1.table", "4.table"),
        example, options);
    expect_outcome(0, "");
    assert_number(ran->err.size, 0);
}

TEST(threads_make_the_same_rows) {
    expect_the_same_bytes("magic-squares", "");
    expect_the_same_bytes("eight", "--to 123/456/780");
    expect_the_same_bytes("rush-hour", "");
    expect_the_same_bytes("swap-game", "");
    expect_the_same_bytes("pocket-cube", "");
}

TEST(threads_make_the_same_tables_of_all_pairs) {
    expect_the_same_bytes("guarini", "");
    expect_the_same_bytes("pegs", "");
}

TEST(threads_make_the_same_built_in_table) {
    expect_output("",
                  FOR_JOBS "fewest-gen knights3x3 --quiet --jobs $jobs "
                           "--out $jobs || exit; done; " COMPARE("1", "4"),
                  "");
}

TEST(threads_verify_every_entry) {
    static const char *const examples[] = {"../../tests/gen/puzzles/awkward", "rush-hour"};
    for (size_t i = 0; i < COUNT(examples); i++) {
        const outcome *const ran =
            shell("", "fewest verify --exhaustive \"$PUZZLES/%s.puzzle\"", examples[i]);
        expect_outcome(0, NULL);
        expect_said(&ran->out, ": ok: ");
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(threads_make_the_same_rows),
                                       cmocka_unit_test(threads_make_the_same_tables_of_all_pairs),
                                       cmocka_unit_test(threads_make_the_same_built_in_table),
                                       cmocka_unit_test(threads_verify_every_entry)};
    return cmocka_run_group_tests(tests, shell_open, shell_close);
}
