/* The files in `stored` were written by the first release with this format. Every later release
 * must open them: add files for a new version, and never write these again. */
#include "exercise.h"
#include "tables.h"

#include "format/all_pairs_flat.h"
#include "format/all_pairs_labels.h"
#include "format/rows.h"
#include "properties/reference.h"
#include "support/random.h"

#include <inttypes.h>
#include <string.h>

/* Runs a check on the stored table of each layout, and on those with the piece index. */
static void for_each_layout(void (*check)(table_layout layout, uint8_t *bytes, size_t size)) {
    for (table_layout layout = LAYOUT_RULES_ONLY; layout <= LAYOUT_LABELS; layout++) {
        text_buffer file = {0};
        add_stored_table(&file, layout);
        check(layout, (uint8_t *)file.bytes, file.size);
        text_free(&file);
    }
    for (size_t i = 0; i < COUNT(stored_piece_tables); i++) {
        text_buffer file = {0};
        add_stored_version(&file, 2, stored_piece_tables[i]);
        const fewest_table *const table = fewest_table_open(file.bytes, file.size);
        assert_true(table != NULL && table_has_piece_index(table));
        check(table_layout_of(table), (uint8_t *)file.bytes, file.size);
        text_free(&file);
    }
}

/* The same, and then on those whose rules have an extension. */
static void for_each_kind(void (*check)(table_layout layout, uint8_t *bytes, size_t size)) {
    static const char *const extended[] = {"costs", "level", "slides-alike"};
    for_each_layout(check);
    for (size_t i = 0; i < COUNT(extended); i++) {
        text_buffer file = {0};
        add_stored_version(&file, 2, extended[i]);
        check(LAYOUT_ONE_ROW, (uint8_t *)file.bytes, file.size);
        text_free(&file);
    }
}

static text_buffer definition_of(const fewest_table *table) {
    text_buffer text = {0};
    size_t length = 0;
    const char *const stored_text = table_definition(table, &length);
    text_add_bytes(&text, stored_text, length);
    return text;
}

/* The reference knows no costs, so a new table on the diagram stands in for it. */
static void check_costs(const fewest_table *table) {
    text_buffer text = definition_of(table);
    const fewest_table *const made =
        make_table(text.bytes, (table_options){.index = INDEX_AS_BEFORE});
    for (uint32_t rank = 0; rank < table_position_count(made); rank++) {
        uint8_t start[BOARD_MAX_CELLS];
        table_unrank(made, rank, start);
        assert_number(fewest_table_distance(table, start, NULL),
                      fewest_table_distance(made, start, NULL));
        assert_number(table_moves_left(table, start), table_moves_left(made, start));
    }
    text_free(&text);
}

static void check_answers(table_layout layout, uint8_t *bytes, size_t size) {
    const fewest_table *const table = fewest_table_open(bytes, size);
    assert_true(fewest_table_intact(table));
    assert_number(table_layout_of(table), layout);
    if (rules_have(table_rules(table), RULES_COSTS)) {
        check_costs(table);
        return;
    }
    text_buffer text = definition_of(table);
    static reference solved;
    assert_true(reference_solve(text.bytes, &solved));
    assert_number(fewest_table_move_count(table), solved.moves);
    for (uint32_t goal = 0; layout != LAYOUT_RULES_ONLY && goal < solved.goals; goal++) {
        for (uint32_t start = 0; start < solved.count; start++) {
            int moves[REFERENCE_MAX_POSITIONS];
            assert_number(fewest_table_solve(table, reference_position(&solved, start),
                                             reference_goal(&solved, goal), moves, COUNT(moves)),
                          solved.distances[goal][start]);
        }
    }
    definition_free(&solved.puzzle);
    text_free(&text);
}

TEST(stored_tables_answer_as_search_does) {
    for_each_layout(check_answers);
}

/* Only the true distances are 0 at the goal, and elsewhere one more than the best move leaves. */
static void check_pair(const fewest_table *table, const uint8_t *start, const uint8_t *goal) {
    const size_t cells = fewest_table_cells(table);
    const bool arrived =
        memcmp(start, goal != NULL ? goal : rules_pattern(table_rules(table), 0), cells) == 0;
    int best = arrived ? 0 : FEWEST_UNREACHABLE;
    for (int move = 0; move < fewest_table_move_count(table); move++) {
        uint8_t next[BOARD_MAX_CELLS];
        memcpy(next, start, cells);
        const int left = fewest_table_apply(table, next, move) == 0
                             ? fewest_table_distance(table, next, goal)
                             : FEWEST_UNREACHABLE;
        if (left >= 0 && (best < 0 || left + 1 < best)) {
            best = left + 1;
        }
    }
    assert_number(fewest_table_distance(table, start, goal), best);
}

