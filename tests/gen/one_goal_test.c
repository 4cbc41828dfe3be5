/* The build writes these tables with `fewest-gen ballbox --to`. */
#include "support/referee.h"
#include "support/suite.h"

#include "fewest/ballbox.h"

#include "ballbox/rules.h"

#include "all_black.h"
#include "half_black.h"
#include "level.h"
#include "one_black.h"

static void expect_every_start(const char *spelt, int (*distance)(uint32_t),
                               int (*hint)(uint32_t, int *)) {
    uint32_t goal = 0;
    assert_number(fewest_ballbox_parse(spelt, &goal), 0);
    const referee_row *backward = referee_search(BALLS, ballbox_flip(goal));
    for (uint32_t start = 0; start < REFEREE_POSITIONS; start++) {
        int move = -1;
        int best = -1;
        assert_number(distance(start), backward->distances[ballbox_flip(start)]);
        assert_number(hint(start, &move), fewest_ballbox_hint(start, goal, &best));
        assert_number(move, best);
    }
    assert_number(distance(REFEREE_POSITIONS), FEWEST_INVALID);
    assert_number(hint(UINT32_MAX, NULL), FEWEST_INVALID);
}

TEST(a_one_goal_table_agrees_with_search_for_every_start) {
    expect_every_start(LEVEL, level_distance, level_hint);
    expect_every_start(ONE_BLACK, one_black_distance, one_black_hint);
    expect_every_start(HALF_BLACK, half_black_distance, half_black_hint);
    expect_every_start(ALL_BLACK, all_black_distance, all_black_hint);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_one_goal_table_agrees_with_search_for_every_start),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
