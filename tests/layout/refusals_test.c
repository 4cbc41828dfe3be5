#include "tables.h"

#include "layout/assemble.h"
#include "layout/refusal.h"
#include "layout/spot_check.h"

#include <string.h>

static const table_options plain = {0};

TEST(too_many_positions_are_refused_at_their_statement) {
    const input_error *const error = expect_no_table(
        "board 4x4\nsymbols 0 1 2 3 4 5 6 7 8 9 A B C D E F\n\npositions like 1234/5678/9ABC/DE00\n"
        "move a1 b1: 0 ?t -> ?t 0 anywhere turned\n",
        plain,
        "2^28 positions, the limit for a table, and pattern tables cannot serve, as its moves");
    assert_number(error->where.line, 4);
    assert_non_null(strstr(strrchr(error->text, ';'), "--live"));
    assert_null(strstr(error->text, "'positions like'"));
    assert_number(error->cause, CAUSE_LIMIT);
}

static uint32_t cures_for(const char *text, table_options options, const char *words) {
    return expect_no_table(text, options, words)->cures & ~(uint32_t)CURE_LIVE;
}

TEST(another_kind_of_positions_is_advised_only_where_it_can_work) {
    assert_number(cures_for("board 6x6\nsymbols . x\nmove step a1 anywhere\n", plain, "2^28"),
                  CURE_FROM);
    static const char jumps[] = "symbols . W B\nmove a1 b3: ?k . -> . ?k anywhere turned\n";
    text_buffer text = {0};
    text_add(&text, "board 6x6\n%s", jumps);
    assert_number(cures_for(text.bytes, plain, "2^28"), CURE_LIKE);
    /* These reach as many as they have arrangements. */
    text_add(&text, "positions like WWWWWW/BBBBBB/....../....../....../......\n");
    assert_number(cures_for(text.bytes, plain, "2^28"), 0);
    text.size = 0;
    text_add(&text, "board 18x2\n%spositions like WWWWWWWWWBBBBBBBBB/WWWWWWWWWBBBBBBBB.\n", jumps);
    assert_number(cures_for(text.bytes, plain, "2^28"), CURE_FROM);
    text.size = 0;
    text_add(&text, "board 3x3\n%s", jumps);
    assert_number(cures_for(text.bytes, (table_options){.max_bytes = 1 << 16}, "too large"),
                  CURE_LIKE | CURE_GOAL | CURE_MAX_SIZE);
    text_free(&text);
}

static void note_choosing_hubs(void *context, const char *stage, uint64_t done, uint64_t total) {
    (void)done;
    (void)total;
    *(bool *)context |= strcmp(stage, "choosing hubs") == 0;
}

/* Five cells that never change make 32 equal components. */
TEST(many_components_far_past_the_limit_are_refused_on_one_of_them) {
    static const char text[] = "board ooooooo/ooooo--\nsymbols . x\n"
                               "move a2: . -> x\nmove (a2 b2 c2 d2 e2 f2 g2)\nmove (a2 b2)\n";
    bool chosen = false;
    table_options options = {
        .layouts = 1U << LAYOUT_LABELS, .progress = note_choosing_hubs, .context = &chosen};
    (void)make_table(text, options);
    assert_true(chosen);
    options.max_bytes = last_table.size;
    (void)make_table(text, options);
    chosen = false;
    options.max_bytes /= 3;
    expect_no_table(text, options, "too large");
    assert_false(chosen);
}

TEST(costs_need_a_goal) {
    const input_error *const error = expect_no_table(
        "board 2x1\nsymbols . x\nmove step a1\nmove step b1 cost 2\n", plain, "costs");
    assert_number(error->where.line, 4);
    assert_number(error->cures, CURE_GOAL | CURE_LIVE);
}

TEST(the_limit_on_positions_is_exact) {
    static const char cells[] = "board oooooooooo/oooooooooo/ooooooooo\nsymbols . x\n"
                                "move a1: x -> .\navoid ?????????????????????????????\n";
    text_buffer text = {0};
    /* Half of 2^29, and then all of those but one more than half. */
    text_add(&text, "%.*sx\n", (int)strlen(cells) - 2, cells);
    expect_no_table(text.bytes, (table_options){.layouts = 1U << LAYOUT_FLAT},
                    "all pairs of 268435456 positions");
    text.size = 0;
    text_add(&text, "%.*s", (int)(strstr(cells, "avoid") - cells), cells);
    for (int free_cells = 0; free_cells < 28; free_cells++) {
        text_add(&text, "avoid %.*sx%.*sx\n", free_cells, "????????????????????????????",
                 27 - free_cells, "............................");
    }
    expect_no_table(text.bytes, plain, "more than 2^28");
    text_free(&text);
}

