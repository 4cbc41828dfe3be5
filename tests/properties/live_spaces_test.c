/* Live search on random levels, in each of its spaces, against a plain search by rules_apply. */
#include "definition/levels.h"
#include "live/general/piece_space.h"
#include "live/general/region_space.h"
#include "live/rules_search.h"
#include "moves/key_set.h"
#include "support/random.h"
#include "support/suite.h"
#include "support/text.h"

#include <string.h>

enum { MOST_POSITIONS = 1500, LEVELS = 2000, MOST_CELLS = 72, WORDS = MOST_CELLS / 8 };

typedef struct {
    uint32_t from, to;
    way_weight weight;
} edge;

/* All that the start reaches. A key is just the position's bytes. */
typedef struct {
    const puzzle_rules *rules;
    key_set positions;
    vector edges;
    way_weight left[MOST_POSITIONS];
    bool on_solution[MOST_POSITIONS];
} whole_graph;

typedef struct {
    uint32_t by_pieces, by_regions, by_neither; /* levels with a solution of several moves */
    uint32_t unsolvable;
} coverage;

static const uint8_t *position_at(const whole_graph *graph, uint32_t number) {
    return (const uint8_t *)key_set_at(&graph->positions, number);
}

static uint32_t number_of(whole_graph *graph, const uint64_t *key) {
    assert_true(key_set_reserve(&graph->positions, 1));
    const uint32_t hash = key_hash(key, WORDS);
    uint32_t *const slot = key_set_slot(&graph->positions, key, hash);
    if (*slot == 0) {
        key_set_add(&graph->positions, slot, key, hash);
    }
    return (uint32_t)key_set_number(&graph->positions, slot);
}

/* False if the positions are too many. */
static bool explore(whole_graph *graph) {
    const puzzle_rules *const rules = graph->rules;
    uint64_t key[WORDS] = {0};
    memcpy(key, rules->sample, board_cells(&rules->board));
    for (uint32_t from = number_of(graph, key); from < graph->positions.count; from++) {
        for (uint32_t move = 0; move < rules_move_count(rules); move++) {
            if (rules_apply(rules, move, position_at(graph, from), (uint8_t *)key)) {
                edge *const added = vector_extend(&graph->edges, 1, sizeof *added);
                assert_non_null(added);
                *added =
                    (edge){from, number_of(graph, key), weight_of(rules_move_cost(rules, move), 1)};
            }
        }
        if (graph->positions.count > MOST_POSITIONS) {
            return false;
        }
    }
    return true;
}

static way_weight way_by(const whole_graph *graph, edge step) {
    return graph->left[step.to] == NO_WAY ? NO_WAY : graph->left[step.to] + step.weight;
}

/* Goes over all the edges until nothing changes: first for the ways, and then for the marks. */
static void solve(whole_graph *graph, const uint8_t *goal) {
    const edge *const edges = graph->edges.items;
    for (uint32_t i = 0; i < graph->positions.count; i++) {
        const uint8_t *const here = position_at(graph, i);
        const bool arrived =
            goal != NULL ? memcmp(here, goal, MOST_CELLS) == 0 : rules_is_goal(graph->rules, here);
        graph->left[i] = arrived ? 0 : NO_WAY;
        graph->on_solution[i] = i == 0;
    }
    for (bool changed = true; changed;) {
        changed = false;
        for (size_t i = graph->edges.count; i-- > 0;) {
            if (way_by(graph, edges[i]) < graph->left[edges[i].from]) {
                graph->left[edges[i].from] = way_by(graph, edges[i]);
                changed = true;
            }
        }
    }
    for (bool changed = graph->left[0] != NO_WAY; changed;) {
        changed = false;
        for (size_t i = 0; i < graph->edges.count; i++) {
            if (graph->on_solution[edges[i].from] && !graph->on_solution[edges[i].to] &&
                way_by(graph, edges[i]) == graph->left[edges[i].from]) {
                changed = graph->on_solution[edges[i].to] = true;
            }
        }
    }
}

static void expect(const char *text, const char *what, int64_t found, int64_t wanted) {
    if (found != wanted) {
        fail_msg("%s is %lld, and should be %lld, for\n%s", what, (long long)found,
                 (long long)wanted, text);
    }
}

static search_way way_from(const whole_graph *graph, uint32_t number) {
    const way_weight left = graph->left[number];
    return left == NO_WAY ? (search_way){-1, -1}
                          : (search_way){(int32_t)weight_cost(left), (int32_t)(uint32_t)left};
}

/* Room for all that the start reaches must do, though the backward side may then be dropped. */
static void check_search(whole_graph *graph, rules_search *search, const uint8_t *goal,
                         uint32_t room, const char *text) {
    solve(graph, goal);
    expect(text, "the cost", rules_search_run(search, position_at(graph, 0), goal, room),
           way_from(graph, 0).cost);
    expect(text, "the count of moves", rules_search_solutions(search), way_from(graph, 0).moves);
    for (uint32_t i = 0; i < graph->positions.count; i++) {
        const search_way way = rules_search_way_left(search, position_at(graph, i));
        if (graph->on_solution[i] || way.cost != -1) {
            expect(text, "the cost left", way.cost, way_from(graph, i).cost);
            expect(text, "the moves left", way.moves, way_from(graph, i).moves);
        }
    }
}

