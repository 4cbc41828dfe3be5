/* The piece index and its searches share nothing with the diagram and its own but the rules. */
#include "random_pieces.h"
#include "tables.h"

#include "pieces/group.h"

#include "format/piece_index.h"
#include "format/rows.h"

#include <stdlib.h>
#include <string.h>

enum { DEFINITIONS = 500, MOST_ARRANGEMENTS = 20000, MOST_FOR_ALL_PAIRS = 600, SAMPLES = 300 };

typedef struct {
    const char *text;
    const fewest_table *by_pieces, *by_diagram;
} table_pair;

static void expect_same(const table_pair *pair, const char *what, int64_t by_pieces,
                        int64_t by_diagram) {
    if (by_pieces != by_diagram) {
        fail_msg("%s\n%s: %lld by pieces, %lld by the diagram", pair->text, what,
                 (long long)by_pieces, (long long)by_diagram);
    }
}

static void compare_case(const table_pair *pair, const uint8_t *start, const uint8_t *goal) {
    const int distance = fewest_table_distance(pair->by_diagram, start, goal);
    expect_same(pair, "a distance", fewest_table_distance(pair->by_pieces, start, goal), distance);
    expect_same(pair, "being a position", table_rank(pair->by_pieces, start) >= 0,
                table_rank(pair->by_diagram, start) >= 0);
    if (distance >= 0 && rules_have(table_rules(pair->by_pieces), RULES_COSTS)) {
        expect_same(pair, "the moves left", table_moves_left(pair->by_pieces, start),
                    table_moves_left(pair->by_diagram, start));
    }
}

/* Exchanges two cells, copies one to another, copies a few from another position, or writes what is
 * no symbol. */
static void spoil(dice *random, uint32_t cells, const uint8_t *other, uint8_t *position) {
    const uint32_t one = roll32(random, cells);
    const uint32_t two = roll32(random, cells);
    const uint8_t kept = position[one];
    if (one_in(random, 8)) {
        position[one] = (uint8_t)roll(random, one_in(random, 2) ? 32 : 256);
    } else if (one_in(random, 2)) {
        position[one] = position[two];
        position[two] = kept;
    } else if (one_in(random, 2)) {
        position[one] = position[two];
    } else {
        for (uint32_t cell = 0; cell < cells; cell++) {
            position[cell] = one_in(random, 4) ? other[cell] : position[cell];
        }
    }
}

static void compare_tables(const table_pair *pair, dice *random) {
    const uint32_t count = table_position_count(pair->by_diagram);
    const uint32_t cells = (uint32_t)fewest_table_cells(pair->by_diagram);
    expect_same(pair, "positions", table_position_count(pair->by_pieces), count);
    expect_same(pair, "diameter", table_diameter(pair->by_pieces),
                table_diameter(pair->by_diagram));
    for (uint32_t distance = 0; distance <= table_diameter(pair->by_diagram); distance++) {
        expect_same(pair, "a count of the histogram",
                    (int64_t)table_pairs_at(pair->by_pieces, distance),
                    (int64_t)table_pairs_at(pair->by_diagram, distance));
    }
    const bool has_goal = table_layout_of(pair->by_pieces) == LAYOUT_ONE_ROW;
    for (uint32_t sample = 0; sample < SAMPLES; sample++) {
        const uint32_t rank = count <= SAMPLES ? sample % count : roll32(random, count);
        uint8_t start[BOARD_MAX_CELLS];
        uint8_t other[BOARD_MAX_CELLS];
        table_unrank(pair->by_pieces, rank, start);
        table_unrank(pair->by_diagram, roll32(random, count), other);
        expect_same(pair, "a rank", table_rank(pair->by_pieces, start), rank);
        compare_case(pair, start, has_goal ? NULL : other);
        spoil(random, cells, other, start);
        compare_case(pair, start, has_goal ? NULL : other);
        compare_case(pair, other, has_goal ? NULL : start);
    }
}

/* Under `like`, and where pieces look alike, the moves' group is no count of positions. */
static uint64_t count_arrangements(const char *text, bool *has_goal) {
    definition puzzle = read_definition(text);
    puzzle_pieces *pieces = NULL;
    assert_number(pieces_find(puzzle.rules, puzzle.rules->sample, PIECES_AS_MOVED, &pieces),
                  PIECES_FOUND);
    const bool listed = puzzle.rules->positions == POSITIONS_FROM;
    piece_group *const group = group_of_moves(pieces);
    uint64_t count = listed ? group_count(group, 0) : 1;
    for (uint32_t cell = 1; !listed && cell <= pieces->cells; cell++) {
        count *= cell;
    }
    *has_goal = rules_goal_count(puzzle.rules) > 0;
    group_free(group);
    free(pieces);
    definition_free(&puzzle);
    return count;
}

