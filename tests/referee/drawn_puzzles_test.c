/* Random puzzles with arithmetic, costs and every kind of slide: their tables, live search, the
 * chosen solution and the count of solutions, against a referee with rules of its own.
 *
 * For a longer run, set FEWEST_COUNT to a count and FEWEST_SEED to any number. A failure prints
 * the definition. */
#include "graph.h"

#include "engine/solutions.h"
#include "layout/build.h"
#include "support/suite.h"

#include <string.h>

enum { SAMPLED_STARTS = 12 };

typedef struct {
    model puzzle;
    model_graph graph;
    const graph_node *start;
    puzzle_case query;
} trial;

typedef struct {
    uint64_t tried, puzzles, with_costs, with_free_circles, with_slide_moves, merged, all_pairs;
} coverage;

static void expect(const trial *work, const char *what, int64_t actual, int64_t expected) {
    if (actual != expected) {
        print_error("%sfrom", work->puzzle.text.bytes);
        for (uint32_t cell = 0; cell < work->puzzle.cells; cell++) {
            print_error(" %d", work->query.start.cells[cell]);
        }
        fail_msg("%s: %lld, not %lld", what, (long long)actual, (long long)expected);
    }
}

/* Holds a move against the referee's choice, and returns where that leads. */
static const graph_node *expect_move(const trial *work, const graph_node *node,
                                     const fewest_table *table, int move) {
    uint32_t best = 0;
    while (!graph_is_best(&work->graph, node, best)) {
        best++;
    }
    if (strcmp(fewest_table_move_name(table, move), node->moves[best].name.text) != 0) {
        print_error("%s, not %s\n", fewest_table_move_name(table, move),
                    node->moves[best].name.text);
        expect(work, "whether the move is the earliest", false, true);
    }
    expect(work, "cost of a move", fewest_table_move_cost(table, move), node->moves[best].cost);
    return &work->graph.nodes[node->targets[best]];
}

/* Following hints must arrive, even where moves cost nothing. */
static void check_calls(const trial *work, const fewest_table *table, bool costs) {
    const uint8_t *const goal = work->puzzle.goal.present ? NULL : work->query.goal.cells;
    const graph_node *node = work->start;
    model_position at = node->cells;
    int moves[GRAPH_POSITIONS];
    expect(work, "moves written", fewest_table_solve(table, at.cells, goal, moves, COUNT(moves)),
           node->length);
    expect(work, "whether they fit", node->length <= fewest_table_max_moves(table), true);
    for (int step = 0;; step++) {
        int move = -7;
        expect(work, "cost with a hint", fewest_table_hint(table, at.cells, goal, &move),
               node->cost);
        if (node->length <= 0) {
            expect(work, "hint at the end", move, costs && node->length == 0 ? -1 : -7);
            return;
        }
        expect(work, "move of the solution", moves[step], move);
        node = expect_move(work, node, table, move);
        expect(work, "result of a move", fewest_table_apply(table, at.cells, move), 0);
        expect(work, "position after a move", memcmp(&at, &node->cells, sizeof at), 0);
    }
}

static void check_engine(const trial *work, puzzle_engine *engine) {
    const graph_node *node = work->start;
    input_error error;
    engine_way way;
    assert_true(engine_find(engine, &work->query, false, &way, &error));
    expect(work, engine->live ? "cost alone, live" : "cost alone", way.cost, node->cost);
    assert_true(engine_find(engine, &work->query, true, &way, &error));
    expect(work, engine->live ? "cost, live" : "cost", way.cost, node->cost);
    expect(work, "moves", way.moves, node->length);
    uint64_t count = 0;
    assert_true(count_solutions(engine, &work->query, way, &count, &error));
    expect(work, "solutions", (int64_t)count, (int64_t)node->solutions);
    solution_walk walk;
    for (walk_begin(&walk, engine, &work->query, way); walk.left.moves > 0;) {
        assert_true(walk_step(&walk, &error));
        node = expect_move(work, node, engine->table, walk.made.number);
    }
}

static void set_start(trial *work, uint32_t number) {
    work->start = &work->graph.nodes[number];
    memcpy(work->query.start.cells, &work->start->cells, sizeof work->start->cells);
}