/* Checks every start against a share of the goals. The table is good until the next call. */
static const fewest_table *check_stored(const char *name, table_layout layout, uint32_t positions) {
    static text_buffer file;
    file.size = 0;
    add_stored_file(&file, name);
    const fewest_table *const table = fewest_table_open(file.bytes, file.size);
    assert_true(fewest_table_intact(table));
    assert_number(table_layout_of(table), layout);
    assert_number(table_position_count(table), positions);
    const bool has_goal = layout == LAYOUT_ONE_ROW;
    for (uint32_t to = 0; to < (has_goal ? 1 : positions); to += 1 + positions / 50) {
        uint8_t goal[BOARD_MAX_CELLS];
        table_unrank(table, to, goal);
        for (uint32_t from = 0; from < positions; from++) {
            uint8_t start[BOARD_MAX_CELLS];
            table_unrank(table, from, start);
            assert_number(table_rank(table, start), from);
            check_pair(table, start, has_goal ? NULL : goal);
        }
    }
    return table;
}

/* Over all labels: the entries in one page, or with the count of pages, the bytes in the tails. */
static size_t label_contents(const fewest_table *table, uint32_t page) {
    const uint8_t *const section = section_bytes(table, SECTION_DISTANCES);
    const uint32_t pages = section[LABELS_PAGES_AT];
    size_t sum = 0;
    for (uint32_t rank = 0; rank < table_position_count(table); rank++) {
        label_bytes label =
            label_fetch(section, section_size(table, SECTION_DISTANCES), rank, true);
        const uint8_t *const counts =
            label_take(&label, LABEL_COUNTS_AT + pages).at + LABEL_COUNTS_AT;
        for (uint32_t each = 0; each < pages; each++) {
            (void)label_take(&label, (size_t)counts[each] * 2);
        }
        sum += page < pages ? counts[page] : label.size;
    }
    return sum;
}

/* Its writer was told to use two pages, which by itself it does only for far larger tables. */
TEST(stored_labels_with_one_side_two_pages_and_tails_are_read) {
    const fewest_table *const table = check_stored("labels-pages", LAYOUT_LABELS, 600);
    const uint8_t header[LABELS_HEADER] = {1, 2, 2, 1};
    assert_memory_equal(section_bytes(table, SECTION_DISTANCES), header, sizeof header);
    for (uint32_t page = 0; page <= 2; page++) {
        assert_true(label_contents(table, page) > 0);
    }
}

TEST(stored_labels_with_two_sides_and_wide_distances_are_read) {
    const fewest_table *const table = check_stored("labels-wide", LAYOUT_LABELS, 289);
    const uint8_t header[LABELS_HEADER] = {2, 0, 2, 2};
    assert_memory_equal(section_bytes(table, SECTION_DISTANCES), header, sizeof header);
    assert_number(table_diameter(table), 288);
}

/* Its writer was told to use three bytes, which by itself it does only past 65,536 positions. */
TEST(stored_labels_with_three_bytes_for_a_hub_are_read) {
    const fewest_table *const table = check_stored("labels-long-hubs", LAYOUT_LABELS, 289);
    const uint8_t header[LABELS_HEADER] = {2, 0, 3, 2};
    assert_memory_equal(section_bytes(table, SECTION_DISTANCES), header, sizeof header);
}

TEST(a_stored_flat_table_with_whole_rows_is_read) {
    const fewest_table *const table = check_stored("flat-directed", LAYOUT_FLAT, 81);
    for (size_t rank = 0; rank < 81; rank++) {
        const uint8_t *const records = section_bytes(table, SECTION_DISTANCES) + FLAT_HEADER;
        assert_true(load16(records + rank * FLAT_RECORD, 3) > 0);
    }
}

TEST(stored_rows_with_their_own_index_or_wide_entries_are_read) {
    const fewest_table *table = check_stored("one-row-subset", LAYOUT_ONE_ROW, 4096);
    assert_true(load32(section_rows(table)->root, 0) != load32(table->root, 0));
    assert_number(table_row_size(table), 220);
    table = check_stored("one-row-wide", LAYOUT_ONE_ROW, 289);
    assert_number(section_rows(table)->bits[0], 9);
}

