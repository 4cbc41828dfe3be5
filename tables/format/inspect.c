#include "format/inspect.h"

#include "format/index.h"
#include "format/pack.h"
#include "format/piece_unrank.h"
#include "format/relative.h"

#include <string.h>

static const char *refusal_of(table_validity validity) {
    static const char *const reasons[] = {
        [TABLE_VALID] = NULL,
        [TABLE_FOREIGN] = "it is not a table file",
        [TABLE_CUT_SHORT] = "it is cut short",
        [TABLE_TOO_LONG] = "it is damaged: it is longer than its header says",
        [TABLE_LATER_VERSION] = "it is of a later format version than this release reads",
        [TABLE_DAMAGED_HEADER] = "its header is damaged",
        [TABLE_DAMAGED_RULES] = "its rules are damaged"};
    return reasons[validity];
}

const char *table_refusal(const void *bytes, size_t size) {
    return refusal_of(table_validate(bytes, size));
}

const char *pack_refusal(const void *bytes, size_t size) {
    const table_validity validity = pack_validate(bytes, size);
    return validity == TABLE_FOREIGN ? "it is not a pack file" : refusal_of(validity);
}

const puzzle_rules *table_rules(const fewest_table *table) {
    return section_rules(table);
}

table_layout table_layout_of(const fewest_table *table) {
    return header_layout(table);
}

bool table_has_piece_index(const fewest_table *table) {
    return header_has_piece_index(table);
}

bool table_has_other_ranks(const fewest_table *table) {
    const bool listed = section_rules(table)->positions == POSITIONS_FROM;
    return header_has_piece_index(table) && !rules_have(section_rules(table), RULES_EXTENDED) &&
           table_position_count(table) <= (listed ? TABLE_MAX_LISTED : TABLE_USUAL_POSITIONS);
}

const char *table_definition(const fewest_table *table, size_t *size) {
    *size = section_size(table, SECTION_DEFINITION);
    return (const char *)section_bytes(table, SECTION_DEFINITION);
}

uint32_t table_position_count(const fewest_table *table) {
    return load32(table->positions, 0);
}

int64_t table_rank(const fewest_table *table, const uint8_t *position) {
    const uint32_t rank = puzzle_rank(table, position);
    return rank != INDEX_OUTSIDE && symbols_in_range(&section_rules(table)->board, position)
               ? (int64_t)rank
               : -1;
}

/* Takes at each node the last edge that does not pass the rank. Where a damaged index has none, the
 * cell gets the first symbol. */
static void unrank(const fewest_table *table, uint32_t node, uint32_t rank, uint8_t *position) {
    if (header_has_piece_index(table)) {
        pieces_unrank(table, node, rank, position);
        return;
    }
    const position_index index = section_index(table);
    const uint32_t symbols = section_rules(table)->board.symbol_count;
    const uint32_t cells = board_cells(&section_rules(table)->board);
    memset(position, 0, cells);
    for (uint32_t level = 0; level < cells; level++) {
        for (uint32_t symbol = symbols; symbol-- > 0;) {
            uint32_t next = node;
            uint32_t before = 0;
            if (index_follow(&index, symbol, &next, &before) && before <= rank) {
                position[table->order[level]] = (uint8_t)symbol;
                node = next;
                rank -= before;
                break;
            }
        }
    }
}

void table_unrank(const fewest_table *table, uint32_t rank, uint8_t *position) {
    unrank(table, load32(table->root, 0), rank, position);
}

uint32_t table_diameter(const fewest_table *table) {
    return load32(table->diameter, 0);
}

uint64_t table_pairs_at(const fewest_table *table, uint32_t distance) {
    return distance <= table_diameter(table)
               ? load64(section_bytes(table, SECTION_HISTOGRAM), distance)
               : 0;
}

uint32_t table_farthest_from(const fewest_table *table, uint32_t rank) {
    const uint32_t stored = rank < section_size(table, SECTION_FARTHEST) / 2
                                ? load16(section_bytes(table, SECTION_FARTHEST), rank)
                                : UINT32_MAX;
    return stored < table_diameter(table) ? stored : table_diameter(table);
}

uint32_t table_relative_position(const fewest_table *table, const uint8_t *start,
                                 const uint8_t *goal, uint8_t *relative) {
    const uint32_t row = (uint32_t)relative_position(
        header_layout(table), section_bytes(table, SECTION_SYMMETRY),
        section_size(table, SECTION_SYMMETRY), board_cells(&section_rules(table)->board), start,
        goal, relative);
    return row < section_row_count(table) ? row : 0;
}

uint32_t table_row_count(const fewest_table *table) {
    return section_row_count(table);
}

uint32_t table_row_size(const fewest_table *table) {
    const uint32_t size = load32(section_rows(table)->size, 0);
    return size < table_position_count(table) ? size : table_position_count(table);
}

int table_row_distance(const fewest_table *table, uint32_t entry) {
    const uint8_t *const at = row_locate(table, section_rows(table), entry);
    return at == NULL ? -1 : row_distance(table, section_rows(table), entry, at);
}

void table_row_start(const fewest_table *table, uint32_t entry, uint8_t *position) {
    unrank(table, load32(section_rows(table)->root, 0), entry, position);
}

int table_moves_left(const fewest_table *table, const uint8_t *start) {
    return row_moves_left(table, start);
}