/* A counter of 15 binary digits, beside a cell from which there is one more move. */
static void add_counter(text_buffer *text, bool one_more) {
    text_add(text, "board 16x1\nsymbols 0 1\ngoal 1111111111111110\n%s",
             one_more ? "move a1 b1 c1 d1 e1 f1 g1 h1 i1 j1 k1 l1 m1 n1 o1 p1: "
                        "0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1 -> 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0\n"
                      : "");
    for (int carries = 0; carries < 15; carries++) {
        text_add(text, "move");
        for (int cell = 0; cell <= carries; cell++) {
            text_add(text, " %c1", 'a' + cell);
        }
        text_add(text, ": %.*s0 -> %.*s1\n", 2 * carries, "1 1 1 1 1 1 1 1 1 1 1 1 1 1 ",
                 2 * carries, "0 0 0 0 0 0 0 0 0 0 0 0 0 0 ");
    }
}

TEST(the_greatest_distance_is_stored_and_the_next_refused) {
    text_buffer text = {0};
    add_counter(&text, false);
    const fewest_table *const table = make_table(text.bytes, plain);
    assert_number(distance_between(table, "0000000000000000", NULL), 32767);
    assert_number(distance_between(table, "1000000000000000", NULL), 32766);
    assert_number(distance_between(table, "0000000000000001", NULL), FEWEST_UNREACHABLE);
    text.size = 0;
    add_counter(&text, true);
    expect_no_table(text.bytes, plain, "32767");
    text_free(&text);
}

TEST(the_limit_on_size_is_exact_in_every_layout) {
    static const char ring[] = "board 5x1\nsymbols 1 2 3 4 5\npositions from 12345\n"
                               "move (a1 b1)\nmove (a1 b1 c1 d1 e1)\n";
    for (uint32_t layout = LAYOUT_ONE_ROW; layout <= LAYOUT_LABELS; layout++) {
        text_buffer text = {0};
        text_add(&text, "%s%s",
                 layout == LAYOUT_TRANSLATION ? "board 3x1\nsymbols a b c\nmove step a1 anywhere\n"
                                              : ring,
                 layout == LAYOUT_ONE_ROW ? "goal 12345\n" : "");
        table_options options = {.layouts = 1U << layout};
        (void)make_table(text.bytes, options);
        options.max_bytes = last_table.size;
        (void)make_table(text.bytes, options);
        options.max_bytes--;
        const input_error *const error = expect_no_table(text.bytes, options, "--max-size");
        assert_number(error->cause, CAUSE_SIZE);
        assert_true((strstr(error->text, "'goal' or --to") == NULL) == (layout == LAYOUT_ONE_ROW));
        text_free(&text);
    }
}

static void note_searched(void *context, const char *stage, uint64_t done, uint64_t total) {
    (void)stage;
    (void)total;
    *(uint64_t *)context = done;
}

TEST(a_table_too_large_is_refused_before_the_search_ends) {
    text_buffer text = {0};
    add_example(&text, "knights5x5");
    uint64_t searched = UINT64_MAX;
    expect_no_table(
        text.bytes,
        (table_options){
            .max_bytes = 1 << 20, .workers = 2, .progress = note_searched, .context = &searched},
        "1 MiB");
    assert_true(searched < 67603900 / 20);
    text_free(&text);
}

TEST(rows_that_must_be_alike_are_refused_during_the_first) {
    uint64_t searched = 0;
    expect_no_table(
        "board 3x3\nsymbols 0 1 2 3 4 5 6 7 8\npositions like 123/456/780\n"
        "move a1 b1: 0 ?t -> ?t 0 anywhere turned\n",
        (table_options){.max_bytes = 1 << 18, .progress = note_searched, .context = &searched},
        "--max-size");
    assert_true(searched < 181440);
}

