/* The cache of the tables that `fewest NAME.puzzle` has made. */
#include "support/shell.h"

/* Begins a script with an empty cache, and a puzzle in which `ask` takes three moves. */
#define FRESH                                                                                      \
    "cd $SCRATCH; rm -rf fewest p.table; printf 'board 4x1\\nsymbols a b\\nmove (a1 b1 c1 "        \
    "d1)\\n' "                                                                                     \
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

/* Bytes of the header, of the rules and of the distances, with the file's times put back. */
TEST(a_table_with_any_byte_changed_is_made_again) {
    expect_output("",
                  FRESH
                  "exec 2>/dev/null; t=$(fewest table p.puzzle); cp -p $t good; n=$(wc -c <good)\n"
                  "for at in 20 1500 $((n - 40)) $((n - 4)); do\n"
                  "  printf '\\252' | dd of=$t bs=1 seek=$at conv=notrunc; touch -r good $t\n"
                  "  cmp -s good $t || { ask; cmp good $t; }; done",
                  "3\n3\n3\n3\n");
}

TEST(check_refuses_a_damaged_table_file) {
    expect_refusal(
        "",
        FRESH
        "fewest-gen p.puzzle --quiet --table p.table; echo abbb bbba >cases; echo 3 >answers\n"
        "printf '\\252' | dd of=p.table bs=1 seek=$(($(wc -c <p.table) - 4)) conv=notrunc "
        "2>/dev/null\n"
        "fewest check p.table cases answers",
        "", "p.table: it is damaged");
}

/* Asks one case, waits for its answer, does %s to the table, and asks again. */
#define WHILE_IN_USE                                                                               \
    FRESH "fewest-gen p.puzzle --quiet --table p.table; cp p.table good; touch -t 200001010000 "   \
          "p.table\n"                                                                              \
          "rm -f answered; mkfifo answered\n"                                                      \
          "{ echo abbb bbba; read -r _ <answered; %s; echo abbb babb; } | { fewest p.table; echo " \
          "$?; } |\n"                                                                              \
          "{ read -r first; echo >answered; echo $first; cat; }"

TEST(a_table_that_changes_while_in_use_ends_the_command_with_a_message) {
    static const char *const changes[] = {
        ": >p.table", "head -c 2000 good >p.table", "tr -c '\\0' '\\377' <good 1<>p.table",
        "fewest-gen p.puzzle --quiet --to abbb --table - 1<>p.table"};
    for (size_t i = 0; i < COUNT(changes); i++) {
        expect_said(&shell("", WHILE_IN_USE, changes[i])->err,
                    "p.table: its size or time changed while in use");
        expect_outcome(0, "3\n2\n");
    }
}

TEST(a_table_that_is_replaced_or_removed_while_in_use_still_serves) {
    static const char *const changes[] = {"rm p.table",
                                          "fewest-gen p.puzzle --quiet --to abbb --table p.table"};
    for (size_t i = 0; i < COUNT(changes); i++) {
        (void)shell("", WHILE_IN_USE, changes[i]);
        expect_outcome(0, "3\n1\n0\n");
    }
}

TEST(warnings_are_shown_on_every_run_under_the_name_of_that_run) {
    expect_output("",
                  FRESH "sed 's/a b$/a b # dial/' p.puzzle >w.puzzle; cp w.puzzle v.puzzle\n"
                        "for run in w.puzzle w.puzzle v.puzzle 'w.puzzle --live' p.puzzle; do\n"
                        "  fewest $run </dev/null 2>&1 | grep warning | cut -d: -f2,3; done",
                  " w.puzzle:2\n w.puzzle:2\n v.puzzle:2\n w.puzzle:2\n");
}

/* The definition is a pipe that is written once, so the generator waits for it for ever. It also
 * holds standard error open, so `cat` ends only when it does. */
TEST(killing_the_command_ends_its_generator) {
    expect_output(
        "",
        FRESH
        "rm -f slow.puzzle; mkfifo slow.puzzle; mkdir -p tell; cp \"$(command -v fewest)\" tell\n"
        "printf '#!/bin/sh\\nkill -9 $PPID; exec fewest-gen \"$@\"\\n' >tell/fewest-gen; chmod +x "
        "tell/*\n"
        "cat p.puzzle >slow.puzzle &\n"
        "(tell/fewest slow.puzzle &) 2>&1 | timeout 20 cat; echo $?; : <>slow.puzzle",
        "0\n");
}

