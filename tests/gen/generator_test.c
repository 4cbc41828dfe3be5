#include "support/shell.h"

#include <string.h>

TEST(any_number_of_threads_writes_the_recorded_bytes) {
    static const char *const runs[][2] = {
        {"knights3x3", "1"}, {"knightpath", "64"}, {"ballbox", "3"}};
    for (size_t i = 0; i < COUNT(runs); i++) {
        const outcome *ran =
            shell("",
                  "fewest-gen %s --jobs %s --out \"$SCRATCH/a b/%s\" && \"$CMAKE\""
                  " -DPUZZLE=%s \"-DTABLES=$SCRATCH/a b\" -P ../tables/checksums.cmake",
                  runs[i][0], runs[i][1], runs[i][0], runs[i][0]);
        expect_outcome(0, "");
        if (strcmp(runs[i][0], "ballbox") == 0) {
            expect_said(&ran->err, "50%");
        }
    }
}

TEST(a_checker_is_named_after_its_puzzle) {
    expect_output(
        "",
        "cd $SCRATCH; cp \"$PUZZLES/eight.puzzle\" 8-puzzle.puzzle\n"
        "for puzzle in knights3x3 ballbox 8-puzzle.puzzle 'ballbox --name box'; do\n"
        "fewest-gen $puzzle --quiet --checker testlib --out judge; done; LC_ALL=C ls judge",
        "8_puzzle_checker.c\nballbox_checker.c\nbox_checker.c\nknights3x3_checker.c\n");
}

TEST(options_may_be_shortened_and_repeated) {
    expect_output("",
                  "cd $SCRATCH; fewest-gen --t bwwwwww/wwww/wwwwwww --n other --n int --o short"
                  " --j +2 -- ballbox && ls short",
                  "int.c\nint.h\n");
    const outcome *const ran = shell("", "fewest-gen chess --h --bad && fewest-gen --v");
    expect_outcome(0, NULL);
    expect_said(&ran->out, "Usage:");
    expect_said(&ran->out, "\nfewest-gen 1.2.");
}

TEST(messages_escape_control_characters) {
    static const char *const arguments[] = {"$bad --out .",
                                            "$bad.puzzle --out .",
                                            "--$bad",
                                            "-$bad",
                                            "knightpath $bad",
                                            "knightpath --out /dev/null/$bad",
                                            "knightpath --jobs $bad",
                                            "knights3x3 --checker $bad",
                                            "knights3x3 --rules-only --table absent/$bad",
                                            "ballbox --to wwwwwww/wwww/wwwwwww --name $bad --out .",
                                            "\"$PUZZLES/river.puzzle\" --name $bad --out ."};
    for (size_t i = 0; i < COUNT(arguments); i++) {
        const outcome *const ran =
            shell("", "cd $SCRATCH; bad=$(printf '\\033c'); fewest-gen %s", arguments[i]);
        expect_outcome(2, "");
        expect_said(&ran->err, "\\x1Bc");
        expect_not_said(&ran->err, "\033");
    }
}

TEST(bad_usage_names_its_cause) {
    static const char *const runs[][2] = {
        {"fewest-gen", "one puzzle"},
        {"fewest-gen chess --out $SCRATCH", "no such puzzle"},
        {"fewest-gen ballbox", "--out"},
        {"fewest-gen ballbox --out /dev/null/x", "cannot create"},
        {"fewest-gen ballbox --jobs 0 --out $SCRATCH", "--jobs"},
        {"fewest-gen ballbox --to wwwwwww/wwww/wwwwwww --out $SCRATCH", "--name"},
        {"fewest-gen ballbox --to wwwwwww/wwww/wwwwww --name a --out $SCRATCH", "no position"},
        {"fewest-gen ballbox --to wwwwwww/wwww/wwwwwww --name ../a --out $SCRATCH", "--name"},
        {"fewest-gen ballbox --to wwwwwww/wwww/wwwwwww --name stdint --out $SCRATCH", "header"},
        {"fewest-gen ballbox knightpath --out $SCRATCH", "one puzzle"},
        {"fewest-gen a.puzzle --tabel t", "did you mean --table?"},
        {"fewest-gen a.puzzle --table", "--table needs a value"},
        {"fewest-gen a.puzzle --table=", "the name of a file"},
        {"fewest-gen a.puzzle --table t --out d", "--out does not apply with --table"},
        {"fewest-gen a.puzzle --table t --name n", "--name applies only"},
        {"fewest-gen a.puzzle --table t --max-size 0", "--max-size cannot be"},
        {"fewest-gen a.puzzle --table t --counted", "--counted applies only"},
        {"fewest-gen a.puzzle --table t --checker kattis", "--checker needs --out"},
        {"fewest-gen a.puzzle --out d --checker judge", "testlib or kattis"},
        {"fewest-gen a.puzzle --out d --checker kattis --max-size 1", "does not apply"},
        {"fewest-gen a.puzzle --out d --checker kattis --jobs 2", "--jobs does not apply"},
        {"fewest-gen a.puzzle --out d --rules-only", "--rules-only applies only"},
        {"fewest-gen a.puzzle --table t --whole --patterns",
         "--patterns does not apply with --whole"},
        {"fewest-gen a.puzzle --pack p", "--pack needs --levels"},
        {"fewest-gen a.puzzle --levels l", "--pack FILE is missing"},
        {"fewest-gen a.puzzle --levels l --table t", "--pack FILE is missing"},
        {"fewest-gen a.puzzle --levels l --pack p --out d", "--out does not apply with --pack"},
        {"fewest-gen a.puzzle --levels l --pack p --patterns", "does not apply with --levels"},
        {"fewest-gen a.puzzle --table t --skip-large", "--skip-large applies only"},
        {"fewest-gen \"$PUZZLES/river.puzzle\" --levels l --pack p", "it is no game"},
        {"fewest-gen ballbox --levels l --pack p", "does not apply to ballbox"},
        {"fewest-gen knightpath --checker kattis --out $SCRATCH", "does not apply"},
        {"fewest-gen knights3x3 --to W../.../... --name a --out $SCRATCH", "does not apply"}};
    for (size_t i = 0; i < COUNT(runs); i++) {
        expect_refusal("", runs[i][0], "", runs[i][1]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_number_of_threads_writes_the_recorded_bytes),
        cmocka_unit_test(a_checker_is_named_after_its_puzzle),
        cmocka_unit_test(options_may_be_shortened_and_repeated),
        cmocka_unit_test(messages_escape_control_characters),
        cmocka_unit_test(bad_usage_names_its_cause),
    };
    return cmocka_run_group_tests(tests, shell_open, shell_close);
}
