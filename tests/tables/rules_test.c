/* Holds the rules, which the generator and live search share, against the referee's. */
#include "support/referee.h"
#include "support/suite.h"

#include "ballbox/rules.h"
#include "checksum.h"
#include "knights3x3/rules.h"

static void expect_moves(referee_game game, uint32_t position,
                         uint32_t (*list)(uint32_t, int *, uint32_t *)) {
    referee_move expected[REFEREE_MOVES];
    int moves[GRAPH_MAX_NEIGHBOURS];
    uint32_t after[GRAPH_MAX_NEIGHBOURS];
    const uint32_t count = list(position, moves, after);
    assert_number(count, referee_moves(game, position, expected));
    for (uint32_t i = 0; i < count; i++) {
        assert_number(moves[i], expected[i].number);
        assert_number(after[i], expected[i].after);
    }
}

TEST(every_position_has_the_referees_moves) {
    for (uint32_t position = 0; position < REFEREE_POSITIONS; position++) {
        expect_moves(BALLS, position, ballbox_moves);
        if (knights3x3_valid(position)) {
            expect_moves(KNIGHTS, position, knights3x3_moves);
        }
    }
}

TEST(flipping_the_box_reverses_every_move) {
    for (uint32_t position = 0; position < BALLBOX_POSITIONS; position++) {
        uint32_t before[BALLBOX_MOVES];
        (void)ballbox_before(NULL, position, before);
        for (uint32_t move = 0; move < BALLBOX_MOVES; move++) {
            assert_number(ballbox_turn(before[move], move), position);
            assert_number(ballbox_flip(ballbox_turn(ballbox_flip(position), move)), before[move]);
        }
    }
}

TEST(any_changed_byte_changes_the_checksum) {
    uint8_t bytes[21] = {0};
    const uint64_t sum = checksum(0, bytes, sizeof bytes);
    for (size_t at = 0; at < sizeof bytes; at++) {
        while (++bytes[at] != 0) {
            assert_true(checksum(0, bytes, sizeof bytes) != sum);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_position_has_the_referees_moves),
        cmocka_unit_test(flipping_the_box_reverses_every_move),
        cmocka_unit_test(any_changed_byte_changes_the_checksum),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