static void count_level(const whole_graph *graph, coverage *seen) {
    const puzzle_rules *const rules = graph->rules;
    const search_case query = {rules, rules->sample, rules_pattern(rules, 0),
                               rules_goal_count(rules)};
    search_space *const pieces = piece_space_open(&query);
    search_space *const regions = region_space_open(&query);
    const bool long_enough = way_from(graph, 0).moves > 2;
    seen->by_pieces += long_enough && pieces != NULL;
    seen->by_regions += long_enough && regions != NULL;
    seen->by_neither += long_enough && pieces == NULL && regions == NULL;
    seen->unsolvable += graph->left[0] == NO_WAY;
    space_close(pieces);
    space_close(regions);
}

static void check_rules(const puzzle_rules *rules, const char *text, dice *random, coverage *seen) {
    whole_graph graph = {.rules = rules, .positions = {.words = WORDS}};
    if (explore(&graph)) {
        const uint32_t count = graph.positions.count;
        rules_search *const search = rules_search_open(rules);
        assert_non_null(search);
        check_search(&graph, search, position_at(&graph, roll32(random, count)),
                     one_in(random, 2) ? count : UINT32_MAX, text);
        check_search(&graph, search, NULL, one_in(random, 2) ? count : UINT32_MAX, text);
        count_level(&graph, seen);
        rules_search_close(search);
    }
    key_set_free(&graph.positions);
    free(graph.edges.items);
}

/* A level that the game refuses, as for a start that is avoided, is passed over. */
static void check_level(text_buffer *game, const char *picture, dice *random, coverage *seen) {
    input_error error = {0};
    parsed_definition *const parsed = definition_parse(game->bytes, game->size, &error);
    if (parsed == NULL) {
        fail_msg("%s, in\n%s", error.text, game->bytes);
    }
    level_reader *const reader = levels_open(parsed);
    assert_true(levels_feed(reader, picture, strlen(picture)) && levels_feed(reader, "", 0));
    level found;
    definition puzzle;
    if (levels_next(reader, &found, &error) == READ_ONE &&
        level_make(parsed, &found, NULL, &puzzle, &error)) {
        text_buffer both = {0};
        text_add(&both, "%s\n%s", game->bytes, picture);
        check_rules(puzzle.rules, both.bytes, random, seen);
        text_free(&both);
        definition_free(&puzzle);
    }
    levels_close(reader);
    parsed_free(parsed);
    text_free(game);
}

typedef struct {
    uint32_t width, height;
    char rows[2 * MOST_CELLS]; /* each ends with a line feed */
} picture;

static picture empty_picture(uint32_t width, uint32_t height, char floor) {
    picture drawn = {width, height, {0}};
    for (uint32_t i = 0; i < (width + 1) * height; i++) {
        drawn.rows[i] = (char)(i % (width + 1) == width ? '\n' : floor);
    }
    return drawn;
}

/* Puts a shape on the floor, if it soon finds room. The shape has a bit for each cell of a square
 * of two by two. */
static void scatter(picture *drawn, dice *random, char floor, char symbol, uint32_t shape) {
    const uint32_t offsets[] = {0, 1, drawn->width + 1, drawn->width + 2};
    for (uint32_t attempt = 0; attempt < 30; attempt++) {
        char *const corner = drawn->rows + roll32(random, (drawn->width + 1) * drawn->height);
        bool fits = true;
        for (uint32_t i = 0; i < 4; i++) {
            fits &= (shape >> i & 1) == 0 || corner[offsets[i]] == floor;
        }
        for (uint32_t i = 0; fits && i < 4; i++) {
            corner[offsets[i]] = (char)((shape >> i & 1) != 0 ? symbol : corner[offsets[i]]);
        }
        if (fits) {
            return;
        }
    }
}

static void add_pattern(text_buffer *game, const char *keyword, const picture *board,
                        const char *symbols, dice *random) {
    picture pattern = empty_picture(board->width, board->height, '?');
    for (; *symbols != '\0'; symbols++) {
        scatter(&pattern, random, '?', *symbols, 1);
    }
    text_add(game, "%s ", keyword);
    for (const char *each = pattern.rows; each[1] != '\0'; each++) {
        text_add(game, "%c", *each == '\n' ? '/' : *each);
    }
    text_add(game, "\n");
}

#define ONE_OF(random, choices) (choices)[roll32(random, sizeof(choices) / sizeof *(choices))]

static void add_slide(text_buffer *game, const char *pieces, dice *random) {
    static const char *const kinds[] = {"", "repeated", "fully", "freely"};
    text_add(game, "move slide %s over . %s", pieces, ONE_OF(random, kinds));
    text_add(game, "%s", one_in(random, 4) ? " lengthwise" : "");
    text_add(game, "%s", one_in(random, 2) ? " alike" : "");
    text_add(game, " cost %u\n", one_in(random, 4) ? roll32(random, 4) : 1);
}

