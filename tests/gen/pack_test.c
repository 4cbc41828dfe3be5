/* From a file of levels to a pack, and from a pack to the example game. */
#include "support/shell.h"

#include "fewest/table.h"
#include "rules/board.h"

#include <stdlib.h>

#define IN_NEW_FOLDER                                                                              \
    "cd \"$(mktemp -d \"$SCRATCH/XXXXXX\")\"; cp \"$PUZZLES\"/games/sokoban.puzzle g.puzzle; cat " \
    ">levels\n"

#define ONE_PUSH "#####\n#@$.#\n#####\n"
#define TWO_PUSHES "#######\n#@ $ .#\n#######\n"
#define TOO_WIDE                                                                                   \
    "##############################\n#@$.                         "                                \
    "#\n##############################\n"
#define NO_GOAL "#####\n#@$ #\n#####\n"

/* -9 stands for a level that was left out. */
static void expect_pars(const text_buffer *pack, const int *pars, int count) {
    assert_number(fewest_pack_levels(pack->bytes, pack->size), count);
    for (int index = 0; index < count; index++) {
        const fewest_table *const table = fewest_pack_level(pack->bytes, pack->size, index);
        uint8_t start[BOARD_MAX_CELLS];
        assert_number(
            fewest_table_start(table, start) == 0 ? fewest_table_distance(table, start, NULL) : -9,
            pars[index]);
    }
}

TEST(a_pack_has_each_level_whatever_the_threads_and_the_source) {
    const outcome *const ran = shell(
        ONE_PUSH "\nTitle: two\n" TWO_PUSHES, IN_NEW_FOLDER
        "fewest-gen g.puzzle --levels levels --pack p --jobs 1 &&\n"
        "fewest-gen g.puzzle --levels - --pack - --jobs 3 --quiet <levels | cmp - p && cat p");
    expect_outcome(0, NULL);
    expect_said(&ran->err, "levels: 2 levels, 0 left out, ");
    expect_pars(&ran->out, (const int[]){1, 2}, 2);
}

TEST(the_stored_packs_still_open) {
    expect_pars(&shell("", "cat ../gen/stored/sokoban.pack")->out, (const int[]){1, -9, 2}, 3);
    expect_pars(&shell("", "cat ../gen/stored/ice.pack")->out, (const int[]){6, FEWEST_UNREACHABLE},
                2);
}

TEST(a_level_that_is_too_large_stops_all_or_is_left_out) {
    static const char levels[] = ONE_PUSH "\n" TOO_WIDE "\n" TWO_PUSHES;
    const outcome *ran =
        shell(levels, IN_NEW_FOLDER "for how in '--pack p' '--out c'; do\n"
                                    "fewest-gen g.puzzle --levels levels $how; echo $?; done; ls");
    expect_outcome(0, "2\n2\ng.puzzle\nlevels\n");
    expect_said(&ran->err, "levels:5:1: level 2: ");
    expect_said(&ran->err, "--skip-large");
    expect_not_said(&ran->err, "--live");

    ran = shell(levels, IN_NEW_FOLDER "fewest-gen g.puzzle --levels levels --pack - --skip-large");
    expect_outcome(0, NULL);
    expect_said(&ran->err, "levels:5:1: warning: level 2: ");
    expect_pars(&ran->out, (const int[]){1, -9, 2}, 3);
}

TEST(bad_levels_are_never_skipped) {
    static const char *const runs[][2] = {{ONE_PUSH "\n" NO_GOAL, "levels:5:1: level 2: "},
                                          {ONE_PUSH "\n#####\n#@$.x\n#####\n", "levels:6:5: "},
                                          {"", "levels: it has no level"}};
    for (size_t i = 0; i < COUNT(runs); i++) {
        expect_refusal(runs[i][0],
                       IN_NEW_FOLDER "fewest-gen g.puzzle --levels levels --pack - --skip-large",
                       "", runs[i][1]);
    }
    expect_refusal("", IN_NEW_FOLDER "fewest-gen g.puzzle --levels absent --pack p", "",
                   "absent: cannot open");
    expect_refusal("", IN_NEW_FOLDER "fewest-gen g.puzzle --table t", "", "this is a game");
}

