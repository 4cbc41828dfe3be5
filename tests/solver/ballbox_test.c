#include "support/paths.h"
#include "support/random.h"
#include "support/referee.h"
#include "support/suite.h"

#include "fewest/fewest.h"

#include "ballbox/layout.h"
#include "bits.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

static uint8_t scratch[1 << 19];
static uint32_t starts[REFEREE_POSITIONS];
static uint32_t goals[REFEREE_POSITIONS];
static int8_t found[REFEREE_POSITIONS];

static int live(uint32_t start, uint32_t goal) {
    return fewest_ballbox_live_distance(start, goal, scratch, fewest_ballbox_live_size());
}

static void expect_on_every_path(size_t count, const int8_t *expected) {
    lookup_path paths[MOST_PATHS];
    const size_t path_count = list_paths(paths);
    for (const lookup_path *path = paths; path < paths + path_count; path++) {
        memset(found, INT8_MAX, count);
        fewest_ballbox_distances_by(starts, goals, found, count, path->scan);
        if (memcmp(found, expected, count) != 0) {
            fail_msg("the %s scan is wrong", path->name);
        }
    }
    for (size_t i = 0; i < count; i++) {
        assert_number(fewest_ballbox_distance(starts[i], goals[i]), expected[i]);
    }
}

/* Checks every goal that `start` reaches, and a sample of the others. */
static void expect_row(uint32_t start) {
    static int8_t expected[REFEREE_POSITIONS];
    const int8_t *const searched = referee_search(BALLS, start)->distances;
    size_t count = 0;
    for (uint32_t goal = 0; goal < REFEREE_POSITIONS; goal++) {
        if (searched[goal] >= 0 || goal % 101 == 0) {
            starts[count] = start;
            goals[count] = goal;
            expected[count++] = searched[goal];
        }
    }
    expect_on_every_path(count, expected);
    for (size_t i = 0; i < count; i += SANITIZED ? 61 : 7) {
        assert_number(live(start, goals[i]), expected[i]);
    }
}

TEST(whole_rows_agree_with_the_referee_at_every_colouring) {
    dice random = {1};
    for (uint32_t black = 0; black <= 18; black++) {
        expect_row(roll_balls(&random, black));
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
        expect_row(start);
    }
}

/* One position from each torus, against one from every other, reads every block. A sanitizer is too
 * slow for that, and takes a fifth of the rows. */
TEST(every_block_gives_the_same_answer_on_every_path) {
    static uint32_t members[BALLBOX_TORI];
    static int8_t expected[BALLBOX_TORI];
    for (uint32_t each = 0; each < REFEREE_POSITIONS; each++) {
        const uint32_t mixed = each * 40503U % REFEREE_POSITIONS;
        members[ballbox_torus(&fewest_ballbox_index,
                              ballbox_rings(fewest_ballbox_index.rings, mixed))] = mixed;
    }
    for (size_t row = 0; row < BALLBOX_TORI; row += SANITIZED ? 5 : 1) {
        size_t count = 0;
        for (size_t column = 0; count_bits(members[row]) <= 9 && column <= row; column++) {
            if (count_bits(members[row]) == count_bits(members[column])) {
                starts[count] = members[row];
                goals[count] = ballbox_flip(members[column]);
                expected[count] = (int8_t)fewest_ballbox_distance_by(starts[count], goals[count],
                                                                     fewest_ballbox_scan_scalar);
                count++;
            }
        }
        expect_on_every_path(count, expected);
    }
}

TEST(defining_fewest_scalar_turns_vectors_off) {
    assert_true(scan_under_fewest_scalar() == fewest_ballbox_scan_scalar);
}

/* The kernel's list of features is a second opinion, apart from glibc's and our own. */
TEST(the_library_chooses_the_widest_scan_that_the_processor_has) {
#if defined(__x86_64__) && defined(__linux__) && !defined(FEWEST_SCALAR)
    FILE *const features = fopen("/proc/cpuinfo", "r");
    assert_non_null(features);
    char *line = NULL;
    size_t size = 0;
    while (getline(&line, &size, features) > 0 && strncmp(line, "flags", 5) != 0) {
    }
    scan_function *widest = fewest_ballbox_scan_sse2;
    widest = strstr(line, " avx2") != NULL ? fewest_ballbox_scan_avx2 : widest;
    widest = strstr(line, " avx512vbmi") != NULL ? fewest_ballbox_scan_avx512 : widest;
    free(line);
    (void)fclose(features);
    assert_true(widest_scan() == widest);
    assert_true(widest_scan_by_cpuid() == widest);
#else
    skip();
#endif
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

/* The shards have room for 72. */
TEST(the_table_is_within_70_mib) {
    size_t size = sizeof fewest_ballbox_index;
    for (uint32_t shard = 0; shard < BALLBOX_SHARDS; shard++) {
        size += ballbox_shard_size(&fewest_ballbox_index, shard);
    }
    assert_true(size <= (size_t)70 << 20);
}

/* Changes this process's own copy of the page. */
static void flip_lowest_bit(const uint8_t *byte) {
    uint8_t *const at = (uint8_t *)(uintptr_t)byte; /* NOLINT(performance-no-int-to-ptr) */
    uint8_t *const page = at - (uintptr_t)byte % (uintptr_t)sysconf(_SC_PAGESIZE);
    /* Some linkers put constants and code in one page. */
    assert_number(mprotect(page, 1, PROT_READ | PROT_WRITE | PROT_EXEC), 0);
    *(volatile uint8_t *)at ^= 1;
}

TEST(the_table_is_intact_until_a_bit_changes) {
    const uint32_t last = BALLBOX_SHARDS - 1;
    const uint8_t *const bytes[] = {fewest_ballbox_index.turns,
                                    fewest_ballbox_shards[last] +
                                        ballbox_shard_size(&fewest_ballbox_index, last) - 1};
    for (size_t i = 0; i < COUNT(bytes); i++) {
        flip_lowest_bit(bytes[i]);
        assert_false(fewest_ballbox_intact());
        flip_lowest_bit(bytes[i]);
    }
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
        cmocka_unit_test(whole_rows_agree_with_the_referee_at_every_colouring),
        cmocka_unit_test(rows_from_symmetric_starts_agree_with_the_referee),
        cmocka_unit_test(every_block_gives_the_same_answer_on_every_path),
        cmocka_unit_test(defining_fewest_scalar_turns_vectors_off),
        cmocka_unit_test(the_library_chooses_the_widest_scan_that_the_processor_has),
        cmocka_unit_test(clockwise_turn_takes_seven_to_undo),
        cmocka_unit_test(a_batch_of_any_length_writes_just_its_answers),
        cmocka_unit_test(the_table_is_within_70_mib),
        cmocka_unit_test(the_table_is_intact_until_a_bit_changes),
        cmocka_unit_test(stray_bits_are_invalid),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