/* The definitions come from the stored files, since those never change. */
TEST(the_generator_writes_what_its_layout_version_stands_for) {
    enum { PINNED_VERSION = 4 };
    static const struct {
        const char *name;
        uint32_t layouts;
        uint64_t checksum;
    } pinned[] = {
        {"one-row", 0, 0x782843B8E741862F},
        {"one-row-subset", 0, 0x7A75DC8FF8DBC718},
        {"relabelling", 1U << LAYOUT_RELABELLING, 0x921023185F0F5ADC},
        {"translation", 1U << LAYOUT_TRANSLATION, 0xABE9DABF65B101B4},
        {"pieces", 1U << LAYOUT_PIECES, 0x7CA67810A8D3F1C6},
        {"flat", 0, 0x0633B4EBC0EE9E11},
        {"flat-directed", 0, 0x89519319F9F102D3},
        {"labels-pages", 0, 0x8D774FE1203BC5D5},
        {"labels-pages", 1U << LAYOUT_LABELS, 0x6E8E67EF5AB23369},
        {"labels-wide", 1U << LAYOUT_LABELS, 0xB5146FEA18551630},
    };
    assert_number(TABLE_LAYOUT_VERSION, PINNED_VERSION);
    for (size_t i = 0; i < COUNT(pinned); i++) {
        text_buffer file = {0};
        add_stored_file(&file, pinned[i].name);
        text_buffer text = definition_of(fewest_table_open(file.bytes, file.size));
        const uint64_t sum =
            header_checksum(make_table(text.bytes, (table_options){.layouts = pinned[i].layouts}));
        text_free(&text);
        text_free(&file);
        if (sum != pinned[i].checksum) {
            fail_msg("the table for %s now has the checksum 0x%016" PRIX64
                     "; raise TABLE_LAYOUT_VERSION, so that cached tables are made anew, and pin "
                     "it here with the new checksums",
                     pinned[i].name, sum);
        }
    }
}

static void change_each_byte(table_layout layout, uint8_t *bytes, size_t size) {
    dice random = {layout};
    assert_number(exercise_table(bytes, size, false), BYTES_INTACT);
    for (size_t at = 0; at < size; at++) {
        const uint8_t old = bytes[at];
        bytes[at] ^=
            (uint8_t)(one_in(&random, 2) ? 1U << roll(&random, 8) : 1 + roll(&random, 255));
        const bytes_verdict verdict = exercise_table(bytes, size, false);
        assert_true(verdict == BYTES_REFUSED ||
                    (verdict == BYTES_DAMAGED && at >= sizeof(fewest_table)));
        bytes[at] = old;
    }
}

TEST(any_changed_byte_is_found_and_one_in_the_header_at_once) {
    for_each_kind(change_each_byte);
}

static void forge_at_random(table_layout layout, uint8_t *bytes, size_t size) {
    dice random = {layout};
    text_buffer copy = {0};
    uint32_t opened = 0;
    for (uint32_t round = 0; round < 2000; round++) {
        copy.size = 0;
        text_add_bytes(&copy, (const char *)bytes, size);
        for (uint64_t changes = 1 + roll(&random, 12); changes > 0; changes--) {
            const uint64_t back = roll(&random, one_in(&random, 4) ? size : size / 3);
            copy.bytes[size - 1 - back] = (char)roll(&random, one_in(&random, 2) ? 256 : 8);
        }
        const size_t cut = one_in(&random, 4) ? (size_t)roll(&random, 64) : 0;
        opened += exercise_table(copy.bytes, size - cut, true) == BYTES_INTACT;
    }
    assert_true(opened > 50 && opened < 2000);
    text_free(&copy);
}

TEST(forged_checksums_lead_to_no_crash) {
    for_each_kind(forge_at_random);
}

static void check_reasons(table_layout layout, uint8_t *bytes, size_t size) {
    (void)layout;
    for (size_t length = 1; length < size; length++) {
        assert_number(exercise_table(bytes, length, false), BYTES_REFUSED);
        assert_string_equal(table_refusal(bytes, length), "it is cut short");
    }
    assert_non_null(strstr(table_refusal(bytes, size + 1), "longer"));
    assert_non_null(strstr(table_refusal(bytes + 1, size - 1), "not a table"));
    bytes[sizeof(fewest_table)] = BOARD_MAX_SIDE + 1;
    assert_non_null(strstr(table_refusal(bytes, size), "rules"));
    bytes[offsetof(fewest_table, root)]++;
    assert_non_null(strstr(table_refusal(bytes, size), "header"));
    bytes[offsetof(fewest_table, version)] = TABLE_FORMAT_VERSION + 1;
    assert_non_null(strstr(table_refusal(bytes, 12), "later"));
}

TEST(a_refusal_names_its_cause) {
    for_each_kind(check_reasons);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(stored_tables_answer_as_search_does),
        cmocka_unit_test(stored_labels_with_one_side_two_pages_and_tails_are_read),
        cmocka_unit_test(stored_labels_with_two_sides_and_wide_distances_are_read),
        cmocka_unit_test(stored_labels_with_three_bytes_for_a_hub_are_read),
        cmocka_unit_test(a_stored_flat_table_with_whole_rows_is_read),
        cmocka_unit_test(stored_rows_with_their_own_index_or_wide_entries_are_read),
        cmocka_unit_test(the_generator_writes_what_its_layout_version_stands_for),
        cmocka_unit_test(any_changed_byte_is_found_and_one_in_the_header_at_once),
        cmocka_unit_test(forged_checksums_lead_to_no_crash),
        cmocka_unit_test(a_refusal_names_its_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
