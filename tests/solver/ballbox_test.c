#include "support/paths.h"
#include "support/random.h"
#include "support/referee.h"
#include "support/suite.h"

#include "fewest/fewest.h"

#include "ballbox/layout.h"
#include "bits.h"

#include <string.h>

static uint8_t scratch[1 << 19];
static uint32_t starts[REFEREE_POSITIONS];
static uint32_t goals[REFEREE_POSITIONS];
static int8_t found[REFEREE_POSITIONS];

static int live(uint32_t start, uint32_t goal) {
    return fewest_ballbox_live_distance(start, goal, scratch, fewest_ballbox_live_size());
}

static void expect_on_every_path(size_t count, const int8_t *expected) {
    const lookup_path paths[] = {
        {"library", fewest_ballbox_distance, fewest_ballbox_distances}, scalar_path, native_path};
    for (const lookup_path *path = paths; path < paths + COUNT(paths); path++) {
        memset(found, INT8_MAX, count);
        path->distances(starts, goals, found, count);
        assert_memory_equal(found, expected, count);
        for (size_t i = 0; i < count; i++) {
            assert_number(path->distance(starts[i], goals[i]), expected[i]);
        }
    }
}

static void set_row(uint32_t start) {
    for (uint32_t goal = 0; goal < REFEREE_POSITIONS; goal++) {
        starts[goal] = start;
        goals[goal] = goal;
    }
}

TEST(whole_rows_agree_with_live_search_at_every_colouring) {
    static int8_t searched[REFEREE_POSITIONS];
    dice random = {1};
    for (uint32_t black = 0; black <= 18; black++) {
        set_row(roll_balls(&random, black));
        for (uint32_t goal = 0; goal < REFEREE_POSITIONS; goal++) {
            searched[goal] = (int8_t)live(starts[goal], goal);
        }
        expect_on_every_path(REFEREE_POSITIONS, searched);
    }
}

/* Rings that repeat have small tori and blocks of their own kind, which chance seldom finds. */
TEST(rows_from_symmetric_starts_agree_with_the_referee) {
    static const char *const spelt[] = {"bwbwbwb/wwww/bwbwbwb", "wbwbwbw/bbbb/wbwwwbw",
                                        "bbbwwww/bbww/bbbbwww", "bbwwbbw/wwww/wbbwwbb",
                                        "wwwbwww/wwww/wwwbwww", "bbbbwww/bbww/bbbwwww"};
    for (size_t i = 0; i < COUNT(spelt); i++) {
        uint32_t start = 0;
        assert_number(fewest_ballbox_parse(spelt[i], &start), 0);
        set_row(start);
        expect_on_every_path(REFEREE_POSITIONS, referee_search(BALLS, start)->distances);
    }
}

/* One position from each torus, against one from every other, reads every block. */
TEST(every_block_gives_the_same_answer_on_every_path) {
    static uint32_t members[BALLBOX_TORI];
    static int8_t expected[BALLBOX_TORI];
    for (uint32_t each = 0; each < REFEREE_POSITIONS; each++) {
        const uint32_t mixed = each * 40503U % REFEREE_POSITIONS;
        members[ballbox_torus(&fewest_ballbox_guide, ballbox_rings(&fewest_ballbox_guide, mixed))] =
            mixed;
    }
    for (size_t row = 0; row < BALLBOX_TORI; row++) {
        size_t count = 0;
        for (size_t column = 0; count_bits(members[row]) <= 9 && column <= row; column++) {
            if (count_bits(members[row]) == count_bits(members[column])) {
                starts[count] = members[row];
                goals[count] = ballbox_flip(members[column]);
                expected[count] = (int8_t)scalar_path.distance(starts[count], goals[count]);
                count++;
            }
        }
        expect_on_every_path(count, expected);
    }
}

TEST(the_scalar_path_has_no_vectors) {
    assert_string_equal(scalar_path.name, "scalar");
}

TEST(clockwise_turn_takes_seven_to_undo) {
    assert_number(fewest_ballbox_distance(1, 2), 1);
    assert_number(fewest_ballbox_distance(2, 1), 7);
}

TEST(a_batch_of_any_length_writes_just_its_answers) {
    dice random = {2};
    for (size_t count = 0; count < 70; count++) {
        for (size_t i = 0; i < count; i++) {
            starts[i] = one_in(&random, 5) ? UINT32_MAX : roll_balls(&random, 8);
            goals[i] = roll_balls(&random, one_in(&random, 5) ? 7 : 8);
        }
        found[count] = INT8_MAX;
        fewest_ballbox_distances(starts, goals, found, count);
        for (size_t i = 0; i < count; i++) {
            assert_number(found[i], live(starts[i], goals[i]));
        }
        assert_number(found[count], INT8_MAX);
    }
    fewest_ballbox_distances(NULL, NULL, NULL, 0);
}

TEST(the_table_is_intact_and_within_73_mib) {
    size_t size = sizeof fewest_ballbox_guide;
    for (uint32_t shard = 0; shard < BALLBOX_SHARDS; shard++) {
        size += ballbox_shard_size(&fewest_ballbox_guide, shard);
    }
    assert_true(size <= (size_t)73 << 20);
    assert_true(fewest_ballbox_intact());
}

TEST(stray_bits_are_invalid) {
    for (uint32_t bad = 1 << 18; bad != 0; bad <<= 1) {
        uint32_t position = bad;
        int move = -7;
        char spelt[FEWEST_BALLBOX_TEXT_SIZE];
        assert_number(fewest_ballbox_distance(bad, 1), FEWEST_INVALID);
        assert_number(fewest_ballbox_distance(1, bad), FEWEST_INVALID);
        assert_number(live(bad, bad), FEWEST_INVALID);
        assert_number(fewest_ballbox_hint(bad, 1, &move), FEWEST_INVALID);
        assert_number(fewest_ballbox_solve(1, bad, &move, 1), FEWEST_INVALID);
        assert_number(fewest_ballbox_apply(&position, 0), FEWEST_INVALID);
        assert_number(fewest_ballbox_format(bad, spelt, sizeof spelt), FEWEST_INVALID);
        assert_true(position == bad && move == -7);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(whole_rows_agree_with_live_search_at_every_colouring),
        cmocka_unit_test(rows_from_symmetric_starts_agree_with_the_referee),
        cmocka_unit_test(every_block_gives_the_same_answer_on_every_path),
        cmocka_unit_test(the_scalar_path_has_no_vectors),
        cmocka_unit_test(clockwise_turn_takes_seven_to_undo),
        cmocka_unit_test(a_batch_of_any_length_writes_just_its_answers),
        cmocka_unit_test(the_table_is_intact_and_within_73_mib),
        cmocka_unit_test(stray_bits_are_invalid),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
