/* Prepares a search: checks the bounds of all that it will read, and makes the start's node. */
#ifndef FEWEST_SOLVER_LOOKUP_TABLE_SEARCH_START_H
#define FEWEST_SOLVER_LOOKUP_TABLE_SEARCH_START_H

#include "search_state.h"

static inline bool open_pairs(search_state *search, const fewest_table *table,
                              const pattern_row *row) {
    const pattern_header *const header = patterns_header(table);
    const uint32_t points = search->cells + 1;
    search->change_count = search->has_gap ? 0 : load16(header->changes, 0);
    search->pair_count = search->change_count == 0 ? 0 : load16(header->pairs, 0);
    if (search->change_count == 0) {
        return true;
    }
    if (search->change_count > BOARD_MAX_CELLS) {
        return false;
    }
    search->pairs = pattern_part_below(table, header->pairs_at, 2 * search->pair_count, points);
    search->changes = pattern_part_below(table, header->changes_at,
                                         4 * search->change_count * search->steps.count, points);
    search->wrong_pairs = pattern_part(table, row->wrong_pairs_at, points, points);
    return search->pairs != NULL && search->changes != NULL && search->wrong_pairs != NULL;
}

static inline bool open_lookups(search_state *search, const fewest_table *table,
                                const pattern_lookup *lookups) {
    search->sum_count = 0;
    for (uint32_t i = 0; i < PATTERN_MAX_SUMS * PATTERN_MAX_SLOTS; i++) {
        search->roles[i / PATTERN_MAX_SUMS][i % PATTERN_MAX_SUMS] = (tile_role){0, 0};
    }
    for (uint32_t i = 0; i < search->lookup_count; i++) {
        const pattern_lookup *const lookup = &lookups[i];
        if (lookup->sum >= PATTERN_MAX_SUMS ||
            !pattern_reader_open(table, lookup, &search->lookups[i])) {
            return false;
        }
        for (uint32_t piece = 0; search->has_gap && piece < lookup->pieces; piece++) {
            search->roles[lookup->homes[piece]][lookup->sum] =
                (tile_role){(uint8_t)i, (uint8_t)piece};
            search->sum_count = lookup->sum + 1U;
        }
    }
    return true;
}

/* The residue of the entry with this key, order and gap, which is one step from `before`. */
static inline uint32_t residue_at(const pattern_reader *reader, pattern_rank rank, uint32_t gap,
                                  uint32_t before) {
    const pattern_entry entry =
        pattern_entry_in(reader, rank.order, pattern_find_block(reader, rank.block, gap));
    return pattern_next_residue(reader, before, pattern_entry_read(reader, entry));
}

/* Moves one of a lookup's tiles so that its distance falls. False if it cannot, as at a goal. */
static inline bool step_down(const search_state *search, const pattern_steps *sides,
                             const pattern_reader *reader, uint8_t *arrangement, uint32_t *gap,
                             uint32_t *residue) {
    uint8_t taken[PATTERN_MAX_SLOTS];
    uint8_t region[PATTERN_MAX_SLOTS];
    for (uint32_t cell = 0; cell < search->cells; cell++) {
        taken[cell] = 0;
    }
    for (uint32_t piece = 0; piece < reader->pieces; piece++) {
        taken[arrangement[reader->homes[piece]]] = (uint8_t)(piece + 1);
    }
    for (uint32_t i = pattern_region(sides, *gap, taken, region); i-- > 0;) {
        for (uint32_t side = 0; side < sides->count; side++) {
            const uint8_t cell = sides->cells_of[region[i] * sides->count + side];
            if (cell >= search->cells || taken[cell] == PATTERN_NO_CELL) {
                continue;
            }
            uint8_t *const tile = &arrangement[reader->homes[taken[cell] - 1]];
            *tile = region[i];
            const uint32_t next = residue_at(
                reader, pattern_key_of(reader, arrangement, search->unmoved), cell, *residue);
            if (pattern_change(reader, *residue, next) < 0) {
                *gap = cell;
                *residue = next;
                return true;
            }
            *tile = cell;
        }
    }
    return false;
}

