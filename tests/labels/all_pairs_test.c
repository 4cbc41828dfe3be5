/* The flat and label layouts, built from graphs and held against plain search. */
#include "graphs.h"

#include "support/suite.h"

#include "format/all_pairs_flat.h"
#include "format/all_pairs_labels.h"
#include "layout/pairs/batches.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_POSITIONS = 1 << 17, PAIRS_LOOKED_UP = 40000 };

static const table_layout layouts[] = {LAYOUT_FLAT, LAYOUT_LABELS};

static table_options only(table_layout layout) {
    return (table_options){
        .max_bytes = DEFAULT_MAX_MIB << 20, .workers = 2, .layouts = 1U << layout};
}

static table_options either(uint64_t max_bytes) {
    return (table_options){.max_bytes = max_bytes, .workers = 2};
}

static all_pairs_section build(const move_graph *graph, table_options options) {
    all_pairs_section section;
    assert_int_equal(all_pairs_build(graph, &options, &section), ALL_PAIRS_BUILT);
    assert_true(section.size <= options.max_bytes);
    assert_true(options.layouts == 0 || options.layouts == 1U << section.layout);
    return section;
}

static void expect_refused(const move_graph *graph, table_options options, all_pairs_result why) {
    all_pairs_section section;
    assert_int_equal(all_pairs_build(graph, &options, &section), why);
    assert_null(section.bytes);
}

static int look_up(const all_pairs_section *section, uint32_t start, uint32_t goal) {
    if (section->layout == LAYOUT_FLAT) {
        flat_prefetch(section->bytes, section->size, start, goal);
        return flat_distance(section->bytes, section->size, start, goal);
    }
    labels_prefetch(section->bytes, section->size, start, goal);
    return labels_distance(section->bytes, section->size, start, goal);
}

/* Counts the start's distances in `histogram`, and looks up every so many of its goals. */
static void check_start(const move_graph *graph, const all_pairs_section *section, uint32_t start,
                        uint32_t stride, uint64_t *histogram) {
    static int32_t distances[MOST_POSITIONS];
    graph_search(graph, start, distances);
    int32_t farthest = 0;
    for (uint32_t goal = 0; goal < graph->positions; goal++) {
        if (distances[goal] >= 0) {
            histogram[distances[goal]]++;
            farthest = distances[goal] > farthest ? distances[goal] : farthest;
        }
    }
    assert_number(section->farthest[start], farthest);
    for (uint32_t goal = start * 7 % stride; goal < graph->positions; goal += stride) {
        assert_number(look_up(section, start, goal), distances[goal]);
    }
}

/* Checks all that was counted, and every pair of a small graph or an even share of a large one's.
 */
static void check_section(const move_graph *graph, const all_pairs_section *section) {
    static uint64_t histogram[RULES_MAX_DISTANCE + 2];
    memset(histogram, 0, sizeof histogram);
    const uint32_t stride = graph->positions * graph->positions / PAIRS_LOOKED_UP | 1;
    for (uint32_t start = 0; start < graph->positions; start++) {
        check_start(graph, section, start, stride, histogram);
    }
    assert_memory_equal(section->histogram, histogram, (section->diameter + 1) * sizeof *histogram);
    assert_true(histogram[section->diameter] > 0 && histogram[section->diameter + 1] == 0);
}

/* Takes the graph over. Returns the header of its labels. */
static const uint8_t *check_both_layouts(move_graph graph) {
    static uint8_t header[LABELS_HEADER];
    for (size_t index = 0; index < COUNT(layouts); index++) {
        all_pairs_section section = build(&graph, only(layouts[index]));
        check_section(&graph, &section);
        memcpy(header, section.bytes, sizeof header);
        all_pairs_section_free(&section);
    }
    graph_free(&graph);
    return header;
}

static move_graph any_graph(dice *random, uint32_t positions) {
    graph_shape shape = {.positions = positions};
    shape.parts = one_in(random, 2) ? 1 : 1 + roll32(random, 9);
    shape.moves = roll32(random, 5);
    shape.reach = 1 + roll32(random, one_in(random, 2) ? 4 : positions);
    shape.both_ways = one_in(random, 3);
    shape.acyclic = one_in(random, 4);
    return graph_random(random, shape);
}

