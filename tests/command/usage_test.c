#include "support/shell.h"

#include "fewest/fewest.h"

TEST(help_and_version_go_to_standard_output) {
    static const char *const topics[][2] = {{"", "fewest pick PUZZLE"},  {"check", "CASES ANSWERS"},
                                            {"stats", "histogram"},      {"pick", "--seed"},
                                            {"verify", "--exhaustive"},  {"ballbox", "clockwise"},
                                            {"knightpath", "--counted"}, {"knights3x3", "WBB ..W"}};
    for (size_t i = 0; i < COUNT(topics); i++) {
        expect_said(&shell("", "fewest %s --help", topics[i][0])->out, topics[i][1]);
        expect_outcome(0, NULL);
    }
    expect_output("", "fewest --version", "fewest " FEWEST_VERSION "\n");
}

TEST(options_stand_anywhere_until_two_dashes) {
    expect_output("", "POSIXLY_CORRECT=1 fewest --live ballbox ballbox-sample.txt --moves",
                  "2 L L\n");
    expect_output(
        "", "cp ballbox-sample.txt $SCRATCH/--live; cd $SCRATCH; fewest ballbox -- --live", "2\n");
}

TEST(a_mistyped_name_gets_the_nearest_right_one) {
    static const char *const slips[][2] = {{"balbox", "ballbox?"},
                                           {"BallBox", "ballbox?"},
                                           {"knights", "knights3x3?"},
                                           {"knight3x3", "knights3x3?"},
                                           {"knightspath", "knightpath?"},
                                           {"chekc", "check?"},
                                           {"help", "--help?"},
                                           {"pick balls", "ballbox?"},
                                           {"ballbox --mvoes", "--moves?"},
                                           {"ballbox --move", "--moves?"},
                                           {"ballbox -live", "--live?"},
                                           {"ballbox --jsno", "--json?"},
                                           {"knightpath --bord=8", "--board?"},
                                           {"knightpath --count", "--counted?"},
                                           {"pick ballbox --dist 3", "--distance?"},
                                           {"pick ballbox --count 3", "--cases?"},
                                           {"pick ballbox --bak 3", "--black?"},
                                           {"ballbox --goal x", "--to?"},
                                           {"../../docs/puzzles/eight", "eight.puzzle?"},
                                           {"path", "knightpath?"},
                                           {"3x3", "knights3x3?"},
                                           {"solve ballbox", "expected one of knights3x3, ballbox"},
                                           {"ballbox stats", "'fewest stats ballbox'?"},
                                           {"ballbox —live", "two plain hyphens"},
                                           {"-h", "--help?"}};
    for (size_t i = 0; i < COUNT(slips); i++) {
        expect_said(&shell("", "fewest %s", slips[i][0])->err, slips[i][1]);
        expect_outcome(2, "");
    }
}

TEST(bad_usage_names_its_cause) {
    static const char *const runs[][2] = {
        {"", "no puzzle named"},
        {"ballbox --board 8", "--board does not apply to ballbox"},
        {"knightpath --all", "--all does not apply to knightpath"},
        {"ballbox --seed 1", "--seed does not apply"},
        {"ballbox --show --json", "--json does not apply with --show"},
        {"ballbox --live=yes", "takes no value"},
        {"knightpath --board", "needs a value"},
        {"knightpath --board 0", "from 1 to 10^18"},
        {"knightpath --board 1,000", "--board cannot be"},
        {"knightpath --base 2", "--base cannot be"},
        {"knightpath --board 8 --from 9,1", "on the board"},
        {"knightpath --from 0,0", "--base 0"},
        {"knightpath --board open --from a1", "no chess names"},
        {"knightpath --grid --board 8", "needs --board and --from"},
        {"knightpath --grid --board 8 --from a1 file", "reads no file"},
        {"knightpath --grid --board 8 --from a1 --json", "does not apply with --grid"},
        {"check ballbox one", "two files"},
        {"check ballbox - -", "both standard input"},
        {"ballbox --count-solutions --moves", "--moves does not apply with --count-solutions"},
        {"knightpath --count-solutions", "does not apply to knightpath"},
        {"knightpath --board 8 --rectangles", "does not apply with --board"},
        {"pick knightpath --board 8 --counted", "does not apply to pick"},
        {"pick ballbox --uniform --distance 3", "does not apply with --distance"},
        {"ballbox --to b --from w", "--from does not apply with --to"},
        {"verify ballbox --to bwwwwww/wwww/wwwwwww", "does not apply to verify"},
        {"check ballbox a b --all", "does not apply to check"},
        {"stats knightpath", "does not apply to knightpath"},
        {"stats ballbox --white 2", "does not apply to ballbox"},
        {"stats ballbox --black 19", "from 0 to 18"},
        {"stats knights3x3 --white 8", "do not fit"},
        {"pick knightpath", "needs --board"},
        {"pick ballbox --distance 5..3", "rising range"},
        {"pick ballbox --distance -2", "from -1 up"},
        {"pick ballbox --cases many", "--cases cannot be"},
        {"pick ballbox --seed 18446744073709551616", "--seed cannot be"},
        {"ballbox --whole", "--whole does not apply to ballbox"},
        {"a.table --patterns", "--patterns does not apply to a table"},
        {"a.puzzle --whole --patterns", "--patterns does not apply with --whole"},
        {"a.puzzle --live --max-nodes 9", "--max-nodes does not apply with --live"},
        {"a.puzzle --scramble --from x", "--from does not apply with --scramble"},
        {"stats a.puzzle --scramble", "--scramble does not apply to stats"},
        {"a.pack --to x", "--to does not apply to a pack"},
        {"level a.puzzle levels", "FILE N"},
        {"level a.puzzle levels 0", "N from 1"},
        {"level ballbox levels 1", "GAME.puzzle"},
        {"verify ballbox more", "too many"}};
    for (size_t i = 0; i < COUNT(runs); i++) {
        expect_said(&shell("", "fewest %s", runs[i][0])->err, runs[i][1]);
        expect_outcome(2, "");
    }
}

TEST(an_option_is_suggested_only_if_it_is_near_and_applies) {
    static const char *const runs[] = {"knightpath --leaper 1,3", "ballbox --bord 8",
                                       "stats ballbox --count",   "ballbox --show --jsno",
                                       "pick ballbox --lve",      "knightpath --goal a1",
                                       "verify ballbox --too x"};
    for (size_t i = 0; i < COUNT(runs); i++) {
        expect_not_said(&shell("", "fewest %s", runs[i])->err, "did you mean");
        expect_outcome(2, "");
    }
}

TEST(the_descriptions_in_the_usage_line_up) {
    expect_output("",
                  "fewest --help | head -n 6 | sed -E 's/(.*[^ ]  +)[a-z].*/\\1/' | awk '{ print "
                  "length }' | uniq | wc -l",
                  "1\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(help_and_version_go_to_standard_output),
        cmocka_unit_test(options_stand_anywhere_until_two_dashes),
        cmocka_unit_test(a_mistyped_name_gets_the_nearest_right_one),
        cmocka_unit_test(bad_usage_names_its_cause),
        cmocka_unit_test(an_option_is_suggested_only_if_it_is_near_and_applies),
        cmocka_unit_test(the_descriptions_in_the_usage_line_up),
    };
    return cmocka_run_group_tests(tests, shell_open, shell_close);
}
