/* What earlier releases accept, print and write stays as it is.
 *
 * builtin.txt and defined.txt are transcripts of release 1.1. Release 1.0 prints all of the first
 * too, but for the messages that name --rectangles. Only a refusal may be edited in them: where its
 * wording improves, or where the input has come to be accepted.
 *
 * To compare with a release on fresh runs instead, name the folder of its two programs:
 *
 *     FEWEST_RELEASE=path/to/its/build FEWEST_SEED=7 FEWEST_RUNS=3000 release_test
 *
 * With FEWEST_RECORD set too, that release's transcripts go to standard error. */
#include "random_runs.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool agrees(const command_run *run, const char *then, size_t size) {
    text_buffer now = {0};
    (void)transcribe(run, PROGRAMS_DIR, &now);
    const bool same = now.size == size && memcmp(now.bytes, then, size) == 0;
    if (!same) {
        (void)printf("== then\n%.*s== now\n%s", (int)size, then, now.bytes);
    }
    text_free(&now);
    return same;
}

static void replay(const char *path) {
    text_buffer file = {0};
    text_add_file(&file, path);
    uint32_t runs = 0;
    uint32_t differences = 0;
    for (const char *next = file.bytes; *next != '\0'; runs++) {
        command_run run = {0};
        const char *const then = next;
        next = transcript_read(then, &run);
        differences += (!SANITIZED || runs % 7 == 0) && !agrees(&run, then, (size_t)(next - then));
        run_free(&run);
    }
    text_free(&file);
    assert_true(runs >= 100);
    assert_number(differences, 0);
}

static void compare(const char *release, bool defined) {
    dice random = {setting("FEWEST_SEED", 1)};
    uint32_t differences = 0;
    for (uint64_t number = 0; number < setting("FEWEST_RUNS", 900); number++) {
        command_run run = {0};
        if (defined) {
            random_defined_run(&random, release, &run);
        } else {
            random_builtin_run(&random, (uint32_t)(number % 3), &run);
        }
        text_buffer then = {0};
        (void)transcribe(&run, release, &then);
        (void)fputs(getenv("FEWEST_RECORD") != NULL ? then.bytes : "", stderr);
        differences += !agrees(&run, then.bytes, then.size);
        text_free(&then);
        run_free(&run);
    }
    assert_number(differences, 0);
}

static void check_runs(const char *path, bool defined) {
    const char *const release = getenv("FEWEST_RELEASE");
    if (release != NULL) {
        compare(release, defined);
    } else {
        replay(path);
    }
}

TEST(built_in_puzzles_give_what_they_gave) {
    check_runs("../golden/builtin.txt", false);
}

TEST(definitions_give_what_they_gave) {
    check_runs("../golden/defined.txt", true);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(built_in_puzzles_give_what_they_gave),
                                       cmocka_unit_test(definitions_give_what_they_gave)};
    return cmocka_run_group_tests(tests, shell_open, shell_close);
}
