/* Random small puzzles, in every layout that applies and by live search, on all pairs.
 *
 * For a longer run, set FEWEST_COUNT to a count and FEWEST_SEED to any number. A failure prints
 * the definition. */
#include "checks.h"
#include "random_definition.h"

#include "layout/build.h"
#include "layout/symmetry.h"
#include "support/suite.h"

#include <stdlib.h>

typedef struct {
    uint64_t puzzles, with_predecessors;
    uint64_t tables[LAYOUT_LABELS + 1][POSITIONS_FROM + 1];
} coverage;

/* This asks the test of the symmetry itself. table_build also refuses a table that fails its own
 * spot check, and so would hide a wrong symmetry. */
static bool applies(const reference *solved, table_layout layout) {
    const bool has_goal = rules_goal_count(solved->puzzle.rules) > 0;
    if (has_goal || layout == LAYOUT_ONE_ROW || layout >= LAYOUT_FLAT) {
        return has_goal == (layout == LAYOUT_ONE_ROW);
    }
    symmetry found;
    const symmetry_result result =
        symmetry_find(solved->puzzle.rules, solved->positions, solved->count, layout, &found);
    free(found.bytes);
    free(found.goals);
    return result == SYMMETRY_FOUND;
}

static void check_puzzle(const reference *solved, dice *random, coverage *seen) {
    check_live_search(solved, random);
    seen->with_predecessors += check_predecessors(solved, random);
    for (table_layout layout = LAYOUT_ONE_ROW; layout <= LAYOUT_LABELS; layout++) {
        if (applies(solved, layout)) {
            check_table(solved, layout, random);
            /* With fewer positions than this, nearly any layout is right by chance. */
            seen->tables[layout][solved->puzzle.rules->positions] += solved->count >= 6;
        }
    }
    seen->puzzles++;
}

static bool can_apply(table_layout layout, positions_kind kind) {
    return !(layout == LAYOUT_RELABELLING && kind == POSITIONS_ANY) &&
           !(layout == LAYOUT_TRANSLATION && kind == POSITIONS_LIKE) &&
           !(layout == LAYOUT_PIECES && kind != POSITIONS_FROM);
}

static void check_coverage(const coverage *seen) {
    print_message("%-12s %8s %8s %8s\n", "tables", "any", "like", "from");
    for (table_layout layout = LAYOUT_ONE_ROW; layout <= LAYOUT_LABELS; layout++) {
        const uint64_t *const counts = seen->tables[layout];
        print_message("%-12s %8llu %8llu %8llu\n", layout_name(layout),
                      (unsigned long long)counts[POSITIONS_ANY],
                      (unsigned long long)counts[POSITIONS_LIKE],
                      (unsigned long long)counts[POSITIONS_FROM]);
        for (positions_kind kind = POSITIONS_ANY; kind <= POSITIONS_FROM; kind++) {
            assert_true(!can_apply(layout, kind) || counts[kind] >= seen->puzzles / 100);
        }
    }
    assert_true(seen->with_predecessors >= seen->puzzles / 4);
}

TEST(every_layout_and_live_search_agree_with_plain_search) {
    static reference solved;
    const uint64_t wanted = setting("FEWEST_COUNT", SANITIZED ? 500 : 1000);
    dice random = {setting("FEWEST_SEED", 1)};
    coverage seen = {0};
    for (uint64_t tried = 0; seen.puzzles < wanted; tried++) {
        assert_true(tried < 2 * wanted + 100);
        text_buffer text = {0};
        random_definition(&random, &text);
        if (reference_solve(text.bytes, &solved)) {
            /* So that a change to the checks leaves the definitions as they are. */
            dice for_checks = {tried};
            check_puzzle(&solved, &for_checks, &seen);
            definition_free(&solved.puzzle);
        }
        text_free(&text);
    }
    check_coverage(&seen);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_layout_and_live_search_agree_with_plain_search)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
