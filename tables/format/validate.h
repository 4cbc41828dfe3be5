/* Whether some bytes are a table. Checksums can be forged, so this tests the structure of all that
 * other code trusts: the header and the rules. The other sections are bounds-checked when read. */
#ifndef FEWEST_TABLES_FORMAT_VALIDATE_H
#define FEWEST_TABLES_FORMAT_VALIDATE_H

#include "patterns.h"
#include "rows.h"

typedef enum {
    TABLE_VALID,
    TABLE_FOREIGN,
    TABLE_CUT_SHORT,
    TABLE_TOO_LONG,
    TABLE_LATER_VERSION,
    TABLE_DAMAGED_HEADER,
    TABLE_DAMAGED_RULES
} table_validity;

/* The length of a word of printable ASCII that ends within `room` bytes; 0 for anything else. */
static inline uint32_t valid_word_length(const char *word, uint32_t room) {
    uint32_t length = 0;
    while (length < room && word[length] > ' ' && word[length] <= '~') {
        length++;
    }
    return length < room && word[length] == '\0' ? length : 0;
}

static inline bool valid_picture(const puzzle_board *board) {
    uint32_t cells = 0;
    for (uint32_t y = 0; y < board->height; y++) {
        uint32_t in_row = 0;
        for (uint32_t x = 0; x < board->width; x++) {
            const char drawn = board->picture[y][x];
            if (drawn == BOARD_CELL) {
                in_row++;
            } else if (drawn != '-' && drawn != '#' && drawn != ' ') {
                return false;
            }
        }
        if (in_row != board->row_cells[y]) {
            return false;
        }
        cells += in_row;
    }
    return cells == board_cells(board) && cells - 1 < BOARD_MAX_CELLS;
}

static inline bool valid_board(const puzzle_board *board) {
    if (board->width > BOARD_MAX_SIDE || board->height > BOARD_MAX_SIDE ||
        board->symbol_count - 1U >= BOARD_MAX_SYMBOLS) {
        return false;
    }
    const uint32_t room = (board->flags & BOARD_LONG_SYMBOLS) != 0 ? BOARD_SYMBOL_SIZE : 2;
    for (uint32_t symbol = 0; symbol < board->symbol_count; symbol++) {
        if (valid_word_length(board->symbols[symbol], room) == 0) {
            return false;
        }
    }
    return valid_picture(board);
}

/* Whether a cell is on the board, and has not come up before in this `round`, which is not 0. */
static inline bool valid_new_cell(uint32_t *rounds, uint32_t cells, uint32_t cell, uint32_t round) {
    const bool fresh = cell < cells && rounds[cell] != round;
    rounds[cell] = round;
    return fresh;
}

/* The size of a move that lies within `room` bytes; 0 if it is not well formed. */
static inline uint32_t valid_move_size(const puzzle_board *board, const puzzle_move *move,
                                       uint32_t room, uint32_t *rounds, uint32_t round) {
    if (room < sizeof *move) {
        return 0;
    }
    const uint32_t cells = board_cells(board);
    const uint32_t conditions = load16(move->condition_count, 0);
    const uint32_t writes = load16(move->write_count, 0);
    const uint32_t size = (uint32_t)(sizeof *move + conditions * sizeof(move_condition) +
                                     writes * sizeof(move_write));
    if (room < size) {
        return 0;
    }
    for (uint32_t i = 0; i < conditions; i++) {
        const move_condition *const each = move_conditions(move) + i;
        if (!valid_new_cell(rounds, cells, each->cell, round) || each->twin >= cells ||
            load64(each->symbols, 0) >> (board->symbol_count - 1) > 1) {
            return 0;
        }
    }
    for (uint32_t i = 0; i < writes; i++) {
        const move_write *const each = move_writes(move) + i;
        if (!valid_new_cell(rounds, cells, each->cell, round + 1) || each->source >= cells ||
            each->copies > 1 || each->steps >= board->symbol_count) {
            return 0;
        }
    }
    const uint32_t length = valid_word_length(move_name(move), room - size);
    return length == 0 ? 0 : size + length + 1;
}

/* Whether each of `count` bytes is below `limit`, or is `wildcard`. */
static inline bool valid_bytes(const uint8_t *bytes, uint32_t count, uint32_t limit,
                               uint32_t wildcard) {
    for (uint32_t i = 0; i < count; i++) {
        if (bytes[i] >= limit && bytes[i] != wildcard) {
            return false;
        }
    }
    return true;
}

static inline bool valid_trait(const puzzle_board *board, const move_trait *trait) {
    return trait->kind == SLIDE_NONE ||
           (trait->kind <= SLIDE_TO && trait->piece < board->symbol_count &&
            trait->over < board->symbol_count && trait->piece != trait->over &&
            trait->ways - 1U < WAYS_ALL &&
            (trait->kind == SLIDE_TO ? trait->extent < board_cells(board)
                                     : (trait->ways & (trait->ways - 1)) == 0));
}

static inline bool valid_extension(const puzzle_rules *rules) {
    const uint8_t *const alike = rules_alike(rules);
    bool sound = true;
    for (uint32_t symbol = 0; sound && symbol < BOARD_MAX_SYMBOLS; symbol++) {
        sound = alike[symbol] <= symbol && alike[alike[symbol]] == alike[symbol];
    }
    for (uint32_t number = 0; sound && number < rules_move_count(rules); number++) {
        sound = valid_trait(&rules->board, rules_trait(rules, number));
    }
    return sound;
}

