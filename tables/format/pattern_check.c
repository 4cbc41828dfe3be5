/* Checks that no bound of a search can be too high. It shares the tables' graphs with the
 * generator, but not their search. */
#include "format/pattern_inspect.h"

#include "format/pattern_blocks.h"
#include "jobs.h"

#include <string.h>

/* A lookup with the graph and the goals that it gives its table. */
typedef struct {
    pattern_reader reader;
    pattern_blocks blocks;
    uint64_t *goals;
    const uint8_t *colours; /* NULL unless the entries have one bit */
} opened_lookup;

/* A lookup whose table has to be walked. Others with its fingerprint see the very same. */
typedef struct {
    const pattern_row *row;
    const pattern_lookup *lookup;
    uint64_t fingerprint;
    patterns_verdict verdict;
} table_walk;

typedef struct {
    const fewest_table *table;
    vector walks;
} pattern_checker;

static patterns_verdict sound_if(bool holds) {
    return holds ? PATTERNS_SOUND : PATTERNS_UNSOUND;
}

static uint32_t cells_of(const fewest_table *table) {
    return board_cells(&section_rules(table)->board);
}

static patterns_verdict open_lookup(const fewest_table *table, const pattern_row *row,
                                    const pattern_lookup *lookup, opened_lookup *opened) {
    const pattern_header *const header = patterns_header(table);
    const bool has_gap = header->kind == PATTERN_GAP;
    const uint8_t *const looks = pattern_part(table, row->looks_at, cells_of(table), 1);
    const uint32_t bits = lookup->bits;
    pattern_steps steps;
    *opened = (opened_lookup){
        .colours = bits == 1 ? pattern_part(table, header->colours_at, cells_of(table), 1) : NULL};
    if (looks == NULL || row->gap >= cells_of(table) || (bits == 1 && opened->colours == NULL) ||
        (has_gap ? bits != 1 && bits != 2 : bits != 4 && bits != 8) ||
        !pattern_reader_open(table, lookup, &opened->reader) ||
        !pattern_steps_open(table, has_gap ? header->sides : header->steps,
                            has_gap ? header->sides_at : header->steps_at, &steps)) {
        return PATTERNS_UNSOUND;
    }
    const uint32_t count = load32(lookup->blocks, 0);
    const blocks_result made =
        pattern_blocks_make(&opened->reader, &steps, row->gap, count, &opened->blocks);
    if (made == BLOCKS_DAMAGED) {
        return PATTERNS_UNSOUND;
    }
    if (made == BLOCKS_MADE) {
        opened->goals = pattern_blocks_goals(&opened->blocks, lookup->homes, looks, row->gap);
    }
    return opened->goals == NULL ? PATTERNS_OUT_OF_MEMORY : PATTERNS_SOUND;
}

static void close_lookup(opened_lookup *opened) {
    pattern_blocks_free(&opened->blocks);
    free(opened->goals);
}

/* Whether the colours say that a block's distances are odd. */
static uint32_t block_parity(const opened_lookup *opened, uint32_t block) {
    uint32_t parity = 0;
    for (uint32_t piece = 0; opened->colours != NULL && piece < opened->reader.pieces; piece++) {
        parity ^= opened->colours[opened->reader.homes[piece]] ^
                  opened->colours[opened->blocks.examples[block].cells[piece]];
    }
    return parity & 1;
}

/* Does not depend on the order of a block's edges, which a symmetry changes. A map is told by what
 * it makes of any one order. */
static uint64_t fingerprint_of(const opened_lookup *opened, const pattern_lookup *lookup) {
    const block_graph *const graph = &opened->blocks.graph;
    uint64_t sum = checksum(checksum_step(load32(lookup->entries_offset, 0), lookup->bits),
                            opened->goals, graph->blocks * block_words(graph) * sizeof(uint64_t));
    for (uint32_t block = 0; block < graph->blocks; block++) {
        const uint64_t from = checksum_step(block_parity(opened, block) + 1, (uint64_t)block << 2);
        for (uint32_t i = graph->first_edge[block]; i < graph->first_edge[block + 1]; i++) {
            const block_edge edge = graph->edges[i];
            sum += checksum_step(checksum_step(from, edge.block),
                                 graph->maps[(size_t)edge.map * graph->width]);
        }
    }
    return sum;
}