/* Few moves apart, with no small cut, so that its labels are long. */
static move_graph tangle(uint32_t positions, bool both_ways) {
    dice random = {positions};
    return graph_random(&random, (graph_shape){positions, 1, 6, positions / 2, both_ways, false});
}

TEST(small_random_graphs_give_the_distances_of_plain_search) {
    dice random = {1};
    for (uint32_t trial = 0; trial < 150; trial++) {
        check_both_layouts(any_graph(&random, 1 + roll32(&random, trial + 1)));
    }
}

TEST(graphs_of_several_batches_give_the_distances_of_plain_search) {
    static const uint32_t sizes[] = {254, 255, 256, 257, 510, 511, 512, 513, 1025, 1300};
    dice random = {2};
    for (size_t trial = 0; trial < 2 * COUNT(sizes); trial++) {
        check_both_layouts(any_graph(&random, sizes[trial / 2]));
    }
}

TEST(long_labels_have_several_pages_and_are_exact) {
    for (uint32_t sides = 1; sides <= 2; sides++) {
        const uint8_t *const header = check_both_layouts(tangle(1200, sides == 1));
        assert_number(header[LABELS_SIDES_AT], sides);
        assert_true(header[LABELS_PAGES_AT] >= 2);
    }
}

TEST(pairs_with_many_shortest_paths_are_exact) {
    check_both_layouts(graph_grid(33, 31, true));
    check_both_layouts(graph_grid(33, 31, false));
}

TEST(distances_past_a_byte_are_exact) {
    assert_number(check_both_layouts(graph_grid(1500, 1, true))[LABELS_DISTANCE_BYTES_AT], 2);
    assert_number(check_both_layouts(graph_grid(600, 2, false))[LABELS_DISTANCE_BYTES_AT], 2);
    /* No distance to a hub takes two bytes here, but their sums do. */
    assert_number(check_both_layouts(graph_grid(300, 1, true))[LABELS_DISTANCE_BYTES_AT], 1);
    /* The greatest entry of these needs one more bit than the greatest distance. */
    check_both_layouts(graph_grid(256, 1, true));
    check_both_layouts(graph_grid(2, 1, false));
}

TEST(hubs_past_two_bytes_are_exact) {
    /* Two layers, joined into one component: 0 -> 1 <- 2 -> 3 <- 4 and so on. */
    enum { POSITIONS = 66000 };
    static uint32_t first[POSITIONS + 1];
    static uint32_t targets[POSITIONS];
    for (uint32_t from = 0, count = 0; from < POSITIONS; first[++from] = count) {
        if (from % 2 == 0) {
            targets[count++] = from + 1;
        }
        if (from % 2 == 0 && from > 0) {
            targets[count++] = from - 1;
        }
    }
    all_pairs_section section =
        build(&(move_graph){POSITIONS, first, targets}, only(LAYOUT_LABELS));
    assert_number(section.bytes[LABELS_HUB_BYTES_AT], 3);
    for (uint32_t rank = 2; rank < POSITIONS; rank++) {
        assert_number(look_up(&section, rank, rank), 0);
        assert_number(look_up(&section, rank, rank - 1), rank % 2 == 0 ? 1 : -1);
        assert_number(look_up(&section, rank - 1, rank), rank % 2 == 0 ? -1 : 1);
        assert_number(look_up(&section, rank - 2, rank), -1);
    }
    all_pairs_section_free(&section);
}

TEST(the_greatest_distance_is_read_and_one_more_is_not) {
    /* One position, whose one hub is 32767 moves away in one direction. */
    uint8_t labels[] = {2, 0, 1, 2, 16,   0,    0, 0, 23, 0, 0, 0, 30, 0, 0, 0, 0,
                        0, 0, 0, 0, 0xFF, 0x7F, 0, 0, 0,  0, 0, 0, 0,  0, 0, 0};
    assert_number(labels_distance(labels, sizeof labels, 0, 0), 32767);
    labels[28] = 1;
    assert_number(labels_distance(labels, sizeof labels, 0, 0), -1);
    uint8_t flat[] = {13, 0, 0, 0, 16, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0x80, 0, 0, 0};
    assert_number(flat_distance(flat, sizeof flat, 0, 0), 32767);
    flat[13] = 1;
    assert_number(flat_distance(flat, sizeof flat, 0, 0), -1);
}