typedef struct {
    uint32_t with_goal, without_goal, with_costs, with_twists, with_automaton, with_levels_only;
} coverage;

static void note_kind(const fewest_table *table, coverage *seen) {
    const piece_index_header *const header = section_pieces(table);
    const bool has_automaton =
        load32((const uint8_t *)header + load32(section_rows(table)->root, 0), 0) > 0;
    seen->with_goal += table_layout_of(table) == LAYOUT_ONE_ROW;
    seen->without_goal += table_layout_of(table) == LAYOUT_PIECES;
    seen->with_costs += rules_have(table_rules(table), RULES_COSTS);
    seen->with_twists += header->last_placement > header->last_piece;
    seen->with_automaton += has_automaton;
    seen->with_levels_only += !has_automaton;
}

static void check_definition(const char *text, dice *random, coverage *seen) {
    const fewest_table *const table =
        make_table(text, (table_options){.workers = 3, .index = INDEX_BY_PIECES});
    if (!table_has_piece_index(table)) {
        return;
    }
    note_kind(table, seen);
    uint8_t *const kept = last_table.bytes;
    last_table.bytes = NULL;
    const table_pair pair = {text, table,
                             make_table(text, (table_options){.index = INDEX_AS_BEFORE})};
    assert_false(table_has_piece_index(pair.by_diagram));
    compare_tables(&pair, random);
    free(kept);
}

/* FEWEST_DEFINITIONS in the environment asks for more of them. */
TEST(both_kinds_of_index_give_the_same_tables) {
    const char *const asked = getenv("FEWEST_DEFINITIONS");
    const uint64_t count = asked != NULL ? strtoull(asked, NULL, 10) : DEFINITIONS;
    coverage seen = {0};
    for (uint64_t seed = 0; seed < count; seed++) {
        dice random = {seed};
        text_buffer text = {0};
        add_random_pieces(&text, &random);
        bool has_goal = false;
        const uint64_t arrangements = count_arrangements(text.bytes, &has_goal);
        if (arrangements <= (has_goal ? MOST_ARRANGEMENTS : MOST_FOR_ALL_PAIRS)) {
            check_definition(text.bytes, &random, &seen);
        }
        text_free(&text);
    }
    assert_true(seen.with_goal >= 100 && seen.without_goal >= 30 && seen.with_costs >= 20);
    assert_true(seen.with_twists >= 50 && seen.with_automaton >= 100);
}

TEST(they_agree_where_the_work_is_cut_into_several_jobs) {
    static const char *const endings[] = {
        "goal 123/456/780\n", "goal 1?2/?5?/?0?\n",
        "goal 123/456/780\nmove jump = a1 c3: 0 ?t -> ?t 0 cost 3\n"};
    coverage seen = {0};
    for (size_t i = 0; i < COUNT(endings); i++) {
        text_buffer text = {0};
        add_example(&text, "eight");
        text_add(&text, "%s", endings[i]);
        check_definition(text.bytes, &(dice){i}, &seen);
        text_free(&text);
    }
    assert_number(seen.with_goal, COUNT(endings));
}

/* Seventeen pieces are too many for an automaton, and the Mathieu group M12 needs too many states.
 */
TEST(they_agree_where_a_chain_has_no_automaton) {
#define POLYGON                                                                                    \
    "board 17x1\nletters A..Q\npositions from ABCDEFGHIJKLMNOPQ\n"                                 \
    "move a = (1,2)(3,17)(4,16)(5,15)(6,14)(7,13)(8,12)(9,11)\n"                                   \
    "move b = (2,17)(3,16)(4,15)(5,14)(6,13)(7,12)(8,11)(9,10)\n"
    static const char *const texts[] = {
        POLYGON, POLYGON "goal ?A???????????????\n",
        "board 12x1\nletters A..L\npositions from ABCDEFGHIJKL\ngoal LKFHICJDEGBA\n"
        "move a = (1,2,3,4,5,6,7,8,9,10,11)\nmove b = (3,7,11,8)(4,10,5,6)\n"
        "move c = (1,12)(2,11)(3,6)(4,8)(5,9)(7,10)\n"};
    coverage seen = {0};
    for (size_t i = 0; i < COUNT(texts); i++) {
        check_definition(texts[i], &(dice){i}, &seen);
    }
    assert_number(seen.with_levels_only, COUNT(texts));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(both_kinds_of_index_give_the_same_tables),
        cmocka_unit_test(they_agree_where_a_chain_has_no_automaton),
        cmocka_unit_test(they_agree_where_the_work_is_cut_into_several_jobs),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
