/* How the command comes by a game's levels, a pack's, and the ranks that seeded picks follow. */
#include "support/shell.h"

#define GAME "\"$PUZZLES/games/sokoban.puzzle\""
#define IN_SCRATCH                                                                                 \
    "cd $SCRATCH; cp " GAME " g.puzzle; printf '#@$.#\\n' >one; printf '#@$ .#\\n' >two\n"
#define TOO_WIDE "#@$.                         #\n"

TEST(one_generator_serves_all_files_and_nothing_is_cached) {
    expect_output("#@$  .#\n\n#@$.#\n",
                  IN_SCRATCH "mkdir -p bin; cp \"$(command -v fewest)\" bin; : >empty\n"
                             "printf '#!/bin/sh\\necho run >>runs; exec fewest-gen \"$@\"\\n' "
                             ">bin/fewest-gen; chmod +x bin/*\n"
                             "XDG_CACHE_HOME=$SCRATCH/unused bin/fewest g.puzzle one empty - two | "
                             "xargs; cat runs; test ! -e unused",
                  "1 3 1 2\nrun\n");
}

TEST(a_level_is_answered_before_the_next_has_come) {
    expect_output(
        "",
        IN_SCRATCH
        "mkfifo answered; { cat one; echo; echo '; next'; read -r _ <answered; cat two; } |\n"
        "timeout 20 fewest g.puzzle | { read -r first; echo >answered; echo $first; cat; }",
        "1\n2\n");
}

TEST(a_failure_names_its_own_file_and_keeps_the_earlier_answers) {
    expect_refusal("#@$.#\n\n" TOO_WIDE, IN_SCRATCH "fewest g.puzzle two - one", "2\n1\n?\n1\n",
                   "fewest: <stdin>:3:1: level 2: ");
    expect_refusal("#@$.#\n\n#@$ #\n", IN_SCRATCH "cat >bad; fewest g.puzzle two bad one", "2\n1\n",
                   "fewest: bad:3:1: level 2: ");
    expect_refusal("", IN_SCRATCH "fewest g.puzzle one absent two", "1\n",
                   "fewest: absent: cannot open");
    expect_refusal("", IN_SCRATCH "fewest g.puzzle one .", "1\n", "fewest: .: cannot read");
}

/* The stand-in passes on all but the last record, as a generator that is killed there would. */
TEST(levels_that_end_early_are_never_taken_for_all) {
    expect_refusal(
        "",
        IN_SCRATCH
        "mkdir -p cut; cp \"$(command -v fewest)\" cut\n"
        "fewest-gen --for-command --table - g.puzzle one >all; head -c $(($(wc -c <all) - 12)) all "
        ">part\n"
        "printf '#!/bin/sh\\ncat part\\n' >cut/fewest-gen; chmod +x cut/*; cut/fewest g.puzzle one",
        "1\n", "ended before");
}

TEST(a_game_has_no_table_and_no_cases) {
    static const char *const runs[][2] = {
        {"stats g.puzzle", "fewest level"},
        {"table g.puzzle", "this is a game"},
        {"g.puzzle one --counted", "does not apply to a game's levels"},
        {"g.puzzle one --max-size 9", "does not apply to a game's levels"}};
    for (size_t i = 0; i < COUNT(runs); i++) {
        expect_said(&shell("", IN_SCRATCH "fewest %s", runs[i][0])->err, runs[i][1]);
        expect_outcome(2, "");
    }
}

#define STORED "../gen/stored/sokoban.pack"

TEST(a_pack_answers_each_level_that_it_has) {
    expect_refusal("", "fewest " STORED " --moves", "1 R\n?\n2 r R R\n",
                   "level 2: it was left out");
    expect_refusal("", "fewest " STORED " " STORED, "", "a pack holds its levels");
    expect_refusal("", "fewest stats " STORED, "", "a pack holds its levels");
}

TEST(a_damaged_pack_is_refused_or_loses_only_that_level) {
    expect_refusal("", "head -c 999 " STORED " >$SCRATCH/d.pack; fewest $SCRATCH/d.pack", "",
                   "cut short");
    expect_refusal("", "cp " GAME " $SCRATCH/d.pack; fewest $SCRATCH/d.pack", "", "pack");
#define DAMAGE                                                                                     \
    "cp " STORED " $SCRATCH/d.pack; cd $SCRATCH; printf x | dd of=d.pack bs=1 seek=99 "            \
    "conv=notrunc 2>/dev/null\n"
    expect_refusal("", DAMAGE "fewest d.pack", "?\n?\n2\n", "level 1: its header is damaged");
    (void)shell("", DAMAGE "fewest verify d.pack");
    expect_outcome(1, NULL);
}

/* The cube's table has the piece index, whose ranks differ. The cases are those of release 1.1. */
TEST(seeded_picks_keep_their_cases_from_a_definition_and_from_a_table) {
#define PICKED "RR GG BWORWGYY OGYWBOBB OR YW RG OG WWBYRRWB OGYBYOWB OR YG\n"
    expect_output(
        "",
        "cd $SCRATCH; exec 2>/dev/null; cp \"$PUZZLES/pocket-cube.puzzle\" c.puzzle; cp $(fewest "
        "table c.puzzle) c.table\n"
        "for file in c.puzzle c.table; do fewest pick $file --seed 3 --cases 2 | xargs; done",
        PICKED PICKED);
}

/* Circles of 43 to 46 cells on a board of 256 make positions that are too long to list. */
TEST(picks_follow_the_piece_index_where_no_diagram_can_be_made) {
    expect_output("",
                  "cd $SCRATCH; exec 2>/dev/null\n"
                  "{ printf 'board 16x16\\nsymbols . #\\npositions from '\n"
                  "  printf '%-43s%-44s%-45s%-124s' '#' '#' '#' '#' | tr ' ' .; echo\n"
                  "  for ends in '1 43' '44 87' '88 132' '133 178'; do\n"
                  "    echo \"move ($(seq $ends | xargs | tr ' ' ,))\"; done; } >w.puzzle\n"
                  "fewest pick w.puzzle --distance 3 | fewest w.puzzle",
                  "3\n");
}

TEST(the_figures_of_stats_need_no_second_table) {
    expect_output("",
                  "cd $SCRATCH; mkdir alone; cp \"$(command -v fewest)\" alone\n"
                  "fewest-gen \"$PUZZLES/pocket-cube.puzzle\" --table c.table 2>/dev/null\n"
                  "PATH=alone alone/fewest stats c.table --json | cut -d, -f1-3",
                  "{\"pairs\":3674160,\"solvable\":3674160,\"diameter\":11\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_generator_serves_all_files_and_nothing_is_cached),
        cmocka_unit_test(a_level_is_answered_before_the_next_has_come),
        cmocka_unit_test(a_failure_names_its_own_file_and_keeps_the_earlier_answers),
        cmocka_unit_test(levels_that_end_early_are_never_taken_for_all),
        cmocka_unit_test(a_game_has_no_table_and_no_cases),
        cmocka_unit_test(a_pack_answers_each_level_that_it_has),
        cmocka_unit_test(a_damaged_pack_is_refused_or_loses_only_that_level),
        cmocka_unit_test(seeded_picks_keep_their_cases_from_a_definition_and_from_a_table),
        cmocka_unit_test(picks_follow_the_piece_index_where_no_diagram_can_be_made),
        cmocka_unit_test(the_figures_of_stats_need_no_second_table),
    };
    return cmocka_run_group_tests(tests, shell_open, shell_close);
}