/* The tables hold only residues, so each distance is found by walking down to the table's goal. */
static inline bool measure_sums(const search_state *search, const fewest_table *table,
                                const pattern_lookup *lookups, search_node *node) {
    const pattern_header *const header = patterns_header(table);
    const uint8_t *const colours = pattern_part(table, header->colours_at, search->cells, 1);
    pattern_steps sides;
    if (colours == NULL || !pattern_steps_open(table, header->sides, header->sides_at, &sides)) {
        return false;
    }
    for (uint32_t i = 0; i < search->lookup_count; i++) {
        const pattern_reader *const reader = &search->lookups[i];
        uint8_t arrangement[PATTERN_MAX_SLOTS];
        uint32_t gap = node_arrangement(node)[search->gap_home];
        uint32_t residue = 1;
        sum_term *const term = node_terms(search, node) + i;
        for (uint32_t piece = reader->pieces; piece-- > 0;) {
            const uint8_t home = reader->homes[piece];
            arrangement[home] = node_arrangement(node)[home];
            residue ^= colours[home] ^ colours[arrangement[home]];
            term->slots = term->slots << 8 | slot_byte(reader->slots[arrangement[home]]);
        }
        const pattern_rank rank = pattern_key_of(reader, arrangement, search->unmoved);
        residue = residue_at(reader, rank, gap, residue);
        term->key = rank.block;
        term->order = (uint16_t)rank.order;
        term->residue = (uint8_t)residue;
        while (step_down(search, &sides, reader, arrangement, &gap, &residue)) {
            if (++node->sums[lookups[i].sum] > RULES_MAX_DISTANCE) {
                return false;
            }
        }
    }
    return true;
}

static PATTERN_INLINE uint32_t pair_is_wrong(const search_state *search, const uint8_t *stickers,
                                             const uint8_t *pair) {
    return search->wrong_pairs[stickers[pair[0]] * (search->cells + 1) + stickers[pair[1]]];
}

/* Makes `reached` the node of this arrangement. False if the table is damaged. */
static inline bool search_prepare(search_state *search, const fewest_table *table,
                                  const pattern_row *row, const uint8_t *arrangement) {
    const pattern_header *const header = patterns_header(table);
    const uint32_t cells = board_cells(&section_rules(table)->board);
    search->rules = section_rules(table);
    search->cells = cells;
    search->has_gap = header->kind == PATTERN_GAP;
    search->gap_home = row->gap;
    search->goal = pattern_part(table, row->goal_at, cells, 1);
    search->states = load16(header->states, 0);
    search->automaton =
        pattern_part(table, header->automaton_at, search->states, 2 * load16(header->steps, 0));
    search->move_steps =
        pattern_part(table, header->move_steps_at, rules_move_count(search->rules), 2);
    search->lookup_count = load16(row->lookups, 0);
    const pattern_lookup *const lookups = (const pattern_lookup *)pattern_part(
        table, row->lookups_at, search->lookup_count, sizeof *lookups);
    if (search->automaton == NULL || search->move_steps == NULL ||
        search->states < (search->has_gap ? cells : 1) || row->gap >= cells || lookups == NULL ||
        search->lookup_count > PATTERN_MAX_LOOKUPS ||
        !pattern_steps_open(table, header->steps, header->steps_at, &search->steps) ||
        !open_pairs(search, table, row) || !open_lookups(search, table, lookups)) {
        return false;
    }

    search->terms_offset = ((uint32_t)sizeof(search_node) + 2 * cells + 8) / 8 * 8;
    const size_t size =
        search->terms_offset + (search->has_gap ? search->lookup_count : 0) * sizeof(sum_term);
    search->node_chunks = (uint32_t)((size - 1) / sizeof(node_chunk) + 1);
    search->capacity = 0;
    for (uint32_t chunk = 0;
         chunk + search->node_chunks <= SEARCH_POOL_CHUNKS && search->capacity < SEARCH_MAX_NODES;
         chunk += search->node_chunks) {
        search->stack[search->capacity++] = (uint16_t)chunk;
    }

    search_node *const node = (search_node *)search->reached;
    uint8_t *const own = (uint8_t *)(node + 1);
    for (size_t i = 0; i < size; i++) {
        ((uint8_t *)node)[i] = 0;
    }
    for (uint32_t cell = 0; cell < cells; cell++) {
        search->unmoved[cell] = (uint8_t)cell;
        own[cell] = arrangement[cell];
        own[cells + arrangement[cell]] = (uint8_t)cell;
    }
    own[(size_t)2 * cells] = (uint8_t)cells;
    for (size_t pair = 0; pair < search->pair_count; pair++) {
        node->wrong_pairs += (uint16_t)pair_is_wrong(search, own + cells, search->pairs + 2 * pair);
    }
    return !search->has_gap || measure_sums(search, table, lookups, node);
}

#endif
