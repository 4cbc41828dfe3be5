/* A search spends its time where the bound is low, and several times as much for each unit less. So
 * a set of lookups is scored on random arrangements, by the sum of 4 to the minus bound. The lookup
 * that lowers this most is added, until none gains enough to pay for its read. */
#include "patterns/lookup_choice.h"

#include "patterns/chain.h"
#include "patterns/symmetries.h"

#include <string.h>

enum { MOST_SAMPLES = 8192, MOST_CANDIDATES = 128, LEAST_GAIN = 12 /* one part in so many */ };

typedef struct {
    const made_table *table;
    const permutation *symmetry;
    uint64_t pieces[BOARD_MAX_CELLS / 64]; /* a bit for each that it sees */
    uint8_t homes[PATTERN_MAX_PIECES];
    uint8_t bounds[MOST_SAMPLES];
} candidate;

typedef struct {
    pattern_draft *draft;
    uint32_t count, samples, greatest;
    candidate candidates[MOST_CANDIDATES];
    uint8_t bounds[MOST_SAMPLES]; /* of the lookups chosen so far */
} lookup_chooser;

/* Two lookups of the same pieces always agree. */
static void add_candidate(lookup_chooser *chooser, const table_set *tables, const made_table *table,
                          const permutation *symmetry) {
    const permutation back = permutation_inverse(symmetry, chooser->draft->cells);
    candidate *const added = &chooser->candidates[chooser->count];
    added->table = table;
    added->symmetry = symmetry;
    memset(added->pieces, 0, sizeof added->pieces);
    for (uint32_t i = 0; i < table->lookup.pieces; i++) {
        added->homes[i] = back.to[table->lookup.homes[i]];
        const uint32_t piece = tables->piece_at[added->homes[i]];
        added->pieces[piece / 64] |= UINT64_C(1) << piece % 64;
    }
    const candidate *same = chooser->candidates;
    while (memcmp(same->pieces, added->pieces, sizeof added->pieces) != 0) {
        same++;
    }
    chooser->count += same == added;
}

static uint32_t bound_of(const pattern_draft *draft, const candidate *lookup,
                         const uint8_t *arrangement) {
    const pattern_lookup *const stored = &lookup->table->lookup;
    pattern_reader reader = ranking_reader(lookup->table->ranking, lookup->homes);
    reader.entries = (const uint8_t *)draft->entries.items + load32(stored->entries_offset, 0);
    reader.bits = stored->bits;
    reader.run_size = pattern_run_size(pattern_orders(stored->pieces), stored->bits);
    reader.last_byte = UINT32_MAX;
    const pattern_rank rank = pattern_rank_of(&reader, arrangement, lookup->symmetry->to, 0);
    return pattern_entry_read(&reader, pattern_entry_of(&reader, rank));
}

static void take_samples(lookup_chooser *chooser, const draft_row *row) {
    const pattern_chain chain = chain_of_row(chooser->draft, row);
    uint64_t seed = 0;
    for (uint32_t sample = 0; sample < chooser->samples; sample++) {
        uint8_t arrangement[BOARD_MAX_CELLS];
        chain_draw(&chain, draft_draw, &seed, arrangement);
        for (candidate *each = chooser->candidates; each < chooser->candidates + chooser->count;
             each++) {
            const uint32_t bound = bound_of(chooser->draft, each, arrangement);
            each->bounds[sample] = (uint8_t)bound;
            chooser->greatest = bound > chooser->greatest ? bound : chooser->greatest;
        }
    }
}

/* The score of the chosen lookups together with these bounds. */
static uint64_t score_with(const lookup_chooser *chooser, const uint8_t *bounds) {
    uint64_t score = 0;
    for (uint32_t sample = 0; sample < chooser->samples; sample++) {
        const uint32_t bound =
            bounds[sample] > chooser->bounds[sample] ? bounds[sample] : chooser->bounds[sample];
        const uint32_t lack = chooser->greatest - bound;
        score += lack < 20 ? UINT64_C(1) << 2 * lack : (uint64_t)lack << 36;
    }
    return score;
}

/* NULL if none is worth adding. */
static const candidate *choose_next(lookup_chooser *chooser) {
    const uint64_t before = score_with(chooser, chooser->bounds);
    uint64_t least = before - before / LEAST_GAIN;
    const candidate *best = NULL;
    for (uint32_t i = 0; i < chooser->count; i++) {
        const uint64_t score = score_with(chooser, chooser->candidates[i].bounds);
        best = score < least ? &chooser->candidates[i] : best;
        least = score < least ? score : least;
    }
    for (uint32_t sample = 0; best != NULL && sample < chooser->samples; sample++) {
        if (best->bounds[sample] > chooser->bounds[sample]) {
            chooser->bounds[sample] = best->bounds[sample];
        }
    }
    return best;
}

bool lookups_choose(pattern_draft *draft, const table_set *tables, draft_row *row) {
    lookup_chooser *const chooser = calloc(1, sizeof *chooser);
    if (chooser == NULL) {
        return false;
    }
    chooser->draft = draft;
    const uint64_t enough = draft->arrangements / 1024 / draft->row_count + 64;
    chooser->samples = (uint32_t)(enough < MOST_SAMPLES ? enough : MOST_SAMPLES);
    for (size_t i = 0; i < draft->symmetries.count; i++) {
        const bool joins = symmetry_joins(draft, symmetry_at(draft, i), row, tables->owner);
        for (uint32_t table = 0; joins && table < tables->count && chooser->count < MOST_CANDIDATES;
             table++) {
            add_candidate(chooser, tables, &tables->tables[table], symmetry_at(draft, i));
        }
    }
    take_samples(chooser, row);
    pattern_lookup lookups[CHOSEN_LOOKUPS];
    uint32_t count = 0;
    while (count < CHOSEN_LOOKUPS) {
        const candidate *const next = choose_next(chooser);
        if (next == NULL) {
            break;
        }
        lookups[count++] = table_lookup(draft, next->table, next->symmetry);
    }
    store16(row->stored.lookups, 0, count);
    draft_add_part(draft, lookups, count * sizeof *lookups, row->stored.lookups_at);
    free(chooser);
    return true;
}