static uint32_t stored_at(const pattern_reader *reader, uint32_t block, uint32_t order) {
    return pattern_entry_read(reader, pattern_entry_of(reader, (pattern_rank){block, order}));
}

static bool is_goal(const opened_lookup *opened, size_t block, uint32_t order) {
    const uint64_t *const goals = opened->goals + block * block_words(&opened->blocks.graph);
    return (goals[order / 64] >> order % 64 & 1) != 0;
}

/* For cycles. `values` has room for a byte for each entry. */
static bool distances_are_consistent(const opened_lookup *opened, uint8_t *values) {
    const block_graph *const graph = &opened->blocks.graph;
    const size_t width = graph->width;
    bool sound = true;
    for (uint32_t block = 0; block < graph->blocks; block++) {
        for (uint32_t order = 0; order < width; order++) {
            values[block * width + order] = (uint8_t)stored_at(&opened->reader, block, order);
            sound &= values[block * width + order] == 0 || !is_goal(opened, block, order);
        }
    }
    for (uint32_t block = 0; block < graph->blocks; block++) {
        for (uint32_t i = graph->first_edge[block]; i < graph->first_edge[block + 1]; i++) {
            const uint8_t *const next = values + graph->edges[i].block * width;
            const uint16_t *const map = graph->maps + graph->edges[i].map * width;
            for (uint32_t order = 0; order < width; order++) {
                sound &= values[block * width + order] <= next[map[order]] + 1;
            }
        }
    }
    return sound;
}

/* An entry's mark is 0 until it is reached, and then has a bit for the parity of its distance,
 * until it has been left. A block has the bits of all its entries. */
enum { MARK_EVEN = 1, MARK_LEFT = 4 };

/* Leaves a block's entries at this distance. False if one of them has another residue. */
static bool leave_entries(const opened_lookup *opened, uint32_t block, uint32_t distance,
                          uint8_t *marks, uint8_t *block_marks) {
    const block_graph *const graph = &opened->blocks.graph;
    const size_t width = graph->width;
    const uint8_t now = (uint8_t)(MARK_EVEN << distance % 2);
    const uint8_t then = now ^ 3;
    const uint32_t residue = opened->colours != NULL ? distance >> 1 & 1 : distance % 3;
    bool sound = opened->colours == NULL || block_parity(opened, block) == distance % 2;
    uint8_t *const own = marks + block * width;
    uint16_t orders[1024];
    for (uint8_t *mark = memchr(own, now, width); mark != NULL;) {
        size_t count = 0;
        for (; mark != NULL && count < sizeof orders / sizeof *orders; count++) {
            *mark = MARK_LEFT;
            orders[count] = (uint16_t)(mark - own);
            sound &= stored_at(&opened->reader, block, orders[count]) == residue;
            mark = memchr(mark, now, width - orders[count]);
        }
        for (uint32_t i = graph->first_edge[block]; i < graph->first_edge[block + 1]; i++) {
            uint8_t *const next = marks + graph->edges[i].block * width;
            const uint16_t *const map = graph->maps + graph->edges[i].map * width;
            uint8_t added = 0;
            for (size_t j = 0; j < count; j++) {
                const uint8_t fresh = (uint8_t)((next[map[orders[j]]] == 0) * then);
                next[map[orders[j]]] |= fresh;
                added |= fresh;
            }
            block_marks[graph->edges[i].block] |= added;
        }
    }
    return sound;
}

/* For a gap. Residues cannot be compared in place, so this searches the graph breadth-first.
 * `marks` has zeros for each entry, and then for each block. */
