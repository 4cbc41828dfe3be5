/* The cache of the tables that `fewest NAME.puzzle` has made. */
#include "support/shell.h"

/* Begins a script with an empty cache, and a puzzle in which `ask` takes three moves. */
#define FRESH                                                                                      \
    "cd $SCRATCH; rm -rf fewest; printf 'board 4x1\\nsymbols a b\\nmove (a1 b1 c1 d1)\\n' "        \
    ">p.puzzle;"                                                                                   \
    "ask() { echo abbb bbba | fewest p.puzzle \"$@\"; };"

TEST(a_table_is_made_once_with_a_note) {
    expect_output("", FRESH "ask 2>&1; ask; ls fewest | wc -l",
                  "fewest: note: making the table of p.puzzle\n3\n3\n1\n");
}

TEST(an_edit_or_another_goal_is_never_answered_from_a_stale_table) {
    expect_output(
        "",
        FRESH "exec 2>/dev/null; ask; cp -p p.puzzle old; sed 's/b1 c1 d1/d1 c1 b1/' old >p.puzzle;"
              "touch -r old p.puzzle; ask; for goal in bbba '?ba?'; do echo abbb | fewest p.puzzle "
              "--to \"$goal\"; done",
        "3\n1\n1\n2\n");
}

TEST(a_file_that_is_not_its_table_is_made_again) {
    expect_output(
        "",
        FRESH
        "exec 2>/dev/null; t=$(fewest table p.puzzle); head -c 99 $t >cut; mv cut $t; ask;"
        "cp $(fewest table \"$PUZZLES/river.puzzle\") $t; ask; fewest verify $t | cut -d: -f 2",
        "3\n3\n ok\n");
}

TEST(runs_that_race_all_answer_and_leave_one_table) {
    expect_output("",
                  FRESH "exec 2>/dev/null; { for i in 1 2 3 4 5 6; do ask & done; wait; } | xargs; "
                        "ls fewest | wc -l",
                  "3 3 3 3 3 3\n1\n");
}

/* The stand-in writes half a table and dies, as a generator that is killed does. */
TEST(a_killed_generator_leaves_nothing) {
    const outcome *ran = shell(
        "", FRESH
        "mkdir -p bin; cp \"$(command -v fewest)\" bin;"
        "fewest-gen p.puzzle --for-command --table - >p.table; printf '#!/bin/sh\\nhead -c 999 "
        "p.table; kill -9 $$\\n' >bin/fewest-gen;"
        "chmod +x bin/fewest-gen; bin/fewest p.puzzle; echo $?; ls fewest | wc -l; ask");
    expect_outcome(0, "2\n0\n3\n");
    expect_said(&ran->err, "ended before");
    expect_refusal("",
                   "cd $SCRATCH; rm -r bin/fewest-gen fewest; PATH=/nowhere bin/fewest p.puzzle",
                   "", "cannot run fewest-gen");
}

TEST(a_cache_that_cannot_be_written_costs_only_a_note) {
    static const char *const settings[] = {"export XDG_CACHE_HOME=$SCRATCH/p.puzzle",
                                           "unset XDG_CACHE_HOME HOME", "ulimit -f 1"};
    for (size_t i = 0; i < COUNT(settings); i++) {
        expect_said(&shell("", FRESH "(%s; ask); ls fewest 2>/dev/null | wc -l", settings[i])->err,
                    "cannot keep the table");
        expect_outcome(0, "3\n0\n");
    }
}

TEST(the_home_folder_serves_where_no_cache_is_named) {
    expect_output("",
                  FRESH "HOME=$SCRATCH/home XDG_CACHE_HOME=relative fewest table p.puzzle "
                        "2>/dev/null | grep -c /home/.cache/fewest/",
                  "1\n");
}

TEST(live_search_and_bad_definitions_keep_nothing) {
    const outcome *ran = shell(
        "", FRESH "ask --live; echo 'mvoe (a1 b1)' >>p.puzzle; ask; echo $?; ls fewest | wc -l");
    expect_outcome(0, "3\n2\n0\n");
    expect_said(&ran->err, "p.puzzle:4:1: ");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_table_is_made_once_with_a_note),
        cmocka_unit_test(an_edit_or_another_goal_is_never_answered_from_a_stale_table),
        cmocka_unit_test(a_file_that_is_not_its_table_is_made_again),
        cmocka_unit_test(runs_that_race_all_answer_and_leave_one_table),
        cmocka_unit_test(a_killed_generator_leaves_nothing),
        cmocka_unit_test(a_cache_that_cannot_be_written_costs_only_a_note),
        cmocka_unit_test(the_home_folder_serves_where_no_cache_is_named),
        cmocka_unit_test(live_search_and_bad_definitions_keep_nothing),
    };
    return cmocka_run_group_tests(tests, shell_open, shell_close);
}
