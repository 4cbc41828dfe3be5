#include "engine/shapes.h"

#include "text/cells.h"

#include <string.h>

/* Where each cell of a piece lies from its first, as one number. Returns how many there are. */
static size_t find_shape(const puzzle_board *board, const uint8_t *cells, uint32_t piece,
                         int16_t *offsets) {
    size_t count = 0;
    int first = 0;
    for (int y = 0; y < board->height; y++) {
        for (int x = 0; x < board->width; x++) {
            if (board->picture[y][x] == BOARD_CELL && *cells++ == piece) {
                const int here = y * 2 * BOARD_MAX_SIDE + x;
                first = count == 0 ? here : first;
                offsets[count++] = (int16_t)(here - first);
            }
        }
    }
    return count;
}

static bool has_own_shape(const puzzle_rules *rules, const uint8_t *cells, uint32_t piece) {
    int16_t found[BOARD_MAX_CELLS];
    int16_t expected[BOARD_MAX_CELLS];
    const size_t count = find_shape(&rules->board, cells, piece, found);
    return find_shape(&rules->board, rules->sample, piece, expected) == count &&
           memcmp(found, expected, count * sizeof *found) == 0;
}

static uint64_t symbols_allowed(const puzzle_move *move, uint8_t cell) {
    for (uint32_t i = 0; i < load16(move->condition_count, 0); i++) {
        if (move_conditions(move)[i].cell == cell) {
            return load64(move_conditions(move)[i].symbols, 0);
        }
    }
    return UINT64_MAX;
}

/* The symbols that a plain move may take from a cell or put in one. */
static uint64_t symbols_changed(const puzzle_move *move) {
    uint64_t changed = 0;
    for (uint32_t i = 0; i < load16(move->write_count, 0); i++) {
        const move_write *const write = &move_writes(move)[i];
        changed |= symbols_allowed(move, write->cell);
        if (write->copies == 0) {
            changed |= UINT64_C(1) << write->steps;
        } else {
            changed |= write->steps == 0 ? symbols_allowed(move, write->source) : UINT64_MAX;
        }
    }
    return changed;
}

/* Whether a slide of this symbol could have this name: a hyphen and a direction follow it. */
static bool is_slide_name(const char *name, const char *symbol) {
    static const char *const directions[] = {"-up", "-left", "-right", "-down"};
    const size_t length = strlen(symbol);
    for (size_t way = 0; way < 4 && strncmp(name, symbol, length) == 0; way++) {
        if (strncmp(name + length, directions[way], strlen(directions[way])) == 0) {
            return true;
        }
    }
    return false;
}

/* Whether a plain move takes a piece whole from one place, and puts it whole in another. */
static bool moves_whole(const puzzle_rules *rules, const puzzle_move *move, uint8_t piece) {
    uint8_t cells[BOARD_MAX_CELLS];
    memset(cells, RULES_ANY, sizeof cells);
    for (uint32_t i = 0; i < load16(move->condition_count, 0); i++) {
        const move_condition *const condition = &move_conditions(move)[i];
        if (load64(condition->symbols, 0) == UINT64_C(1) << piece) {
            cells[condition->cell] = piece;
        }
    }
    /* Where no other symbol could stop a piece that goes `fully`, some of its moves need more of
     * it than there is. Those are never made. */
    int16_t unused[BOARD_MAX_CELLS];
    if (find_shape(&rules->board, cells, piece, unused) >
        find_shape(&rules->board, rules->sample, piece, unused)) {
        return true;
    }
    bool whole = has_own_shape(rules, cells, piece);
    for (uint32_t i = 0; i < load16(move->write_count, 0); i++) {
        const move_write *const write = &move_writes(move)[i];
        whole &= write->copies == 0;
        cells[write->cell] = write->steps;
    }
    return whole && has_own_shape(rules, cells, piece);
}

/* The bit of the piece, if this plain move is one of those that a slide expands into; else 0. */
static uint64_t piece_slid(const puzzle_rules *rules, const puzzle_move *move) {
    for (uint8_t piece = 0; piece < rules->board.symbol_count; piece++) {
        if (is_slide_name(move_name(move), rules->board.symbols[piece]) &&
            moves_whole(rules, move, piece)) {
            return UINT64_C(1) << piece;
        }
    }
    return 0;
}

uint64_t rigid_pieces(const puzzle_rules *rules) {
    const uint32_t count = rules->positions == POSITIONS_FROM ? rules_move_count(rules) : 0;
    uint64_t slid = 0;
    uint64_t reshaped = 0;
    for (uint32_t number = 0; number < count; number++) {
        const move_trait *const slide = rules_slide(rules, number);
        const puzzle_move *const move = rules_move(rules, number);
        const uint64_t piece =
            slide != NULL ? UINT64_C(1) << slide->piece : piece_slid(rules, move);
        slid |= piece;
        reshaped |= (slide != NULL ? UINT64_C(1) << slide->over : symbols_changed(move)) & ~piece;
    }
    return slid & ~reshaped;
}

bool pieces_keep_shapes(const puzzle_rules *rules, uint64_t pieces, const uint8_t *cells,
                        place where, input_error *error) {
    const puzzle_board *const board = &rules->board;
    for (uint8_t piece = 0; piece < board->symbol_count; piece++) {
        if ((pieces >> piece & 1) != 0 && memchr(cells, piece, board_cells(board)) != NULL &&
            !has_own_shape(rules, cells, piece)) {
            char text[BOARD_TEXT_SIZE];
            (void)cells_format(board, cells, text);
            error_set(error, where,
                      "%s is not a position of this puzzle: the piece '%s' has another shape; "
                      "expected its shape in 'positions from'",
                      quote_text(text).text, board->symbols[piece]);
            return false;
        }
    }
    return true;
}
