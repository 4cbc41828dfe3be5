/* Good pairs are many, and each step parts few of them. A set begins as one pair and its images
 * under the steps. It then takes in each further image, and each cell with the frame, that does not
 * raise the most that a step parts. Of the sets that grow from the best beginnings, the one with
 * the highest bound is kept. */
#include "patterns/pairs.h"

#include "patterns/steps.h"

#include <string.h>

enum { MOST_PAIRS = 1024, GROWN_SETS = 8, MOST_WORK = 1 << 26, BOUND_SCALE = 256 };

typedef struct {
    uint8_t cells[2];
} cell_pair;

typedef struct {
    const pattern_draft *draft;
    uint32_t moving;                    /* cells */
    uint16_t piece_at[BOARD_MAX_CELLS]; /* by cell; NO_PIECE if it never moves */
    bool is_pair[BOARD_MAX_CELLS][BOARD_MAX_CELLS];
    cell_pair pairs[MOST_PAIRS];
    uint32_t count;
    uint64_t work;
    uint16_t parted[]; /* by step: the pairs that it takes out of the set */
} pair_set;

enum { NO_PIECE = BOARD_MAX_CELLS };

/* `cells` is a step's targets or its sources. */
static cell_pair pair_moved(const pair_set *set, cell_pair pair, const uint8_t *cells) {
    for (uint32_t i = 0; i < 2; i++) {
        pair.cells[i] = pair.cells[i] < set->draft->cells ? cells[pair.cells[i]] : pair.cells[i];
    }
    return pair;
}

static bool has_pair(const pair_set *set, cell_pair pair) {
    return set->is_pair[pair.cells[0]][pair.cells[1]];
}

static void mark_pair(pair_set *set, cell_pair pair, bool is_pair) {
    set->is_pair[pair.cells[0]][pair.cells[1]] = is_pair;
    set->is_pair[pair.cells[1]][pair.cells[0]] = is_pair;
}

/* What a step parts, once the pair that has just been marked counts too. */
static uint32_t parted_with(const pair_set *set, cell_pair pair, uint32_t step) {
    const uint8_t *const targets = step_targets(set->draft, step);
    const uint32_t leaves = !has_pair(set, pair_moved(set, pair, targets));
    const uint32_t unfilled = !has_pair(set, pair_moved(set, pair, targets + set->draft->cells));
    const cell_pair image = pair_moved(set, pair, targets);
    const bool stays = (image.cells[0] == pair.cells[0] && image.cells[1] == pair.cells[1]) ||
                       (image.cells[0] == pair.cells[1] && image.cells[1] == pair.cells[0]);
    return stays ? set->parted[step] : set->parted[step] + leaves + unfilled - 1;
}

/* Adds a pair, unless some step would then part more than `most`. */
static void try_pair(pair_set *set, cell_pair pair, uint32_t most) {
    const uint32_t steps = set->draft->steps.count;
    if (has_pair(set, pair) || set->count == MOST_PAIRS) {
        return;
    }
    mark_pair(set, pair, true);
    for (uint32_t step = 0; step < steps; step++, set->work++) {
        if (parted_with(set, pair, step) > most) {
            mark_pair(set, pair, false);
            return;
        }
    }
    for (uint32_t step = 0; step < steps; step++) {
        set->parted[step] = (uint16_t)parted_with(set, pair, step);
    }
    set->pairs[set->count++] = pair;
}

static uint32_t most_parted(const pair_set *set) {
    uint32_t most = 1;
    for (uint32_t step = 0; step < set->draft->steps.count; step++) {
        most = set->parted[step] > most ? set->parted[step] : most;
    }
    return most;
}

static void try_images(pair_set *set, cell_pair pair, uint32_t most) {
    for (uint32_t step = 0; step < set->draft->steps.count; step++) {
        try_pair(set, pair_moved(set, pair, step_targets(set->draft, step)), most);
    }
}

/* The bound of a random position of distinct pieces, times BOUND_SCALE. */
static uint64_t set_worth(const pair_set *set) {
    const uint64_t possible = (uint64_t)set->moving * (set->moving + 1) / 2;
    return (possible - set->count) * set->count * BOUND_SCALE / (possible * most_parted(set) + 1);
}

static void begin_set(pair_set *set, cell_pair seed) {
    while (set->count > 0) {
        mark_pair(set, set->pairs[--set->count], false);
    }
    memset(set->parted, 0, set->draft->steps.count * sizeof *set->parted);
    try_pair(set, seed, UINT32_MAX);
    try_images(set, seed, UINT32_MAX);
}

static void grow_set(pair_set *set, cell_pair seed) {
    begin_set(set, seed);
    const uint32_t most = most_parted(set);
    set->work = 0;
    for (uint32_t next = 0; next < set->count && set->work < MOST_WORK / GROWN_SETS; next++) {
        try_images(set, set->pairs[next], most);
    }
    for (uint32_t cell = 0; cell < set->draft->cells; cell++) {
        if (set->piece_at[cell] != NO_PIECE) {
            try_pair(set, (cell_pair){{(uint8_t)cell, (uint8_t)set->draft->cells}}, most);
        }
    }
}

typedef struct {
    cell_pair pair;
    uint64_t worth; /* plus 1; 0 for none */
} set_seed;