static bool residues_are_right(const opened_lookup *opened, uint8_t *marks) {
    const block_graph *const graph = &opened->blocks.graph;
    uint8_t *const block_marks = marks + (size_t)graph->blocks * graph->width;
    for (size_t block = 0; block < graph->blocks; block++) {
        for (uint32_t order = 0; order < graph->width; order++) {
            if (is_goal(opened, block, order)) {
                block_marks[block] = marks[block * graph->width + order] = MARK_EVEN;
            }
        }
    }
    bool sound = true;
    bool any = true;
    for (uint32_t distance = 0; any && sound; distance++) {
        const uint8_t now = (uint8_t)(MARK_EVEN << distance % 2);
        any = false;
        for (uint32_t block = 0; block < graph->blocks; block++) {
            if ((block_marks[block] & now) != 0) {
                block_marks[block] ^= now;
                sound &= leave_entries(opened, block, distance, marks, block_marks);
                any = true;
            }
        }
    }
    return sound;
}

static bool walk_table(void *context, uint32_t job, uint32_t worker) {
    const pattern_checker *const checker = context;
    table_walk *const walk = (table_walk *)checker->walks.items + job;
    (void)worker;
    opened_lookup opened;
    walk->verdict = open_lookup(checker->table, walk->row, walk->lookup, &opened);
    if (walk->verdict == PATTERNS_SOUND) {
        const block_graph *const graph = &opened.blocks.graph;
        uint8_t *const bytes = calloc_huge((size_t)graph->blocks + 1, (size_t)graph->width + 1);
        const bool has_gap = opened.reader.regions != NULL;
        walk->verdict = bytes == NULL
                            ? PATTERNS_OUT_OF_MEMORY
                            : sound_if((has_gap ? residues_are_right
                                                : distances_are_consistent)(&opened, bytes));
        free(bytes);
    }
    close_lookup(&opened);
    return true;
}

static patterns_verdict plan_walk(pattern_checker *checker, const pattern_row *row,
                                  const pattern_lookup *lookup, uint64_t *entries) {
    opened_lookup opened;
    patterns_verdict verdict = open_lookup(checker->table, row, lookup, &opened);
    table_walk *const added = vector_reserve(&checker->walks, 1, sizeof *added);
    verdict = added == NULL ? PATTERNS_OUT_OF_MEMORY : verdict;
    if (verdict == PATTERNS_SOUND) {
        *added = (table_walk){row, lookup, fingerprint_of(&opened, lookup), PATTERNS_SOUND};
        const table_walk *same = checker->walks.items;
        while (same->fingerprint != added->fingerprint) {
            same++;
        }
        if (same == added) {
            checker->walks.count++;
            *entries += (uint64_t)opened.blocks.graph.blocks * opened.blocks.graph.width;
        }
    }
    close_lookup(&opened);
    return verdict;
}

/* The same for a pair in either order. */
static uint64_t pair_hash(uint32_t one, uint32_t other) {
    return checksum_step(checksum_step(1, (uint64_t)one * other), one + other);
}

/* Whether each step's records turn the pairs into what the step makes of them. */
static bool changes_are_right(const fewest_table *table, const uint8_t *pairs) {
    const pattern_header *const header = patterns_header(table);
    const uint32_t cells = cells_of(table);
    const uint32_t count = load16(header->changes, 0);
    pattern_steps steps;
    bool sound = pattern_steps_open(table, header->steps, header->steps_at, &steps);
    const uint8_t *change = pattern_part(table, header->changes_at, steps.count, 4 * count);
    for (size_t step = 0; sound && change != NULL && step < steps.count; step++) {
        const uint8_t *const sources = steps.cells_of + (2 * step + 1) * cells;
        uint64_t sum = 0;
        for (const uint8_t *pair = pairs; pair < pairs + (size_t)2 * load16(header->pairs, 0);
             pair += 2) {
            sum +=
                pair_hash(pair[0], pair[1]) - pair_hash(pair[0] < cells ? sources[pair[0]] : cells,
                                                        pair[1] < cells ? sources[pair[1]] : cells);
        }
        for (uint32_t i = 0; i < count; i++, change += 4) {
            sum += pair_hash(change[2], change[3]) - pair_hash(change[0], change[1]);
        }
        sound = sum == 0;
    }
    return sound && change != NULL;
}

