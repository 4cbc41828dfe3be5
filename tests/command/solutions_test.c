/* --moves, --all and --json, judged by rules of the tests' own. */
#include "support/random.h"
#include "support/referee.h"
#include "support/shell.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { CASES = 40, MOST_WAYS = 3000 };

typedef struct {
    uint32_t start, goal;
    int distance;
    uint64_t ways;
} puzzle_pair;

static text_buffer roll_pairs(referee_game puzzle, puzzle_pair *pairs) {
    dice random = {puzzle};
    text_buffer input = {0};
    for (puzzle_pair *pair = pairs; pair < pairs + CASES; pair++) {
        pair->start =
            puzzle == KNIGHTS ? roll_knights(&random) : roll32(&random, REFEREE_POSITIONS);
        const referee_row *row = referee_search(puzzle, pair->start);
        do {
            pair->goal = roll32(&random, REFEREE_POSITIONS);
        } while (row->distances[pair->goal] < 0 || row->ways[pair->goal] > MOST_WAYS);
        pair->distance = (int)row->distances[pair->goal];
        pair->ways = row->ways[pair->goal];
        referee_write(puzzle, pair->start, pair->goal, &input);
    }
    return input;
}

/* Plays a line's moves, and writes their numbers plus one as a string, which sorts as they do. */
static void expect_solution(referee_game puzzle, const puzzle_pair *pair, char *line,
                            char *numbers) {
    uint32_t at = pair->start;
    int made = 0;
    assert_non_null(line);
    assert_number(strtol(strsep(&line, " "), NULL, 10), pair->distance);
    for (const char *word; (word = strsep(&line, " ")) != NULL && made < pair->distance; made++) {
        referee_move moves[REFEREE_MOVES] = {{0}};
        const uint32_t count = referee_moves(puzzle, at, moves);
        uint32_t i = 0;
        while (i < count && strcmp(word, moves[i].name) != 0) {
            i++;
        }
        assert_true(i < count);
        at = moves[i].after;
        *numbers++ = (char)(moves[i].number + 1);
        assert_true((line == NULL) == (made + 1 == pair->distance));
    }
    *numbers = '\0';
    assert_true(made == pair->distance && at == pair->goal);
}

static void expect_all_solutions(referee_game puzzle) {
    puzzle_pair pairs[CASES];
    text_buffer input = roll_pairs(puzzle, pairs);
    text_buffer first = {0};
    text_buffer all = {0};
    text_add(&first, "%s",
             shell(input.bytes, "fewest %s --moves", referee_name(puzzle))->out.bytes);
    text_add(&all, "%s", shell(input.bytes, "fewest %s --all", referee_name(puzzle))->out.bytes);
    (void)shell(input.bytes, "fewest %s --moves --live", referee_name(puzzle));
    expect_outcome(0, first.bytes);
    (void)shell(input.bytes, "fewest %s --all --live", referee_name(puzzle));
    expect_outcome(0, all.bytes);

    char *firsts = first.bytes;
    char *rest = all.bytes;
    for (const puzzle_pair *pair = pairs; pair < pairs + CASES; pair++) {
        char last[32] = "";
        expect_solution(puzzle, pair, strsep(&firsts, "\n"), last);
        for (uint64_t way = 0; way < pair->ways; way++) {
            char numbers[sizeof last] = "";
            expect_solution(puzzle, pair, strsep(&rest, "\n"), numbers);
            assert_true(way == 0 ? strcmp(last, numbers) == 0 : strcmp(last, numbers) < 0);
            memcpy(last, numbers, sizeof last);
        }
        assert_string_equal(strsep(&rest, "\n"), "");
    }
    assert_string_equal(rest, "");
    text_free(&input);
    text_free(&first);
    text_free(&all);
}

TEST(all_gives_each_shortest_solution_once_and_moves_the_first) {
    expect_all_solutions(KNIGHTS);
    expect_all_solutions(BALLS);
}

TEST(guarinis_puzzle_has_4726784_solutions) {
    assert_number(referee_search(KNIGHTS, 0x5 | 0x140 << 9)->ways[0x140 | 0x5 << 9], 4726784);
    if (!SANITIZED) {
        expect_output("W.W B.B\n... ...\nB.B W.W\n", "fewest knights3x3 --all | grep -c ^16",
                      "4726784\n");
    }
}

static void expect_knight_path(const int64_t *numbers, int64_t distance, char *line) {
    int64_t x = numbers[2];
    int64_t y = numbers[3];
    assert_number(strtoll(line, &line, 10), distance);
    for (int64_t made = 0; made < distance; made++) {
        const int64_t next_x = strtoll(line, &line, 10);
        assert_true(*line++ == ',');
        const int64_t next_y = strtoll(line, &line, 10);
        assert_number(llabs((next_x - x) * (next_y - y)), 2);
        x = next_x;
        y = next_y;
        assert_true(x >= 1 && x <= numbers[0] && y >= 1 && y <= numbers[1]);
    }
    assert_true(*line == '\0' && (distance < 0 || (x == numbers[4] && y == numbers[5])));
}