static picture draw_pieces(dice *random) {
    static const uint32_t shapes[] = {1, 1, 3, 3, 5, 5, 7, 15};
    const bool large = one_in(random, 30);
    const uint32_t width = large ? 9 : 3 + roll32(random, 2);
    picture drawn = empty_picture(width, large ? 8 : 3 + roll32(random, 2), '.');
    for (uint32_t piece = 0, count = large ? 2 : 2 + roll32(random, 5); piece < count; piece++) {
        scatter(&drawn, random, '.', (char)('A' + piece), ONE_OF(random, shapes));
    }
    for (uint32_t walls = large ? 25 : roll32(random, 3); walls > 0; walls--) {
        scatter(&drawn, random, '.', 'x', 1);
    }
    return drawn;
}

TEST(sliding_pieces_get_the_solutions_of_plain_search) {
    static const char *const goals[] = {"A", "A", "A", "A.", "AB", ".."};
    static const char *const avoided[] = {"A", "A.", "A.", "B.", "AB", "..", "..."};
    static const char *const others[] = {"move shift = a1 b1: x . -> . x\n",
                                         "move swap = (a1 b1)\n",
                                         "move jump = a1 c1: ?a . -> . ?a  turned\n"};
    dice random = {20};
    coverage seen = {0};
    for (uint32_t round = 0; round < LEVELS; round++) {
        const picture drawn = draw_pieces(&random);
        text_buffer game = {0};
        text_add(&game, "board %ux%u\nsymbols . x\nletters A..F\npositions from level\n",
                 drawn.width, drawn.height);
        for (uint32_t count = one_in(&random, 5) ? 2 : 1; count > 0; count--) {
            add_pattern(&game, "goal", &drawn, ONE_OF(&random, goals), &random);
        }
        for (uint32_t count = one_in(&random, 3) ? 1 + roll32(&random, 3) : 0; count > 0; count--) {
            add_pattern(&game, "avoid", &drawn, ONE_OF(&random, avoided), &random);
        }
        const bool split = one_in(&random, 3);
        add_slide(&game, split ? "A..B" : "A..F", &random);
        if (split) {
            add_slide(&game, "C..F", &random);
        }
        text_add(&game, "%s", one_in(&random, 4) ? ONE_OF(&random, others) : "");
        check_level(&game, drawn.rows, &random, &seen);
    }
    assert_true(seen.by_pieces >= LEVELS / 20 && seen.by_neither >= LEVELS / 100);
    assert_true(seen.unsolvable >= LEVELS / 20);
}

TEST(walkers_get_the_solutions_of_plain_search) {
    static const char *const extras[] = {
        "",
        "",
        "move a1 b1 c1: @ % _ -> _ @ %  anywhere turned cost 3\n",
        "move a1 b1 c1: $ @ _ -> _ $ @  anywhere turned\n",
        "move a1 b1 c1 d1: @ $ $ _ -> _ @ $ $  anywhere turned cost 2\n",
        "move a1 b1 c1: @ $ % -> _ @ _  anywhere turned\n",
        "move a1 b1: @ % -> @ $  anywhere turned\n",
        "move a1 b1 c1: @ % _ -> _ % @  anywhere turned\n",
        "move a1 b2: @ _ -> _ @  anywhere both-ways cost 0\n",
        "move a1 b2: @ _ -> _ @  anywhere cost 0\n",
        "move a1 b1: % _ -> _ %  anywhere\n"};
    dice random = {21};
    coverage seen = {0};
    for (uint32_t round = 0; round < LEVELS; round++) {
        const bool large = one_in(&random, 100);
        const uint32_t width = large ? 9 : 4 + roll32(&random, 2);
        picture drawn = empty_picture(width, large ? 8 : 3 + roll32(&random, 2), '_');
        static const char *const contents[] = {"@$.",   "@$.#",   "@$$..#", "@$*.##", "+$*#",
                                               "@$.%#", "@$$.%#", "@$.!#",  "@$.%&"};
        for (const char *each = ONE_OF(&random, contents); *each != '\0'; each++) {
            scatter(&drawn, &random, '_', *each, 1);
        }
        text_buffer game = {0};
        text_add(&game,
                 "symbols _ @ $ %%\npositions %s level\nlegend # = gap\n"
                 "legend . = _ -> $\nlegend * = $ -> $\nlegend + = @ -> $\n"
                 "legend ! = _ -> @\nlegend & = _ -> %%\n",
                 one_in(&random, 4) ? "from" : "like");
        text_add(&game, "move a1 b1: @ _ -> _ @  anywhere turned cost %d\n", one_in(&random, 6));
        text_add(&game, "move a1 b1 c1: @ $ _ -> _ @ $  anywhere turned\n%s",
                 ONE_OF(&random, extras));
        check_level(&game, drawn.rows, &random, &seen);
    }
    assert_true(seen.by_regions >= LEVELS / 20 && seen.by_neither >= LEVELS / 100);
    assert_true(seen.unsolvable >= LEVELS / 20);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sliding_pieces_get_the_solutions_of_plain_search),
        cmocka_unit_test(walkers_get_the_solutions_of_plain_search)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