TEST(a_path_of_32768_moves_is_too_far) {
    move_graph graph = graph_grid(32769, 1, false);
    expect_refused(&graph, either(DEFAULT_MAX_MIB << 20), ALL_PAIRS_TOO_FAR);
    graph_free(&graph);
}

TEST(the_bytes_do_not_depend_on_the_workers) {
    for (size_t trial = 0; trial < 2 * COUNT(layouts); trial++) {
        move_graph graph = tangle(1600, trial % 2 == 0);
        table_options options = only(layouts[trial / 2]);
        options.workers = 1;
        all_pairs_section alone = build(&graph, options);
        options.workers = 5;
        all_pairs_section together = build(&graph, options);
        assert_number(together.size, alone.size);
        assert_memory_equal(together.bytes, alone.bytes, alone.size);
        all_pairs_section_free(&alone);
        all_pairs_section_free(&together);
        graph_free(&graph);
    }
}

TEST(a_section_is_built_at_its_size_and_refused_a_byte_below) {
    move_graph graph = tangle(600, false);
    for (size_t index = 0; index < COUNT(layouts); index++) {
        table_options options = only(layouts[index]);
        all_pairs_section section = build(&graph, options);
        options.max_bytes = section.size;
        all_pairs_section_free(&section);
        section = build(&graph, options);
        all_pairs_section_free(&section);
        options.max_bytes--;
        expect_refused(&graph, options, ALL_PAIRS_TOO_LARGE);
    }
    graph_free(&graph);
}

static void expect_layout(move_graph graph, uint64_t max_bytes, table_layout layout) {
    all_pairs_section section = build(&graph, either(max_bytes));
    assert_int_equal(section.layout, layout);
    all_pairs_section_free(&section);
    graph_free(&graph);
}

TEST(a_small_flat_section_is_preferred_and_otherwise_the_smaller) {
    expect_layout(graph_grid(30, 30, true), DEFAULT_MAX_MIB << 20, LAYOUT_FLAT);
    expect_layout(graph_grid(30, 30, true), 200000, LAYOUT_LABELS);
    expect_layout(graph_grid(60, 60, true), DEFAULT_MAX_MIB << 20, LAYOUT_LABELS);
    dice random = {3};
    const graph_shape dense = {400, 1, 200, 400, false, false};
    expect_layout(graph_random(&random, dense), 150000, LAYOUT_FLAT);
}

TEST(a_component_of_millions_is_refused_without_a_search) {
    move_graph graph = graph_grid(1100, 1000, false);
    expect_refused(&graph, either(DEFAULT_MAX_MIB << 20), ALL_PAIRS_TOO_CONNECTED);
    graph_free(&graph);
}

/* The copy has exactly its size, so that the sanitizers see any read outside it. */
static void look_up_damaged(const all_pairs_section *whole, uint32_t positions, dice *random) {
    all_pairs_section damaged = *whole;
    const size_t cut = one_in(random, 2) ? 16 : whole->size;
    damaged.size = one_in(random, 4) ? 1 + (size_t)roll(random, cut) : whole->size;
    damaged.bytes = malloc(damaged.size);
    assert_non_null(damaged.bytes);
    memcpy(damaged.bytes, whole->bytes, damaged.size);
    for (uint32_t changes = roll32(random, 40); changes > 0; changes--) {
        const size_t at = (size_t)roll(random, one_in(random, 20) ? 8 : damaged.size);
        damaged.bytes[at % damaged.size] = (uint8_t)roll(random, one_in(random, 2) ? 4 : 256);
    }
    for (uint32_t pair = 0; pair < 100; pair++) {
        const uint32_t start = roll32(random, one_in(random, 20) ? UINT32_MAX : positions + 2);
        const int distance = look_up(&damaged, start, roll32(random, positions + 2));
        assert_true(distance >= -1 && distance <= RULES_MAX_DISTANCE);
    }
    free(damaged.bytes);
}