/* No pair may be wrong in any arrangement that looks like the goal. */
static bool pairs_are_sound(const fewest_table *table, const pattern_row *row) {
    const pattern_header *const header = patterns_header(table);
    const uint32_t cells = cells_of(table);
    const uint32_t points = cells + 1;
    const uint32_t count = load16(header->pairs, 0);
    const uint8_t *const pairs = pattern_part_below(table, header->pairs_at, 2 * count, points);
    const uint8_t *const wrong = pattern_part_below(table, row->wrong_pairs_at, points * points, 2);
    const uint8_t *const looks = pattern_part_below(table, row->looks_at, cells, cells);
    bool sound = pairs != NULL && wrong != NULL && looks != NULL;
    for (uint32_t i = 0; sound && i < points * points; i++) {
        const uint32_t one = i / points < cells ? looks[i / points] : cells;
        const uint32_t other = i % points < cells ? looks[i % points] : cells;
        sound = wrong[i] == wrong[one * points + other] && wrong[i] == wrong[other * points + one];
    }
    for (size_t i = 0; sound && i < count; i++) {
        sound = wrong[pairs[2 * i] * points + pairs[2 * i + 1]] == 0;
    }
    return sound && changes_are_right(table, pairs);
}

/* A tile that was in two tables of one sum would have its moves counted twice. */
static bool sums_are_sound(const pattern_lookup *lookups, uint32_t count) {
    bool counted[PATTERN_MAX_SUMS][BOARD_MAX_CELLS] = {{false}};
    bool sound = true;
    for (const pattern_lookup *each = lookups; sound && each < lookups + count; each++) {
        sound = each->sum < PATTERN_MAX_SUMS && each->pieces <= PATTERN_MAX_PIECES;
        for (uint32_t piece = 0; sound && piece < each->pieces; piece++) {
            sound = !counted[each->sum][each->homes[piece]];
            counted[each->sum][each->homes[piece]] = true;
        }
    }
    return sound;
}

static patterns_verdict check_row(pattern_checker *checker, const pattern_row *row,
                                  uint64_t *entries) {
    const pattern_header *const header = patterns_header(checker->table);
    const uint32_t count = load16(row->lookups, 0);
    const pattern_lookup *const lookups = (const pattern_lookup *)pattern_part(
        checker->table, row->lookups_at, count, sizeof *lookups);
    if (lookups == NULL || count > PATTERN_MAX_LOOKUPS) {
        return PATTERNS_UNSOUND;
    }
    patterns_verdict verdict =
        sound_if(header->kind == PATTERN_GAP
                     ? sums_are_sound(lookups, count)
                     : load16(header->changes, 0) == 0 || pairs_are_sound(checker->table, row));
    for (uint32_t i = 0; verdict == PATTERNS_SOUND && i < count; i++) {
        verdict = plan_walk(checker, row, &lookups[i], entries);
    }
    return verdict;
}

patterns_verdict patterns_check(const fewest_table *table, uint32_t workers, uint64_t *entries) {
    pattern_checker checker = {.table = table};
    patterns_verdict verdict = PATTERNS_SOUND;
    *entries = 0;
    for (uint32_t row = 0; verdict == PATTERNS_SOUND && row < patterns_row_count(table); row++) {
        verdict = check_row(&checker, patterns_rows(table) + row, entries);
    }
    const job_list jobs = {(uint32_t)checker.walks.count, &checker, walk_table, NULL};
    if (verdict == PATTERNS_SOUND && jobs.count > 0) {
        threads_run(&jobs, workers);
    }
    for (uint32_t i = 0; verdict == PATTERNS_SOUND && i < jobs.count; i++) {
        verdict = ((const table_walk *)checker.walks.items)[i].verdict;
    }
    free(checker.walks.items);
    return verdict;
}
