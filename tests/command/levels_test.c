/* The tools on moves with costs, and on the levels of a game or a pack. */
#include "support/shell.h"

#define IN "cd $SCRATCH; "
#define SOKOBAN "\"$PUZZLES/games/sokoban.puzzle\""

/* From s, g costs 5 at once, or 2 and 2 by way of m; z is free to enter and to leave. */
static const char TOLLS[] = "board 1x1\nsymbols s m g z x\ngoal g\n"
                            "move far = a1: s -> g cost 5\n"
                            "move in = a1: s -> z cost 0\nmove out = a1: z -> s cost 0\n"
                            "move half = a1: s -> m cost 2\nmove rest = a1: m -> g cost 2\n";

static void define_tolls(void) {
    (void)shell(TOLLS, IN "cat >tolls.puzzle; fewest table tolls.puzzle; echo s >case");
    expect_outcome(0, NULL);
}

TEST(an_answer_is_the_least_cost) {
    define_tolls();
    expect_output("z\nx\ng\n", IN "fewest tolls.puzzle --moves", "4 out half rest\n-1\n0\n");
    expect_output("z\n", IN "fewest tolls.puzzle --live --all", "4 out half rest\n\n");
    expect_output("z\n", IN "fewest tolls.puzzle --show | head -1",
                  "3 moves, at a cost of 4; [ ] marks what moved\n");
    expect_output("s\n", IN "fewest tolls.puzzle --json --moves",
                  "{\"puzzle\":\"tolls\",\"start\":\"s\",\"distance\":4,"
                  "\"moves\":[\"half\",\"rest\"]}\n");
    expect_said(&shell("", IN "fewest verify --exhaustive tolls.puzzle")->out, "ok");
}

TEST(check_passes_any_solution_of_the_least_cost) {
    define_tolls();
    expect_output("4 in out half rest\n", IN "fewest check tolls.puzzle --moves case -",
                  "# 1 case, every answer right\n");
    expect_said(&shell("far\n", IN "fewest check tolls.puzzle case -")->out,
                "they cost 5 to the goal, but the least is 4");
    expect_said(&shell("2 half rest\n", IN "fewest check tolls.puzzle case -")->out,
                "wrong distance '2'; expected 4");
}

TEST(of_two_moves_with_one_name_and_one_result_check_counts_the_cheaper) {
    (void)shell(
        "board 2x1\nsymbols . x\ngoal .x\nmove s = (a1 b1) cost 5\nmove s = (a1 b1) cost 2\n",
        IN "cat >twins.puzzle; echo x. >case");
    expect_output("2 s\n", IN "fewest check twins.puzzle --live case -",
                  "# 1 case, every answer right\n");
}

TEST(stats_and_pick_go_by_cost_and_pass_over_empty_steps) {
    define_tolls();
    expect_output("", IN "fewest stats tolls.puzzle --json",
                  "{\"pairs\":5,\"solvable\":4,\"diameter\":4,\"histogram\":[1,0,1,0,2]}\n");
    expect_said(&shell("", IN "fewest stats tolls.puzzle")->out, "4 of 5 positions are solvable");
    expect_output("", IN "fewest pick tolls.puzzle --cases all | xargs", "g m s z\n");
    expect_output("", IN "fewest pick tolls.puzzle --distance 1..4 --cases 2 | fewest tolls.puzzle",
                  "2\n4\n");
    expect_refusal("", IN "fewest pick tolls.puzzle --distance 3", "",
                   "no position is at distance 3");
}

/* The second level is wider than a board may be. */
static void write_levels(void) {
    (void)shell("######\n#@ $.#\n#    #\n######\n\n"
                "##############################\n#@$.                         #\n"
                "##############################\n\n"
                "#####\n#$@.#\n#####\n",
                IN "cat >three.txt; head -4 three.txt >one.txt");
}

TEST(a_level_past_a_limit_gets_a_question_mark_and_the_rest_their_answers) {
    write_levels();
    expect_refusal("", IN "fewest " SOKOBAN " three.txt --moves", "1 r R\n?\n-1\n",
                   "three.txt:6:1: level 2: ");
    expect_refusal("", IN "fewest " SOKOBAN " three.txt --all", "1 r R\n\n?\n\n-1\n\n", "level 2");
    expect_refusal("", IN "fewest " SOKOBAN " three.txt --json",
                   "{\"puzzle\":\"sokoban\",\"level\":1,\"start\":\"@.$./....\",\"distance\":1}\n"
                   "{\"puzzle\":\"sokoban\",\"level\":2,\"distance\":null}\n"
                   "{\"puzzle\":\"sokoban\",\"level\":3,\"start\":\"$@.\",\"distance\":-1}\n",
                   "level 2");
    expect_output("", IN "fewest " SOKOBAN " one.txt --count-solutions", "1 1\n");
    expect_said(&shell("", IN "fewest " SOKOBAN " one.txt --show")->out, "2: R");
}

TEST(check_passes_a_posted_solution_and_names_its_first_illegal_move) {
    write_levels();
    expect_output("druR\n", IN "fewest check " SOKOBAN " one.txt -",
                  "# 1 level, every answer right\n");
    expect_said(&shell("drUR\n", IN "fewest check " SOKOBAN " one.txt -")->out,
                "# level 1 (answer on line 1): illegal move: move 3, 'U', is no move");
    expect_outcome(1, NULL);
    expect_said(&shell("Rr\n", IN "fewest check " SOKOBAN " one.txt -")->out, "move 1, 'R'");
    expect_refusal("1 rR\n?\n-1\n", IN "fewest check " SOKOBAN " three.txt -",
                   "# 3 levels, 1 not judged, 0 faults in total\n", "level 2");
}

TEST(a_pack_answers_as_its_game_does_and_is_verified) {
    write_levels();
    (void)shell("", IN "fewest-gen " SOKOBAN " --levels three.txt --skip-large --pack three.pack");
    expect_refusal("", IN "fewest three.pack --moves", "1 r R\n?\n-1\n", "level 2");
    expect_said(&shell("", IN "fewest verify three.pack")->out, "three, level 3: ok");
    expect_outcome(0, NULL);
    expect_said(&shell("",
                       IN "size=$(wc -c <three.pack); printf 'damage' | dd of=three.pack bs=1 "
                          "seek=$((size - 40)) conv=notrunc 2>/dev/null; fewest verify three.pack")
                     ->out,
                "three, level 1: ok");
    expect_outcome(1, NULL);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_answer_is_the_least_cost),
        cmocka_unit_test(check_passes_any_solution_of_the_least_cost),
        cmocka_unit_test(of_two_moves_with_one_name_and_one_result_check_counts_the_cheaper),
        cmocka_unit_test(stats_and_pick_go_by_cost_and_pass_over_empty_steps),
        cmocka_unit_test(a_level_past_a_limit_gets_a_question_mark_and_the_rest_their_answers),
        cmocka_unit_test(check_passes_a_posted_solution_and_names_its_first_illegal_move),
        cmocka_unit_test(a_pack_answers_as_its_game_does_and_is_verified),
    };
    return cmocka_run_group_tests(tests, shell_open, shell_close);
}