/* Keeps the best beginnings, in order. Stickers of one piece are no use as a pair. */
static void find_seeds(pair_set *set, set_seed *seeds) {
    const uint32_t cells = set->draft->cells;
    for (uint32_t i = 0; i < cells * cells && set->work < MOST_WORK; i++) {
        const cell_pair pair = {{(uint8_t)(i / cells), (uint8_t)(i % cells)}};
        if (i / cells > i % cells || set->piece_at[i / cells] == set->piece_at[i % cells] ||
            set->piece_at[i / cells] == NO_PIECE || set->piece_at[i % cells] == NO_PIECE) {
            continue;
        }
        begin_set(set, pair);
        set_seed seed = {pair, set_worth(set) + 1};
        for (uint32_t place = 0; place < GROWN_SETS; place++) {
            if (seed.worth > seeds[place].worth) {
                const set_seed beaten = seeds[place];
                seeds[place] = seed;
                seed = beaten;
            }
        }
    }
}

static void choose_set(pair_set *set) {
    set_seed seeds[GROWN_SETS] = {0};
    find_seeds(set, seeds);
    set_seed best = {0};
    for (uint32_t i = 0; i < GROWN_SETS && seeds[i].worth != 0; i++) {
        grow_set(set, seeds[i].pair);
        best = set_worth(set) >= best.worth ? (set_seed){seeds[i].pair, set_worth(set) + 1} : best;
    }
    if (best.worth != 0) {
        grow_set(set, best.pair);
    }
}

/* Writes a row's matrix of wrong pairs, and returns the bound of a random position. */
static uint32_t mark_wrong_pairs(const pair_set *set, const draft_row *row, uint8_t *wrong) {
    const uint32_t points = set->draft->cells + 1;
    uint8_t looks[BOARD_MAX_CELLS];
    memcpy(looks, row->looks, sizeof looks);
    looks[points - 1] = (uint8_t)(points - 1);
    memset(wrong, 1, (size_t)points * points);
    for (uint32_t i = 0; i < set->count; i++) {
        const uint8_t *const cells = set->pairs[i].cells;
        wrong[looks[cells[0]] * points + looks[cells[1]]] = 0;
        wrong[looks[cells[1]] * points + looks[cells[0]]] = 0;
    }
    uint64_t wrong_count = 0;
    for (uint32_t i = 0; i < points * points; i++) {
        wrong[i] = wrong[looks[i / points] * points + looks[i % points]];
        wrong_count += wrong[i];
    }
    return (uint32_t)(wrong_count * set->count / ((uint64_t)points * points * most_parted(set)));
}

/* A step with fewer changes than the most is padded with records of zeros, which cancel. */
static void list_changes(const pair_set *set, uint32_t step, cell_pair *changes) {
    const uint8_t *const targets = step_targets(set->draft, step);
    size_t parted = 0;
    size_t joined = 0;
    for (uint32_t i = 0; i < set->count; i++) {
        const cell_pair source = pair_moved(set, set->pairs[i], targets + set->draft->cells);
        if (!has_pair(set, pair_moved(set, set->pairs[i], targets))) {
            changes[2 * parted++] = set->pairs[i];
        }
        if (!has_pair(set, source)) {
            changes[2 * joined++ + 1] = source;
        }
    }
}

static bool store_pairs(pattern_draft *draft, const pair_set *set, uint8_t *wrong) {
    const size_t most = most_parted(set);
    const size_t points = draft->cells + 1;
    cell_pair *const changes = calloc(draft->steps.count * most + 1, 2 * sizeof *changes);
    if (changes == NULL) {
        return false;
    }
    for (uint32_t step = 0; step < draft->steps.count; step++) {
        list_changes(set, step, changes + 2 * most * step);
    }
    pattern_header *const header = &draft->header;
    store16(header->pairs, 0, set->count);
    store16(header->changes, 0, (uint32_t)most);
    draft_add_part(draft, set->pairs, set->count * sizeof *set->pairs, header->pairs_at);
    draft_add_part(draft, changes, draft->steps.count * most * 2 * sizeof *changes,
                   header->changes_at);
    for (draft_row *row = draft->rows; row < draft->rows + draft->row_count; row++) {
        mark_wrong_pairs(set, row, wrong);
        draft_add_part(draft, wrong, points * points, row->stored.wrong_pairs_at);
    }
    free(changes);
    return true;
}

static void find_moving_pieces(pair_set *set) {
    const puzzle_pieces *const pieces = set->draft->pieces;
    for (uint32_t piece = 0; piece < pieces->slots; piece++) {
        const uint32_t home = pieces->untwisted[piece];
        for (uint32_t sticker = 0; sticker < placement_orbit(pieces, home)->stickers; sticker++) {
            const uint32_t cell = pieces->cells_of[home][sticker];
            const bool moves = steps_move_cell(set->draft, cell);
            set->piece_at[cell] = (uint16_t)(moves ? piece : NO_PIECE);
            set->moving += moves;
        }
    }
}

bool pairs_add(pattern_draft *draft, uint32_t wanted, uint32_t *bound) {
    *bound = 0;
    if (draft->cells == BOARD_MAX_CELLS) {
        return true; /* the frame has no number */
    }
    pair_set *const set = calloc(1, sizeof *set + draft->steps.count * sizeof *set->parted);
    uint8_t *const wrong = calloc(draft->cells + 1, draft->cells + 1);
    bool added = set != NULL && wrong != NULL;
    if (added) {
        set->draft = draft;
        find_moving_pieces(set);
        choose_set(set);
        *bound =
            most_parted(set) <= BOARD_MAX_CELLS ? mark_wrong_pairs(set, draft->rows, wrong) : 0;
        added = *bound < wanted || store_pairs(draft, set, wrong);
    }
    free(set);
    free(wrong);
    return added;
}