/* With no distances in the table, only live search is checked. */
static void check_answers(trial *work, const fewest_table *table, dice *random) {
    const bool whole = table_layout_of(table) != LAYOUT_RULES_ONLY;
    const uint8_t *const goal = work->puzzle.goal.present ? NULL : work->query.goal.cells;
    for (uint32_t number = 0; whole && number < work->graph.count; number++) {
        set_start(work, number);
        expect(work, "distance", fewest_table_distance(table, work->query.start.cells, goal),
               work->start->cost);
    }
    puzzle_engine looking;
    puzzle_engine searching;
    engine_open(&looking, table);
    engine_open(&searching, table);
    engine_add_live(&searching, true);
    for (uint32_t round = 0; round < SAMPLED_STARTS && round < work->graph.count; round++) {
        set_start(work, roll32(random, work->graph.count));
        check_engine(work, &searching);
        if (whole) {
            check_engine(work, &looking);
            check_calls(work, table, looking.costs);
        }
    }
    engine_release(&searching);
}

static void check_puzzle(trial *work, const definition *read, dice *random, coverage *seen) {
    const bool costs = rules_have(read->rules, RULES_COSTS);
    const bool whole = work->puzzle.goal.present || !costs;
    const table_options options = {
        .max_bytes = 16 << 20, .workers = 1, .layouts = whole ? 0 : 1U << LAYOUT_RULES_ONLY};
    built_table built;
    input_error error;
    if (!table_build(read, &options, &built, &error)) {
        /* A mistake that shows only among the positions reached. */
        expect(work, error.text, work->puzzle.reached && error.cause == CAUSE_MISTAKE, true);
        return;
    }
    const fewest_table *const table = fewest_table_open(built.bytes, built.size);
    assert_non_null(table);
    model_filter goal = work->puzzle.goal;
    if (!goal.present) {
        goal = (model_filter){true, {0}, work->graph.nodes[roll(random, work->graph.count)].cells};
        memcpy(work->query.goal.cells, &goal.pattern, sizeof goal.pattern);
    }
    graph_solve(&work->puzzle, &goal, &work->graph);
    check_answers(work, table, random);
    const bool merged = whole && table_position_count(table) != work->graph.count;
    expect(work, "whether positions are merged", merged && !work->puzzle.alike, false);
    seen->puzzles++;
    seen->with_costs += costs;
    seen->with_free_circles += graph_has_free_circle(&work->graph);
    seen->with_slide_moves += rules_have(read->rules, RULES_SLIDES);
    seen->merged += merged;
    seen->all_pairs += whole && !work->puzzle.goal.present;
    free(built.bytes);
}

static coverage check_family(void (*draw)(model *, dice *)) {
    static trial work;
    const uint64_t wanted = setting("FEWEST_COUNT", SANITIZED ? 150 : 400);
    dice random = {setting("FEWEST_SEED", 1)};
    coverage seen = {0};
    for (; seen.puzzles < wanted; seen.tried++) {
        assert_true(seen.tried < 3 * wanted + 100);
        work.puzzle = (model){0};
        draw(&work.puzzle, &random);
        definition read;
        input_error error;
        if (graph_make(&work.puzzle, &work.graph) &&
            definition_read(work.puzzle.text.bytes, work.puzzle.text.size, NULL, &read, &error)) {
            dice for_checks = {seen.tried};
            check_puzzle(&work, &read, &for_checks, &seen);
            definition_free(&read);
        }
        text_free(&work.puzzle.text);
    }
    assert_true(seen.with_costs >= wanted / 4);
    assert_true(seen.with_free_circles >= wanted / 10);
    assert_true(seen.all_pairs >= wanted / 50);
    return seen;
}

TEST(puzzles_with_numbers_agree_with_the_referee) {
    (void)check_family(draw_numbers);
}

TEST(puzzles_with_slides_agree_with_the_referee) {
    const coverage seen = check_family(draw_slides);
    assert_true(seen.with_slide_moves >= seen.puzzles / 4);
    assert_true(seen.merged >= seen.puzzles / 50);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(puzzles_with_numbers_agree_with_the_referee),
        cmocka_unit_test(puzzles_with_slides_agree_with_the_referee)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