TEST(a_definition_may_have_been_saved_as_text) {
    expect_output(
        "",
        FRESH
        "mv p.puzzle q.puzzle.TXT; echo abbb bbba | fewest q.puzzle.TXT 2>/dev/null\n"
        "fewest verify q.puzzle.TXT | cut -d: -f1; fewest-gen q.puzzle.TXT --quiet --out c; ls c",
        "3\nq\nq.c\nq.h\n");
    expect_refusal("", FRESH "mv p.puzzle p.puzzle.txt; ask", "", "did you mean p.puzzle.txt?");
}

TEST(a_program_can_read_why_there_is_no_table) {
    expect_output("",
                  FRESH "exec 2>/dev/null; why() { fewest table --json \"$@\" | cut -d, -f1-3; }\n"
                        "test \"$(why p.puzzle)\" = \"{\\\"path\\\":\\\"$(fewest table "
                        "p.puzzle)\\\"}\" || echo wrong\n"
                        "why absent.puzzle; why \"$PUZZLES/lights-out.puzzle\" --max-size 1\n"
                        "XDG_CACHE_HOME=$SCRATCH/p.puzzle why p.puzzle\n"
                        "echo 'mvoe (a1 b1)' >>p.puzzle; why p.puzzle",
                  "{\"cause\":\"system\",\"line\":0,\"column\":0\n"
                  "{\"cause\":\"size\",\"line\":0,\"column\":0\n"
                  "{\"cause\":\"cache\",\"line\":0,\"column\":0\n"
                  "{\"cause\":\"mistake\",\"line\":4,\"column\":1\n");
}

TEST(a_refusal_names_only_the_cures_that_the_tool_takes) {
    expect_said(&shell("", "fewest \"$PUZZLES/lights-out.puzzle\" --max-size 1")->err, "--live");
    const outcome *const ran =
        shell("", "fewest stats \"$PUZZLES/lights-out.puzzle\" --max-size 1");
    expect_said(&ran->err, "raise --max-size");
    expect_not_said(&ran->err, "--live");
    /* The generator has no such option, so it names the program that has. */
    expect_said(&shell("", "fewest-gen \"$PUZZLES/lights-out.puzzle\" --max-size 1 --table -")->err,
                "'fewest --live'");
}

TEST(pattern_tables_are_kept_by_their_size_and_whole_ones_are_not) {
    expect_output(
        "",
        FRESH "cp \"$PUZZLES/eight.puzzle\" e.puzzle\n"
              "for how in '--max-size 300' '' '--max-size 2' '--patterns --max-size 1' --patterns"
              " '--patterns --max-size 2' '--patterns --max-size 1' --patterns; do\n"
              "  fewest e.puzzle $how </dev/null 2>&1 | grep -c making; done | xargs",
        "1 0 0 1 1 1 0 0\n");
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
        cmocka_unit_test(a_table_with_any_byte_changed_is_made_again),
        cmocka_unit_test(check_refuses_a_damaged_table_file),
        cmocka_unit_test(a_table_that_changes_while_in_use_ends_the_command_with_a_message),
        cmocka_unit_test(a_table_that_is_replaced_or_removed_while_in_use_still_serves),
        cmocka_unit_test(warnings_are_shown_on_every_run_under_the_name_of_that_run),
        cmocka_unit_test(killing_the_command_ends_its_generator),
        cmocka_unit_test(a_definition_may_have_been_saved_as_text),
        cmocka_unit_test(a_program_can_read_why_there_is_no_table),
        cmocka_unit_test(a_refusal_names_only_the_cures_that_the_tool_takes),
        cmocka_unit_test(pattern_tables_are_kept_by_their_size_and_whole_ones_are_not),
        cmocka_unit_test(runs_that_race_all_answer_and_leave_one_table),
        cmocka_unit_test(a_killed_generator_leaves_nothing),
        cmocka_unit_test(a_cache_that_cannot_be_written_costs_only_a_note),
        cmocka_unit_test(the_home_folder_serves_where_no_cache_is_named),
        cmocka_unit_test(live_search_and_bad_definitions_keep_nothing),
    };
    return cmocka_run_group_tests(tests, shell_open, shell_close);
}