TEST(damaged_sections_give_some_distance_or_none) {
    dice random = {4};
    for (uint32_t trial = 0; trial < 24; trial++) {
        move_graph graph =
            trial % 3 == 0 ? tangle(40, trial % 4 == 0) : any_graph(&random, 1 + trial);
        all_pairs_section section = build(&graph, only(layouts[trial % 2]));
        for (uint32_t damage = 0; damage < 200; damage++) {
            look_up_damaged(&section, graph.positions, &random);
        }
        all_pairs_section_free(&section);
        graph_free(&graph);
    }
}

static all_pairs_result search_to_the_end(void *context, batch_search *search) {
    (void)context;
    batch_add_own_sources(search);
    while (search->count > 0) {
        batch_step(search);
    }
    return ALL_PAIRS_BUILT;
}

TEST(searches_that_reach_little_cost_little) {
    /* Every position has one move, to the first. */
    enum { POSITIONS = 1 << 19 };
    static uint32_t first[POSITIONS + 1];
    static uint32_t targets[POSITIONS];
    for (uint32_t rank = 1; rank < POSITIONS; rank++) {
        first[rank + 1] = rank;
    }
    split_graph star;
    assert_true(split_graph_make(&(move_graph){POSITIONS, first, targets}, &star));
    const table_options options = either(DEFAULT_MAX_MIB << 20);
    const batch_run run = {.graph = &star,
                           .options = &options,
                           .sources = BATCH_SOURCES,
                           .stride = 1,
                           .work_limit = UINT64_C(8) * POSITIONS,
                           .search = search_to_the_end};
    assert_int_equal(batches_run(&run), ALL_PAIRS_BUILT);
    split_graph_free(&star);
}

static void note_labelling(void *context, const char *stage, uint64_t done, uint64_t total) {
    (void)done;
    (void)total;
    *(bool *)context |= strcmp(stage, "labelling") == 0;
}

TEST(labels_well_past_the_limit_are_refused_before_they_are_made) {
    for (uint32_t sides = 1; sides <= 2; sides++) {
        move_graph graph = tangle(1600, sides == 1);
        bool labelled = false;
        table_options options = {.max_bytes = DEFAULT_MAX_MIB << 20,
                                 .workers = 1,
                                 .layouts = 1U << LAYOUT_LABELS,
                                 .progress = note_labelling,
                                 .context = &labelled};
        all_pairs_section section = build(&graph, options);
        assert_true(labelled);
        labelled = false;
        options.max_bytes = section.size / 3 * 2;
        expect_refused(&graph, options, ALL_PAIRS_TOO_LARGE);
        assert_false(labelled);
        all_pairs_section_free(&section);
        graph_free(&graph);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(small_random_graphs_give_the_distances_of_plain_search),
        cmocka_unit_test(graphs_of_several_batches_give_the_distances_of_plain_search),
        cmocka_unit_test(long_labels_have_several_pages_and_are_exact),
        cmocka_unit_test(pairs_with_many_shortest_paths_are_exact),
        cmocka_unit_test(distances_past_a_byte_are_exact),
        cmocka_unit_test(hubs_past_two_bytes_are_exact),
        cmocka_unit_test(the_greatest_distance_is_read_and_one_more_is_not),
        cmocka_unit_test(a_path_of_32768_moves_is_too_far),
        cmocka_unit_test(the_bytes_do_not_depend_on_the_workers),
        cmocka_unit_test(a_section_is_built_at_its_size_and_refused_a_byte_below),
        cmocka_unit_test(a_small_flat_section_is_preferred_and_otherwise_the_smaller),
        cmocka_unit_test(a_component_of_millions_is_refused_without_a_search),
        cmocka_unit_test(damaged_sections_give_some_distance_or_none),
        cmocka_unit_test(searches_that_reach_little_cost_little),
        cmocka_unit_test(labels_well_past_the_limit_are_refused_before_they_are_made),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
