#include "support/shell.h"

TEST(the_histograms_are_the_known_ones) {
    expect_output("", "fewest stats knights3x3 --json",
                  "{\"pairs\":571536,\"solvable\":154448,\"diameter\":16,\"histogram\":[756,3360,"
                  "8160,13344,16608,16992,15840,14016,11812,9856,9712,9568,7296,4864,4928,4864,"
                  "2472]}\n");
    expect_output("", "fewest stats ballbox --json",
                  "{\"pairs\":68719476736,\"solvable\":9075135300,\"diameter\":22,\"histogram\":["
                  "262144,780288,1936370,4626968,10803020,24725602,55166548,118782636,242203504,"
                  "459019768,782888854,1160298918,1452236662,1523262718,1343226584,976500720,"
                  "561680052,249097290,84289776,20273092,2903196,169232,1358]}\n");
    expect_output("", "fewest stats knights3x3 --white 9 --black 0 --json",
                  "{\"pairs\":1,\"solvable\":1,\"diameter\":0,\"histogram\":[1]}\n");
}

TEST(the_hardest_pair_of_each_colouring_has_the_known_distance) {
    expect_output("",
                  "for black in $(seq 0 18); do fewest stats ballbox --black $black | tail -n 7;"
                  "done | fewest ballbox --live | xargs",
                  "0 12 18 20 20 22 22 22 22 22 22 22 22 22 20 20 18 12 0\n");
    expect_output("", "fewest stats knights3x3 | tail -n 3 | fewest knights3x3 --live", "16\n");
}

TEST(a_colourings_figures_are_those_of_search) {
    expect_output("",
                  "fewest pick ballbox --black 16 --cases all | fewest ballbox --live | uniq -c |"
                  "awk '{ print $2, $1 }' >$SCRATCH/searched; wc -l <$SCRATCH/searched;"
                  "fewest stats ballbox --black 16 | awk '/#/ { print $1, $2 }' |"
                  "cmp - $SCRATCH/searched",
                  "19\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_histograms_are_the_known_ones),
        cmocka_unit_test(the_hardest_pair_of_each_colouring_has_the_known_distance),
        cmocka_unit_test(a_colourings_figures_are_those_of_search),
    };
    return cmocka_run_group_tests(tests, shell_open, shell_close);
}