TEST(a_pack_replaces_only_a_pack) {
    expect_output(ONE_PUSH,
                  IN_NEW_FOLDER "exec 2>/dev/null; fewest-gen \"$PUZZLES/river.puzzle\" --table t\n"
                                "for file in p p levels t; do fewest-gen g.puzzle --levels levels "
                                "--pack $file; echo $?; done\n"
                                "fewest-gen \"$PUZZLES/river.puzzle\" --table p; echo $?",
                  "0\n0\n2\n2\n2\n");
}

TEST(a_printed_level_is_a_plain_definition) {
    expect_output(NO_GOAL "\n" TWO_PUSHES "\n#####\n#@$.x\n",
                  IN_NEW_FOLDER "fewest level g.puzzle - 2 <levels >two.puzzle && echo '@.$..' | "
                                "fewest two.puzzle --live --moves",
                  "2 r R R\n");
    expect_refusal(ONE_PUSH, IN_NEW_FOLDER "fewest level g.puzzle levels 2", "",
                   "levels: there is no level 2; it has 1");
    expect_refusal(NO_GOAL, IN_NEW_FOLDER "fewest level g.puzzle levels 1", "",
                   "levels:1:1: level 1: ");
    expect_refusal(ONE_PUSH, "fewest level \"$PUZZLES/river.puzzle\" - 1", "", "it is no game");
}

TEST(the_example_game_shows_par_what_is_left_and_a_hint) {
    expect_output("r x R ! >", "\"$PLAY\" ../gen/stored/sokoban.pack | grep -v '^#*$'",
                  "### @  $ [.]###\nlevel 1, par 1, score 0: 1 left, try R\nr is no legal move\n"
                  "### @  $ [.]###\nlevel 1, par 1, score 0: 1 left, try R\nx is no legal move\n"
                  "### @  $ [.]###\nlevel 1, par 1, score 0: 1 left, try R\n"
                  "### .  @ [$]###\nlevel 1, par 1, score 1: solved\n"
                  "level 2 has no table\n"
                  "### @  .  $  . [.]###\nlevel 3, par 2, score 0: 2 left, try r\n"
                  "### @  .  $  . [.]###\nlevel 3, par 2, score 0: 2 left, try r\n");
    expect_output(
        "",
        "cd $SCRATCH; fewest-gen --quiet \"$PUZZLES/games/sokoban.puzzle\" --pack all.pack"
        " --levels \"$PUZZLES/games/sokoban.txt\"\n"
        "yes '?' | head -n 300 | \"$PLAY\" all.pack | grep 'solved\\|no way' | uniq",
        "level 1, par 4, score 4: solved\nlevel 2, par 4, score 4: solved\n"
        "level 3, par 4, score 4: solved\nlevel 4, par 4, score 4: solved\n"
        "level 5, par 5, score 5: solved\nlevel 6, par 7, score 7: solved\n"
        "level 7, par -1, score 0: no way from here\n");
}

static int set_up(void **state) {
    return setenv("PLAY", PLAY_PROGRAM, 1) != 0 ? -1 : shell_open(state);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_pack_has_each_level_whatever_the_threads_and_the_source),
        cmocka_unit_test(the_stored_packs_still_open),
        cmocka_unit_test(a_level_that_is_too_large_stops_all_or_is_left_out),
        cmocka_unit_test(bad_levels_are_never_skipped),
        cmocka_unit_test(a_pack_replaces_only_a_pack),
        cmocka_unit_test(a_printed_level_is_a_plain_definition),
        cmocka_unit_test(the_example_game_shows_par_what_is_left_and_a_hint),
    };
    return cmocka_run_group_tests(tests, set_up, shell_close);
}
