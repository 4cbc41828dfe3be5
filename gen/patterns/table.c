#include "patterns/table.h"

#include "pieces/block_search.h"

#include "bits.h"

#include <string.h>

enum { CACHE_LINE = 64 };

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

/* Turns runs by block into runs by order, for entries of one or two bits. A byte from each of a few
 * blocks goes into a word, and one multiplication collects an order's entries from those. */
static void transpose_entries(const entry_writer *by_block, const block_graph *graph,
                              uint8_t *by_order) {
    const uint32_t bits = by_block->bits;
    const uint32_t in_byte = 8 / bits;
    const uint64_t mask = PATTERN_ONES * ((1U << bits) - 1);
    const uint64_t collector =
        bits == 1 ? UINT64_C(0x0102040810204080) : UINT64_C(0x01041040) << 32;
    const size_t run_size = pattern_run_size(graph->blocks, bits);
    for (size_t first = 0; first < run_size; first += CACHE_LINE) {
        const size_t end = first + CACHE_LINE < run_size ? first + CACHE_LINE : run_size;
        for (size_t from = 0; from < by_block->block_size; from++) {
            for (size_t to = first; to < end; to++) {
                uint64_t word = 0;
                for (size_t block = (to + 1) * in_byte; block-- > to * in_byte;) {
                    word = word << 8 | by_block->entries[block * by_block->block_size + from];
                }
                for (size_t order = from * in_byte;
                     order < (from + 1) * in_byte && order < graph->width; order++, word >>= bits) {
                    by_order[order * run_size + to] = (uint8_t)((word & mask) * collector >> 56);
                }
            }
        }
    }
}

static stage_result search_entries(const pattern_draft *draft, const draft_row *row,
                                   const pattern_blocks *blocks, made_table *table,
                                   entry_writer *writer) {
    uint64_t *const states =
        pattern_blocks_goals(blocks, table->lookup.homes, row->looks, row->stored.gap);
    block_visitor visitor = {.context = writer, .found = write_entries};
    const stage_result result =
        states == NULL ? STAGE_OUT_OF_MEMORY
                       : block_search(&blocks->graph, states, draft->control, &visitor);
    table->farthest = visitor.farthest;
    free(states);
    return result;
}

stage_result table_add(pattern_draft *draft, const draft_row *row, const pattern_blocks *blocks,
                       made_table *table) {
    pattern_lookup *const lookup = &table->lookup;
    const table_ranking *const ranking = table->ranking;
    lookup->pieces = (uint8_t)ranking->pieces;
    store32(lookup->blocks, 0, ranking->blocks);
    store32(lookup->entries_offset, 0, (uint32_t)draft->entries.count);
    store32(lookup->regions_size, 0, (uint32_t)ranking->regions.count);
    draft_add_part(draft, ranking->regions.items, ranking->regions.count, lookup->regions_at);
    uint8_t *const entries = vector_extend(
        &draft->entries,
        (size_t)pattern_table_size(draft->has_gap, ranking->pieces, ranking->blocks, lookup->bits),
        1);

    entry_writer writer = {.bits = lookup->bits,
                           .block_size = pattern_run_size(blocks->graph.width, lookup->bits),
                           .words = block_words(&blocks->graph)};
    /* Transposing reads blocks up to a whole byte of them. */
    const size_t count = (size_t)ranking->blocks + (draft->has_gap ? 8 : 0);
    writer.entries = draft->has_gap ? calloc_huge(count, writer.block_size) : entries;
    stage_result result = STAGE_OUT_OF_MEMORY;
    if (entries != NULL && writer.entries != NULL) {
        memset(writer.entries, UINT8_MAX, count * writer.block_size);
        result = search_entries(draft, row, blocks, table, &writer);
    }
    if (draft->has_gap) {
        if (result == STAGE_DONE) {
            transpose_entries(&writer, &blocks->graph, entries);
        }
        free(writer.entries);
    }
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
