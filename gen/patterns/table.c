#include "patterns/table.h"

#include "pieces/block_search.h"

#include "bits.h"

#include <string.h>

uint64_t combinations(uint32_t count, uint32_t chosen) {
    uint64_t ways = chosen <= count;
    for (uint32_t i = 0; i < chosen; i++) {
        ways = ways * (count - i) / (i + 1);
    }
    return ways;
}

void ranking_set_cell(table_ranking *ranking, uint32_t cell, uint32_t slot, uint32_t scale,
                      uint32_t twist, uint32_t twists) {
    ranking->slots[cell] = (uint8_t)slot;
    for (uint32_t place = 0; place < ranking->pieces; place++, twist *= twists) {
        store32(ranking->terms[cell], place,
                (uint32_t)(combinations(slot, place + 1) * scale + twist));
    }
}

pattern_reader ranking_reader(const table_ranking *ranking, const uint8_t *homes) {
    return (pattern_reader){.homes = homes,
                            .slots = ranking->slots,
                            .terms = (const uint8_t *)ranking->terms,
                            .regions = ranking->regions.items,
                            .pieces = ranking->pieces,
                            .last_key = UINT32_MAX};
}

stage_result ranking_blocks(const pattern_draft *draft, const table_ranking *ranking,
                            const uint8_t *homes, uint32_t gap, pattern_blocks *blocks) {
    static const stage_result results[] = {[BLOCKS_MADE] = STAGE_DONE,
                                           [BLOCKS_OUT_OF_MEMORY] = STAGE_OUT_OF_MEMORY,
                                           [BLOCKS_DAMAGED] = STAGE_WRONG_ANSWER};
    const pattern_reader reader = ranking_reader(ranking, homes);
    return results[pattern_blocks_make(&reader, &draft->sides, gap, ranking->blocks, blocks)];
}

typedef struct {
    uint8_t *entries;
    uint32_t bits, block_size;
    size_t words;
} entry_writer;

/* Entries begin with all bits set, which is what one that no search reaches keeps. */
static void write_entries(void *context, uint32_t block, uint32_t distance, const uint64_t *found) {
    const entry_writer *const writer = context;
    uint8_t *const bytes = writer->entries + (size_t)block * writer->block_size;
    const uint32_t most = (1U << writer->bits) - 1;
    uint32_t value = distance < most ? distance : most;
    if (writer->bits <= 2) {
        value = writer->bits == 1 ? distance >> 1 & 1 : distance % 3;
    }
    size_t word = 0;
    for (; writer->bits == 1 && value == 0 && word < writer->block_size / 8; word++) {
        store64(bytes, word, load64(bytes, word) ^ found[word]);
    }
    for (; value != most && word < writer->words; word++) {
        for (uint64_t left = found[word]; left != 0; left &= left - 1) {
            const size_t bit = (64 * word + lowest_bit(left)) * writer->bits;
            bytes[bit / 8] ^= (uint8_t)((value ^ most) << bit % 8);
        }
    }
}

stage_result table_add(pattern_draft *draft, const draft_row *row, const pattern_blocks *blocks,
                       made_table *table) {
    pattern_lookup *const lookup = &table->lookup;
    const table_ranking *const ranking = table->ranking;
    entry_writer writer = {.bits = lookup->bits,
                           .block_size = pattern_block_size(ranking->pieces, lookup->bits),
                           .words = block_words(&blocks->graph)};
    const size_t size = (size_t)ranking->blocks * writer.block_size;
    lookup->pieces = (uint8_t)ranking->pieces;
    store32(lookup->entries_offset, 0, (uint32_t)draft->entries.count);
    store32(lookup->entries_size, 0, (uint32_t)size);
    store32(lookup->regions_size, 0, (uint32_t)ranking->regions.count);
    draft_add_part(draft, ranking->regions.items, ranking->regions.count, lookup->regions_at);

    writer.entries = vector_extend(&draft->entries, size, 1);
    uint64_t *const states =
        pattern_blocks_goals(blocks, lookup->homes, row->looks, row->stored.gap);
    stage_result result = STAGE_OUT_OF_MEMORY;
    if (writer.entries != NULL && states != NULL) {
        memset(writer.entries, UINT8_MAX, size);
        block_visitor visitor = {.context = &writer, .found = write_entries};
        result = block_search(&blocks->graph, states, draft->control, &visitor);
        table->farthest = visitor.farthest;
    }
    free(states);
    return result;
}

pattern_lookup table_lookup(pattern_draft *draft, const made_table *table,
                            const permutation *symmetry) {
    const table_ranking *const ranking = table->ranking;
    const permutation back = permutation_inverse(symmetry, draft->cells);
    pattern_lookup lookup = table->lookup;
    for (uint32_t piece = 0; piece < lookup.pieces; piece++) {
        lookup.homes[piece] = back.to[lookup.homes[piece]];
    }
    uint8_t slots[BOARD_MAX_CELLS];
    uint8_t terms[BOARD_MAX_CELLS][sizeof *ranking->terms];
    for (uint32_t cell = 0; cell < draft->cells; cell++) {
        slots[cell] = ranking->slots[symmetry->to[cell]];
        memcpy(terms[cell], ranking->terms[symmetry->to[cell]], sizeof *terms);
    }
    draft_add_part(draft, slots, draft->cells, lookup.slots_at);
    draft_add_part(draft, terms, draft->cells * sizeof *terms, lookup.terms_at);
    return lookup;
}