TEST(mistakes_among_reached_positions_are_no_matter_of_size) {
    static const char start[] = "board 4x1\nsymbols . x\npositions from x...\nmove m = (a1 b1)\n";
    static const char *const endings[][2] = {{"goal .x..\ngoal ?.x?\n", "no position matches"},
                                             {"goal .x..\ngoal ???x\n", "no position matches"},
                                             {"goal .x..\nmove m = (b1 c1)\n", "'m'"}};
    for (size_t i = 0; i < COUNT(endings); i++) {
        text_buffer text = {0};
        text_add(&text, "%s%s", start, endings[i][0]);
        const input_error *const error = expect_no_table(text.bytes, plain, endings[i][1]);
        assert_number(error->where.line, 6);
        assert_number(error->cause, CAUSE_MISTAKE);
        text_free(&text);
    }
}

TEST(a_table_that_disagrees_with_search_is_caught) {
    static const char *const names[] = {"river", "magic-squares"};
    for (size_t i = 0; i < COUNT(names); i++) {
        const fewest_table *const table = make_example(names[i], plain);
        assert_number(spot_check(table), STAGE_DONE);
        for (size_t at = header_bound(table, SECTION_DISTANCES); at < last_table.size; at += 16) {
            last_table.bytes[at] ^= 0x11;
        }
        assert_number(spot_check(table), STAGE_WRONG_ANSWER);
    }
}

static void expect_cures(const input_error *error, bool max_size) {
    const char *const cures = strrchr(error->text, ';');
    assert_non_null(strstr(cures, "'goal' or --to"));
    assert_non_null(strstr(cures, "--live"));
    assert_true((strstr(error->text, "--max-size") != NULL) == max_size);
    assert_number(error->cause, max_size ? CAUSE_SIZE : CAUSE_LIMIT);
}

TEST(max_size_is_offered_only_where_it_can_help) {
    static const char connected[] = "board 7x1\nsymbols 0 1 2 3 4 5 6 7\n"
                                    "move a1 b1 c1 d1 e1 f1 g1: ?a ?b ?c ?d ?e ?f ?g -> "
                                    "0 0 0 0 0 0 0\n";
    expect_cures(expect_no_table(connected, plain, "more than 2^20"), false);
    static const char many[] = "board 5x5\nsymbols . x\nmove a1: x -> .\n";
    expect_cures(expect_no_table(many, plain, "1 GiB of memory"), false);
    /* Its one row would do, were there room. */
    static const char lights[] = "board 5x5\nsymbols . x\nmove step a1 anywhere\n";
    expect_cures(expect_no_table(lights, (table_options){.max_bytes = 1 << 20}, "1 MiB"), true);

    definition puzzle = read_definition(many);
    static const stage_result results[] = {STAGE_TABLE_TOO_LARGE, STAGE_PAIRS_TOO_COSTLY};
    for (size_t i = 0; i < COUNT(results); i++) {
        input_error error;
        refusal_explain(results[i], &puzzle, &(table_options){.max_bytes = 256 << 20}, 1, &error);
        error_advise(&error, CURES_ALL);
        assert_non_null(strstr(error.text, "256 MiB"));
        expect_cures(&error, true);
        refusal_explain(results[i], &puzzle, &(table_options){.max_bytes = TABLE_MAX_SIZE}, 1,
                        &error);
        error_advise(&error, CURES_ALL);
        assert_non_null(strstr(error.text, "2047 MiB"));
        expect_cures(&error, false);
    }
    definition_free(&puzzle);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(too_many_positions_are_refused_at_their_statement),
        cmocka_unit_test(another_kind_of_positions_is_advised_only_where_it_can_work),
        cmocka_unit_test(many_components_far_past_the_limit_are_refused_on_one_of_them),
        cmocka_unit_test(costs_need_a_goal),
        cmocka_unit_test(the_limit_on_positions_is_exact),
        cmocka_unit_test(the_greatest_distance_is_stored_and_the_next_refused),
        cmocka_unit_test(the_limit_on_size_is_exact_in_every_layout),
        cmocka_unit_test(a_table_too_large_is_refused_before_the_search_ends),
        cmocka_unit_test(rows_that_must_be_alike_are_refused_during_the_first),
        cmocka_unit_test(mistakes_among_reached_positions_are_no_matter_of_size),
        cmocka_unit_test(a_table_that_disagrees_with_search_is_caught),
        cmocka_unit_test(max_size_is_offered_only_where_it_can_help),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