static inline bool valid_rules(const puzzle_rules *rules, uint32_t size) {
    if (size < sizeof *rules || !valid_board(&rules->board) || rules->positions > POSITIONS_FROM ||
        rules->flags > (RULES_EXACT_NAMES | RULES_EXTENDED)) {
        return false;
    }
    const uint32_t cells = board_cells(&rules->board);
    const uint32_t symbols = rules->board.symbol_count;
    const uint32_t moves = rules_move_count(rules);
    const uint64_t patterns =
        ((uint64_t)rules_goal_count(rules) + rules_avoid_count(rules)) * cells;
    const uint64_t first_move =
        sizeof *rules + patterns + UINT64_C(4) * moves + rules_extension_size(rules->flags, moves);
    if (moves > RULES_MAX_MOVES || first_move > size ||
        (rules_have(rules, RULES_EXTENDED) && !valid_extension(rules)) ||
        !valid_bytes(rules->sample, cells, symbols, 0) ||
        !valid_bytes(rules_pattern(rules, 0), (uint32_t)patterns, symbols, RULES_ANY)) {
        return false;
    }
    uint32_t rounds[BOARD_MAX_CELLS] = {0};
    uint32_t end = (uint32_t)first_move;
    for (uint32_t number = 0; number < moves; number++) {
        const uint32_t taken = load32(rules_move_offsets(rules), number) != end
                                   ? 0
                                   : valid_move_size(&rules->board, rules_move(rules, number),
                                                     size - end, rounds, 2 * number + 1);
        if (taken == 0) {
            return false;
        }
        end += taken;
    }
    return end == size;
}

static inline bool valid_header(const fewest_table *table) {
    for (uint32_t section = 0; section < SECTION_COUNT; section++) {
        if (header_bound(table, section) > header_bound(table, section + 1)) {
            return false;
        }
    }
    const uint32_t layout = header_layout(table);
    const uint32_t positions = load32(table->positions, 0);
    const uint32_t diameter = load32(table->diameter, 0);
    if (header_bound(table, 0) != sizeof *table || layout > LAYOUT_PATTERNS ||
        load32(table->layout, 0) >> 8 > (layout == LAYOUT_ONE_ROW || layout == LAYOUT_PIECES)) {
        return false;
    }
    if (layout == LAYOUT_PATTERNS) {
        return diameter == RULES_MAX_DISTANCE && patterns_row_count(table) > 0 &&
               section_size(table, SECTION_INDEX) >= sizeof(pattern_header);
    }
    return layout == LAYOUT_RULES_ONLY ||
           (positions > 0 && diameter <= RULES_MAX_DISTANCE &&
            section_size(table, SECTION_HISTOGRAM) == 8 * (diameter + 1) &&
            (layout >= LAYOUT_FLAT
                 ? section_size(table, SECTION_FARTHEST) == UINT64_C(2) * positions
                 : section_row_count(table) > 0));
}

/* Whether the rules are ones that this header could be for. */
static inline bool valid_together(const fewest_table *table) {
    const puzzle_rules *const rules = section_rules(table);
    const uint32_t cells = board_cells(&rules->board);
    const bool one_row = header_layout(table) == LAYOUT_ONE_ROW;
    if (load32(table->version, 0) < header_least_version(table)) {
        return false;
    }
    if (header_layout(table) == LAYOUT_PATTERNS) {
        return !rules_have(rules, RULES_COSTS | RULES_SLIDES | RULES_ALIKE);
    }
    return header_layout(table) == LAYOUT_RULES_ONLY ||
           (one_row == (rules_goal_count(rules) > 0) &&
            (!rules_have(rules, RULES_COSTS) ||
             (one_row && section_row_count(table) > ROW_OF_MOVES)) &&
            valid_bytes(table->order, cells, cells, 0) &&
            (!header_has_piece_index(table) || valid_piece_index(table)));
}

/* Tests the magic, and the version if the bytes reach so far. */
static inline table_validity valid_start(const void *bytes, size_t size, const char *magic,
                                         uint32_t latest) {
    if (bytes == NULL || size == 0) {
        return TABLE_FOREIGN;
    }
    for (size_t i = 0; i < size && i < TABLE_MAGIC_SIZE; i++) {
        if (((const uint8_t *)bytes)[i] != (uint8_t)magic[i]) {
            return TABLE_FOREIGN;
        }
    }
    return size >= TABLE_MAGIC_SIZE + 4 &&
                   load32((const uint8_t *)bytes + TABLE_MAGIC_SIZE, 0) > latest
               ? TABLE_LATER_VERSION
               : TABLE_VALID;
}

static inline table_validity valid_size(size_t size, uint32_t stated) {
    if (size == stated) {
        return TABLE_VALID;
    }
    return size < stated ? TABLE_CUT_SHORT : TABLE_TOO_LONG;
}

static inline table_validity table_validate(const void *bytes, size_t size) {
    const fewest_table *const table = (const fewest_table *)bytes;
    const table_validity start = valid_start(bytes, size, TABLE_MAGIC, TABLE_FORMAT_VERSION);
    if (start != TABLE_VALID) {
        return start;
    }
    if (size < sizeof *table) {
        return TABLE_CUT_SHORT;
    }
    if (load64(table->header_checksum, 0) != header_checksum(table) ||
        load32(table->version, 0) == 0 || !valid_header(table)) {
        return TABLE_DAMAGED_HEADER;
    }
    if (size != header_bound(table, SECTION_COUNT)) {
        return valid_size(size, header_bound(table, SECTION_COUNT));
    }
    return valid_rules(section_rules(table), section_size(table, SECTION_RULES)) &&
                   valid_together(table)
               ? TABLE_VALID
               : TABLE_DAMAGED_RULES;
}

#endif