TEST(a_knights_path_is_legal_and_as_long_as_search_says) {
    static int64_t cases[500][6];
    dice random = {1};
    text_buffer input = {0};
    text_buffer distances = {0};
    text_buffer paths = {0};
    for (size_t i = 0; i < COUNT(cases); i++) {
        for (size_t j = 0; j < 6; j++) {
            cases[i][j] =
                1 + (int64_t)roll(&random, j < 2 ? 6 + j * 30 : (uint64_t)cases[i][j % 2]);
            text_add(&input, "%" PRId64 "%c", cases[i][j], "x    \n"[j]);
        }
    }
    text_add(&distances, "%s", shell(input.bytes, "fewest knightpath --live")->out.bytes);
    text_add(&paths, "%s", shell(input.bytes, "fewest knightpath --moves")->out.bytes);
    expect_output(input.bytes, "fewest knightpath --moves --live", paths.bytes);
    char *distance = distances.bytes;
    char *rest = paths.bytes;
    for (size_t i = 0; i < COUNT(cases); i++) {
        expect_knight_path(cases[i], strtoll(distance, &distance, 10), strsep(&rest, "\n"));
    }
    text_free(&input);
    text_free(&distances);
    text_free(&paths);
}

TEST(squares_are_spelled_as_the_case_spelled_them) {
    expect_output("a1 c5\n8 0 0 2 4\n", "fewest knightpath --moves --base 0",
                  "2 b3 c5\n2 1,2 2,4\n");
    expect_output("z1 z3\n", "fewest knightpath --moves --board 30", "2 x2 z3\n");
    expect_output("0 0 1 1\n", "fewest knightpath --moves --board open", "2 -1,2 1,1\n");
    expect_output("-1000000000000000000 0 -1000000000000000000 2\n",
                  "fewest knightpath --moves --board open",
                  "2 -1000000000000000002,1 -1000000000000000000,2\n");
}

TEST(distances_zero_and_minus_one_stand_alone) {
    static const char cases[] = "W.. W..\n... ...\n... ...\n\nW.. B..\n... ...\n... ...\n";
    expect_output(cases, "fewest knights3x3 --moves", "0\n-1\n");
    expect_output(cases, "fewest knights3x3 --all", "0\n\n-1\n\n");
    expect_output(cases, "fewest knights3x3 --all --json | cut -d, -f4-",
                  "\"distance\":0,\"moves\":[]}\n\"distance\":-1,\"moves\":[]}\n");
}

TEST(json_has_one_object_a_line) {
    expect_output("WBB ..W\nW.. ..W\n... .BB\n", "fewest knights3x3 --json",
                  "{\"puzzle\":\"knights3x3\",\"start\":\"WBB/W../...\",\"goal\":\"..W/..W/.BB\","
                  "\"distance\":4}\n");
    expect_output("bwwwwww\nwwww\nwwwwwww\n\nwbwwwww\nwwww\nwwwwwww\n",
                  "fewest ballbox --json --moves",
                  "{\"puzzle\":\"ballbox\",\"start\":\"bwwwwww/wwww/wwwwwww\",\"goal\":"
                  "\"wbwwwww/wwww/wwwwwww\",\"distance\":1,\"moves\":[\"L\"]}\n");
    expect_output("8 2 3 6 7\n", "fewest knightpath --json --live",
                  "{\"puzzle\":\"knightpath\",\"board\":\"8x8\",\"start\":\"2,3\",\"goal\":\"6,7\","
                  "\"distance\":4}\n");
}

TEST(solutions_are_counted_without_being_listed) {
    expect_output("W.W/.../B.B B.B/.../W.W\nW........ W........\nW........ B........\n",
                  "fewest knights3x3 --count-solutions", "16 4726784\n0 1\n-1 0\n");
    expect_output(
        "",
        "cd $SCRATCH; fewest pick ballbox --distance 1..22 --cases 22 >cases;"
        "fewest ballbox --all cases | awk 'NF { d = $1; n++; next } { print d, n; n = 0 }' >listed;"
        "fewest ballbox --count-solutions cases | cmp - listed;"
        "fewest ballbox --count-solutions --live cases | cmp - listed; wc -l <listed",
        "22\n");
    expect_output("", "fewest ballbox --count-solutions --json ballbox-sample.txt | cut -d, -f 4-",
                  "\"distance\":2,\"solutions\":\"1\"}\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(all_gives_each_shortest_solution_once_and_moves_the_first),
        cmocka_unit_test(guarinis_puzzle_has_4726784_solutions),
        cmocka_unit_test(a_knights_path_is_legal_and_as_long_as_search_says),
        cmocka_unit_test(squares_are_spelled_as_the_case_spelled_them),
        cmocka_unit_test(distances_zero_and_minus_one_stand_alone),
        cmocka_unit_test(json_has_one_object_a_line),
        cmocka_unit_test(solutions_are_counted_without_being_listed),
    };
    return cmocka_run_group_tests(tests, shell_open, shell_close);
}
